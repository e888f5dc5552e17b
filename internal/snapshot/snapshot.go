// Package snapshot copies state out, and later back to the same addresses. So pointers need no
// translation, and an object that play has dropped lives on for as long as a snapshot points at it.
//
// Each owner of state adds its own with [Value] and [Slice]. The copies lie in one table to each
// type, and the tables are reused, so a snapshot that has reached its size allocates nothing.
// What comes by the thousand goes into a [List] of its owner's records, which is quicker.
package snapshot

import "reflect"

// A Snapshot is copies of some state. The zero value is empty, and ready for use.
type Snapshot struct {
	byType         map[reflect.Type]table
	tables         []table
	values, slices []restorer // These are some of the tables.

	guards   []guard
	journals []savedJournal
	hooks    []func(*Snapshot)
}

// A table holds a snapshot's copies of one type.
type table interface {
	reset()
	size() int
}

type restorer interface{ restore() }

func (s *Snapshot) add(key reflect.Type, t table) {
	if s.byType == nil {
		s.byType = map[reflect.Type]table{}
	}
	s.byType[key] = t
	s.tables = append(s.tables, t)
}

// Size returns the bytes of memory that the snapshot holds.
func (s *Snapshot) Size() (bytes int) {
	for _, t := range s.tables {
		bytes += t.size()
	}
	return bytes
}

func bytesOf[T any](slice []T) int { return cap(slice) * int(reflect.TypeFor[T]().Size()) }

// Reset empties a snapshot, and keeps its memory.
func Reset(s *Snapshot) {
	for _, t := range s.tables {
		t.reset()
	}
	s.guards = s.guards[:0]
	s.journals = s.journals[:0]
	s.hooks = s.hooks[:0]
}

// Restore calls the hooks, and then puts back the variables and the slices, in that order. So a
// struct's slice may be added beside the struct itself.
func Restore(s *Snapshot) {
	for _, hook := range s.hooks {
		hook(s)
	}
	for _, saved := range s.journals {
		saved.journal.moveTo(saved.latest)
	}
	for _, t := range s.values {
		t.restore()
	}
	for _, t := range s.slices {
		t.restore()
	}
}

// OnRestore adds a hook, to clear away what is live or to put back a [List].
func OnRestore(s *Snapshot, hook func(*Snapshot)) { s.hooks = append(s.hooks, hook) }

// A guard is a number that must be as it was.
type guard struct {
	at  *int
	was int
	err error
}

// Guard makes the snapshot apply only while a number, such as a count of changes, is as it is now.
func Guard(s *Snapshot, at *int, otherwise error) {
	s.guards = append(s.guards, guard{at, *at, otherwise})
}

// Check returns the error of the first guard that no longer holds.
func Check(s *Snapshot) error {
	for _, g := range s.guards {
		if *g.at != g.was {
			return g.err
		}
	}
	return nil
}
