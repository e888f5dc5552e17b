package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/link"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/save"
)

// Each release has a folder in testdata/released, named for its commit. It holds a sample of
// each format that the release stored, and lists of its flags and its JSON keys.

// released returns the files that match a pattern in every release's folder.
func released(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("testdata", "released", "*", pattern))
	if len(files) == 0 {
		t.Fatalf("no release has %s", pattern)
	}
	return files
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// runner runs the program, which must succeed, and returns what it prints.
func runner(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command("runner", args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("runner %q: %v\n%s", args, err, &complaints)
	}
	return string(out), complaints.String()
}

func simulate(t *testing.T, args ...string) (result simResult, warnings string) {
	t.Helper()
	out, warnings := runner(t, append([]string{"sim", "-json"}, args...)...)
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		t.Fatal(err)
	}
	return result, warnings
}

func TestReleasedReplaysOpenWhole(t *testing.T) {
	for _, file := range released(t, "*.replay") {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			recording, err := replay.Load(fileio.Disk, file)
			if err != nil {
				t.Fatal(err)
			}
			result, warnings := simulate(t, "-replay", file)
			if result.Ticks != recording.Ticks || result.Ticks == 0 {
				t.Errorf("it played %d of its %d ticks", result.Ticks, recording.Ticks)
			}
			if recording.HasTrack() {
				return
			}
			if *result.Verified || strings.Count(warnings, "\n") != 1 || !strings.Contains(warnings, "tools/convert-replay.sh OLD NEW") {
				t.Errorf("verified is %v, and it says:\n%s", *result.Verified, warnings)
			}
			if recording.Version == 2 && recording.Chapters()[0].BuiltIn && result.Outcome != "won" {
				t.Errorf("the run that won its level now ends %q", result.Outcome)
			}
		})
	}
}

func convert(t *testing.T, old, converted string) (output string, err error) {
	t.Helper()
	testenv.Thorough(t)
	script := filepath.Join(testenv.Root(t), "tools", "convert-replay.sh")
	out, err := exec.Command(testenv.Program(t, "bash"), script, old, converted).CombinedOutput()
	return string(out), err
}

func TestAConvertedReplayEndsAsTheOldOneDid(t *testing.T) {
	for _, old := range []string{"b1c3031/caverns.replay", "eae61b6/quarry.replay"} {
		old = filepath.Join("testdata", "released", old)
		converted := filepath.Join(t.TempDir(), "a new.replay")
		if out, err := convert(t, old, converted); err != nil {
			t.Fatalf("%s: %v\n%s", old, err, out)
		}
		before, err := replay.Load(fileio.Disk, old)
		if err != nil {
			t.Fatal(err)
		}
		result, warnings := simulate(t, "-replay", converted)
		if result.Ticks != before.Ticks || result.Outcome != "won" || !strings.Contains(warnings, "recorded under other rules") {
			t.Errorf("%s gives %+v\n%s", old, result, warnings)
		}
		runner(t, "check", converted)
		if out, err := convert(t, old, converted); err == nil || !strings.Contains(out, "exists already") {
			t.Errorf("converting over a file gives %v\n%s", err, out)
		}
	}
}

func TestARunThatCannotBeReproducedIsNotConverted(t *testing.T) {
	var file bytes.Buffer
	header, packed, _ := strings.Cut(read(t, "testdata/released/eae61b6/knives.replay"), "\n")
	unpacked, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	records, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	file.WriteString(header + "\n")
	packer := gzip.NewWriter(&file)
	_, err = packer.Write(regexp.MustCompile(`(?m)^hash .*$`).ReplaceAll(records, []byte("hash 0123456789abcdef")))
	old, converted := filepath.Join(t.TempDir(), "old.replay"), filepath.Join(t.TempDir(), "new.replay")
	if err := errors.Join(err, packer.Close(), os.WriteFile(old, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}

	out, err := convert(t, old, converted)
	if _, statErr := os.Stat(converted); err == nil || statErr == nil || !strings.Contains(out, "checkpoint 1 differs") {
		t.Errorf("it gives %v, the new file %v, and:\n%s", err, statErr, out)
	}
}

func TestReleasedWeaponsLevelsScriptsAndPatternsOpen(t *testing.T) {
	for _, weapons := range released(t, "weapons.toml") {
		in := func(name string) string { return filepath.Join(filepath.Dir(weapons), name) }
		runner(t, "check", weapons, in("level.tmx"), in("pattern.xml"))
		result, warnings := simulate(t, "-config", weapons, "-weapon", "weaver", "-level", in("level.tmx"), "-script", in("script.txt"))
		if result.Shots == 0 || warnings != "" {
			t.Errorf("the files of %s give %+v\n%s", filepath.Dir(weapons), result, warnings)
		}
	}
}

func TestReleasedLinksOpen(t *testing.T) {
	for _, file := range released(t, "links.txt") {
		for query := range strings.FieldsSeq(read(t, file)) {
			request, err := link.Parse(query)
			if err == nil {
				_, err = request.Flags.Start("")
			}
			if err != nil || len(request.Warnings) > 0 {
				t.Errorf("%s: %v, %+v", query, err, request)
			}
		}
	}
}

func TestReleasedSavesOpen(t *testing.T) {
	for _, file := range released(t, "save.json") {
		home := t.TempDir()
		t.Setenv("KNIFERUNNER_HOME", home)
		if err := os.WriteFile(filepath.Join(home, "save.json"), []byte(read(t, file)), 0o600); err != nil {
			t.Fatal(err)
		}
		store := save.Open(func(err error) { t.Errorf("%s: %v", file, err) })
		played := store.EarlierLayouts(save.Level{Name: "meadow"}) // which are all, as none has no layout
		if len(played) != 1 {
			t.Fatalf("%s has records of the layouts %v", file, played)
		}
		if best, _ := store.BestTime(played[0]); best.Seconds() != 98.5 || store.BestDistance() != 1234.5 || store.Options().MusicVolume != 0.4 {
			t.Errorf("%s gives the time %v, the distance %v and %+v", file, best, store.BestDistance(), store.Options())
		}
	}
}

// Each line of flags.txt is a command and the flags that it had.
func TestNoReleasedFlagIsLost(t *testing.T) {
	for _, file := range released(t, "flags.txt") {
		for line := range strings.Lines(read(t, file)) {
			words := strings.Fields(line)
			help, _ := runner(t, "help", words[0])
			for _, flag := range words[1:] {
				if !regexp.MustCompile(`(?m)^  -` + flag + `( |$)`).MatchString(help) {
					t.Errorf("runner %s has lost -%s, which is in %s", words[0], flag, file)
				}
			}
		}
	}
}

// Each line of keys.txt is a command, a colon and the JSON keys that it printed, or that it
// wrote to the file TRACE.
func TestNoReleasedJSONKeyIsLost(t *testing.T) {
	trace := filepath.Join(t.TempDir(), "trace.jsonl")
	for _, file := range released(t, "keys.txt") {
		for line := range strings.Lines(read(t, file)) {
			command, keys, _ := strings.Cut(line, ": ")
			args := strings.Fields(command)
			traced := slices.Index(args, "TRACE")
			if traced >= 0 {
				args[traced] = trace
			}
			out, _ := runner(t, args...)
			if traced >= 0 {
				out = "[" + strings.ReplaceAll(strings.TrimSpace(read(t, trace)), "\n", ",") + "]"
			}
			found := keysOf(json.RawMessage(out), "")
			for key := range strings.FieldsSeq(keys) {
				if !slices.Contains(found, key) {
					t.Errorf("runner %s has lost the key %s, which is in %s", command, key, file)
				}
			}
		}
	}
}

// keysOf returns the keys in a JSON value, each with those that lead to it.
func keysOf(value json.RawMessage, path string) (keys []string) {
	var list []json.RawMessage
	var object map[string]json.RawMessage
	if json.Unmarshal(value, &list) == nil {
		for _, item := range list {
			keys = append(keys, keysOf(item, path)...)
		}
	} else if json.Unmarshal(value, &object) == nil {
		for key, item := range object {
			keys = append(keys, path+key)
			keys = append(keys, keysOf(item, path+key+".")...)
		}
	}
	return keys
}
