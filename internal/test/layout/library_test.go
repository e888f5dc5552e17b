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

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Root(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// ownModule returns the folder of a new module that uses this one. The checkout's own
// requirements stand in for go mod tidy, which needs a network.
func ownModule(t *testing.T) (dir string) {
	dir = t.TempDir()
	t.Setenv("GOPROXY", "off")
	write(t, dir, "go.sum", read(t, "go.sum"))
	write(t, dir, "go.mod", strings.Replace(read(t, "go.mod"), "module kniferunner", "module mygame", 1)+
		fmt.Sprintf("\nrequire kniferunner v0.0.0\nreplace kniferunner => %q\n", testenv.Root(t)))
	return dir
}

// The programs are taken from the page itself, each with the output printed beneath it.
func TestTheLibraryPagesProgramsRunInAModuleOfTheirOwn(t *testing.T) {
	testenv.Slow(t)
	programs := regexp.MustCompile("(?s)```go\n(package main\n.*?)```\n.*?```text\n(.*?)```").FindAllStringSubmatch(read(t, "docs/library.md"), -1)
	if len(programs) < 3 {
		t.Fatalf("the page has %d programs", len(programs))
	}
	programs = append(programs, adoption(t, read(t, "docs/library.md")))
	for i, program := range programs {
		dir := ownModule(t)
		write(t, dir, "main.go", program[1])
		if got := goTool(t, dir, "run", "."); got != program[2] {
			t.Errorf("program %d prints\n%sbut the page says\n%s", i+1, got, program[2])
		}
		deps, asksForTheGame := goTool(t, dir, "list", "-deps", "."), strings.Contains(program[1], "kniferunner/assets/load")
		if strings.Contains(deps, "ebiten") || strings.Contains(deps, "kniferunner/world") && !asksForTheGame {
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
