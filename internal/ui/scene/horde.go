package scene

import (
	"cmp"
	"image"
	"math"
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// A horde follows a level's enemies, of which a frame has only those that have come in.
type horde struct {
	members []member // They are in the order that they are due.
	cameAt  []int    // For each of the level's things, it is the tick at which that was first seen, or never.
	latest  int      // No later tick has been observed.
	rifts   []rift
	present int // So many are here.
	left    int // So many are here, or are still to come.
}

const never = math.MaxInt

// A member is an enemy that the level places.
type member struct {
	thing int
	group string
	delay int // It comes this many ticks after its wave has begun.
	rift  int // It comes out of the rift of this index, or of none if that is negative.
}

// A rift is a spawner that lets its enemies out over time.
type rift struct {
	area    physics.Rect
	group   string
	began   int     // Its wave began at this tick, as far as can be told from who has come. It is negative until then.
	waiting int     // So many are still to come out.
	nextDue int     // The next of those has this delay.
	size    float64 // It eases from 0, for unseen, to 1 as enemies come out.
}

func newHorde(things []world.Thing, cast *Cast) horde {
	h := horde{cameAt: slices.Repeat([]int{never}, len(things)), latest: -1}
	for i := range things {
		if t := &things[i]; t.Class == world.Spawner && t.Period > 0 {
			h.rifts = append(h.rifts, rift{area: cast.kinds.Kind(t.Class).AreaOf(t), group: t.Group, began: -1})
		}
	}
	for i := range things {
		t := &things[i]
		if !cast.traitsOf(t.Class).Enemy {
			continue
		}
		comesOut := func(r rift) bool { return t.Delay > 0 && r.group == t.Group && r.area.Grow(0.01).Contains(t.Area.Min) }
		h.members = append(h.members, member{i, t.Group, int(t.Delay.Seconds() * physics.TicksPerSecond), slices.IndexFunc(h.rifts, comesOut)})
	}
	slices.SortStableFunc(h.members, func(a, b member) int { return cmp.Compare(a.delay, b.delay) })
	return h
}

func (h *horde) observe(f *frame.Frame) {
	const ease = 0.12 // This share of the way is gone in a tick.
	h.count(f)
	for i := range h.rifts {
		r := &h.rifts[i]
		r.size += (r.wantedSize(f.Tick) - r.size) * ease
	}
}

// settle goes to a frame that does not follow the last.
func (h *horde) settle(f *frame.Frame, things []world.Thing) {
	for i, tick := range h.cameAt {
		if tick > f.Tick {
			h.cameAt[i] = never
		}
	}
	if f.Tick > h.latest {
		h.guessWhoCame(f, things)
	}
	for i := range h.rifts {
		h.rifts[i].began = -1
	}

	h.count(f)
	for i := range h.rifts {
		h.rifts[i].size = h.rifts[i].wantedSize(f.Tick)
	}
}

// guessWhoCame is for ticks that have been skipped. Whoever was due before an enemy that is here, or
// belongs to a group that is cleared, is taken to have come.
func (h *horde) guessWhoCame(f *frame.Frame, things []world.Thing) {
	latest := map[string]int{}
	for i := range f.Actors {
		if a := &f.Actors[i]; a.Traits.Enemy && a.Thing >= 0 && a.Thing < len(things) {
			t := &things[a.Thing]
			latest[t.Group] = max(latest[t.Group], int(t.Delay.Seconds()*physics.TicksPerSecond))
		}
	}
	for _, m := range h.members {
		if m.delay < latest[m.group] || f.Signal(m.group) {
			h.cameAt[m.thing] = min(h.cameAt[m.thing], max(f.Tick-latest[m.group]+m.delay, 0))
		}
	}
}

func (h *horde) count(f *frame.Frame) {
	h.latest = f.Tick
	h.present = 0
	for i := range f.Actors {
		if a := &f.Actors[i]; a.Traits.Enemy && a.Thing >= 0 && a.Thing < len(h.cameAt) {
			h.present++
			h.cameAt[a.Thing] = min(h.cameAt[a.Thing], f.Tick)
		}
	}
	for i := range h.rifts {
		h.rifts[i].waiting = 0
	}
	h.left = h.present
	for _, m := range h.members {
		if h.cameAt[m.thing] == never {
			h.left++
		}
		if m.rift >= 0 {
			h.rifts[m.rift].note(m, h.cameAt[m.thing])
		}
	}
}

// note takes in one of the rift's members. They come in the order that they are due.
func (r *rift) note(m member, cameAt int) {
	hasCome := cameAt != never
	switch {
	case hasCome && r.began < 0:
		r.began = max(cameAt-m.delay, 0)
	case !hasCome && r.waiting == 0:
		r.nextDue = m.delay
		r.waiting++
	case !hasCome:
		r.waiting++
	}
}

func (r *rift) wantedSize(tick int) float64 {
	const resting, warningTicks = 0.45, 50
	switch {
	case r.waiting == 0:
		return 0
	case r.began >= 0 && r.began+r.nextDue-tick < warningTicks:
		return 1
	}
	return resting
}

// drawRifts draws each in the middle of its area. Enemies come out all over that, so a wide one has several.
func (s *Scene) drawRifts() {
	const unseen, largest, metresEach, ticksPerFrame, most = 0.1, 1.5, 6, 7, 8
	frames := s.framesOf(s.cast.artOf(world.Spawner))
	for i := range s.horde.rifts {
		r := &s.horde.rifts[i]
		if r.size < unseen {
			continue
		}
		size := r.area.Size()
		count := min(int(math.Ceil(max(size.X, size.Y, 1)/metresEach)), most)
		along := physics.Vec{X: size.X}
		if size.Y > size.X {
			along = physics.Vec{Y: size.Y}
		}
		for k := range count {
			at := r.area.Centre().Add(along.Scale((float64(k)+0.5)/float64(count) - 0.5))
			side := 2 * draw.Round(r.size*largest*float64(frames[0].Dx())/2)
			s.canvas.Stretch(frames.Loop(s.frame.Tick+(i+k)*ticksPerFrame, ticksPerFrame), s.camera.Fixed(at), image.Pt(side, side), draw.Look{})
		}
	}
}
