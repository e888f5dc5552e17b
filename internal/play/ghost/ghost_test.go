package ghost

import (
	"slices"
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

func floor(length float64) *world.Level {
	return &world.Level{
		Size: physics.Vec{X: 1000, Y: 30}, Start: physics.Vec{X: 2, Y: 1},
		Ground: [][]physics.Vec{{{}, {X: length}, {X: length, Y: 1}, {Y: 1}}},
	}
}

// record plays a level, and returns the player at each tick of its clock.
func record(t *testing.T, l *world.Level, ticks int, buttons func(*world.World) world.Input) (*Recorder, []world.Actor) {
	t.Helper()
	w, err := world.New(l, world.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	r := NewRecorder()
	var seen []world.Actor
	for range ticks {
		r.Observe(w)
		if w.Score().Ticks == 0 || w.Score().Ticks == len(seen) {
			seen = append(seen[:w.Score().Ticks], w.Player())
		}
		w.Step(buttons(w))
	}
	return r, seen
}

func TestAMinuteOfHoppingIsFollowedCloselyInAKilobyte(t *testing.T) {
	r, seen := record(t, floor(1000), 3601, func(w *world.World) world.Input {
		in := []world.Input{world.Right, world.Right, world.Left}[w.Tick()/71%3]
		if w.Tick()%53 < 20 {
			in |= world.Jump
		}
		return in
	})
	stored := r.Bytes()
	track, err := Decode(stored)
	if err != nil || len(stored) > 1024 || track.Ticks() != 3600 {
		t.Fatalf("%d bytes hold %d ticks, %v", len(stored), track.Ticks(), err)
	}
	const corner = 0.3 // metres that a straight line between marks cuts off a take-off or landing
	for tick, p := range seen {
		pose := track.At(tick)
		if pose.Feet.Sub(p.Feet()).Len() > corner || tick%ticksPerMark == 0 && (pose.Left != (p.Facing < 0) || pose.Grounded != p.Grounded) {
			t.Fatalf("tick %d: the ghost is %+v, and the player was at %v", tick, pose, p.Feet())
		}
	}
}

func TestARestartBeginsAnotherTrackAndARetryDoesNotSlideBack(t *testing.T) {
	r, seen := record(t, floor(20), 500, func(w *world.World) world.Input {
		switch {
		case w.Tick() == 50:
			return world.Restart
		case w.Outcome() == world.Died:
			return world.Retry
		}
		return world.Right
	})
	track, _ := Decode(r.Bytes())
	if short := len(seen) - track.Ticks(); short < 1 || short > ticksPerMark {
		t.Errorf("a run of %d ticks has a track of %d", len(seen), track.Ticks())
	}
	for tick := range seen {
		if pose := track.At(tick); pose.Velocity.X < 0 {
			t.Fatalf("tick %d: %+v", tick, pose)
		}
	}
}

func TestADashIsKeptWithWhereItEnds(t *testing.T) {
	var r Recorder
	for i := range int32(10) { // a metre a mark
		r.marks = append(r.marks, mark{x: i * stepsToMetre, dashing: i >= 2 && i < 5 || i == 9})
	}
	track, err := Decode(r.Bytes())
	if err != nil || !slices.Equal(track.marks, r.marks) {
		t.Fatalf("the marks are %v, %v", track.marks, err)
	}
	if pose := track.At(3 * ticksPerMark); !pose.Dashing || pose.DashEnd.X != 5 {
		t.Errorf("in the middle of the dash, the ghost is %+v", pose)
	}
}

func TestARewindTakesBackTheEndOfATrack(t *testing.T) {
	w, err := world.New(floor(1000), world.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	r := NewRecorder()
	r.Observe(w)
	play := func(ticks int, in world.Input) {
		for range ticks {
			w.Step(in)
			r.Observe(w)
		}
	}
	play(30, 0)
	var before world.Snapshot
	w.Save(&before)
	play(60, world.Right)
	if err := w.Restore(&before); err != nil {
		t.Fatal(err)
	}
	play(30, 0)
	if track, _ := Decode(r.Bytes()); track.Ticks() != 60 || track.At(60).Feet.X != 2 {
		t.Errorf("after %d ticks of standing at 2 m, the ghost is at %v", track.Ticks(), track.At(60).Feet)
	}
}

func FuzzAnyBytesDecodeOrAreRefused(f *testing.F) {
	f.Add((&Recorder{[]mark{{x: -1 << 31}, {x: 1<<31 - 1, left: true}}}).Bytes())
	f.Add([]byte("not a track"))
	f.Fuzz(func(t *testing.T, stored []byte) {
		track, err := Decode(stored)
		track.At(track.Ticks())
		if err != nil && track.Ticks() > 0 || len(track.marks) > mostMarks {
			t.Errorf("%d marks, with the error %v", len(track.marks), err)
		}
	})
}
