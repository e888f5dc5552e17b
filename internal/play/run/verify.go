package run

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/physics"
)

// Verify reports whether a replay's inputs have given the run that it holds, as far as they
// have been played. That takes the same hashes, a track that shows the same figures, and the
// same final summary. If this build cannot tell, there is no error.
func (r *Run) Verify() (verified bool, err error) {
	p := r.playback
	if p == nil || !p.verifies || p.err() != nil {
		return false, r.Err()
	}
	if err := p.compareTrack(r); err != nil {
		return false, p.named(err)
	}
	return true, r.Err()
}

func (p *playback) compareTrack(r *Run) error {
	player := p.replay.Player()
	for _, played := range p.summaries {
		seen, err := player.Frame(played.Ticks)
		if err != nil {
			return err
		}
		if !looksLike(seen.Summary(cmp.Or(played.Room, played.Level), played.Ticks), played) {
			return fmt.Errorf("at tick %d (%.1f s) its track shows another run than its inputs give", played.Ticks, float64(played.Ticks)*physics.Tick)
		}
	}
	if final, ok := p.replay.FinalSummary(); ok && r.ticks == p.replay.Ticks && final != r.Summary() {
		return errors.New("its summary is not that of the run that its inputs give")
	}
	return nil
}

// looksLike compares two summaries as finely as a track keeps them.
func looksLike(seen, played frame.Summary) bool {
	const mostSeen = 1e12
	for _, pair := range [][2]*float64{
		{&seen.Player.X, &played.Player.X}, {&seen.Player.Y, &played.Player.Y},
		{&seen.Player.Health, &played.Player.Health}, {&seen.Damage, &played.Damage},
	} {
		if math.Abs(min(*pair[0], mostSeen)-min(*pair[1], mostSeen)) <= track.Accuracy {
			*pair[0] = *pair[1]
		}
	}
	return seen == played
}
