package replay

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Player gives what was seen at any tick of a replay that has a track. It plays no rules,
// so it gives the same in every build.
type Player struct {
	replay  *Replay
	decoder *track.Decoder

	classes *world.Catalogue // It is that of the level last shown.
	level   *world.Level
}

// Player returns a new one. The replay must have a track.
func (r *Replay) Player() *Player { return &Player{replay: r, decoder: track.NewDecoder(r.chunks)} }

// ChapterAt returns the index of the chapter that is seen after so many ticks. A new one
// waits for its first tick, so that the last events of the one before can be seen and heard.
func (r *Replay) ChapterAt(tick int) int {
	later := sort.Search(len(r.chapters), func(i int) bool { return r.chapters[i].Start >= tick })
	return max(later-1, 0)
}

// Frame returns what was seen after so many ticks, from 0 to the replay's Ticks. It holds
// until the next call. On an error, it is the last frame that could be read.
func (p *Player) Frame(tick int) (*frame.Frame, error) {
	chapter := p.replay.ChapterAt(tick)
	f, err := p.decoder.Frame(tick + chapter)
	if err != nil {
		err = fmt.Errorf("the replay's track is damaged at tick %d (%.1f s): %w", tick, float64(tick)*physics.Tick, err)
	}
	if level := p.replay.chapters[chapter].Level; level != p.level {
		p.level = level
		p.classes = level.Catalogue()
	}
	f.Actors = slices.DeleteFunc(f.Actors, func(a world.Actor) bool { return a.Thing < 0 || a.Thing >= len(p.level.Things) })
	f.SetTraits(p.classes)
	f.Stage = p.replay.chapters[chapter].Stage
	return f, err
}

// CheckTrack reads through the whole track, and returns the first damage.
func (r *Replay) CheckTrack() error {
	p := r.Player()
	for tick := 0; ; tick = min(tick+physics.TicksPerSecond, r.Ticks) {
		if _, err := p.Frame(tick); err != nil || tick == r.Ticks {
			return err
		}
	}
}

// Summary returns how the run stood after so many ticks. At the end of a finished recording,
// that is exact. Elsewhere the position is as it was drawn, and there is a hash only at a checkpoint.
func (p *Player) Summary(tick int) (frame.Summary, error) {
	r := p.replay
	if final, ok := r.FinalSummary(); ok && tick == r.Ticks {
		return final, nil
	}
	f, err := p.Frame(tick)
	s := f.Summary(r.chapters[r.ChapterAt(tick)].Name, tick)
	i, found := slices.BinarySearchFunc(r.checkpoints, tick, func(c checkpoint, tick int) int { return cmp.Compare(c.tick, tick) })
	if found {
		s.Hash = frame.FormatHash(r.checkpoints[i].hash)
	}
	return withPrintableText(s), err
}

func withPrintableText(s frame.Summary) frame.Summary {
	for _, text := range []*string{&s.Level, &s.Weapon, &s.Hash, &s.Room, (*string)(&s.Outcome), (*string)(&s.Cards)} {
		*text = printable(*text)
	}
	return s
}
