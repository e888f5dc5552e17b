package physics_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/test/testenv"
)

// A fault is a bug to plant in the source, and the scenes that must fail for it.
type fault struct {
	Name, File, Function, Code string
	Scenes                     []string
}

func readFaults(t *testing.T) []fault {
	var file struct{ Fault []fault }
	if err := toml.Unmarshal([]byte(readFile(t, "testdata/faults.toml")), &file); err != nil {
		t.Fatal(err)
	}
	return file.Fault
}

func TestEverySceneHasAFault(t *testing.T) {
	var covered []string
	for _, f := range readFaults(t) {
		covered = append(covered, f.Scenes...)
	}
	for _, scene := range scenes.All() {
		if !slices.Contains(covered, scene.Name) {
			t.Errorf("no fault in testdata/faults.toml names %s, so nothing shows that it can fail", scene.Name)
		}
	}
}

// TestEachFaultFailsItsScenes builds this package's tests once more, with every fault in the source
// behind a switch. It then turns on one at a time.
func TestEachFaultFailsItsScenes(t *testing.T) {
	testenv.Slow(t)
	faults := readFaults(t)
	program := buildWithFaults(t, faults)
	runScenes := func(faultName, scene string) string {
		cmd := exec.Command(program, "-test.v", "-test.run", "^TestScenes$//^"+scene+"$")
		cmd.Env = append(os.Environ(), "FAULT="+faultName)
		out, _ := cmd.CombinedOutput() // The output tells which failed.
		return string(out)
	}
	if out := runScenes("none", ".*"); !strings.Contains(out, "--- PASS: TestScenes ") {
		t.Fatalf("with no fault turned on:\n%s", out)
	}
	for _, f := range faults {
		t.Run(f.Name, func(t *testing.T) {
			for _, name := range f.Scenes {
				// Only a wrong figure counts. A panic or a refusal would fail any scene.
				if out := runScenes(f.Name, name); !strings.Contains(out, ": FAIL\n") {
					t.Errorf("%s does not notice:\n%s", name, out)
				}
			}
		})
	}
}

// buildWithFaults returns the path of the test program. The checkout is not touched, as the go command
// reads the changed files through an overlay.
func buildWithFaults(t *testing.T, faults []fault) (program string) {
	root, dir := testenv.Root(t), t.TempDir()
	replace := map[string]string{}
	for i, f := range faults {
		path := filepath.Join(root, f.File)
		source, planted := replace[path]
		if !planted {
			source = path
			replace[path] = filepath.Join(dir, fmt.Sprint(i, ".go"))
		}
		writeFile(t, replace[path], plant(t, readFile(t, source), f))
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "overlay.json"), string(overlay))
	program = filepath.Join(dir, "faulty.exe")
	build := exec.Command("go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-overlay", filepath.Join(dir, "overlay.json"), "-o", program, ".")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// plant puts a fault's code at the start of a function's body.
func plant(t *testing.T, source string, f fault) string {
	const imports = "\nimport faultos \"os\"\n"
	start := strings.Index(source, "\nfunc "+f.Function)
	if start < 0 {
		t.Fatalf("%s: %s has no func %s", f.Name, f.File, f.Function)
	}
	body := start + strings.Index(source[start:], " {") + len(" {")
	source = fmt.Sprintf("%s if faultos.Getenv(\"FAULT\") == %q { %s };%s", source[:body], f.Name, f.Code, source[body:])
	if !strings.Contains(source, imports) {
		source = strings.Replace(source, "\nimport ", imports+"import ", 1)
	}
	return source
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
