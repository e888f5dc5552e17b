package ai

import (
	"math"

	"kniferunner/physics"
)

// Advance walks at a speed in m/s towards a player in sight, up to some metres from home.
func Advance(speed, leash float64) Behaviour {
	const notice, near = 14, 2 // m
	return func(m *Mind) {
		gap := (m.Player.X - m.Position.X) * m.Facing
		free := m.Grounded && !m.WallAhead && !m.EdgeAhead && (m.Position.X-m.Home.X)*m.Facing < leash
		if free && m.SeesPlayer && gap > near && gap < notice {
			m.Velocity.X = m.Facing * speed
		}
	}
}

// The stages of a charge.
const (
	grazing = iota
	pawing
	rushing
	panting
	stunned
)

// Charge warns a player in sight, and then runs that way at a speed in m/s, heedless of
// edges. A wall stuns it.
func Charge(speed float64) Behaviour {
	const across, upOrDown = 14, 5 // It notices a player within this many metres.
	seconds := [...]float64{pawing: 0.8, rushing: 3, panting: 0.9, stunned: 3}
	return func(m *Mind) {
		stage, timer := m.remember(), m.remember()
		off, next := m.Player.Sub(m.Position), *stage
		*timer++
		switch over := *timer >= ticks(seconds[int(*stage)]); {
		case *stage == grazing:
			FacePlayer(m)
			if m.SeesPlayer && m.Grounded && math.Abs(off.X) < across && math.Abs(off.Y) < upOrDown {
				next = pawing
			}
		case *stage == rushing && m.WallAhead:
			next = stunned
			m.Rams = true
		case over && *stage < panting:
			next++
		case over:
			next = grazing
		}
		if next != *stage {
			*stage = next
			*timer = 0
		}
		m.Windup = next == pawing
		m.Striking = next == rushing
		m.Stunned = next == stunned
		if m.Striking {
			m.Velocity.X = m.Facing * speed
		}
	}
}

// swingTicks is how long a parry leaves the other side open.
const swingTicks = 42

// Parry swings at a bullet on one side, −1 or 1. It is false if the mind is still busy
// with the other.
func (m *Mind) Parry(side float64) bool {
	if m.swing > 0 && side != m.Facing {
		return false
	}
	m.swing = swingTicks
	m.Facing = side
	return true
}

// Bat faces the player between parries, and answers one on the player's side with a shot.
func Bat(m *Mind) {
	if m.swing <= 0 {
		FacePlayer(m)
		return
	}
	way := m.Player.Sub(m.Position).Unit()
	m.Triggers[0] = Trigger{m.swing == swingTicks && way.X*m.Facing > 0, way}
	m.Striking = true
	m.swing--
}

// Weave fires straight down once it has been on screen for some seconds of warning,
// whatever the player is hiding behind.
func Weave(warning float64) Behaviour {
	return func(m *Mind) {
		timer := m.remember()
		*timer++
		if !m.OnScreen {
			*timer = 0
		}
		m.Aim = physics.Vec{Y: -1}
		m.Striking = *timer > ticks(warning)
		m.Windup = m.OnScreen && !m.Striking
		m.Triggers[0] = Trigger{m.Striking, m.Aim}
	}
}
