package ai

import (
	"math"

	"kniferunner/physics"
)

// The boss has one gun for its aimed fan, and a battery of guns for each phase.
const (
	fanGun  = 0
	battery = 6
	phases  = 3
)

// A phase is a third of the boss's health, and what it does in it.
type phase struct {
	weapon  string
	barrage float64 // s
	pattern pattern
}

// A pattern says where one gun of a battery points, in degrees anticlockwise from
// straight down, and whether it fires, some seconds into a barrage.
type pattern func(gun int, seconds float64) (degrees float64, fires bool)

func bossPhases() [phases]phase {
	return [...]phase{
		{weapon: "boss-spiral", barrage: 7, pattern: petals},
		{weapon: "boss-rain", barrage: 8, pattern: fountain},
		{weapon: "boss-ring", barrage: 9, pattern: lanes},
	}
}

// BossWeapons names the weapon of each of the boss's guns.
func BossWeapons() []string {
	names := []string{fanGun: "boss-fan"}
	for _, p := range bossPhases() {
		for range battery {
			names = append(names, p.weapon)
		}
	}
	return names
}

// A round of the boss, in seconds, besides its barrage.
const (
	bossRise    = 2.2 // It takes this long to reach its place, and holds its fire.
	bossWarning = 1.0 // For this long at the end of that, it shows what is coming.
	bossRest    = 8.0
	bossTruce   = 5.5 // For this long at the start of that, the barrage's last bullets land.
)

// Boss goes round and round: it rises to the middle of the arena and pours out a
// pattern, then comes down near the player to rest, where a knife can reach it. Losing a
// third of its health ends a rest but never a barrage, so every pattern is seen whole.
func Boss() Behaviour {
	const (
		speed  = 11  // m/s
		height = 0.2 // It flies this share of the arena above the middle.
		flank  = 9.5 // It rests this many metres from the player.
		hover  = 1.1 // It is this many metres above the player's middle, so that its lower half is in the line of fire.
	)
	all := bossPhases()
	return func(m *Mind) {
		timer, round := m.remember(), m.remember() // These are the ticks into the round, and the round's number from 1.
		floor := m.remember()                      // This is the lowest that it has seen the player's middle.
		perch := m.remember()                      // It rests at this x.
		if *round == 0 {
			*round = 1
			*floor = m.Player.Y
		}
		*floor = max(min(*floor, m.Player.Y), m.Arena.Min.Y+1)
		*timer++

		p, middle, size := all[m.Phase], m.Arena.Centre(), m.Arena.Size()
		m.flyTo(middle.Add(physics.Vec{Y: height * size.Y}), speed)
		switch seconds := *timer*physics.Tick - bossRise; {
		case seconds < 0:
			m.Windup = seconds > -bossWarning
		case seconds < p.barrage:
			m.pour(p.pattern, seconds, *round)
			*perch = m.Player.X + math.Copysign(flank, middle.X-m.Player.X)
		case m.Phase < phases-1 && m.Health <= 1-float64(m.Phase+1)/phases:
			if seconds >= p.barrage+bossTruce-bossRise { // Otherwise two patterns would cross, and close each other's gaps.
				m.Phase++
				*timer = 0
				*round++
			}
		case seconds < p.barrage+bossRest:
			m.flyTo(physics.Vec{X: *perch, Y: *floor + hover}, speed)
			truce := p.barrage + bossTruce - seconds
			m.Windup = truce > 0 && truce < bossWarning
			m.Triggers[fanGun] = Trigger{truce <= 0, m.Player.Sub(m.Position).Unit()}
		default:
			*timer = 0
			*round++
		}
	}
}

// pour fires the phase's battery, in a mirror image in every other round.
func (m *Mind) pour(aim pattern, seconds, round float64) {
	mirror := math.Mod(round, 2)*2 - 1
	for gun := range battery {
		degrees, fires := aim(gun, seconds)
		m.Triggers[1+m.Phase*battery+gun] = Trigger{fires, physics.Heading((mirror*degrees - 90) * math.Pi / 180)}
	}
}

// spoke is the degrees between the guns of a battery that points all round.
const spoke = 360.0 / battery

// petals is one flower after another, each turned a little from the last. Its petals
// curl, and there is room to stand between any two.
func petals(gun int, seconds float64) (degrees float64, fires bool) {
	const (
		period = 2.0  // This many seconds pass from one flower to the next.
		open   = 0.9  // A flower is fired for this many seconds.
		turn   = 22.0 // Each is turned this many degrees from the last.
		curl   = 14.0 // degrees a second
	)
	flower, age := math.Floor(seconds/period), math.Mod(seconds, period)
	return spoke*float64(gun) + turn*flower + curl*age, age < open
}

// fountain is jets that rise, fall as curtains with aisles between them, and sway.
func fountain(gun int, seconds float64) (degrees float64, fires bool) {
	const sway, period = 7.0, 7.0                     // degrees, s
	jets := [battery]float64{-70, -27, -9, 9, 27, 70} // These are degrees from straight up, chosen to land evenly apart.
	return 180 + jets[gun] + sway*math.Sin(2*math.Pi*seconds/period), true
}

// lanes is rings of separate arcs, whose gaps line up into lanes that swing to and fro.
func lanes(gun int, seconds float64) (degrees float64, fires bool) {
	const swing, period = 13.0, 7.0 // degrees, s
	return spoke*(float64(gun)+0.5) + swing*math.Sin(2*math.Pi*seconds/period), true
}
