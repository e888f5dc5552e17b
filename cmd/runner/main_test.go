package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"runner": main}) }

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": wantStatus, "json": wantJSON, "await": awaitSize, "cut": cutFile, "rewrite": rewriteReplay, "zip": zipFiles,
		},
	})
}

// wantStatus is "status N ARGS...": runner must exit with N, and not by a panic.
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec("runner", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("the exit status is %d, want %s and no panic", status, args[0])
	}
}

// wantJSON is "json PATH=VALUE...": standard output must be one JSON value that
// has those values, such as bullets.late=0 or 1.name=spear. A list's # is its length.
func wantJSON(ts *testscript.TestScript, _ bool, args []string) {
	var root any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &root))
	for _, arg := range args {
		path, want, _ := strings.Cut(arg, "=")
		value := root
		for key := range strings.SplitSeq(path, ".") {
			value = child(value, key)
		}
		if value == nil || want != "*" && fmt.Sprint(value) != want {
			ts.Fatalf("%s is %v, want %s", path, value, want)
		}
	}
}

func child(parent any, key string) any {
	switch parent := parent.(type) {
	case map[string]any:
		return parent[key]
	case []any:
		if key == "#" {
			return len(parent)
		}
		if i, err := strconv.Atoi(key); err == nil && i < len(parent) {
			return parent[i]
		}
	}
	return nil
}

// awaitSize is "await FILE BYTES": it waits until the file is that large.
func awaitSize(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if info, err := os.Stat(ts.MkAbs(args[0])); err == nil && info.Size() >= size {
			return
		}
	}
	ts.Fatalf("%s never reached %d bytes", args[0], size)
}

// cutFile is "cut FILE BYTES": it drops that many from the file's end.
func cutFile(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.Atoi(args[1])
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(len(ts.ReadFile(args[0]))-size)))
}

// rewriteReplay is "rewrite FILE OLD NEW": it changes the first of some text in a replay's records.
func rewriteReplay(ts *testscript.TestScript, _ bool, args []string) {
	head, body, _ := strings.Cut(ts.ReadFile(args[0]), "\n")
	in, err := gzip.NewReader(strings.NewReader(body))
	ts.Check(err)
	records, err := io.ReadAll(in)
	ts.Check(err)
	if !strings.Contains(string(records), args[1]) {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	file := bytes.NewBufferString(head + "\n")
	out := gzip.NewWriter(file)
	_, err = io.WriteString(out, strings.Replace(string(records), args[1], args[2], 1))
	ts.Check(errors.Join(err, out.Close()))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o600))
}

// zipFiles is "zip ARCHIVE FILE...".
func zipFiles(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range args[1:] {
		w, err := archive.Create(name)
		ts.Check(err)
		_, err = fmt.Fprint(w, ts.ReadFile(name))
		ts.Check(err)
	}
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o600))
}
