package snapshot

import (
	"reflect"
)

// A List is room in a snapshot for records that their owner puts back itself.
type List[T any] struct{ Items []T }

// ListOf returns a snapshot's list of a type.
func ListOf[T any](s *Snapshot) *List[T] {
	key := reflect.TypeFor[*List[T]]()
	l, found := s.byType[key].(*List[T])
	if !found {
		l = new(List[T])
		s.add(key, l)
	}
	return l
}

// Next appends a record for the caller to fill in whole, which saves copying a large one twice.
func (l *List[T]) Next() *T {
	n := len(l.Items)
	if n == cap(l.Items) {
		var zero T
		l.Items = append(l.Items, zero)
	}
	l.Items = l.Items[:n+1]
	return &l.Items[n]
}

func (l *List[T]) reset() { l.Items = l.Items[:0] }

func (l *List[T]) size() int { return bytesOf(l.Items) }
