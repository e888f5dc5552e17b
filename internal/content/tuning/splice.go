package tuning

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"kniferunner/internal/fileio"
)

// An edit puts ASCII text in the place of a stretch of a document's text.
type edit struct {
	start, end int
	text       string
}

// splice makes edits, whose offsets are into the decoded text, in the file's own
// bytes. New text takes the file's encoding and its first line end.
func splice(data []byte, edits []edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	c := newCursor(data)
	lineEnd := c.firstLineEnd()
	var out []byte
	copied := 0
	for _, e := range edits {
		out = append(out, data[copied:c.seek(e.start)]...)
		out = c.encode(out, strings.ReplaceAll(e.text, "\n", lineEnd))
		copied = c.seek(e.end)
	}
	return append(out, data[copied:]...)
}

// A cursor walks through a file's bytes and, in step, through the text that
// fileio.Decode makes of them.
type cursor struct {
	data    []byte
	order   binary.ByteOrder // of UTF-16, or nil for bytes
	width   int              // bytes in a code unit
	at      int              // in data
	decoded int              // in the text
}

func newCursor(data []byte) cursor {
	c := cursor{data: data, order: fileio.UTF16Order(data), width: 1}
	if c.order != nil {
		c.width = 2
	}
	const mark = '\uFEFF'
	if c.unit(0) == mark {
		c.at = c.width
	} else if bytes.HasPrefix(data, []byte(string(mark))) {
		c.at = utf8.RuneLen(mark)
	}
	return c
}

// unit returns the code unit at an offset in the data, or -1 past its end.
func (c *cursor) unit(at int) rune {
	switch {
	case at+c.width > len(c.data):
		return -1
	case c.order != nil:
		return rune(c.order.Uint16(c.data[at:]))
	}
	return rune(c.data[at])
}

// seek moves on to an offset in the text, and returns that in the data.
func (c *cursor) seek(decoded int) int {
	for c.decoded < decoded {
		r, next := c.unit(c.at), c.unit(c.at+c.width)
		units, size := 1, 1
		switch {
		case r == '\r' && next == '\n':
			units = 2
		case c.order == nil:
		case utf16.IsSurrogate(r):
			pair := utf16.DecodeRune(r, next)
			units, size = utf16.RuneLen(pair), utf8.RuneLen(pair)
		default:
			size = utf8.RuneLen(r)
		}
		c.at += units * c.width
		c.decoded += size
	}
	return c.at
}

func (c *cursor) firstLineEnd() string {
	for at := 0; at < len(c.data) && c.unit(at) != '\n'; at += c.width {
		if c.unit(at) == '\r' {
			if c.unit(at+c.width) == '\n' {
				return "\r\n"
			}
			return "\r"
		}
	}
	return "\n"
}

func (c *cursor) encode(out []byte, ascii string) []byte {
	if c.order == nil {
		return append(out, ascii...)
	}
	for _, r := range ascii {
		out = append(out, 0, 0)
		c.order.PutUint16(out[len(out)-c.width:], uint16(r))
	}
	return out
}
