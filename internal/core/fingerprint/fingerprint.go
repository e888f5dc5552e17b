// Package fingerprint sums up a simulation's state in one number.
package fingerprint

import (
	"math"

	"kniferunner/physics"
)

// A Sum is FNV-1a over the bytes of numbers.
type Sum uint64

// Empty is the sum of nothing.
const Empty Sum = 14695981039346656037

const prime = 1099511628211

// Add takes in numbers.
func (s *Sum) Add(numbers ...float64) {
	for _, n := range numbers {
		for bits, i := math.Float64bits(n), 0; i < 8; bits, i = bits>>8, i+1 {
			*s = (*s ^ Sum(bits&0xFF)) * prime
		}
	}
}

// Vecs takes in vectors.
func (s *Sum) Vecs(vecs ...physics.Vec) {
	for _, v := range vecs {
		s.Add(v.X, v.Y)
	}
}

// Ints takes in counts.
func (s *Sum) Ints(counts ...int) {
	for _, n := range counts {
		s.Add(float64(n))
	}
}

// Flags takes in truths.
func (s *Sum) Flags(flags ...bool) {
	for _, flag := range flags {
		if *s *= prime; flag {
			*s ^= 1
		}
	}
}

// Text takes in a name.
func (s *Sum) Text(text string) {
	for i := range len(text) {
		*s = (*s ^ Sum(text[i])) * prime
	}
	s.Ints(len(text))
}

// Mix adds another fingerprint, in halves that a float64 holds exactly.
func (s *Sum) Mix(other uint64) { s.Add(float64(other>>32), float64(uint32(other))) }
