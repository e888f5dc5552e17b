// Package ghost keeps where the player went in a run, so that a later run can race it.
//
// Give a [Recorder] the world after each step, store its [Recorder.Bytes] with the level's
// layout, and later [Decode] them. A track holds places and not buttons, so showing one
// needs no second world. A [Sketch] is a rougher and much smaller form, for a link.
package ghost

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

const (
	ticksPerMark = 3
	mostMarks    = 10 * 60 * physics.TicksPerSecond / ticksPerMark // ten minutes
	stepsToMetre = 16
	// longestStride is farther, in metres, than anything throws the player between two
	// marks. Marks that are farther apart have a retry between them.
	longestStride = 4
)

// A mark is the player's feet, in steps, and how they stood.
type mark struct {
	x, y                    int32
	left, grounded, dashing bool
}

func (m mark) feet() physics.Vec {
	return physics.Vec{X: float64(m.x) / stepsToMetre, Y: float64(m.y) / stepsToMetre}
}

// A Track is a run, by the level's clock. The zero value is no run.
type Track struct{ marks []mark }

// A Pose is a ghost in one tick.
type Pose struct {
	Feet, Velocity physics.Vec
	Left, Grounded bool
	Dashing        bool
	DashEnd        physics.Vec // This is where a dash will bring the feet.
}

// Ticks returns how long the run lasted, or 0 if there is none.
func (t Track) Ticks() int { return max(len(t.marks)-1, 0) * ticksPerMark }

// At returns the ghost at a tick of the level's clock. After its run it stands still.
func (t Track) At(tick int) Pose {
	if len(t.marks) == 0 {
		return Pose{}
	}
	last, tick := len(t.marks)-1, max(tick, 0)
	i := min(tick/ticksPerMark, last)
	from, to := t.marks[i], t.marks[min(i+1, last)]
	pose := Pose{Feet: from.feet(), Left: from.left, Grounded: from.grounded, Dashing: from.dashing}
	for i < last && t.marks[i].dashing {
		i++
	}
	pose.DashEnd = t.marks[i].feet()
	if stride := to.feet().Sub(pose.Feet); stride.Len() < longestStride {
		pose.Feet = pose.Feet.Lerp(to.feet(), float64(tick%ticksPerMark)/ticksPerMark)
		pose.Velocity = stride.Scale(physics.TicksPerSecond / ticksPerMark)
	}
	return pose
}

// A Recorder makes the track of the run in progress, without allocating.
type Recorder struct{ marks []mark }

// NewRecorder returns a recorder with room for ten minutes.
func NewRecorder() *Recorder { return &Recorder{make([]mark, 0, mostMarks)} }

// Observe takes in a world at its start, and after each step. A restart begins a new track, and
// a rewind takes back its end.
func (r *Recorder) Observe(w *world.World) {
	ticks := w.Score().Ticks
	if ticks == 0 {
		r.Reset()
	}
	r.marks = r.marks[:min(len(r.marks), ticks/ticksPerMark+1)]
	isFirst := len(r.marks) == 0 && ticks < ticksPerMark // A room of the Gauntlet is first seen after a step.
	if isFirst || ticks == len(r.marks)*ticksPerMark && len(r.marks) < mostMarks {
		p := w.Player()
		steps := p.Feet().Scale(stepsToMetre)
		r.marks = append(r.marks, mark{int32(math.Round(steps.X)), int32(math.Round(steps.Y)), p.Facing < 0, p.Grounded, p.Dashing})
	}
}

// Reset begins a new track.
func (r *Recorder) Reset() { r.marks = r.marks[:0] }

// Track returns a copy of the run so far, or of its first ten minutes.
func (r *Recorder) Track() Track { return Track{slices.Clone(r.marks)} }
