package measure

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// MaxAim is the steepest aim, in degrees up or down.
const MaxAim = 90

const degreesPerRadian = 180 / math.Pi

// An Aim is where the shooter points, as a player does with a mouse. The weapon's own angle
// is added to it. The zero Aim is level, which is the same as not aiming.
type Aim struct {
	Degrees float64 // It is this far above the horizontal, or above the line to the target.
	Tracks  bool    // It follows the nearest target, to either side.
}

func (a Aim) command(w *world.World, buttons world.Input) world.Command {
	c := world.Command{Buttons: buttons, Aimed: true, Aim: a.Degrees}
	if !a.Tracks {
		return c
	}
	way := nearestTarget(w).Sub(w.Player().Position)
	c.Aim = min(max(elevation(way)+a.Degrees, -MaxAim), MaxAim)
	if way.X < 0 {
		c.Aim = 180 - c.Aim
	}
	return c
}

// elevation returns the degrees by which a way to the left or the right rises.
func elevation(way physics.Vec) float64 {
	return math.Atan2(way.Y, math.Abs(way.X)) * degreesPerRadian
}

// nearestTarget returns the centre of the nearest thing that was placed on the field and
// is alive. With none in play, it returns a point straight ahead.
func nearestTarget(w *world.World) physics.Vec {
	from := w.Player().Position
	nearest := from.Add(physics.Vec{X: fieldWidth})
	for a := range w.Actors {
		if isTarget(w, a) && a.Position.Sub(from).Len() < nearest.Sub(from).Len() {
			nearest = a.Position
		}
	}
	return nearest
}

// isTarget leaves out what a target has spawned.
func isTarget(w *world.World, a world.Actor) bool {
	return a.Health > 0 && a.Class == w.Level().Things[a.Thing].Class
}
