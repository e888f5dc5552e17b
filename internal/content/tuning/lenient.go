package tuning

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mask lets through what TOML forbids but a person cannot see: the odd spaces in
// text copied from a web page, and a comment in an old code page, such as "35°"
// in Windows-1252. It changes no offset.
func mask(text []byte) []byte {
	const zeroWidthSpace, byteOrderMark = '\u200B', '\uFEFF'
	text = bytes.Clone(text)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			text[i] = '?'
		case size > 1 && unicode.IsSpace(r), r == zeroWidthSpace, r == byteOrderMark:
			copy(text[i:i+size], "    ")
		}
		i += size
	}
	return text
}

// plainNumber rewrites TOML's 1_000 and 0x10 in plain decimal digits.
func plainNumber(text string) string {
	text = strings.ReplaceAll(text, "_", "")
	if n, err := strconv.ParseInt(text, 0, 64); err == nil && strings.ContainsAny(text, "xob") {
		return strconv.FormatInt(n, 10)
	}
	return text
}
