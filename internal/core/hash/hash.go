// Package hash sums up a simulation's state in one number, which is the same on every platform.
package hash

import (
	"fmt"
	"math"
	"math/bits"
	"reflect"

	"kniferunner/physics"
)

// A Sum is a hash so far.
type Sum uint64

// Empty is the sum of nothing.
const Empty Sum = 14695981039346656037

// Word takes in 64 bits, such as another hash.
func (s *Sum) Word(word uint64) {
	const turn, multiplier = 29, 0x9e3779b97f4a7c15 // The multiplier is odd, so no bit is lost.
	*s = Sum((bits.RotateLeft64(uint64(*s), turn) ^ word) * multiplier)
}

// Floats takes in numbers.
func (s *Sum) Floats(numbers ...float64) {
	for _, n := range numbers {
		s.Word(math.Float64bits(n))
	}
}

// Vecs takes in vectors.
func (s *Sum) Vecs(vecs ...physics.Vec) {
	for _, v := range vecs {
		s.Floats(v.X, v.Y)
	}
}

// Ints takes in counts.
func (s *Sum) Ints(counts ...int) {
	for _, n := range counts {
		s.Word(uint64(n))
	}
}

// Bools takes in truth values.
func (s *Sum) Bools(values ...bool) {
	for _, value := range values {
		if value {
			s.Word(1)
		} else {
			s.Word(0)
		}
	}
}

// Text takes in a name.
func (s *Sum) Text(text string) {
	for i := range len(text) {
		s.Word(uint64(text[i]))
	}
	s.Ints(len(text))
}

// Bodies takes in which bodies these are. Any may be nil.
func (s *Sum) Bodies(bodies ...*physics.Body) {
	for _, body := range bodies {
		if body == nil {
			s.Ints(-1)
		} else {
			s.Ints(body.Number())
		}
	}
}

// Of returns the hash of every field of some plain data: numbers, truth values and strings, and structs,
// arrays and slices of those. So a field that is added later needs no line of its own. It panics
// on a pointer, as state that holds one is not plain.
func Of[T any](data *T) uint64 {
	s := Empty
	s.value(reflect.ValueOf(data).Elem())
	return uint64(s)
}

func (s *Sum) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanFloat():
		s.Floats(v.Float())
	case v.CanInt():
		s.Word(uint64(v.Int()))
	case v.CanUint():
		s.Word(v.Uint())
	case kind == reflect.Bool:
		s.Bools(v.Bool())
	case kind == reflect.String:
		s.Text(v.String())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			s.value(v.Field(i))
		}
	case kind == reflect.Array || kind == reflect.Slice:
		for i := range v.Len() {
			s.value(v.Index(i))
		}
	default:
		panic(fmt.Sprintf("hash: a %s is not plain data; keep an index in its place", v.Type()))
	}
}
