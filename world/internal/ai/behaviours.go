package ai

import (
	"math"

	"kniferunner/physics"
)

// Patrol walks at a speed in m/s, and turns at walls and edges.
func Patrol(speed float64) Behaviour {
	return func(m *Mind) {
		if m.Grounded && (m.WallAhead || m.EdgeAhead) {
			m.Facing = -m.Facing
		}
		m.Velocity.X = m.Facing * speed
	}
}

// FacePlayer turns to a player in sight.
func FacePlayer(m *Mind) {
	if m.SeesPlayer {
		m.Facing = math.Copysign(1, m.Player.X-m.Position.X)
	}
}

// Hop rests for some seconds, crouches, and leaps at a player in sight: forward
// and up, in m/s. At an edge it leaps on the spot.
func Hop(rest, forward, up float64) Behaviour {
	const crouch = 0.35 // s
	return func(m *Mind) {
		timer, hop := m.remember(), m.remember() // These are its ticks on the ground, and its forward speed in the air.
		if !m.Grounded {
			m.Velocity.X = *hop
			return
		}
		*timer++
		if !m.SeesPlayer {
			*timer = 0
		}
		m.Windup = *timer > ticks(rest)
		if *timer > ticks(rest+crouch) {
			*timer = 0
			m.Leap = up
			*hop = m.Facing * forward
			if m.EdgeAhead {
				*hop = 0
			}
			m.Velocity.X = *hop
		}
	}
}

// Stalk flies at a speed in m/s to the player's own height, a distance in metres
// to the side, where a thrown knife can reach it. Unless it sees the player, it
// goes home.
func Stalk(speed, distance float64) Behaviour {
	const notice = 16 // m
	return func(m *Mind) {
		goal := m.Home
		if m.SeesPlayer && m.Player.Sub(m.Position).Len() < notice {
			goal = m.Player.Add(physics.Vec{X: math.Copysign(distance, m.Position.X-m.Player.X), Y: 0.5})
		}
		m.flyTo(goal, speed)
	}
}

// Bob adds a rise and fall of some m/s, with a period in seconds.
func Bob(speed, period float64) Behaviour {
	return func(m *Mind) { m.Velocity.Y += speed * m.wave(period) }
}

// Track swings its aim towards a player in sight, at some degrees a second.
func Track(rate float64) Behaviour {
	most := rate * math.Pi / 180 * physics.Tick
	return func(m *Mind) {
		if m.SeesPlayer {
			off := math.Remainder(m.Player.Sub(m.Position).Angle()-m.Aim.Angle(), 2*math.Pi)
			m.Aim = physics.Heading(m.Aim.Angle() + min(max(off, -most), most))
		}
	}
}

// Shoot fires along its aim once it has watched the player for some seconds,
// which is the player's warning.
func Shoot(warning float64) Behaviour {
	return func(m *Mind) {
		m.Triggers[0] = Trigger{float64(m.watched) > ticks(warning), m.Aim}
	}
}
