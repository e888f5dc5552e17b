package track

import (
	"math"
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A Sampler leaves some of the player's bullets out of a frame when there are thousands, as a track
// of them all would pass a replay's limit in a few minutes. Each is kept or left out for its whole
// flight. Enemies' bullets, the score and the counts are never touched. The zero Sampler is ready to use.
type Sampler struct {
	leftOut []bool  // by body
	spent   float64 // These launches have been kept over the steady rate.
	phase   uint32  // It picks those to keep.
	thrift  float64 // This share of what could be kept is given up, as the track has been large.
	active  bool    // A bullet that was left out may still be flying.

	frame   frame.Frame
	weapons []frame.Weapon
	bullets []frame.Bullet
	events  []world.Event
}

const (
	mostKept     = 2000 // About this many are kept in the air.
	steadyKept   = 15   // This many launches can be kept in every tick,
	mostSpent    = 2000 // and this many more in a burst.
	mostKeptHits = 60   // This many of their hits are kept in a tick.
	leastShare   = 0.15 // Thrift leaves at least this share of the first two.
)

// Of returns the frame to store in the place of the next. It holds until the next call.
func (s *Sampler) Of(f *frame.Frame) *frame.Frame {
	s.reserve(f)
	s.chooseLaunches(f)
	if !s.active {
		return f
	}
	s.frame = *f
	s.frame.Events = s.keptEvents(f)
	s.frame.Weapons = s.keptBullets(f)
	return &s.frame
}

// Weigh tells the sampler how large the track has just been. Bullets that curve take many times
// the room of straight ones, so fewer of those are kept.
func (s *Sampler) Weigh(c Chunk) {
	const bytesPerFrame, mostRise = 800, 1.1
	spare := bytesPerFrame * float64(c.Frames) / float64(max(len(c.Data), 1))
	s.thrift = 1 - min(max((1-s.thrift)*min(math.Sqrt(spare), mostRise), leastShare), 1) // Bullets last, so the root keeps it from swinging.
}

// reserve takes all the memory that a world can call for, so that play takes none.
func (s *Sampler) reserve(f *frame.Frame) {
	if more := f.Counts.Built - len(s.leftOut); more > 0 {
		s.leftOut = append(s.leftOut, make([]bool, more)...)
	}
	if f.Counts.Built > mostKept*leastShare {
		s.bullets = slices.Grow(s.bullets[:0], f.Counts.Built)
		s.events = slices.Grow(s.events[:0], f.Counts.Built)
		s.weapons = slices.Grow(s.weapons[:0], len(f.Weapons))
	}
}

func (s *Sampler) chooseLaunches(f *frame.Frame) {
	const golden, whole = 0x9E3779B9, 1 << 32 // Such steps never fall in with the period of a fan.
	s.spent = max(0, s.spent-steadyKept*(1-s.thrift))
	share := s.share(f)
	for i := range f.Events {
		e := &f.Events[i]
		if e.Kind != world.Fired || e.Body >= len(s.leftOut) {
			continue
		}
		s.phase += golden
		s.leftOut[e.Body] = !e.Hostile && float64(s.phase) >= share*whole
		s.active = s.active || s.leftOut[e.Body]
		if !e.Hostile && !s.leftOut[e.Body] {
			s.spent++
		}
	}
}

// share returns how many of this tick's launches can be kept, from 0 to 1.
func (s *Sampler) share(f *frame.Frame) float64 {
	launches, flying, most := 0, 0, mostKept*(1-s.thrift)
	for i := range f.Events {
		if e := &f.Events[i]; e.Kind == world.Fired && !e.Hostile {
			launches++
		}
	}
	if launches > 0 && float64(f.Counts.Live) > most {
		for b := range f.Bullets {
			if !b.Hostile {
				flying++
			}
		}
	}
	return min(1, most/float64(max(flying, 1)), (mostSpent-s.spent)/float64(max(launches, 1)))
}

func (s *Sampler) isLeftOut(body int) bool { return body < len(s.leftOut) && s.leftOut[body] }

func (s *Sampler) keptEvents(f *frame.Frame) []world.Event {
	s.events = s.events[:0]
	hits := 0
	for i := range f.Events {
		e := &f.Events[i]
		isKept := true
		switch e.Kind {
		case world.Fired, world.Reclaimed, world.Stuck, world.Recalled, world.Beamed:
			isKept = !s.isLeftOut(e.Body)
		case world.Hit, world.Rebounded, world.Blasted, world.Arced:
			if !e.Hostile && !s.isLeftOut(e.Body) {
				hits++
			}
			isKept = e.Hostile || !s.isLeftOut(e.Body) && hits <= mostKeptHits
		default:
		}
		if isKept {
			s.events = append(s.events, *e)
		}
	}
	return s.events
}

func (s *Sampler) keptBullets(f *frame.Frame) []frame.Weapon {
	s.weapons = append(s.weapons[:0], f.Weapons...)
	s.bullets = slices.Grow(s.bullets[:0], f.Counts.Live)
	s.active = false
	for i := range s.weapons {
		w, first := &s.weapons[i], len(s.bullets)
		for k := range w.Bullets {
			if b := &w.Bullets[k]; b.Hostile || !s.isLeftOut(int(b.Body)) {
				s.bullets = append(s.bullets, *b)
			} else {
				s.active = true
			}
		}
		w.Bullets = s.bullets[first:]
	}
	return s.weapons
}
