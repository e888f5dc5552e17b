// Package snapshot copies state out, and later back to the same addresses. So pointers need no
// translation, and an object that play has dropped lives on for as long as a snapshot points at it.
//
// Each owner of state adds its own with [Value] and [Slice]. The copies lie in one list to each
// type, and the lists are reused, so a snapshot that has reached its size allocates nothing.
package snapshot

import "reflect"

// A Snapshot is copies of some state. The zero value is empty, and ready for use.
type Snapshot struct {
	// These are restored in order. So a struct's slice may be added beside the struct itself.
	values, slices []restorer
	lists          []table
}

// A table holds a snapshot's copies of one type.
type table interface {
	reset()
	size() int
}

type restorer interface {
	table
	restore()
}

// find returns the table of a type, and adds it if there is none.
func find[T any, Table table](tables *[]Table) *T {
	for _, each := range *tables {
		if found, ok := any(each).(*T); ok {
			return found
		}
	}
	added := new(T)
	*tables = append(*tables, any(added).(Table))
	return added
}

func (s *Snapshot) tables(yield func(table) bool) {
	for _, group := range [...][]restorer{s.values, s.slices} {
		for _, t := range group {
			if !yield(t) {
				return
			}
		}
	}
	for _, t := range s.lists {
		if !yield(t) {
			return
		}
	}
}

// Size returns the bytes of memory that the snapshot holds.
func (s *Snapshot) Size() (bytes int) {
	for t := range s.tables {
		bytes += t.size()
	}
	return bytes
}

// Reset empties a snapshot, and keeps its memory.
func Reset(s *Snapshot) {
	for t := range s.tables {
		t.reset()
	}
}

// Restore puts back all that a snapshot holds, but for what is in a [List].
func Restore(s *Snapshot) {
	for _, prepare := range ListOf[func()](s).Items {
		prepare()
	}
	for _, saved := range ListOf[savedJournal](s).Items {
		saved.journal.moveTo(saved.latest)
	}
	for _, t := range s.values {
		t.restore()
	}
	for _, t := range s.slices {
		t.restore()
	}
}

// BeforeRestore has f called before anything is put back, to clear away what is live then.
func BeforeRestore(s *Snapshot, f func()) { ListOf[func()](s).Add(f) }

// A List is room in a snapshot for records that their owner puts back itself.
type List[T any] struct{ Items []T }

// ListOf returns a snapshot's list of a type.
func ListOf[T any](s *Snapshot) *List[T] { return find[List[T]](&s.lists) }

// Add appends a record.
func (l *List[T]) Add(item T) { l.Items = append(l.Items, item) }

// Next appends a record that is yet to be filled in, which saves copying a large one twice.
func (l *List[T]) Next() *T {
	n := len(l.Items)
	if n == cap(l.Items) {
		var zero T
		l.Add(zero)
	}
	l.Items = l.Items[:n+1]
	return &l.Items[n]
}

func (l *List[T]) reset() { l.Items = l.Items[:0] }

func (l *List[T]) size() int { return cap(l.Items) * int(reflect.TypeFor[T]().Size()) }

// A guard is a number that must be as it was.
type guard struct {
	at  *int
	was int
	err error
}

// Guard makes the snapshot apply only while a number, such as a count of changes, is as it is now.
func Guard(s *Snapshot, at *int, otherwise error) { ListOf[guard](s).Add(guard{at, *at, otherwise}) }

// Check returns the error of the first guard that no longer holds.
func Check(s *Snapshot) error {
	for _, g := range ListOf[guard](s).Items {
		if *g.at != g.was {
			return g.err
		}
	}
	return nil
}
