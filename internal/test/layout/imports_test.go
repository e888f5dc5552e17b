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

	"kniferunner/internal/test/testenv"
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
	for line := range strings.Lines(goTool(t, testenv.Root(t), "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")) {
		words := strings.Fields(line)
		lists[strings.TrimPrefix(words[0], "kniferunner/")] = words[1:]
	}
	return lists
}

// layers are the project's folders, from the bottom up. A package may import from
// its own layer and from those listed for it.
var layers = map[string][]string{
	"assets":            {},
	"internal/limit":    {},
	"internal/room":     {},
	"internal/snapshot": {},
	"physics":           {"internal/limit", "internal/room", "internal/snapshot"},
	"internal/core":     {"physics", "internal/snapshot"},
	"weapon":            {"physics", "internal/core"},
	"bullet":            {"physics", "internal/core", "internal/room", "internal/snapshot"},
	"world":             {"assets", "physics", "internal/core", "internal/limit", "internal/snapshot", "internal/suggest", "weapon", "bullet"},
	"internal/suggest":  {},
	"internal/fileio":   {},
	"internal/content":  belowContent,
	"assets/load":       append([]string{"internal/content"}, belowContent...), // the readers' public face, which nothing of ours imports
	"internal/lab":      belowContent,
	"internal/play":     append([]string{"internal/content"}, belowContent...),
	"internal/ui":       append([]string{"internal/content", "internal/lab", "internal/play"}, belowContent...),
	"cmd":               append([]string{"internal/content", "internal/lab", "internal/play", "internal/ui"}, belowContent...),
	"internal/test":     {}, // only tests import it
}

var belowContent = []string{"assets", "physics", "internal/core", "weapon", "bullet", "world", "internal/limit", "internal/suggest", "internal/fileio"}

func layerOf(pkg string) string {
	folders := strings.Split(pkg, "/")
	if folders[0] == "internal" || pkg == "assets/load" {
		return folders[0] + "/" + folders[1]
	}
	return folders[0]
}

func TestImportsRunOneWayAndOnlyTheWindowSeesEbitengine(t *testing.T) {
	found := map[string]bool{}
	for name, imports := range listed(t, "Imports") {
		layer := layerOf(name)
		allowed, known := layers[layer]
		found[layer] = true
		if !known {
			t.Errorf("%s is in none of the layers", name)
		}
		for _, dep := range imports {
			ours, isOurs := strings.CutPrefix(dep, "kniferunner/")
			if isOurs && layerOf(ours) != layer && !slices.Contains(allowed, layerOf(ours)) ||
				strings.Contains(dep, "ebiten") && layer != "internal/ui" && layer != "cmd" {
				t.Errorf("%s imports %s", name, dep)
			}
		}
	}
	if len(found) != len(layers) {
		t.Errorf("found the layers %v", found)
	}
}

// worldLayers are the packages in world/internal, from the bottom up.
var worldLayers = [][]string{
	{"def", "ai"},
	{"player", "camera", "signal", "terrain", "sim", "firing"},
	{"entity"},
	{"props", "rigging", "enemy"},
	{"respawn", "endless", "stream", "dash", "combat", "motion", "act", "crush", "wave"},
}

func TestTheWorldsPackagesImportOnlyDownwards(t *testing.T) {
	layerOf := func(name string) int {
		return slices.IndexFunc(worldLayers, func(layer []string) bool { return slices.Contains(layer, name) })
	}
	for path, imports := range listed(t, "Imports") {
		name, inside := strings.CutPrefix(path, "world/internal/")
		if !inside {
			continue
		}
		if layerOf(name) < 0 {
			t.Errorf("%s is in none of the world's layers", path)
		}
		for _, dep := range imports {
			if other, inside := strings.CutPrefix(dep, "kniferunner/world/internal/"); inside && layerOf(other) > layerOf(name) {
				t.Errorf("%s imports %s", name, other)
			}
		}
	}
}

func TestOnlyPhysicsImportsBox2D(t *testing.T) {
	for name, imports := range listed(t, "Imports") {
		if slices.ContainsFunc(imports, func(path string) bool { return strings.HasSuffix(path, "/box2d") }) != (name == "physics") {
			t.Errorf("%s imports %v", name, imports)
		}
	}
}

// sourcesWith lists the Go files, tests included, in which a pattern is found.
func sourcesWith(t *testing.T, pattern string) (users []string) {
	wanted, root := regexp.MustCompile(pattern), os.DirFS(testenv.Root(t))
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := fs.ReadFile(root, path)
		if wanted.Match(source) {
			users = append(users, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return users
}

func TestBox2DsInternalsAreUsedInTheInternalsFilesOnly(t *testing.T) {
	want := []string{
		"physics/internals_body.go", "physics/internals_contacts.go", "physics/internals_snapshot.go", "physics/internals_snapshot_tree.go",
		"physics/internals_step.go", "physics/internals_test.go", "physics/internals_tree.go", "physics/internals_world.go",
	}
	if users := sourcesWith(t, `\.M_[a-zA-Z]`); !slices.Equal(users, want) {
		t.Errorf("got %v", users)
	}
}

func TestWhatDrawsAndSoundsTheGameNeverSeesAWorld(t *testing.T) {
	for _, path := range sourcesWith(t, `world\.World\b|frame\.Live\b|bullet\.Pool\b`) {
		if regexp.MustCompile(`^internal/ui/(scene|draw|sound)/`).MatchString(path) && !strings.HasSuffix(path, "_test.go") {
			t.Errorf("%s should take a frame", path)
		}
	}
}
