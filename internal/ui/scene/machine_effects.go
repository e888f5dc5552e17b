package scene

import (
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// heavyBlow is the momentum, in N·s, from which a knock is a crash.
const heavyBlow = 80

// inSight reports whether an event is in the view or just outside it. Machines run
// farther out than that, where they should be neither heard nor felt.
func inSight(e *world.Event, f *frame.Frame) bool {
	const margin = 2 // m
	return f.View.Grow(margin).Contains(e.At)
}

// reactToMachine is the part of react that is about machines.
func (fx *effects) reactToMachine(e *world.Event, f *frame.Frame) (stop int) {
	if !inSight(e, f) {
		return 0
	}
	switch e.Kind {
	case world.Toggled:
		if is := fx.cast.traitsOf(e.Class); is.Signals && !is.Hidden && e.Amount > 0 {
			fx.ring("twinkle", e.At, 6)
		} else if is.Door {
			fx.rattle(1)
		}
	case world.Sprang:
		fx.dust(e.At, 3)
		fx.sparks(e.At, e.Direction, draw.White)
	case world.Severed:
		fx.play("spark", e.At, sparkLife)
		fx.spray(fx.debrisOf(e), e.At, physics.Vec{Y: 1}, 10)
		fx.rattle(lightShake)
		return killStop
	case world.Exploded:
		fx.explode(e.At, e.Amount)
		return slashStop
	case world.Crashed:
		fx.crash(e)
	}
	return 0
}

// explode fills a circle with fire, from its middle outwards. A ring shows its reach.
func (fx *effects) explode(at physics.Vec, radius float64) {
	const clouds, rings = 7, 4
	blast, shock := fx.canvas.Sprite("blast"), fx.canvas.Sprite("shock")
	for i := range clouds {
		way := physics.Heading(2 * math.Pi * (float64(i) + fx.between(0, 0.6)) / clouds)
		fx.add(particle{sprite: blast[burning:], at: at.Add(way.Scale(radius * fx.between(0.4, 0.6))), velocity: way.Scale(2), age: -4 - fx.rng.IntN(6), life: blastLife})
		fx.sparks(at.Add(way), way, draw.Gold)
	}
	fx.add(particle{sprite: fx.blast(), at: at, look: draw.Look{Scale: 2}, life: blastLife})
	for i := range rings {
		scale := 2 * radius * draw.PixelsPerMetre / float64(shock[0].Dx()) * float64(rings+i+1) / (2 * rings)
		fx.add(particle{sprite: shock, at: at, look: draw.Look{Scale: scale}, age: -2 * i, life: 2})
	}
	fx.rattle(mostShake)
}

func (fx *effects) crash(e *world.Event) {
	if e.Amount < heavyBlow {
		fx.play("dust", e.At, dustLife)
		return
	}
	force := min(e.Amount/heavyBlow, firmShake)
	fx.dust(e.At, 1+force)
	fx.spray(chipsOf(e.Material), e.At, e.Direction.Scale(-1), int(2*force))
	fx.rattle(force)
}
