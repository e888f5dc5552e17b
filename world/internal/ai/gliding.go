package ai

import (
	"math"

	"kniferunner/physics"
)

var glidingVerbs = []Verb{
	verb("glide", "Goes to its spot in the state's time, slowly at both ends", glide),
	verb("leap", "Does that in an arc of some height", leap, takes("height", 4, -farthest, farthest)),
	verb("rush", "Goes to its spot at its speed, and some m/s faster in each later phase", rush, takes("gain", 0, 0, fastest)),
	verb("stay", "Is at its spot, or some metres above it", stay, takes("height", 0, -farthest, farthest)),
	verb("dig", "Sinks some metres, and follows the player under the floor", dig, takes("depth", 3, 0, farthest)),
	verb("topple", "Falls over on its foot in the state's time, the way that it faces", topple),
	verb("lie", "Lies as it has fallen", func(t Turn, _ *Action) { t.tilt(math.Pi / 2) }),
	verb("stand-up", "Gets up again in the state's time", standUp),
}

// moveTo has the actor reach a point in this tick.
func (m *Mind) moveTo(point physics.Vec) {
	m.Goal = point
	m.Exact = true
}

func glide(t Turn, _ *Action) {
	share := t.Progress()
	t.moveTo(t.from.Lerp(t.spot, share*share*(3-2*share)))
}

func leap(t Turn, a *Action) {
	share := t.Progress()
	t.moveTo(t.from.Lerp(t.spot, share).Add(physics.Vec{Y: 4 * a.numbers[0] * share * (1 - share)}))
}

func rush(t Turn, a *Action) {
	way := t.spot.Sub(t.Position)
	step := way.Limit((t.Speed + a.numbers[0]*float64(t.Phase)) * physics.Tick)
	t.moveTo(t.Position.Add(step))
	t.arrived = step == way
}

func stay(t Turn, a *Action) { t.moveTo(t.spot.Add(physics.Vec{Y: a.numbers[0]})) }

func dig(t Turn, a *Action) {
	const sinking, following = 5, 22 // m/s
	way := t.nearPlayer(t.Size.X / 2).Sub(physics.Vec{Y: a.numbers[0]}).Sub(t.Position)
	step := physics.Vec{Y: way.Y}.Limit(sinking * physics.Tick)
	if math.Abs(way.Y) < sinking*physics.Tick {
		step = way.Limit(following * physics.Tick)
	}
	t.moveTo(t.Position.Add(step))
}

func topple(t Turn, _ *Action) {
	share := t.Progress()
	t.tilt(math.Pi / 2 * share * share * share)
}

func standUp(t Turn, _ *Action) { t.tilt(min(math.Abs(t.Angle), math.Pi/2*(1-t.Progress()))) }

// tilt leans the actor on its foot by some radians, the way that it faces.
func (t Turn) tilt(radians float64) {
	angle := -t.Facing * radians
	foot := t.spot.Sub(physics.Vec{Y: t.Size.Y/2 - t.Size.X/2*math.Sin(radians)})
	t.World.Tilt(foot.Add(physics.Vec{Y: t.Size.Y / 2}.Rotate(angle)), angle)
}
