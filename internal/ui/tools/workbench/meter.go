package workbench

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const (
	meteredShots = 32 // Rates are taken over this many of the latest shots.
	burstGap     = 30 // A new measurement begins after this many ticks of not firing, beyond the weapon's own wait.
)

// A meter measures the weapon in hand by what the world says happened.
type meter struct {
	shots    []shot
	launches map[int]launch // The key is the bullet's body.
	fired    int            // It counts the shots of this measurement.
	firedAt  int            // The last shot was at this tick.

	shotRate, damageRate float64 // These are per second, and 0 until there are two shots to time.
	hasDamageRate        bool    // It is false from the first hit until a whole gap between shots has followed that.
	last                 flight
	thinnedBefore        int // The pools had thinned this many bullets when the weapon last changed.
}

type shot struct {
	tick   int
	damage float64 // This was the score's damage at that tick.
}

type launch struct {
	tick int
	x    float64
}

// A flight is how a bullet went. Its end is 0 if none has ended.
type flight struct {
	metres, seconds float64
	end             bullet.Reason
}

func newMeter() meter {
	const bullets = 256 // This many may be in the air before the map has to grow.
	return meter{shots: make([]shot, 0, meteredShots), launches: make(map[int]launch, bullets)}
}

func (m *meter) reset() {
	clear(m.launches)
	*m = meter{shots: m.shots[:0], launches: m.launches, thinnedBefore: m.thinnedBefore}
}

func (m *meter) observe(w *world.World, arm *weapon.Weapon) {
	for _, e := range w.Events() {
		switch {
		case e.Kind == world.Restarted:
			m.reset()
		case e.Hostile || e.Weapon != arm.Name:
		case e.Kind == world.Fired:
			m.launches[e.Body] = launch{w.Tick(), e.At.X}
		case e.Kind == world.Reclaimed:
			if from, ok := m.launches[e.Body]; ok { // It moves in the tick of its launch too.
				m.last = flight{math.Abs(e.At.X - from.x), float64(w.Tick()-from.tick+1) * physics.Tick, e.Reason}
			}
		}
	}
	if w.Player().SinceFired == 0 { // A pattern fires its bullets at times of its own.
		m.add(shot{w.Tick(), w.Score().Damage}, max(1, arm.Burst), int((max(arm.Delay, arm.Reload)+arm.Charge).Seconds()*physics.TicksPerSecond)+burstGap)
	}
}

// add takes rates from shot to shot, so that they do not waver with the part of a
// delay that has passed. Damage counts from the first shot after a bullet arrived.
// Only one shot of each burst is timed, so that all reloads count alike.
func (m *meter) add(now shot, burst, longestGap int) {
	if now.tick-m.firedAt > longestGap {
		m.shots = m.shots[:0]
		m.fired = 0
	}
	m.firedAt = now.tick
	m.fired++
	if (m.fired-1)%burst != 0 {
		return
	}
	if len(m.shots) == meteredShots {
		m.shots = append(m.shots[:0], m.shots[1:]...)
	}
	if len(m.shots) > 0 {
		since := func(s shot) float64 { return float64(now.tick-s.tick) * physics.Tick }
		first := m.shots[0]
		m.shotRate = float64(burst*len(m.shots)) / since(first)
		m.damageRate = 0
		m.hasDamageRate = now.damage == first.damage
		for _, s := range m.shots {
			if s.damage > first.damage {
				m.damageRate = (now.damage - s.damage) / since(s)
				m.hasDamageRate = true
				break
			}
		}
	}
	m.shots = append(m.shots, now)
}
