package release

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
)

// A Target is a system and a processor to build for.
type Target struct{ name, system, arch string }

func webTarget() Target { return Target{"web", "js", "wasm"} }

// Targets returns everything that a release is built for.
func Targets() []Target {
	return []Target{
		{"linux-amd64", "linux", "amd64"},
		{"linux-arm64", "linux", "arm64"},
		{"windows-amd64", "windows", "amd64"},
		{"windows-arm64", "windows", "arm64"},
		{"macos-amd64", "darwin", "amd64"},
		{"macos-arm64", "darwin", "arm64"},
		webTarget(),
	}
}

// TargetsNamed returns the targets of a list such as "linux-amd64,web".
func TargetsNamed(list string) ([]Target, error) {
	var names []string
	for _, t := range Targets() {
		names = append(names, t.name)
	}
	var chosen []Target
	for name := range strings.SplitSeq(list, ",") {
		i := slices.Index(names, strings.TrimSpace(name))
		if i < 0 {
			return nil, fmt.Errorf("there is no target %s; %s", suggest.Quote(name), suggest.Fix(name, names))
		}
		if t := Targets()[i]; !slices.Contains(chosen, t) {
			chosen = append(chosen, t)
		}
	}
	return chosen, nil
}

// env asks for the oldest processors, whatever the builder's own settings: newer
// amd64 levels fuse multiplies and adds, which would change replays.
func (t Target) env() []string {
	return []string{"GOOS=" + t.system, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
}

func (t Target) mainPackage() string {
	if t == webTarget() {
		return "./cmd/web"
	}
	return "./cmd/runner"
}

func (t Target) executable() string {
	if t.system == "windows" {
		return "runner.exe"
	}
	return "runner"
}
