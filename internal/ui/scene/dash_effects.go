package scene

import (
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// setOff kicks up whatever is behind a player who begins a dash.
func (fx *effects) setOff(e *world.Event) {
	fx.hoop(e.At, e.Direction, draw.White)
	fx.sparks(e.At, e.Direction.Scale(-1), draw.Ice)
	fx.rattle(lightShake)
}

// jumpOut leaves two hoops in the air, as if the player had burst through them.
func (fx *effects) jumpOut(e *world.Event, f *frame.Frame) {
	p := &f.Player
	way := p.Velocity.Unit()
	fx.hoop(p.Before.Position, way, draw.Gold)
	fx.hoop(p.Before.Position.Add(way), way, draw.White)
	fx.sparks(e.At, way.Scale(-1), draw.Gold)
}

// arrive ends a dash at a knife, or in a blow. It returns the hit-stop.
func (fx *effects) arrive(e *world.Event) (stop int) {
	back := e.Direction.Scale(-1)
	if e.Class == "" {
		fx.wave(e.At, 1.5, draw.Lime)
		fx.spray(timber, e.At, back, 5)
		fx.rattle(lightShake)
		return 0
	}
	fx.sparks(e.At, back, draw.Gold)
	if e.Material == physics.Metal {
		fx.wave(e.At, 1.5, draw.Steel)
		fx.add(particle{sprite: fx.canvas.Sprite("spark"), at: e.At, look: draw.Look{Scale: 2}, life: sparkLife})
		fx.rattle(firmShake)
		return slashStop
	}
	const depth, cross = 0.7, 0.8 // m into the enemy; radians to each side of the dash
	for _, side := range [...]float64{-1, 1} {
		look := draw.Pointing(e.Direction.Angle() + side*cross)
		look.Stretch = physics.Vec{X: 1.5, Y: 1}
		fx.add(particle{sprite: fx.canvas.Sprite("slash"), at: e.At.Add(e.Direction.Scale(depth)), look: look, life: slashLife})
	}
	if fx.cast.artOf(e.Class).counts {
		fx.count(e.Amount, e.At)
	}
	fx.sparks(e.At, e.Direction, draw.White)
	fx.wave(e.At, 2.5, draw.White)
	fx.rattle(mostShake)
	return strikeStop
}

const waveLife = 15 // ticks

// wave sends a ring out to a radius in metres. It begins after any hit-stop, in which it would hide the blow.
func (fx *effects) wave(at physics.Vec, radius float64, colour draw.Color) {
	ring := fx.canvas.Sprite("wave")
	look := draw.Look{Tint: colour, Scale: 2 * radius * draw.PixelsPerMetre / float64(ring[0].Dx())}
	fx.add(particle{sprite: ring, at: at, look: look, fades: true, age: -1, life: waveLife})
}

// hoop is a ring that is seen from its side, and lies across a way.
func (fx *effects) hoop(at, way physics.Vec, colour draw.Color) {
	const drift = -3 // m/s
	look := draw.Pointing(way.Angle())
	look.Tint = colour
	fx.add(particle{sprite: fx.canvas.Sprite("hoop"), at: at, velocity: way.Scale(drift), look: look, fades: true, life: waveLife})
}
