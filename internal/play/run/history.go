package run

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// RewindTicks is the farthest that a run can be rewound.
const RewindTicks = 30 * physics.TicksPerSecond

const (
	// A keyframe is saved this often. Any tick between two is reached by playing on from the earlier.
	keyframeTicks = physics.TicksPerSecond
	// Past this many bytes, keyframes are thinned out. That only makes a rewind take longer to end.
	keyframeBudget = 40 << 20
	// With more bullets in the air, one keyframe would take most of that, so no history is kept.
	mostRewoundBullets = 20_000
)

// A history is the recent past of a run, in one world and with one set of weapons.
type history struct {
	keyframes []*keyframe     // They are in order, and there are none while nothing is kept.
	spare     []*keyframe     // These have memory to be reused.
	commands  []world.Command // These have been played since the first keyframe.
	film      film
}

// A keyframe is all that it takes to go on from a tick.
type keyframe struct {
	tick     int
	snapshot world.Snapshot
	mark     mark
}

func newHistory() *history {
	const most = RewindTicks/keyframeTicks + 3
	return &history{keyframes: make([]*keyframe, 0, most), spare: make([]*keyframe, 0, most), commands: make([]world.Command, 0, 2*RewindTicks), film: newFilm()}
}

// KeepHistory says whether the run is to be ready for [Run.Rewind] from now on. It needs [Flags.Taped].
func (r *Run) KeepHistory(keep bool) {
	switch {
	case r.tape == nil || keep == (r.history != nil):
	case keep:
		r.history = newHistory()
		r.tape.recorder.OnChunk = r.history.film.add
	default:
		r.history = nil
		r.tape.recorder.OnChunk = nil
	}
}

// forgetHistory makes the present the earliest that can be gone back to.
func (r *Run) forgetHistory() {
	if h := r.history; h != nil {
		h.spare = append(h.spare, h.keyframes...)
		h.keyframes = h.keyframes[:0]
		h.commands = h.commands[:0]
		h.film.begin(0)
	}
}

// remember takes in a command that is about to be played.
func (r *Run) remember(c world.Command) {
	h := r.history
	if c.Buttons.Has(world.Restart) || r.Driven() || r.world.Bullets().Counts().Live > mostRewoundBullets {
		r.forgetHistory()
		return
	}
	if len(h.keyframes) == 0 || r.ticks%keyframeTicks == 0 && r.ticks > h.latest().tick {
		r.saveKeyframe()
	}
	h.commands = append(h.commands, c)
}

func (r *Run) saveKeyframe() {
	h := r.history
	h.dropBefore(r.ticks - RewindTicks)
	k := h.obtain()
	k.tick = r.ticks
	k.mark = r.mark()
	r.world.Save(&k.snapshot)
	if len(h.keyframes) == 0 {
		h.film.begin(r.ticks + 1)
		r.tape.recorder.StartKey()
	}
	h.keyframes = append(h.keyframes, k)
	h.keepToBudget()
}

func (h *history) latest() *keyframe { return h.keyframes[len(h.keyframes)-1] }

// obtain returns a keyframe to save into. It makes a new one only while the budget has room for that.
func (h *history) obtain() *keyframe {
	if len(h.spare) == 0 && len(h.keyframes) > 2 && h.size()+h.latest().snapshot.Size() > keyframeBudget {
		h.thin()
	}
	if len(h.spare) == 0 {
		return new(keyframe)
	}
	k := h.spare[0]
	h.spare = slices.Delete(h.spare, 0, 1)
	return k
}

// dropBefore lets go of what no tick from some tick on needs.
func (h *history) dropBefore(tick int) {
	for len(h.keyframes) > 1 && h.keyframes[1].tick <= tick {
		h.commands = slices.Delete(h.commands, 0, h.keyframes[1].tick-h.keyframes[0].tick)
		h.spare = append(h.spare, h.keyframes[0])
		h.keyframes = slices.Delete(h.keyframes, 0, 1)
	}
	h.film.dropBefore(tick)
}

// keepToBudget gives up memory once the keyframes have grown.
func (h *history) keepToBudget() {
	for h.size() > keyframeBudget && len(h.spare)+len(h.keyframes) > 2 {
		if len(h.spare) == 0 {
			h.thin()
		}
		h.spare = slices.Delete(h.spare, 0, 1)
	}
}

// thin makes one keyframe spare, other than the first and the last. Most rewinds are short, so it
// takes the one whose loss leaves the least gap for its age.
func (h *history) thin() {
	loss := func(i int) float64 {
		return float64(h.keyframes[i+1].tick-h.keyframes[i-1].tick) / float64(h.latest().tick-h.keyframes[i].tick)
	}
	least := 1
	for i := 2; i < len(h.keyframes)-1; i++ {
		if loss(i) < loss(least) {
			least = i
		}
	}
	h.spare = append(h.spare, h.keyframes[least])
	h.keyframes = slices.Delete(h.keyframes, least, least+1)
}

func (h *history) size() (bytes int) {
	for _, k := range h.keyframes {
		bytes += k.snapshot.Size()
	}
	for _, k := range h.spare {
		bytes += k.snapshot.Size()
	}
	return bytes
}

// cutBack makes the keyframe for a tick the latest. It returns the commands that lead from there to that tick.
func (h *history) cutBack(tick int) []world.Command {
	for k := h.keyframeFor(tick); h.latest() != k; {
		h.spare = append(h.spare, h.latest())
		h.keyframes = h.keyframes[:len(h.keyframes)-1]
	}
	first, kept := h.keyframes[0].tick, h.latest().tick
	lead := slices.Clone(h.commands[kept-first : tick-first])
	h.commands = h.commands[:kept-first]
	h.film.cutBack(kept)
	return lead
}

// keyframeFor returns the last one at or before a tick.
func (h *history) keyframeFor(tick int) *keyframe {
	for _, k := range slices.Backward(h.keyframes[1:]) {
		if k.tick <= tick {
			return k
		}
	}
	return h.keyframes[0]
}
