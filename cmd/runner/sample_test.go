package main

import (
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/manual"
	"kniferunner/world"
)

// The sample is of the newest format, and has patches, aim and recall. Its story is told in
// knives.txt. It is read from its track, so no change of the rules calls for a new one.
func TestTheSampleReplayShowsItsStory(t *testing.T) {
	const sample = "testdata/knives.replay"
	if *manual.Update {
		runner(t, "sim", "-level", "testdata/knives.tmx", "-script", "testdata/knives.txt", "-record", sample)
	}
	recording, err := replay.Load(fileio.Disk, sample)
	if err != nil || recording.Version != 3 {
		t.Fatalf("it is not of version 3: %v", err)
	}
	player, events := recording.Player(), map[world.EventKind]int{}
	for tick := range recording.Ticks + 1 {
		f, err := player.Frame(tick)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range f.Events {
			events[e.Kind]++
		}
	}
	got, _ := recording.FinalSummary()
	if b := got.Bullets; got.Ticks != 254 || got.Shots != 3 || got.Damage != 10 || b.Reclaimed.Caught != 2 || b.Stuck != 1 {
		t.Errorf("got %+v; want three throws, two recalled, one of them through the dummy", got)
	}
	if events[world.Fired] != 3 || events[world.Stuck] != 3 || events[world.Recalled] != 2 {
		t.Errorf("its track has the events %v", events)
	}
}
