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

// A program is one that a page of the manual shows, with the output printed beneath it.
type program struct{ source, output string }

// programsOf returns a page's whole programs, and those that its diffs leave.
func programsOf(page string) (programs []program) {
	for _, match := range regexp.MustCompile("(?s)```go\n(package main\n.*?)```\n.*?```text\n(.*?)```").FindAllStringSubmatch(page, -1) {
		programs = append(programs, program{match[1], match[2]})
	}
	for _, match := range diffOfAProgram.FindAllStringSubmatch(page, -1) {
		programs = append(programs, program{regexp.MustCompile(`(?m)^(-.*\n|[+ ])`).ReplaceAllString(match[1], ""), match[2]})
	}
	return programs
}

var diffOfAProgram = regexp.MustCompile("(?s)```diff\n( package main\n.*?)```\n.*?```text\n(.*?)```")

// run checks the program's output in a module of its own, and returns that module's folder.
func (p program) run(t *testing.T) (dir string) {
	t.Helper()
	dir = ownModule(t)
	write(t, dir, "main.go", p.source)
	if got := goTool(t, dir, "run", "."); got != p.output {
		t.Errorf("a program prints\n%sbut its page says\n%s", got, p.output)
	}
	return dir
}

func TestTheLibraryPagesProgramsRunInAModuleOfTheirOwn(t *testing.T) {
	testenv.Slow(t)
	programs := programsOf(read(t, "docs/library.md"))
	if len(programs) < 4 {
		t.Fatalf("the page has %d programs", len(programs))
	}
	for i, p := range programs {
		deps, asksForTheGame := goTool(t, p.run(t), "list", "-deps", "."), strings.Contains(p.source, "kniferunner/assets/load")
		if strings.Contains(deps, "ebiten") || strings.Contains(deps, "kniferunner/world") && !asksForTheGame {
			t.Errorf("program %d needs the game:\n%s", i+1, deps)
		}
	}
}

func TestAdoptingAWorldChangesFewLines(t *testing.T) {
	match := diffOfAProgram.FindStringSubmatch(read(t, "docs/library.md"))
	if match == nil {
		t.Fatal("the page has no diff")
	}
	if changed := len(regexp.MustCompile(`(?m)^[+-]`).FindAllString(match[1], -1)); changed >= 20 {
		t.Errorf("adopting a world changes %d lines", changed)
	}
}
