package fileio

import "testing"

func TestTextDecodesToUTF8WithPlainLineEnds(t *testing.T) {
	for name, c := range map[string]struct{ saved, want string }{
		"a byte-order mark":      {"\uFEFFa", "a"},
		"mixed line ends":        {"a\r\nb\rc\n\r\r\n\n", "a\nb\nc\n\n\n\n"},
		"PowerShell's UTF-16":    {"\xFF\xFEa\x00\xE9\x00\r\x00\n\x00", "aé\n"},
		"big-endian":             {"\xFE\xFF\x00a\x20\xAC", "a€"},
		"a surrogate pair":       {"\xFF\xFEa\x00\x3D\xD8\xE1\xDDb\x00", "a\U0001F5E1b"},
		"half a pair":            {"\xFF\xFEa\x00\x3D\xD8b\x00\x3D\xD8", "a\uFFFDb\uFFFD"},
		"UTF-16 that is cut off": {"\xFF\xFEa\x00b", "a\uFFFD"},
		"an old code page":       {"35\xB0", "35\xB0"},
	} {
		if got := string(Decode([]byte(c.saved))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
