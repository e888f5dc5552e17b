// Package save remembers the player's records, options, tuned weapons and run of the Gauntlet
// between games. [Open] a [Store] once; each change to it is saved at once.
//
// The save is JSON: the file kniferunner/save.json in the user's configuration
// folder (or save.json in the folder that KNIFERUNNER_HOME names), or an item
// of a browser's localStorage. No trouble with it stops play, and what the game
// cannot read it never overwrites.
package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// A medium is where a save is kept: a folder, or a browser's storage.
type medium interface {
	// String names the save for the player.
	String() string
	// path returns that of a name beside the save, or "" if there are no folders here.
	path(name string) string
	// lock keeps other copies of the game away until unlock is called.
	lock() (unlock func(), err error)
	// read fails with [fs.ErrNotExist] if there is no save yet.
	read() ([]byte, error)
	// write replaces the save whole, or not at all.
	write(data []byte) error
	// setAside moves the save to a name that is not in use, and returns that.
	setAside() (string, error)
}

// A Store is the player's profile. It is for one goroutine.
//
// It makes each change to the save as that is at the time, so that copies of the game
// keep each other's. A change that cannot be written is made again with the next.
type Store struct {
	medium   medium // or nil
	warn     func(error)
	profile  profile          // the save as it was last read, with the unsaved changes
	unsaved  []func(*profile) // the changes, from the oldest
	seen     []byte           // the save as it was last read or written
	revision int
	failing  bool     // the latest attempt to save failed
	warned   []string // the warnings of strays that have been given

	// fullScreen is this window's own, so that it does not follow another into full screen.
	fullScreen bool
}

// Open loads the save, or begins a new one. Whatever goes wrong, then or later,
// is told to warn in a player's words, and the Store goes on working from memory.
func Open(warn func(error)) *Store {
	m, err := usualMedium()
	if err != nil {
		s := &Store{warn: warn, profile: newProfile()}
		s.fail(err)
		return s
	}
	return open(m, warn)
}

// InMemory returns a new profile that is never saved.
func InMemory() *Store { return &Store{warn: func(error) {}, profile: newProfile()} }

func open(m medium, warn func(error)) *Store {
	s := &Store{medium: m, warn: warn, profile: newProfile()}
	// A sound save is read without the lock, so that merely starting the game writes nothing.
	if err := s.read(); err != nil {
		s.locked(s.readOrSetAside)
	}
	s.fullScreen = s.profile.Options.FullScreen
	return s
}

// LevelFolder returns the folder beside the save in which the player may keep maps, or ""
// if there are no folders here. It need not exist.
func (s *Store) LevelFolder() string { return s.folder("levels") }

// RoomFolder is [Store.LevelFolder] for rooms of the Gauntlet.
func (s *Store) RoomFolder() string { return s.folder("rooms") }

func (s *Store) folder(name string) string {
	if s.medium == nil {
		return ""
	}
	return s.medium.path(name)
}

// Options returns a copy of the options.
func (s *Store) Options() Options {
	o := s.profile.Options.clone()
	o.FullScreen = s.fullScreen
	return o
}

// SetOptions is [Store.ChangeOptions] from the options as they are.
func (s *Store) SetOptions(o Options) { s.ChangeOptions(s.Options(), o) }

// ChangeOptions saves whatever differs between from and to. The other options
// become as they are in the save, where another copy of the game may have changed them.
func (s *Store) ChangeOptions(from, to Options) {
	from = from.clone()
	to = to.clone()
	to.MusicVolume = volume(to.MusicVolume)
	to.EffectsVolume = volume(to.EffectsVolume)
	change(&s.fullScreen, from.FullScreen, to.FullScreen)
	s.change(func(p *profile) { p.Options = p.Options.with(from, to) })
}

// Refresh takes in what other copies of the game have saved. It writes nothing,
// and leaves any failure for the next change to report.
func (s *Store) Refresh() {
	if s.medium != nil {
		_ = s.read()
	}
}

// Revision returns a number that rises whenever the profile may have changed.
func (s *Store) Revision() int { return s.revision }

// Failing reports whether changes last only until the game is closed.
func (s *Store) Failing() bool { return s.failing }

// change edits the profile and saves it. The edit may be made more than once, each time to
// a profile that does not have it yet.
func (s *Store) change(edit func(*profile)) {
	edit(&s.profile)
	s.revision++
	if s.medium != nil {
		s.unsaved = append(s.unsaved, edit)
		s.locked(s.save)
	}
}

// locked does a job on the medium.
func (s *Store) locked(job func() error) {
	unlock, err := s.medium.lock()
	if err == nil {
		err = job()
		unlock()
	}
	if err != nil {
		s.fail(fmt.Errorf("%s: %s", s.medium, strings.TrimPrefix(err.Error(), s.medium.String()+": ")))
	}
}

// fail warns once, until a save has succeeded again.
func (s *Store) fail(err error) {
	if !s.failing {
		s.warn(fmt.Errorf("your records, options and tuned weapons will not be saved, and last only until the game is closed (%w)", err))
	}
	s.failing = true
}

func (s *Store) save() error {
	if err := s.readOrSetAside(); err != nil {
		return err
	}
	data := s.profile.encode()
	if !bytes.Equal(data, s.seen) {
		if err := s.medium.write(data); err != nil {
			return err
		}
	}
	s.seen = data
	s.unsaved = nil
	s.failing = false
	return nil
}

// A damageError is why a save's text cannot be read at all.
type damageError struct{ error }

// read takes in the save, if it has changed. If there is none, the profile stays as it is.
func (s *Store) read() error {
	data, err := s.medium.read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.seen = nil
		return nil
	case err != nil:
		return err
	case s.seen != nil && bytes.Equal(data, s.seen):
		return nil
	}
	saved, warnings, err := decode(data)
	if errors.Is(err, errLaterVersion) {
		return err
	}
	if err != nil {
		return damageError{err}
	}
	s.warnOfStrays("your save ("+s.medium.String()+")", warnings)
	for _, edit := range s.unsaved {
		edit(&saved)
	}
	s.profile = saved
	s.seen = data
	s.revision++
	return nil
}

// readOrSetAside fails if the medium holds something that must not be overwritten.
func (s *Store) readOrSetAside() error {
	err := s.read()
	if _, damaged := errors.AsType[damageError](err); !damaged {
		return err
	}
	name, failure := s.medium.setAside()
	if failure != nil {
		return fmt.Errorf("it is damaged (%w) and cannot be set aside: %w", err, failure)
	}
	s.seen = nil
	s.warn(fmt.Errorf("your save (%s) is damaged: %w; it is kept as %s, and a new one begins", s.medium, err, name))
	return nil
}

func (s *Store) warnOfStrays(where string, warnings []error) {
	for _, each := range warnings {
		warning := fmt.Errorf("in %s, %w", where, each)
		if !slices.Contains(s.warned, warning.Error()) {
			s.warned = append(s.warned, warning.Error())
			s.warn(warning)
		}
	}
}
