package tuning

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"kniferunner/internal/fileio"
)

// An edit puts ASCII text in the place of a stretch of a document's text.
type edit struct {
	start, end int
	text       string
}

// splice makes edits, whose offsets are into the decoded text, in the file's own
// bytes. New text takes the file's encoding and its first line end.
func splice(data []byte, edits []edit) ([]byte, error) {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	return fileio.Rewrite(data, func(text []byte) (out []byte) {
		lineEnd, done := firstLineEnd(text), 0
		for _, e := range edits {
			kept := savedLength(text, e.start-done)
			out = append(out, text[:kept]...)
			out = append(out, strings.ReplaceAll(e.text, "\n", lineEnd)...)
			text, done = text[savedLength(text, e.end-done):], e.end
		}
		return append(out, text...)
	})
}

const crlf = "\r\n"

// savedLength returns how much of text decodes to n bytes, as a CRLF gives one.
func savedLength(text []byte, n int) (length int) {
	for range n {
		if bytes.HasPrefix(text[length:], []byte(crlf)) {
			length++
		}
		length++
	}
	return length
}

func firstLineEnd(text []byte) string {
	i := bytes.IndexAny(text, crlf)
	if i < 0 {
		return "\n"
	}
	return string(text[i : i+savedLength(text[i:], 1)])
}
