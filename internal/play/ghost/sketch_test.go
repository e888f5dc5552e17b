package ghost

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kniferunner/world"
)

// wander returns the track of a player who turns and jumps at random, about twice a second.
func wander(t *testing.T, seconds int) Track {
	t.Helper()
	rng, in := rand.New(rand.NewPCG(1, 2)), world.Right
	r, _ := record(t, floor(1000), seconds*60+1, func(*world.World) world.Input {
		if rng.IntN(30) == 0 {
			in = []world.Input{world.Right, world.Right | world.Jump, world.Right, world.Left, world.Jump}[rng.IntN(5)]
		}
		return in
	})
	return r.Track()
}

func TestASketchFitsItsRoomAndIsAsCloseAsThatAllows(t *testing.T) {
	track := wander(t, 60)
	for room, metres := range map[int]float64{1300: 0.125, 300: 1.5} {
		sketch := Sketch([]Track{{}, track}, room)
		got, err := ReadSketch(sketch, 2)
		if err != nil || len(sketch) > room || got[0].Ticks() != 0 || got[1].Ticks() != track.Ticks() {
			t.Fatalf("a sketch for %d bytes takes %d, %v", room, len(sketch), err)
		}
		for i, m := range track.marks {
			if off := got[1].marks[i].feet().Sub(m.feet()); max(math.Abs(off.X), math.Abs(off.Y)) > metres {
				t.Fatalf("in %d bytes, mark %d is off by %v", room, i, off)
			}
		}
	}
}

func TestTracksThatAreTooLongForAnySketchKeepTheirBeginnings(t *testing.T) {
	long, short := wander(t, 120), wander(t, 2)
	sketch := Sketch([]Track{long, short}, 150)
	got, err := ReadSketch(sketch, 2)
	if err != nil || len(sketch) > 150 {
		t.Fatalf("it takes %d bytes, %v", len(sketch), err)
	}
	if got[0].Ticks() <= short.Ticks() || got[0].Ticks() >= long.Ticks() || got[1].Ticks() != short.Ticks() {
		t.Errorf("the tracks last %d and %d ticks", got[0].Ticks(), got[1].Ticks())
	}
}

func TestASketchKeepsADash(t *testing.T) {
	var track Track
	for i := range int32(30) {
		track.marks = append(track.marks, mark{x: i * stepsToMetre, dashing: i >= 10 && i < 20})
	}
	got, err := ReadSketch(Sketch([]Track{track}, 100), 1)
	if err != nil || !slices.Equal(got[0].marks, track.marks) {
		t.Errorf("the sketch has %v, %v", got, err)
	}
}

func FuzzAnySketchIsReadOrRefused(f *testing.F) {
	f.Add([]byte{1, 1, 4, 2, 2, 2})
	f.Add(append([]byte{16, 0xE0, 0x5D}, slices.Repeat([]byte{118}, 4*mostMarks)...)) // Each stroke is the longest.
	f.Fuzz(func(t *testing.T, plain []byte) {
		tracks, _ := ReadSketch(deflate(plain), 1)
		for _, track := range tracks {
			track.At(track.Ticks() / 2)
			if len(track.marks) > mostMarks {
				t.Errorf("it has %d marks", len(track.marks))
			}
		}
	})
}
