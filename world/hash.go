package world

import (
	"math"

	"kniferunner/physics"
)

// Hash returns a fingerprint of the state: the clock, the score, the camera, and
// every actor and bullet. Two runs that have parted almost surely differ in it.
func (w *World) Hash() uint64 {
	h := fingerprint(fnvOffset)
	s, dice := w.score, w.dice
	h.add(float64(w.tick), float64(w.clock), float64(dice.Uint64()), float64(len(w.outcome)))
	h.add(float64(s.Shots), float64(s.Hits), s.Damage, float64(s.Kills), float64(s.Coins), float64(s.Deaths))
	h.addVecs(w.camera.centre)
	h.addActor(w.player.Actor)
	for a := range w.Actors {
		h.addActor(a)
	}
	for b := range w.weapons.bullets.All {
		h.addVecs(b.Position(), b.Velocity())
	}
	return uint64(h)
}

// A fingerprint is FNV-1a over the bytes of numbers.
type fingerprint uint64

const (
	fnvOffset = 14695981039346656037
	fnvPrime  = 1099511628211
)

func (h *fingerprint) add(numbers ...float64) {
	for _, n := range numbers {
		for bits, i := math.Float64bits(n), 0; i < 8; bits, i = bits>>8, i+1 {
			*h = (*h ^ fingerprint(bits&0xFF)) * fnvPrime
		}
	}
}

func (h *fingerprint) addVecs(vecs ...physics.Vec) {
	for _, v := range vecs {
		h.add(v.X, v.Y)
	}
}

func (h *fingerprint) addActor(a Actor) {
	h.addVecs(a.Position, a.Velocity)
	h.add(float64(a.Thing), a.Angle, a.Facing, a.Health)
}
