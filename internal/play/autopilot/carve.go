package autopilot

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

// A threat is the fragile bullet that will reach the player soonest.
type threat struct {
	missile
	found   bool
	seconds float64 // until it does
	clock   int     // when it was where it says
}

// consider takes a bullet as the threat, if it is nearer to the player in time: whether
// the player stays, or keeps going.
func (t *threat) consider(m *missile, player *world.Actor) {
	const foresight, berth, tooLate = 1.5, 1.3, 0.7 // s; m from the player's middle; m
	off := m.at.Sub(player.Position)
	if !m.fragile || off.Dot(off) < tooLate*tooLate {
		return
	}
	for _, closing := range [...]physics.Vec{m.velocity, m.velocity.Sub(physics.Vec{X: player.Velocity.X})} {
		seconds := -off.Dot(closing) / closing.Dot(closing)
		if !(seconds > 0 && seconds < foresight) || t.found && seconds >= t.seconds {
			continue
		}
		if miss := off.Add(closing.Scale(seconds)); miss.Dot(miss) < berth*berth {
			t.missile = *m
			t.found = true
			t.seconds = seconds
		}
	}
}

// braves reports whether the pilot would rather be scratched by fragile bullets than give up
// ground. A storm may never leave a clear way to a hint, so it does while it has health to spare.
func (p *Pilot) braves() bool {
	const reserve = 0.35 // of full health
	player := &p.scene.player
	return p.lesson.open && player.Health > reserve*player.FullHealth
}

// carve adds a throw at the threat, or else at an enemy that hangs out of a level throw's
// reach. It throws nothing that could take the place of a knife that is needed.
func (p *Pilot) carve(c world.Command) world.Command {
	s, t, l := &p.scene, &p.threat, &p.lesson
	needed := l.open && (l.Do == world.Foothold || l.Do == world.CallBack)
	if needed || c.Aimed || c.Buttons.Has(world.Next|world.Prev) || s.gun.kicks || s.player.SinceFired < s.gun.delay || p.world.Charge() == 1 {
		return c
	}
	if anyBullet(p.world, func(b *bullet.Bullet) bool {
		return isLedge(b) && b.Position().Sub(p.self.feet).Len() < walk.RunnerHeight
	}) {
		return c
	}
	if t.found {
		at := t.at.Add(t.velocity.Scale(float64(p.clock-t.clock) * physics.Tick))
		way, _, _ := s.gun.lead(s.player.Position, at, t.velocity)
		return s.gun.throwAlong(way, c.Buttons)
	}
	var best physics.Vec
	soonest := math.Inf(1)
	for i := range s.actors {
		if a := &s.actors[i]; a.Traits.Hangs && !c.Buttons.Has(world.Fire) {
			way, _, seconds := s.gun.lead(s.player.Position, a.Position, a.Velocity)
			if _, hidden := p.world.Physics().RayCast(s.player.Position, a.Position, world.Footing); !hidden && seconds < min(soonest, s.gun.life) {
				best = way
				soonest = seconds
			}
		}
	}
	if math.IsInf(soonest, 1) {
		return c
	}
	return s.gun.throwAlong(best, c.Buttons)
}
