package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// released returns the files that match a pattern in every release's folder.
func released(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("testdata", "released", "*", pattern))
	if len(files) == 0 {
		t.Fatalf("no release has %s", pattern)
	}
	return files
}

func TestReleasedReplaysMatchToTheirEnds(t *testing.T) {
	for _, file := range released(t, "*.replay") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			out, err := exec.Command("runner", "sim", "-replay", file).CombinedOutput()
			if err != nil && !partsByRounding(out) {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

// partsByRounding reports whether a replay opened and played, but parted from its
// recording on a build that does not promise to match.
func partsByRounding(output []byte) bool {
	return fusesMultiplyAdd(1+0x1p-30, -1) && bytes.Contains(output, []byte("the run parts from the recording"))
}

// fusesMultiplyAdd reports whether this build rounds x*x + y once and not twice,
// as plain arm64 and GOAMD64=v3 builds do.
//
//go:noinline
func fusesMultiplyAdd(x, y float64) bool {
	return fused(x, y) != float64(x*x)+y
}

//go:noinline
func fused(x, y float64) float64 { return x*x + y }

// Each line of flags.txt is a command and the flags that it had.
func TestNoReleasedFlagIsLost(t *testing.T) {
	for _, file := range released(t, "flags.txt") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			words := strings.Fields(line)
			help, err := exec.Command("runner", "help", words[0]).Output()
			if err != nil {
				t.Fatalf("runner help %s: %v", words[0], err)
			}
			for _, flag := range words[1:] {
				if !regexp.MustCompile(`(?m)^  -` + flag + `( |$)`).Match(help) {
					t.Errorf("runner %s has lost -%s, which is in %s", words[0], flag, file)
				}
			}
		}
	}
}
