// Package testenv lets a test ask for something that a fresh machine lacks: a
// program, a display or the shared maps. Where it is missing the test skips with
// the reason, unless CI is set, where it fails.
package testenv

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// Slow leaves a test that takes more than about a second out of go test -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is too slow for -short")
	}
}

// thorough reports the pass of CI that has no limit of three minutes. It looks while a test
// runs, as go test's cache knows only of variables that are read then.
func thorough() bool { return os.Getenv("KNIFERUNNER_THOROUGH") != "" }

// Thorough leaves a test that takes most of a minute to that pass.
func Thorough(t testing.TB) {
	t.Helper()
	if !thorough() {
		t.Skip("it takes too long; set KNIFERUNNER_THOROUGH=1 to run it")
	}
}

// Sample returns every fourth of some cases, or all of them in that pass.
func Sample(cases []string) (sample []string) {
	for i, each := range cases {
		if thorough() || i%4 == 0 {
			sample = append(sample, each)
		}
	}
	return sample
}

// Program returns the path of an installed program. A test that runs one is [Slow].
func Program(t testing.TB, name string) string {
	t.Helper()
	Slow(t)
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, "the program "+name)
	}
	return path
}

// Header asks for g++ and an installed C++ library, which it knows by a header.
func Header(t testing.TB, name string) {
	t.Helper()
	probe := exec.Command(Program(t, "g++"), "-E", "-x", "c++", "-")
	probe.Stdin = strings.NewReader("#include <" + name + ">")
	if probe.Run() != nil {
		missing(t, "the library of "+name)
	}
}

// Shared returns the path of a file or folder in the folder "shared" beside the
// checkout, which holds public test files that are not part of the project.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		missing(t, "../shared/"+name)
	}
	return path
}

// Root returns the top folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the test's folder")
	return ""
}

// Display starts an X server that lasts as long as the test, and returns the
// value for DISPLAY.
func Display(t testing.TB) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		missing(t, "Linux, for Xvfb")
	}
	server := exec.Command(Program(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("starting Xvfb: %v", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("needs %s, which CI must provide", what)
	}
	t.Skipf("needs %s", what)
}

// Cases returns how many random cases a test is to try: a few, or many in the thorough pass.
func Cases(few, many int) int {
	if thorough() {
		return many
	}
	return few
}
