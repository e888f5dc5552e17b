package ai

import (
	"math"

	"kniferunner/physics"
)

var facingVerbs = []Verb{
	verb("face-player", "Turns to a player in sight", func(t Turn, _ *Action) { t.facePlayer() }),
	verb("turn-to-player", "Turns to the player, seen or not", func(t Turn, _ *Action) { t.turnTo(t.Player.X) }),
}

func (m *Mind) turnTo(x float64) { m.Facing = math.Copysign(1, x-m.Position.X) }

func (m *Mind) facePlayer() {
	if m.SeesPlayer {
		m.turnTo(m.Player.X)
	}
}

var walkingVerbs = []Verb{
	verb("patrol", "Walks, and turns at walls and edges", patrol),
	verb("advance", "Walks towards a player in sight, up to some metres from home", advance, takes("leash", 3, 0, farthest)),
	verb("chase", "Runs at the player, off edges too, and jumps at walls", chase),
	verb(ChargeVerb, "Runs the way that it faces, heedless of edges", func(t Turn, _ *Action) { t.Velocity.X = t.Facing * t.Speed }),
	verb("jump", "Jumps, if it stands on something", jump),
	verb(HopVerb, "Rests, crouches and leaps at a player in sight. At an edge it leaps on the spot", hop, takes("rest-seconds", 0.7, 0, longest)),
}

func patrol(t Turn, _ *Action) {
	if t.Grounded && (t.WallAhead || t.EdgeAhead) {
		t.Facing = -t.Facing
	}
	t.Velocity.X = t.Facing * t.Speed
}

func advance(t Turn, a *Action) {
	const notice, near = 14, 2 // m
	leash := a.numbers[0]
	gap := (t.Player.X - t.Position.X) * t.Facing
	free := t.Grounded && !t.WallAhead && !t.EdgeAhead && (t.Position.X-t.Home.X)*t.Facing < leash
	if free && t.SeesPlayer && gap > near && gap < notice {
		t.Velocity.X = t.Facing * t.Speed
	}
}

// chase varies the pace, and overruns a little, or a crowd would become one spot.
func chase(t Turn, _ *Action) {
	const variety, period, overrun = 0.3, 5, 1.5 // a share of its speed; s; m
	if !t.OnScreen {
		return
	}
	if (t.Position.X-t.Player.X)*t.Facing > overrun*(1+t.wave(period)) {
		t.Facing = -t.Facing
	} else if t.Grounded && t.WallAhead {
		t.Leap = t.LeapSpeed
	}
	t.Velocity.X = t.Facing * t.Speed * (1 + variety*t.wave(period))
}

func jump(t Turn, _ *Action) {
	if t.Grounded {
		t.Leap = t.LeapSpeed
	}
}

func hop(t Turn, a *Action) {
	const crouch = 0.35 // s
	rest := a.numbers[0]
	if !t.Grounded {
		t.Velocity.X = t.hop
		return
	}
	t.rested++
	if !t.SeesPlayer {
		t.rested = 0
	}
	t.Windup = t.rested > Ticks(rest)
	if t.rested <= Ticks(rest+crouch) {
		return
	}
	t.rested = 0
	t.Leap = t.LeapSpeed
	t.hop = t.Facing * t.Speed
	if t.EdgeAhead {
		t.hop = 0
	}
	t.Velocity.X = t.hop
}

var flyingVerbs = []Verb{
	verb("stalk", "Flies to some metres beside the player, and above. Unless it sees the player, it goes home",
		stalk, takes("distance", 7, 0, farthest), takes("height", 0.5, -farthest, farthest)),
	verb("fly-home", "Flies to where it was placed", func(t Turn, _ *Action) { t.flyTo(t.Home) }),
	verb("fly-to-middle", "Flies to the middle of the arena, or a share of its height above that", flyToMiddle, takes("share", 0, -0.5, 0.5)),
	verb("fly-to-spot", "Flies to its spot", func(t Turn, _ *Action) { t.flyTo(t.spot) }),
	verb("fly-low", "Flies to its spot's x, some metres above the lowest that it has seen the player", flyLow, takes("height", 1, -farthest, farthest)),
	verb("dive", "Flies through its spot in a straight line, at some m/s", dive, needs("speed", 0, fastest)),
	verb("bob", "Adds a rise and fall of some m/s", bob, takes("speed", 2, 0, fastest), takes("period-seconds", 1.7, 0.1, longest)),
}

// flyTo heads for a point, slowing over the last stretch.
func (t Turn) flyTo(point physics.Vec) {
	const eagerness = 2.5 // m/s for each metre to go
	const there = 0.3     // m
	way := point.Sub(t.Position)
	t.Velocity = way.Scale(eagerness).Limit(t.Speed)
	t.arrived = way.Len() < there
}

func stalk(t Turn, a *Action) {
	const notice = 16 // m
	goal := t.Home
	if t.SeesPlayer && t.Player.Sub(t.Position).Len() < notice {
		goal = t.Player.Add(physics.Vec{X: math.Copysign(a.numbers[0], t.Position.X-t.Player.X), Y: a.numbers[1]})
	}
	t.flyTo(goal)
}

func flyToMiddle(t Turn, a *Action) {
	t.flyTo(t.Arena.Centre().Add(physics.Vec{Y: a.numbers[0] * t.Arena.Size().Y}))
}

func flyLow(t Turn, a *Action) { t.flyTo(physics.Vec{X: t.spot.X, Y: t.lowest + a.numbers[0]}) }

func dive(t Turn, a *Action) {
	way := t.spot.Sub(t.from).Unit()
	t.Velocity = way.Scale(a.numbers[0])
	t.arrived = t.spot.Sub(t.Position).Dot(way) <= 0
}

func bob(t Turn, a *Action) { t.Velocity.Y += a.numbers[0] * t.wave(a.numbers[1]) }
