package layout_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/needs"
)

func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

// listed returns a field of go list, such as Imports, for each of our packages.
func listed(t *testing.T, field string) map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(goTool(t, needs.Root(t), "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")) {
		words := strings.Fields(line)
		lists[strings.TrimPrefix(words[0], "kniferunner/")] = words[1:]
	}
	return lists
}

func top(path string) string { return strings.Split(path, "/")[0] }

func TestImportsRunOneWayAndTheCoreNeverSeesEbitengine(t *testing.T) {
	mayUse := map[string][]string{
		"physics": {"physics"},
		"weapon":  {"physics"},
		"bullet":  {"physics", "internal/pool"},
		"world":   {"physics", "internal/pool", "internal/walk", "bullet", "weapon", "world"},
		"assets":  {},
	}
	checked := 0
	for name, deps := range listed(t, "Deps") {
		allowed, core := mayUse[top(name)]
		if !core {
			continue
		}
		checked++
		for _, dep := range deps {
			ours, isOurs := strings.CutPrefix(dep, "kniferunner/")
			if strings.Contains(dep, "ebiten") || isOurs && !slices.Contains(allowed, ours) && !slices.Contains(allowed, top(ours)) {
				t.Errorf("%s depends on %s", name, dep)
			}
		}
	}
	if checked < len(mayUse) {
		t.Errorf("only %d core packages were found", checked)
	}
}

func TestOnlyPhysicsImportsBox2D(t *testing.T) {
	for name, imports := range listed(t, "Imports") {
		if slices.ContainsFunc(imports, func(path string) bool { return strings.HasSuffix(path, "/box2d") }) != (name == "physics") {
			t.Errorf("%s imports %v", name, imports)
		}
	}
}

func TestBox2DsInternalsAreUsedInTwoFilesOnly(t *testing.T) {
	field, root := regexp.MustCompile(`\.M_[a-zA-Z]`), os.DirFS(needs.Root(t))
	var users []string
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := fs.ReadFile(root, path)
		if field.Match(source) {
			users = append(users, path)
		}
		return err
	})
	if err != nil || !slices.Equal(users, []string{"physics/internals_body.go", "physics/internals_world.go"}) {
		t.Errorf("got %v, %v", users, err)
	}
}
