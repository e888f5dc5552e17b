package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestOutputThatCannotBeWrittenFailsEveryCommand(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no full device:", err)
	}
	defer full.Close()
	lines := []string{
		"check range", "check -json range", "sim -ticks 1", "sim -ticks 1 -json", "weapons -only knife", "weapons -only knife -json", "weapons -only knife -csv", "weapons -toml",
		"bench -engine swept -bullets 1 -ticks 1", "bench -engine swept -bullets 1 -ticks 1 -json", "physics free-fall", "physics free-fall -json", "template levels", "version", "help",
	}
	for _, c := range commands() {
		lines = append(lines, c.name+" -h", "help "+c.name)
	}
	for _, line := range lines {
		var stderr strings.Builder
		cmd := exec.Command("runner", strings.Fields(line)...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = t.TempDir(), full, &stderr
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != exitFailed || !strings.Contains(stderr.String(), "no space") {
			t.Errorf("runner %s: %v, with the message %q", line, err, &stderr)
		}
	}
}

func TestAWeaponsRowIsPrintedBeforeTheNextIsMeasured(t *testing.T) {
	// The knife takes minutes, and the plot is written only after it.
	cmd := exec.Command("runner", strings.Fields("weapons -only spear,knife -count 36 -bounces 100 -lifetime 60s -gravity 1 -speed 3 -plot done.svg")...)
	cmd.Dir = t.TempDir()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	lines := bufio.NewScanner(out)
	lines.Scan() // the heading
	if !lines.Scan() || !strings.HasPrefix(lines.Text(), "spear ") {
		t.Errorf("the first row is %q", lines.Text())
	}
	if _, err := os.Stat(cmd.Dir + "/done.svg"); err == nil {
		t.Error("it came only once all was measured")
	}
}
