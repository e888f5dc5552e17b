package tuning

import (
	"bytes"
	"cmp"
	"slices"

	"kniferunner/internal/fileio"
)

// An edit puts text in the place of a stretch of a document's text.
type edit struct {
	start, end int
	text       string
}

// splice makes edits, whose offsets are into the decoded text. The result keeps the
// file's line ends and any UTF-8 byte-order mark. UTF-16 becomes UTF-8, as TOML asks.
func splice(data []byte, edits []edit) []byte {
	const byteOrderMark = "\uFEFF"
	var out []byte
	if bytes.HasPrefix(data, []byte(byteOrderMark)) {
		out = []byte(byteOrderMark)
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	text, done := fileio.Decode(data), 0
	for _, e := range edits {
		out = append(out, text[done:e.start]...)
		out = append(out, e.text...)
		done = e.end
	}
	out = append(out, text[done:]...)
	return bytes.ReplaceAll(out, []byte("\n"), []byte(fileio.LineEnd(data)))
}
