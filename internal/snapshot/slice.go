package snapshot

import "reflect"

// Slice adds a slice's length and a shallow copy of its elements. They go back into the memory
// that the slice has by then, so it keeps any room that it has gained.
func Slice[T any](s *Snapshot, at *[]T) { addSlice(s, at, len(*at), true) }

// Head adds only the first n elements of a slice that never gets shorter.
func Head[T any](s *Snapshot, at *[]T, n int) { addSlice(s, at, n, false) }

// A sliceTable holds the copies of slices of one type, end to end.
type sliceTable[T any] struct {
	slices   []savedSlice[T]
	elements []T
}

type savedSlice[T any] struct {
	at     *[]T
	length int
	whole  bool // The length is put back too.
}

func addSlice[T any](s *Snapshot, at *[]T, length int, whole bool) {
	key := reflect.TypeFor[*sliceTable[T]]()
	t, found := s.byType[key].(*sliceTable[T])
	if !found {
		t = new(sliceTable[T])
		s.add(key, t)
		s.slices = append(s.slices, t)
	}
	t.slices = append(t.slices, savedSlice[T]{at, length, whole})
	t.elements = append(t.elements, (*at)[:length]...)
}

func (t *sliceTable[T]) restore() {
	rest := t.elements
	for _, saved := range t.slices {
		filled := (*saved.at)[:0]
		filled = append(filled, rest[:saved.length]...)
		if saved.whole {
			*saved.at = filled
		}
		rest = rest[saved.length:]
	}
}

func (t *sliceTable[T]) reset() {
	t.slices = t.slices[:0]
	t.elements = t.elements[:0]
}

func (t *sliceTable[T]) size() int { return bytesOf(t.slices) + bytesOf(t.elements) }
