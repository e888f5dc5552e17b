package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"kniferunner/internal/play/run"
)

// The sample has what version 2 adds to the format: patches, aim and recall. Its story
// is told in knives.txt.
func TestTheSampleReplayMatchesToItsEnd(t *testing.T) {
	const sample = "testdata/knives.replay"
	if *update {
		record := exec.Command("runner", "sim", "-level", "testdata/knives.tmx", "-script", "testdata/knives.txt", "-record", sample)
		if out, err := record.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	if file, err := os.ReadFile(sample); err != nil || !bytes.HasPrefix(file, []byte("kniferunner replay 2\n")) {
		t.Fatalf("it is not of version 2: %v", err)
	}
	var complaint bytes.Buffer
	play := exec.Command("runner", "sim", "-json", "-replay", sample)
	play.Stderr = &complaint
	out, err := play.Output()
	if (err != nil || complaint.Len() > 0) && !partsByRounding(complaint.Bytes()) {
		t.Errorf("%v\n%sIf the rules or the hash were meant to change, run: go test ./cmd/runner -run SampleReplay -update", err, &complaint)
	}
	var got run.Summary
	if err := json.Unmarshal(out, &got); err != nil {
		t.Fatal(err)
	}
	if b := got.Bullets; got.Ticks != 254 || got.Shots != 3 || got.Damage != 10 || b.Reclaimed.Caught != 2 || b.Stuck != 1 {
		t.Errorf("got %+v; want three throws, two recalled, one of them through the dummy", got)
	}
}
