package ai

import (
	"math"

	"kniferunner/physics"
)

var spotVerbs = []Verb{
	verb("pick-player", "Picks the place where the player is", func(t Turn, _ *Action) { t.spot = t.Player }),
	verb("pick-floor", "Picks the floor nearest to the player, some metres inside its ring. It may be limited to some metres from the actor",
		pickFloor, takes("margin", 2, 0, farthest), takes("reach", 0, 0, farthest)),
	verb("pick-home", "Picks where it was placed, or some metres above that", pickHome, takes("height", 0, -farthest, farthest)),
	verb("pick-wall", "Faces the farther side of its ring, and picks a place some metres short of that", pickWall, takes("margin", 2, 0, farthest)),
	verb("pick-flank", "Picks a place some metres from the player, towards the middle of the arena", pickFlank, takes("distance", 9, 0, farthest)),
}

// nearPlayer returns where the actor would stand to be nearest to the player, with its middle some
// metres inside its ring.
func (m *Mind) nearPlayer(margin float64) physics.Vec {
	middle, reach := m.Ring.Centre().X, max(0, m.Ring.Size().X/2-margin)
	return physics.Vec{X: middle + min(max(m.Player.X-middle, -reach), reach), Y: m.Home.Y}
}

func pickFloor(t Turn, a *Action) {
	t.spot = t.nearPlayer(a.numbers[0])
	if reach := a.numbers[1]; reach > 0 {
		t.spot = t.Position.Add(t.spot.Sub(t.Position).Limit(reach))
	}
}

func pickHome(t Turn, a *Action) { t.spot = t.Home.Add(physics.Vec{Y: a.numbers[0]}) }

func pickWall(t Turn, a *Action) {
	t.turnTo(t.Ring.Centre().X)
	t.spot.X = t.Ring.Centre().X + t.Facing*max(0, t.Ring.Size().X/2-a.numbers[0])
}

func pickFlank(t Turn, a *Action) {
	t.spot = t.Player.Add(physics.Vec{X: math.Copysign(a.numbers[0], t.Arena.Centre().X-t.Player.X)})
}

var warningVerbs = []Verb{
	verb("alarm", "Makes its warning sound", func(t Turn, _ *Action) { t.World.Alarm() }),
	verb("warn-spot", "Marks the floor round its spot", warnSpot, needs("width", 0.1, farthest), needs("height", 0.1, farthest)),
	verb("warn-air", "Marks a square with its spot in the middle", warnAir, needs("side", 0.1, farthest)),
	verb("warn-around", "Marks a square with itself in the middle", warnAround, needs("side", 0.1, farthest)),
	verb("warn-ahead", "Marks the floor ahead of it", warnAhead, needs("length", 0.1, farthest), needs("height", 0.1, farthest)),
	verb("warn-path", "Marks the floor that it would cover on its way to its spot", warnPath),
	verb("warn-floor", "Marks the whole floor of its ring", warnFloor, needs("height", 0.1, farthest)),
}

// threaten marks an area on the actor's floor, between two places and of some height.
func (m *Mind) threaten(x0, x1, height float64) {
	floor := m.Ring.Min.Y
	m.Threat = physics.Rect{Min: physics.Vec{X: min(x0, x1), Y: floor}, Max: physics.Vec{X: max(x0, x1), Y: floor + height}}
}

func warnSpot(t Turn, a *Action) {
	t.threaten(t.spot.X-a.numbers[0]/2, t.spot.X+a.numbers[0]/2, a.numbers[1])
}

func warnAir(t Turn, a *Action) { t.Threat = squareAt(t.spot, a.numbers[0]) }

func warnAround(t Turn, a *Action) { t.Threat = squareAt(t.Position, a.numbers[0]) }

func squareAt(centre physics.Vec, side float64) physics.Rect {
	return physics.RectAt(centre, physics.Vec{X: side, Y: side})
}

func warnAhead(t Turn, a *Action) {
	t.threaten(t.Position.X, t.Position.X+t.Facing*a.numbers[0], a.numbers[1])
}

func warnPath(t Turn, _ *Action) { t.threaten(t.Position.X, t.spot.X+t.Facing*t.Size.X/2, t.Size.Y) }

func warnFloor(t Turn, a *Action) { t.threaten(t.Ring.Min.X, t.Ring.Max.X, a.numbers[0]) }
