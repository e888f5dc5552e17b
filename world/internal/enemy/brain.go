package enemy

import (
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A brain is the component that holds an enemy's mind. The mind's triggers are its rig's.
type brain struct{ ai.Mind }

func mindOf(e *entity.Entity) *ai.Mind { return &e.Component.(*brain).Mind }

func buildBrain(_ *physics.World, rig *entity.Rig, _ entity.Prefab) error {
	rig.Component = &brain{}
	return nil
}

func (b *brain) Describe(a def.Actor) def.Actor {
	a.Phase = b.Phase
	a.Windup = b.Windup
	a.Striking = b.Striking
	a.Stunned = b.Stunned
	return a
}

func (b *brain) Hash() uint64 { return hash.Of(&b.Mind) }

func (b *brain) Save(to *physics.Snapshot) { physics.Keep(to, &b.Mind) }

// wake faces an enemy to the left, with nothing on its mind.
func wake(c *entity.Context, e *entity.Entity) {
	const outOfStep = 600 // ticks
	e.Facing = -1
	e.Aim = physics.Vec{X: -1}
	*mindOf(e) = ai.Mind{Clock: c.Roll(outOfStep), Facing: e.Facing, Aim: e.Aim, Triggers: e.Triggers}
	if e.Is().Walks {
		c.Check(e.Legs.Stand())
	}
}

// think lets an enemy sense, decide and move. One whose signals do not hold wants nothing.
func (k kind) think(c *entity.Context, e *entity.Entity) {
	m := mindOf(e)
	phase, windup := m.Phase, m.Windup
	m.Senses = sense(c, e)
	if e.Enabled() {
		m.Think(k.habits)
	} else {
		m.Think(nil)
	}
	if e.Route != nil {
		followRoute(c, e)
	}
	if m.Phase != phase || k.warns && m.Windup && !windup {
		c.Report(def.Event{Kind: def.Alarmed, At: e.Position, Class: e.Class()})
	}
	e.Facing = m.Facing
	e.Aim = m.Aim
	if m.Rams {
		ram(c, e)
	}
	c.Check(move(e, m.Intent))
}

func sense(c *entity.Context, e *entity.Entity) ai.Senses {
	s := ai.Senses{Position: e.Position, Home: e.Home(), Player: c.Player.Position(), Arena: c.View(), Health: e.Health / e.FullHealth()}
	if area, locked := c.Arena(); locked {
		s.Arena = area
	}
	if e.Is().Walks && e.Legs.Grounded {
		atLevelSide := e.Is().Charges && c.BeyondSides(e.Position.X+e.Facing*e.Size.X*0.6)
		atArenaSide := c.LockedIn(e) && !s.Arena.Contains(e.Position.Add(physics.Vec{X: e.Facing * e.Size.X}))
		s.Grounded = true
		s.WallAhead = e.Legs.WallAhead(e.Facing) || atLevelSide || atArenaSide
		s.EdgeAhead = e.Legs.EdgeAhead(e.Facing)
	}
	s.OnScreen = c.Playing() && c.View().Contains(e.Position)
	if s.OnScreen {
		_, hidden := c.Space.Obstacle(e.Position, s.Player, def.Footing)
		s.SeesPlayer = !hidden
	}
	return s
}

// followRoute makes an enemy want to be where its route has got to.
func followRoute(c *entity.Context, e *entity.Entity) {
	const eagerness, still = 6, 0.1 // m/s for each metre to go; m/s
	m := mindOf(e)
	m.Velocity = e.RoutePosition(c.Clock()).Sub(e.Position).Scale(eagerness)
	m.Leap = 0
	if e.Is().Walks && math.Abs(m.Velocity.X) > still {
		m.Facing = math.Copysign(1, m.Velocity.X)
	}
}

// ram strikes what an enemy has run into, as a heavy shot would.
func ram(c *entity.Context, e *entity.Entity) {
	const (
		horn     = 0.5 // It reaches this many metres beyond the body.
		damage   = 60  // health points
		momentum = 400 // These N·s are only for how it looks and sounds.
	)
	way := physics.Vec{X: e.Facing}
	nose := e.Position.Add(way.Scale(e.Size.X / 2))
	c.Report(def.Event{Kind: def.Crashed, At: nose, Direction: way, Amount: momentum, Class: e.Class(), Material: physics.Metal})
	for _, n := range c.Space.Near(nose, horn, def.Footing) {
		if struck := c.OwnerOf(n.Body); struck != nil {
			c.Strike(struck, damage)
		}
	}
}
