package rigging

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
	"kniferunner/world/internal/sim"
)

// A Cutter is the system by which bullets cut ropes.
type Cutter struct {
	Sim      *sim.Sim
	Entities *entity.Set
	Weapons  *firing.Set
}

// CutByBullets cuts each rope where a bullet has just passed through it. Call it before a hit
// moves or turns any.
func (c *Cutter) CutByBullets() {
	for e := range c.wholeRopes {
		for b := range c.Weapons.Bullets.All {
			if at, point, met := c.crossing(b, &ropeOf(e).strand); met {
				c.sever(e, point, at)
				break
			}
		}
	}
}

// CutByBeams cuts each rope that one of this tick's beams has crossed.
func (c *Cutter) CutByBeams() {
	for e := range c.wholeRopes {
		for _, beam := range c.Sim.Events() {
			if beam.Kind != def.Beamed {
				continue
			}
			if at, point, met := ropeOf(e).strand.crossing(beam.At, beam.At.Add(beam.Direction.Scale(beam.Amount))); met {
				c.sever(e, point, at)
				break
			}
		}
	}
}

func (c *Cutter) wholeRopes(yield func(*entity.Entity) bool) {
	for _, e := range c.Entities.Lively {
		if e.Is().Strung && e.CutAt == 0 && !yield(e) {
			return
		}
	}
}

func (c *Cutter) sever(e *entity.Entity, point int, at physics.Vec) {
	setCut(e, point)
	c.Sim.Report(def.Event{Kind: def.Severed, At: at, Class: def.Rope})
}

// crossing finds where a bullet's last move crossed a strand, if no wall stopped it first.
func (c *Cutter) crossing(b *bullet.Bullet, s *strand) (at physics.Vec, point int, met bool) {
	const farthest = physics.MaxSpeed*physics.Tick + 2 // A bullet is within this many metres of all that it has just passed.
	if !s.bounds.Grow(farthest).Contains(b.Position()) || b.State() == bullet.Stuck || b.State() == bullet.Circling || b.Beaming() {
		return at, 0, false
	}
	size := cmp.Or(c.Weapons.Find(b.Identity().Name).Size, 1)
	from := b.Position().Sub(b.Velocity().Scale(physics.Tick))
	tip := b.Position().Add(physics.Heading(b.Angle()).Scale(size / 2))
	at, point, met = s.crossing(from, tip)
	if met && b.State() == bullet.Flying {
		_, sheltered := c.Sim.Space.Obstacle(from, at, def.GroundLayer)
		met = !sheltered
	}
	return at, point, met
}
