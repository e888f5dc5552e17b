package autopilot

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	maxShards = 2048
	maxBlades = 8
	// bladeWidth is how many metres to each side a throw cuts.
	bladeWidth = 0.125
)

// A storm is what the pilot knows of the bullets round the player, besides where they will be.
type storm struct {
	near bool // Some bullet comes near.

	shards     []shard
	shardStore [maxShards]shard
	blades     []blade
	bladeStore [maxBlades]blade
}

// A shard is a fragile bullet that comes near.
type shard struct {
	missile
	lasts int // In this many ticks it meets the ground or a throw.
}

// A blade is one of the player's throws, on its way.
type blade struct {
	at, velocity physics.Vec
	from, until  float64 // It cuts between these times, in seconds from now.
}

// cuts returns the seconds in which the blade will cut a bullet, if it will.
func (b *blade) cuts(m *missile) (seconds float64, will bool) {
	const spare = 0.03 // m
	off, closing := m.at.Sub(b.at), m.velocity.Sub(b.velocity)
	seconds = min(max(-off.Dot(closing)/closing.Dot(closing), b.from), b.until)
	miss, reach := off.Add(closing.Scale(seconds)), bladeWidth+m.size/2-spare
	return seconds, miss.Dot(miss) < reach*reach
}

// findBlades notes the throws in the air. Late eyes still see what those have already cut.
func (s *storm) findBlades(w *world.World, lateness float64) {
	const seconds = horizon * physics.Tick
	s.blades = s.bladeStore[:0]
	for _, pool := range w.Pools() {
		if kind, _ := w.Weapon(pool.Name()); kind.Fragile || kind.Gravity != 0 || kind.Homing > 0 {
			continue
		}
		for b := range pool.All {
			if world.Hostile(b.Identity()) || b.State() != bullet.Flying || len(s.blades) == maxBlades {
				continue
			}
			each := blade{at: b.Position(), velocity: b.Velocity(), from: -min(lateness, float64(b.Age())*physics.Tick), until: seconds}
			if hit, met := w.Physics().Obstacle(each.at, each.at.Add(each.velocity.Scale(seconds)), world.Footing); met {
				each.until = hit.Point.Sub(each.at).Len() / each.velocity.Len()
			}
			s.blades = append(s.blades, each)
		}
	}
}

// lifeOf returns for how many ticks within the horizon no throw cuts a bullet.
func (s *storm) lifeOf(m *missile) int {
	ticks := horizon
	for i := 0; i < len(s.blades) && m.fragile; i++ {
		if seconds, will := s.blades[i].cuts(m); will {
			ticks = min(ticks, int(math.Ceil(seconds*physics.TicksPerSecond)))
		}
	}
	return ticks
}

// sliceOf returns the slice of time that a tick lies in.
func sliceOf(tick int) int { return (tick + sliceTicks - 1) / sliceTicks }

func (h *hazards) markBullets(w *world.World, s *scene, c *chart, e *eyes) {
	if h.storm.near {
		h.shots = [sliceCount]grid{}
		h.glass = [sliceCount]grid{}
	}
	h.storm.near = false
	h.storm.shards = h.storm.shardStore[:0]
	h.storm.findBlades(w, e.lateness())
	for m := range e.missiles {
		if h.comesNear(&m) {
			h.markBullet(&m, s.hurtbox, e.lateness(), c)
		}
	}
}

func (h *hazards) comesNear(m *missile) bool {
	end := m.after(horizon * physics.Tick)
	flight := physics.Rect{Min: m.at, Max: m.at}.Union(physics.Rect{Min: end, Max: end})
	left, right, _ := h.cells(flight.Grow(m.size))
	return left <= right
}

// markBullet marks the places from which a bullet would reach the player's hurtbox.
func (h *hazards) markBullet(m *missile, hurtbox physics.Vec, lateness float64, c *chart) {
	const (
		trim      = cellSize / 4 // Whole cells are marked, which adds twice this on average.
		swift     = 7.0          // There is no counting on a cut of glass that is faster than so many m/s.
		doubt     = 0.35         // A bend may be out by this share.
		mostDoubt = 1.0          // m
	)
	grids, lasts := &h.shots, h.storm.lifeOf(m)
	if m.fragile && m.velocity.Len() < swift {
		grids = &h.glass
	}
	last, bend := m.at, m.bend.Len()
	for i := 1; i <= sliceOf(lasts); i++ {
		seconds := float64(i*sliceTicks) * physics.Tick
		unseen := seconds + lateness
		radius := m.size/2 - trim + min(doubt*bend*unseen*unseen/2, mostDoubt)
		at, reach := m.after(seconds), hurtbox.Add(physics.Vec{X: radius, Y: radius})
		between := last.Lerp(at, 1.0/sliceTicks)
		h.fill(&grids[i], physics.Rect{
			Min: physics.Vec{X: min(between.X, at.X) - reach.X, Y: min(between.Y, at.Y) - reach.Y},
			Max: physics.Vec{X: max(between.X, at.X) + reach.X, Y: max(between.Y, at.Y) + reach.Y},
		})
		if c.stops(last, at) {
			lasts = i * sliceTicks
		}
		last = at
	}
	h.storm.near = true
	if m.fragile && lasts > 0 && len(h.storm.shards) < maxShards {
		h.storm.shards = append(h.storm.shards, shard{*m, lasts})
	}
}
