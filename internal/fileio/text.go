package fileio

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotText explains a zero byte, as in UTF-16 that has no byte-order mark.
var ErrNotText = errors.New("this is not plain text in one encoding; save the file as UTF-8")

// Decode turns UTF-16 with a byte-order mark into UTF-8, drops the mark, and ends
// every line with a line feed alone. The letters of an old code page pass through,
// for a parser to replace.
func Decode(data []byte) []byte { return DecodeAs(data, encoding.Nop) }

// DecodeAs is [Decode] for a file that declares its encoding. A mark overrules
// that, as editors leave a declaration as it was when they convert a file.
func DecodeAs(data []byte, declared encoding.Encoding) []byte {
	text := toUTF8(data, declared)
	for _, lineEnd := range [][]byte{[]byte("\r\n"), []byte("\r")} {
		if bytes.Contains(text, lineEnd) { // or a large file would be copied for nothing
			text = bytes.ReplaceAll(text, lineEnd, []byte("\n"))
		}
	}
	return text
}

// DecodeXML is [Decode] for XML, in the encoding that it declares. Stray letters are replaced.
func DecodeXML(data []byte) []byte {
	text := Decode(data)
	declaration := xml.NewDecoder(bytes.NewReader(bytes.TrimSpace(text)))
	declaration.CharsetReader = func(label string, rest io.Reader) (io.Reader, error) {
		text = DecodeAs(data, Charset(label))
		return rest, nil
	}
	_, _ = declaration.RawToken() // the parser that follows reports any mistake
	return bytes.ToValidUTF8(text, []byte("\uFFFD"))
}

func toUTF8(data []byte, unmarked encoding.Encoding) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data) // decoders replace what they cannot read
	return text
}

// LineEnd returns the characters that end a file's first line, or a line feed.
func LineEnd(data []byte) string {
	text := toUTF8(data, encoding.Nop)
	i := bytes.IndexAny(text, "\r\n")
	switch {
	case i < 0:
		return "\n"
	case bytes.HasPrefix(text[i:], []byte("\r\n")):
		return "\r\n"
	}
	return string(text[i])
}
