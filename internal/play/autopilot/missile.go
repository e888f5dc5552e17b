package autopilot

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// A missile is a hostile bullet in view.
type missile struct {
	at, velocity, pull physics.Vec
	size               float64
	fragile            bool

	// Its pattern has been seen to bend its course by this many m/s², which is trusted to last for some seconds.
	bend      physics.Vec
	bendLasts float64
}

// after returns where it will be in some seconds.
func (m *missile) after(seconds float64) physics.Vec {
	bent := min(seconds, m.bendLasts)
	return m.at.Add(m.velocity.Scale(seconds)).Add(m.pull.Scale(seconds * seconds / 2)).Add(m.bend.Scale(bent * (seconds - bent/2)))
}

// advance moves it on by some seconds.
func (m *missile) advance(seconds float64) {
	bent := min(seconds, m.bendLasts)
	m.at = m.after(seconds)
	m.velocity = m.velocity.Add(m.pull.Scale(seconds)).Add(m.bend.Scale(bent))
	m.bendLasts -= bent
}

// sightings remembers how bullets were last seen to fly, by the numbers of their bodies.
type sightings [4096]sighting

type sighting struct {
	body, age int
	velocity  physics.Vec
}

// watch notes a bullet's velocity, and gives its missile the change since the last look.
func (c *sightings) watch(b *bullet.Bullet, m *missile) {
	const trust, least = 0.45, 1 // s; m/s²
	body := b.Identity().Body
	last := &c[body%len(c)]
	if ticks := b.Age() - last.age; last.body == body && last.age > 0 && ticks > 0 && ticks <= glance {
		if bend := m.velocity.Sub(last.velocity).Scale(physics.TicksPerSecond / float64(ticks)).Sub(m.pull); bend.Dot(bend) > least*least {
			m.bend = bend
			m.bendLasts = trust
		}
		if braking := -m.bend.Dot(m.velocity); braking > 0 { // It may stop, but does not go back.
			m.bendLasts = min(trust, m.velocity.Dot(m.velocity)/braking)
		}
	}
	*last = sighting{body, b.Age(), m.velocity}
}
