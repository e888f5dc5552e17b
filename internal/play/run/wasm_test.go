package run

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

func TestAmd64AndWebAssemblyGiveTheSameHashes(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only amd64 can be built without fused multiply-add, which rounds differently")
	}
	testenv.Thorough(t)
	node, goTool := testenv.Program(t, "node"), testenv.Program(t, "go")
	output := func(env []string, args ...string) string {
		t.Helper()
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Env, cmd.Stderr = env, t.Output()
		out, err := cmd.Output()
		must(t, err)
		return strings.TrimSpace(string(out))
	}
	const program = "./testdata/hashes"
	folder := t.TempDir()
	wasm := filepath.Join(folder, "hashes.wasm")
	build := exec.CommandContext(t.Context(), goTool, "build", "-o", wasm, program)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	must(t, build.Start()) // it builds while amd64 plays
	want := strings.Split(output(append(os.Environ(), "GOAMD64=v1"), goTool, "run", program, "record", folder), "\n")
	must(t, build.Wait())

	// WebAssembly has little room for an environment.
	loader := filepath.Join(output(nil, goTool, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	got := strings.Split(output([]string{"HOME="}, node, loader, wasm, "repeat", folder), "\n")
	if len(got) != len(want) || len(want) < 100 {
		t.Fatalf("%d hashes from WebAssembly and %d from amd64", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("WebAssembly gives %s\namd64 gives %s", got[i], want[i])
		}
	}
}
