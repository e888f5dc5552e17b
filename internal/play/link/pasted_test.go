package link

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/challenge"
)

func TestAWholeLinkIsSplitFromItsPage(t *testing.T) {
	for text, want := range map[string]string{
		"<https://example.com/a/?level=trial#beat=x>\n": "https://example.com/a/ ?level=trial#beat=x",
		"#map=a:b": " #map=a:b", "sim": "no link", "what?.txt": "no link",
		"see https://example.com/": "no link", "https://\x1b[2J/#beat=x": "no link",
	} {
		page, end, isLink := Split(text)
		got := page + " " + end
		if !isLink {
			got = "no link"
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// wrapped breaks a text into lines that are short enough to divide every part of a link.
func wrapped(text, lineBreak string) string {
	const width = 7
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, lineBreak)
}

func TestARunArrivesWholeHoweverItIsPassedOn(t *testing.T) {
	const page = "https://example.com/game/"
	file := filepath.Join(t.TempDir(), "my map.tmx")
	must(t, os.WriteFile(file, aMap(""), 0o600))
	for _, source := range []string{level.Trial, file} {
		end := beat(t, source, challenge.Time)
		whole := page + end
		query, fragment, _ := strings.Cut(end, "#")
		for message, wantPage := range map[string]string{
			wrapped(whole, "\r\n"):                        page,
			"Try this:\n> " + wrapped(whole, "\n> "):      page,
			page + query + "#" + wrapped(fragment, " "):   page,
			page + query + "#" + wrapped(fragment, "%20"): page,
			strings.ReplaceAll(whole, "&", "&amp;"):       page,
			"Beat my run: 0:10.00 in Trial " + whole:      page,
			"Can you beat it?\n" + whole + "\nGood luck":  page,
			"(" + whole + ").":                            page,
			"[my run](" + whole + ")":                     page,
			"“" + whole + "”":                             page,
			whole + "&utm_source=chat":                    page,
			"runner '" + end + "'":                        "",
			"Can you beat it?\n" + end:                    "",
			"example.com/game/" + end:                     "",
		} {
			gotPage, gotEnd, isLink := Split(message)
			r, err := Parse(gotEnd)
			if !isLink || gotPage != wantPage || err != nil || r.Challenge == nil || len(r.Warnings) > 0 {
				t.Errorf("%q gives the page %q and %+v, %v", message, gotPage, r, err)
			}
		}
	}
}
