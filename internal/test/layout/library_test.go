package layout_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

// The programs are taken from the page itself, each with the output printed beneath it.
func TestTheLibraryPagesProgramsRunInAModuleOfTheirOwn(t *testing.T) {
	testenv.Slow(t)
	root := testenv.Root(t)
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	programs := regexp.MustCompile("(?s)```go\n(package main\n.*?)```\n.*?```text\n(.*?)```").FindAllStringSubmatch(read("docs/library.md"), -1)
	if len(programs) < 3 {
		t.Fatalf("the page has %d programs", len(programs))
	}
	programs = append(programs, adoption(t, read("docs/library.md")))
	// The checkout's own requirements stand in for go mod tidy, which needs a network.
	module := strings.Replace(read("go.mod"), "module kniferunner", "module mygame", 1) +
		fmt.Sprintf("\nrequire kniferunner v0.0.0\nreplace kniferunner => %q\n", root)
	for i, program := range programs {
		dir := t.TempDir()
		for name, text := range map[string]string{"go.mod": module, "go.sum": read("go.sum"), "main.go": program[1]} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got := goTool(t, dir, "run", "."); got != program[2] {
			t.Errorf("program %d prints\n%sbut the page says\n%s", i+1, got, program[2])
		}
		if deps := goTool(t, dir, "list", "-deps", "."); strings.Contains(deps, "ebiten") || strings.Contains(deps, "kniferunner/world") {
			t.Errorf("program %d needs the game:\n%s", i+1, deps)
		}
	}
}

// adoption returns the game that the page's diff leaves, as a match of program and output.
func adoption(t *testing.T, page string) []string {
	t.Helper()
	match := regexp.MustCompile("(?s)```diff\n(.*?)```\n.*?```text\n(.*?)```").FindStringSubmatch(page)
	if match == nil {
		t.Fatal("the page has no diff")
	}
	if changed := len(regexp.MustCompile(`(?m)^[+-]`).FindAllString(match[1], -1)); changed >= 20 {
		t.Errorf("adopting a world changes %d lines", changed)
	}
	match[1] = regexp.MustCompile(`(?m)^(-.*\n|[+ ])`).ReplaceAllString(match[1], "")
	return match
}
