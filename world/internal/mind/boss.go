package mind

import (
	"math"

	"kniferunner/physics"
)

// The boss's guns, as indices of its triggers.
const (
	fanGun = iota
	spiralGun
	rainGun
	firstRingGun
	ringArcs = MaxGuns - firstRingGun
)

// BossWeapons names the weapon of each of the boss's guns.
func BossWeapons() []string {
	names := []string{fanGun: "boss-fan", spiralGun: "boss-spiral", rainGun: "boss-rain"}
	for range ringArcs {
		names = append(names, "boss-ring")
	}
	return names
}

// A phase is a third of the boss's health, and what it does in it.
type phase struct {
	barrage, rest float64 // s
	pattern       Behaviour
}

// Boss goes round and round: it rises to the middle of the arena and pours out a
// pattern, then comes down to one side to rest, where a knife can reach it.
func Boss() Behaviour {
	const (
		speed   = 11  // m/s
		rise    = 1.6 // s to reach its place, in which it holds its fire
		height  = 0.2 // of the arena, above its middle
		flank   = 0.3 // of the arena, to the side of its middle
		hover   = 1.1 // m above the player's middle, so that its lower half is in the line of fire
		warning = 0.6 // s
	)
	phases := [...]phase{
		{barrage: 5, rest: 5.5, pattern: spiral},
		{barrage: 7, rest: 5.5, pattern: rain},
		{barrage: 9, rest: 6, pattern: lanes},
	}
	return func(m *Mind) {
		if now := min(int((1-m.Health)*float64(len(phases))), len(phases)-1); now != m.Phase {
			m.Phase, m.timer = now, 0
		}
		if m.round == 0 {
			m.round, m.floor = 1, m.Player.Y
		}
		m.floor = max(min(m.floor, m.Player.Y), m.Arena.Min.Y+1)
		m.timer++

		p, middle, size := phases[m.Phase], m.Arena.Centre(), m.Arena.Size()
		m.flyTo(middle.Add(physics.Vec{Y: height * size.Y}), speed)
		switch {
		case m.timer < ticks(rise):
			m.Poised = m.timer > ticks(rise-warning)
		case m.timer < ticks(rise+p.barrage):
			p.pattern(m)
			m.hop = math.Copysign(1, middle.X-m.Player.X) // the side away from the player
		case m.timer < ticks(rise+p.barrage+p.rest):
			m.flyTo(physics.Vec{X: middle.X + m.hop*flank*size.X, Y: m.floor + hover}, speed)
			m.Triggers[fanGun] = Trigger{m.timer > ticks(rise+p.barrage+p.rest/2), m.Player.Sub(m.Position).Unit()}
		default:
			m.timer = 0
			m.round++
		}
	}
}

// turning returns a direction that turns at some degrees a second from straight
// down, the other way in each round.
func (m *Mind) turning(rate, start float64) physics.Vec {
	way := float64(m.round%2*2 - 1)
	return physics.Heading((-90 + start + way*rate*float64(m.timer)*physics.Tick) * math.Pi / 180)
}

// spiral is a few arms of bullets, with room to walk between them.
func spiral(m *Mind) { m.Triggers[spiralGun] = Trigger{true, m.turning(50, 0)} }

// rain is a fountain that sways from side to side.
func rain(m *Mind) {
	const sway = 0.45 // radians
	m.Triggers[rainGun] = Trigger{true, physics.Heading(math.Pi/2 + sway*m.wave(3.5))}
}

// lanes is rings of separate arcs, whose gaps line up into lanes that turn slowly.
func lanes(m *Mind) {
	for arc := range ringArcs {
		m.Triggers[firstRingGun+arc] = Trigger{true, m.turning(6, 360*float64(arc)/ringArcs)}
	}
}
