package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALinkIsReadFromAWordOrAFile(t *testing.T) {
	const whole = "https://example.com/game/?level=trial#beat=x"
	file := filepath.Join(t.TempDir(), "link.txt")
	if err := os.WriteFile(file, []byte(whole+"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, word := range []string{whole, file} {
		if page, end, err := readLink(word); page != "https://example.com/game/" || end != "?level=trial#beat=x" || err != nil {
			t.Errorf("%s gives %q and %q, %v", word, page, end, err)
		}
	}
}

func TestABadLinkIsRefusedBeforeAWindowOpens(t *testing.T) {
	for line, want := range map[string]string{
		"?level=trial#beat=x":            "cut off or damaged",
		"-mute ?level=trial#beat=x":      "cut off or damaged",
		"open ?level=trial&record=a.txt": "record",
		"open ?level=../open_test.go":    "there is no level",
		"open clipboard.go":              "holds no link",
		"open":                           "give one link",
	} {
		if err := dispatch(strings.Fields(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("runner %s: the error is %v", line, err)
		}
	}
}
