// Package manual keeps the parts of the manual that follow from the code in step with it.
package manual

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

// Update is the flag that makes tests rewrite what they would otherwise compare.
var Update = flag.Bool("update", false, "rewrite the files, and the parts of the manual, that follow from the code")

// Read returns a file of the checkout.
func Read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(testenv.Root(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// WantFile compares a file of the checkout with what it should be.
func WantFile(t *testing.T, name, want string) {
	t.Helper()
	switch {
	case Read(t, name) == want:
	case !*Update:
		t.Errorf("%s is out of date; run this package's tests with -run %s -update", name, t.Name())
	default:
		if err := os.WriteFile(filepath.Join(testenv.Root(t), name), []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// WantParts does that for the parts of a page that stand between <!-- NAME --> and <!-- end of NAME -->.
func WantParts(t *testing.T, page string, parts map[string]string) {
	t.Helper()
	text := Read(t, page)
	for name, part := range parts {
		begin, end := "<!-- "+name+" -->\n", "<!-- end of "+name+" -->"
		before, rest, _ := strings.Cut(text, begin)
		_, after, found := strings.Cut(rest, end)
		if !found {
			t.Fatalf("%s has no place marked for its %s", page, name)
		}
		text = before + begin + part + end + after
	}
	WantFile(t, page, text)
}
