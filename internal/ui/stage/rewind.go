package stage

import (
	"math"
	"time"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// A rewinding is the player's holding of Rewind, until the world has caught up with the picture.
type rewinding struct {
	*run.Rewind
	ticks    int // These are real ones, since it began.
	released bool
}

// speed returns how many ticks go back in a real one. A tap is exact, and a long hold is quick.
func (r *rewinding) speed() int {
	const doubleAfter, quadrupleAfter = 30, 90 // real ticks
	switch {
	case r.ticks > quadrupleAfter:
		return 4
	case r.ticks > doubleAfter:
		return 2
	}
	return 1
}

// OffersRewind reports whether the player may hold Rewind. In a level that takes the assist.
func (s *Session) OffersRewind() bool {
	return !s.Run.Driven() && (s.Bench != nil || s.Run.TakenOver() || s.view.Options.Assists.Rewind)
}

// Rewinding reports whether time is running backwards.
func (s *Session) Rewinding() bool { return s.rewinding.Rewind != nil }

// TryRewind begins a rewind, if the player holds the button and there is a past to go back to.
// It reports whether one is under way. [Session.Advance] then goes on with it.
func (s *Session) TryRewind() bool {
	if !s.Rewinding() && s.view.Keys.Rewinding() && s.OffersRewind() && !s.inHall() { // A hall has nothing to undo.
		s.rewinding = rewinding{Rewind: s.Run.Rewind()}
	}
	return s.Rewinding()
}

// advanceRewind is a real tick of it.
func (s *Session) advanceRewind() {
	r := &s.rewinding
	r.ticks++
	r.released = r.released || !s.view.Keys.Rewinding()
	if r.released {
		s.land(patience)
		return
	}
	if r.Left() == 0 {
		return
	}
	r.Back(max(r.speed(), s.stepsOver-r.Undone())) // The time spent lying dead goes at once.
	s.Scene.Rewind(r.Frame())
	if r.Left() == 0 {
		s.view.Speaker.Play(sound.RewindEnd, 0)
	} else {
		s.view.Speaker.Play(sound.Rewind, 0)
	}
}

// endRewind brings the world to the picture at once, as play is being left.
func (s *Session) endRewind() {
	if s.Rewinding() {
		s.land(math.MaxInt64)
	}
}

func (s *Session) land(patience time.Duration) {
	done, err := s.rewinding.Land(patience)
	if !done {
		return
	}
	if err != nil {
		s.view.Notices.Fail("Not rewound", err)
	}
	w := s.Run.World()
	s.Records.Rewound(w.Score().Ticks)
	s.rewinding = rewinding{}
	s.HitStop = 0
	s.buffer = inputBuffer{}
	if w.Outcome() == world.Playing {
		s.stepsOver = 0
	}
	s.Scene.Rewind(s.Run.Frame())
	s.view.Speaker.SetMusic(scene.Song(s.Run.Frame(), &s.Run.Level().Card))
	if s.Bench != nil {
		s.Bench.Rewound()
	}
}

// drawRewind lays the look of a rewind over the level.
func (s *Session) drawRewind() {
	const usualTop, margin = 40, 12 // pixels
	if !s.Rewinding() {
		return
	}
	r := &s.rewinding
	look := scene.Rewinding{Undone: r.Undone(), Left: r.Left(), Age: r.ticks, Limit: "No farther back"}
	if r.StopsAtRetune() {
		look.Limit = "The weapon was changed here"
	}
	s.Scene.DrawRewind(look, s.UnderBench(usualTop, margin))
}
