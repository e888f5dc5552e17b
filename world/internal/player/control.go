package player

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// Control turns a command into a way to run, an aim and a request to fire. Pressed has those of its
// buttons that have just gone down. [Player.Move] comes next.
func (p *Player) Control(c def.Command, pressed def.Input) {
	in := c.Buttons
	switch {
	case in.Has(def.Left) == in.Has(def.Right):
		p.state.running = 0
	case in.Has(def.Left):
		p.state.running = -1
	default:
		p.state.running = 1
	}
	p.takeAim(c)
	if pressed.Has(def.Next) {
		p.switchWeapon(1)
	}
	if pressed.Has(def.Prev) {
		p.switchWeapon(-1)
	}
	if in.Has(def.Fire) {
		p.gun.Request()
	}
}

// Move sets the player's velocity for the coming step.
func (p *Player) Move(in def.Input) {
	if !p.legs.Body.Active() {
		return
	}
	jumped, err := p.legs.Control(walk.Controls{
		Run: p.state.running, Jump: in.Has(def.Jump), Down: in.Has(def.Down), Drag: p.state.status.Chill, Drift: p.state.status.Drift().X,
	})
	p.sim.Check(err)
	p.sim.Check(p.legs.Move())
	if jumped {
		p.sim.Report(def.Event{Kind: def.Jumped, At: p.Feet()})
	}
}

// takeAim turns the player to the side of the aim, or else the way that they run.
func (p *Player) takeAim(c def.Command) {
	s := &p.state
	way, aimed := direction(c)
	_, requested := p.gun.Pending()
	if s.aiming && !aimed && requested > 0 && !c.Buttons.Has(def.Fire) {
		return // A throw that waits for the gun keeps the aim that it was asked for with.
	}
	if aimed && way.X != 0 {
		s.facing = math.Copysign(1, way.X)
	} else if s.running != 0 {
		s.facing = s.running
	}
	s.aiming = aimed
	s.aim = physics.Vec{X: s.facing}
	s.aimDegrees = 0
	if aimed {
		s.aim = way
		s.aimDegrees = c.Aim
	}
}

// Aim returns a command that holds the player's aim, and no button.
func (p *Player) Aim() def.Command {
	return def.Command{Aimed: p.state.aiming, Aim: p.state.aimDegrees}
}

// direction returns a command's aim, which is exact along the axes. It is false if there is none,
// or if it is not a number.
func direction(c def.Command) (way physics.Vec, aimed bool) {
	const quarter = 90 // degrees
	degrees := math.Mod(c.Aim, 4*quarter)
	way = physics.Heading(degrees * math.Pi / (2 * quarter))
	if math.Mod(degrees, quarter) == 0 {
		way = physics.Vec{X: math.Round(way.X) + 0, Y: math.Round(way.Y) + 0} // Adding 0 turns −0 into 0.
	}
	return way, c.Aimed && !math.IsNaN(degrees)
}
