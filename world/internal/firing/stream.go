package firing

import (
	"math"

	"kniferunner/physics"
	"kniferunner/weapon"
)

const (
	countless   = 1e15 // This is more bullets than matter. It keeps the product of a long chain finite.
	mostVictims = 256  // This many targets are taken to be killed while one payload lasts.
)

// A stream is the bullets of one weapon that come of the shots of some shooters. It bounds how many are
// in the air in two ways, and the lower holds.
type stream struct {
	each           float64 // This many come of each shot.
	window, longer float64 // These are the seconds from the shot until the last has ended: thrown level, and at worst.

	most float64 // No more are in the air, however many shots there are.
	rate float64 // That grows by this many with each second that they last.
}

func (s stream) times(n float64) stream {
	s.each = min(s.each*n, countless)
	s.most = min(s.most*n, countless)
	s.rate = min(s.rate*n, countless)
	return s
}

// lasting returns the stream with more seconds: when thrown level, and at worst.
func (s stream) lasting(level, atWorst float64) stream {
	s.window += level
	s.longer += atWorst
	s.most += s.rate * atWorst
	return s
}

func (s stream) join(other stream) stream {
	return stream{s.each + other.each, max(s.window, other.window), max(s.longer, other.longer), s.most + other.most, s.rate + other.rate}
}

func (s stream) inTheAir(held *weapon.Weapon, seconds float64) float64 {
	return math.Ceil(min(s.each*mostShots(held, seconds), s.most))
}

// through returns the shots of what is in one of a weapon's sockets, given that weapon's stream and
// how many of its bullets fly at once.
func (d *Demand) through(in socket, w *weapon.Weapon, bullets stream, flying float64, s Stance) stream {
	shots := bullets.times(d.timesFired(in, w, s))
	switch {
	case in == onKill:
		if w.Burn > 0 {
			shots = shots.lasting(w.EffectTime().Seconds(), w.EffectTime().Seconds())
		}
		shots.most = mostVictims
		shots.rate = 0
	case in == trail && w.Beam == 0:
		shots.most = flying
		shots.rate = flying / d.trailGap(w)
	}
	return shots
}

// timesFired returns how often one bullet can fire what is in a socket.
func (d *Demand) timesFired(in socket, w *weapon.Weapon, s Stance) float64 {
	switch in {
	case onKill:
		if w.Blast > 0 || w.Return || w.Stick > 0 || w.Cling > 0 {
			return mostVictims
		}
		return float64((1 + w.Pierce) * (1 + w.Chain))
	case onCatch:
		return float64(1 + w.Stick) // Those that were stuck long ago come back with it.
	case trail:
		return math.Ceil(d.longestOuting(w, s)/d.trailGap(w) + w.Beam/trailSpacing)
	default:
		return 1
	}
}

// trailGap returns the seconds between the shots of a weapon's trail.
func (d *Demand) trailGap(w *weapon.Weapon) float64 {
	return max(d.weapons[Index(d.weapons, w.Trail)].Delay.Seconds(), physics.Tick)
}
