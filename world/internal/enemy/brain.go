package enemy

import (
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A brain is the component that holds an actor's mind. The mind's triggers are its rig's.
type brain struct {
	ai.Mind
	program *ai.Program
	signals []string // A boss has one for each state.
	around  surroundings
}

func brainOf(e *entity.Entity) *brain { return e.Component.(*brain) }

func (b *brain) turn(c *entity.Context, e *entity.Entity) ai.Turn {
	b.around = surroundings{c, e}
	return ai.Turn{Mind: &b.Mind, Program: b.program, World: &b.around}
}

func (b *brain) present() *ai.State { return &b.program.States[b.State] }

func (b *brain) Describe(a def.Actor) def.Actor {
	a.Guarded = b.Defence != ai.None
	if !b.Begun {
		return a
	}
	s := b.present()
	a.Phase = b.Phase
	a.Stance = def.Stance(s.Name)
	a.StanceLeft = (1 - ai.Turn{Mind: &b.Mind, Program: b.program}.Progress()) * s.Seconds
	a.Threat = b.Threat
	a.Harmful = !s.Harmless
	a.Windup = b.Windup
	a.Striking = b.Striking
	a.Stunned = b.Stunned
	return a
}

func (b *brain) Hash() uint64 { return hash.Of(&b.Mind) }

func (b *brain) Save(to *physics.Snapshot) { physics.Keep(to, &b.Mind) }

// wake faces an actor to the left, with nothing on its mind.
func wake(c *entity.Context, e *entity.Entity) {
	const outOfStep = 600 // ticks
	b := brainOf(e)
	e.Facing = -1
	e.Aim = physics.Vec{X: -1}
	b.Mind = ai.Mind{Facing: e.Facing, Aim: e.Aim, Triggers: e.Triggers, Intent: ai.Intent{Defence: b.program.UsualDefence, Damage: 1}}
	if !e.Is().Staged {
		b.Clock = c.Roll(outOfStep)
	}
	if !e.Is().Walks {
		return
	}
	thrown := e.Velocity
	c.Check(e.Legs.Stand())
	if e.Parent != nil {
		e.Legs.Velocity.X = thrown.X
		e.Legs.Leap(thrown.Y)
	}
}

// think lets an actor sense, decide and move. One whose signals do not hold wants nothing.
func think(c *entity.Context, e *entity.Entity) {
	b := brainOf(e)
	b.Senses = sense(c, e, b.Battered)
	if turn := b.turn(c, e); e.Enabled() {
		turn.Think()
	} else {
		turn.Rest()
	}
	b.Battered = false
	if e.Route != nil {
		followRoute(c, e)
	}
	e.Facing = b.Facing
	e.Aim = b.Aim
	c.Check(move(e, &b.Intent))
}

func sense(c *entity.Context, e *entity.Entity, battered bool) ai.Senses {
	s := ai.Senses{
		Position: e.Position, Size: e.Size, Angle: e.Angle, Home: e.Home(), Player: c.Player.Position(),
		Health: e.Health / e.FullHealth(), Hurt: e.SinceHurt == 0, Battered: battered,
	}
	s.Arena = c.View()
	s.Ring = camera.ViewAt(s.Home)
	if area, locked := c.Arena(); locked {
		s.Arena = area
		if area.Contains(s.Home) {
			s.Ring = area
		}
	}
	s.Ring.Min.Y = s.Home.Y - e.Size.Y/2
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

// followRoute makes an actor want to be where its route has got to.
func followRoute(c *entity.Context, e *entity.Entity) {
	const eagerness, still = 6, 0.1 // m/s for each metre to go; m/s
	b := brainOf(e)
	b.Velocity = e.RoutePosition(c.Clock()).Sub(e.Position).Scale(eagerness)
	b.Leap = 0
	if e.Is().Walks && math.Abs(b.Velocity.X) > still {
		b.Facing = math.Copysign(1, b.Velocity.X)
	}
}
