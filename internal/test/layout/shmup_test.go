package layout_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

// Go itself refuses another module's internal packages.
func TestTheShooterBuildsInAModuleOfItsOwn(t *testing.T) {
	testenv.Slow(t)
	dir := ownModule(t)
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(testenv.Root(t), "cmd/shmup"))); err != nil {
		t.Fatal(err)
	}
	goTool(t, dir, "build", "-ldflags=-s -w", ".")
	goTool(t, dir, "list", "-test", "-deps", ".") // its tests may import nothing internal either
}

func TestTheLibraryPageQuotesTheShooterAsItIs(t *testing.T) {
	flat := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	_, section, _ := strings.Cut(read(t, "docs/library.md"), "## A vertical shooter")
	section, _, _ = strings.Cut(section, "\n## ")
	quotes := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(section, -1)
	if len(quotes) == 0 {
		t.Error("the page quotes nothing")
	}
	for _, quote := range quotes {
		if !strings.Contains(flat(read(t, "cmd/shmup/game.go")), flat(quote[1])) {
			t.Errorf("game.go does not have\n%s", quote[1])
		}
	}
}
