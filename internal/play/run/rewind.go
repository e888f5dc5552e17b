package run

import (
	"time"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/world"
)

// A Rewind is a run being taken back. At first only the picture moves, by [Rewind.Back]. Then
// [Rewind.Land] brings the world there, and cuts the replay and the trace back to match.
// The run must be left alone in between.
type Rewind struct {
	run     *Run
	decoder *track.Decoder
	frame   *frame.Frame

	from, tick, earliest int

	restored bool
	lead     []world.Command // These are still to be played.
}

// Rewind begins one. It returns nil if there is nothing to go back to: no history is kept, the level
// is won, or it has only just been started or had its weapons changed.
func (r *Run) Rewind() *Rewind {
	h := r.history
	if h == nil || len(h.keyframes) == 0 || r.world.Outcome() == world.Won {
		return nil
	}
	r.tape.recorder.Checkpoint()
	earliest := max(h.keyframes[0].tick+1, h.film.first, r.ticks-RewindTicks)
	if earliest >= r.ticks || h.film.end <= r.ticks { // The tape may have stopped at a limit.
		return nil
	}
	return &Rewind{run: r, decoder: h.film.decoder(), frame: r.Frame(), from: r.ticks, tick: r.ticks, earliest: earliest}
}

// Back moves the picture back by some ticks, or as far as it can go.
func (w *Rewind) Back(ticks int) {
	if w.restored || w.Left() == 0 {
		return
	}
	w.tick = max(w.tick-ticks, w.earliest)
	w.frame, _ = w.decoder.Frame(w.tick - w.run.history.film.first) // The track is this run's own, so it is whole.
	w.frame.SetTraits(w.run.world.Catalogue())
	w.frame.Stage = w.run.Stage()
}

// Frame returns what was seen at the tick that the picture has reached.
func (w *Rewind) Frame() *frame.Frame { return w.frame }

// Undone returns how many ticks the picture has gone back.
func (w *Rewind) Undone() int { return w.from - w.tick }

// Left returns how many more it can go.
func (w *Rewind) Left() int { return w.tick - w.earliest }

// StopsAtRetune reports whether it is a change of weapons that the picture cannot go back through.
func (w *Rewind) StopsAtRetune() bool { return w.run.retunedAt > 0 && w.earliest == w.run.retunedAt+1 }

// Land restores the keyframe before the picture's tick, and plays on to that tick. It takes
// as many steps as its patience allows, so it may have to be called again. On an error it is done.
func (w *Rewind) Land(patience time.Duration) (done bool, err error) {
	began := time.Now()
	if w.Undone() > 0 && !w.restored {
		if err := w.restore(); err != nil {
			return true, err
		}
	}
	for len(w.lead) > 0 {
		w.run.Do(w.lead[0])
		w.lead = w.lead[1:]
		if time.Since(began) >= patience {
			break
		}
	}
	return len(w.lead) == 0, nil
}

func (w *Rewind) restore() error {
	r := w.run
	k := r.history.keyframeFor(w.tick)
	if err := r.cutBack(k.mark); err != nil {
		return err
	}
	if err := r.world.Restore(&k.snapshot); err != nil {
		return err
	}
	r.ticks = k.tick
	r.live.Refresh()
	w.lead = r.history.cutBack(w.tick)
	w.restored = true
	return nil
}
