// Package save remembers the player's records, options and tuned weapons between games. [Open]
// a [Store] once; each change to it is saved at once.
//
// The save is JSON: the file kniferunner/save.json in the user's configuration
// folder (or save.json in the folder that KNIFERUNNER_HOME names), or an item
// of a browser's localStorage. No trouble with it stops play, and what the game
// cannot read it never overwrites.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"time"
)

// A medium is where a save is kept: a folder, or a browser's storage.
type medium interface {
	// String names the save for the player.
	String() string
	// levels returns the folder beside the save for the player's own maps, or "".
	levels() string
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
type Store struct {
	medium  medium
	warn    func(error)
	profile profile
	synced  Options    // the profile's when it last met the save; what differs has changed here
	retuned []retuning // here, and not yet in the save
	warned  bool       // the player knows that saving fails
}

// Open loads the save, or begins a new one. Whatever goes wrong, then or later,
// is told to warn, and the Store goes on working from memory.
func Open(warn func(error)) *Store {
	m, err := usualMedium()
	if err != nil {
		s := InMemory()
		warn(fmt.Errorf("tuned weapons, records and options will not be saved: %w", err))
		return s
	}
	return open(m, warn)
}

// InMemory returns a new profile that is never saved.
func InMemory() *Store { return &Store{profile: newProfile()} }

func open(m medium, warn func(error)) *Store {
	s := &Store{medium: m, warn: warn, profile: newProfile(), synced: newProfile().Options}
	// A sound save is read without the lock, so that merely starting the game
	// writes nothing.
	data, err := m.read()
	if errors.Is(err, fs.ErrNotExist) {
		return s
	}
	if saved, damage := decode(data); err == nil && damage == nil {
		s.profile, s.synced = saved, saved.Options
		if err := strayKey(data); err != nil {
			warn(fmt.Errorf("%s: %w; it is ignored", m, err))
		}
		return s
	}
	s.locked(func() error {
		_, err := s.load()
		return err
	})
	return s
}

// LevelFolder returns the folder beside the save in which the player may keep maps, or ""
// if there are no folders here. It need not exist.
func (s *Store) LevelFolder() string {
	if s.medium == nil {
		return ""
	}
	return s.medium.levels()
}

// Options returns a copy of the options.
func (s *Store) Options() Options { return s.profile.Options.clone() }

// SetOptions is [Store.ChangeOptions] from the options as they are.
func (s *Store) SetOptions(o Options) { s.ChangeOptions(s.profile.Options, o) }

// ChangeOptions saves whatever differs between from and to. The other options
// become as they are in the save, where another copy of the game may have changed them.
func (s *Store) ChangeOptions(from, to Options) {
	to.MusicVolume, to.EffectsVolume = volume(to.MusicVolume), volume(to.EffectsVolume)
	s.profile.Options = s.profile.Options.with(from, to)
	s.locked(s.save)
}

// Refresh takes in what other copies of the game have saved. It writes nothing,
// and leaves any trouble for the next change to report.
func (s *Store) Refresh() {
	if s.medium == nil {
		return
	}
	data, err := s.medium.read()
	if saved, damage := decode(data); err == nil && damage == nil {
		s.take(saved)
	}
}

// take merges a save into the profile, keeping the changes that are not yet in it.
func (s *Store) take(saved profile) {
	s.profile.takeRecords(saved)
	s.profile.Tunings = saved.Tunings.after(s.retuned)
	saved.Options.FullScreen = s.synced.FullScreen // one window does not follow another into it
	s.profile.Options, s.synced = saved.Options.with(s.synced, s.profile.Options), saved.Options
}

func volume(v float64) float64 {
	if v > 0 { // which NaN is not
		return min(v, 1)
	}
	return 0
}

// BestTime returns the least time in which a level has been won, if it has.
func (s *Store) BestTime(level string) (best time.Duration, won bool) {
	seconds, won := s.profile.BestTimes[level]
	return time.Duration(math.Round(seconds * float64(time.Second))), won
}

// RecordTime notes that a level was won, and reports whether that is a new best.
func (s *Store) RecordTime(level string, took time.Duration) bool {
	if !possibleTime(took.Seconds()) || !s.profile.noteTime(level, took.Seconds()) {
		return false
	}
	s.locked(s.save)
	return s.profile.BestTimes[level] == took.Seconds() // another copy may have done better
}

// BestDistance returns the longest endless run in metres, or 0.
func (s *Store) BestDistance() float64 { return s.profile.BestDistance }

// RecordDistance notes an endless run, and reports whether it is a new best.
func (s *Store) RecordDistance(metres float64) bool {
	return s.recordDistance(&s.profile.BestDistance, metres)
}

func (s *Store) recordDistance(best *float64, metres float64) bool {
	if math.IsNaN(metres) || math.IsInf(metres, 0) || metres <= *best {
		return false
	}
	*best = metres
	s.locked(s.save)
	return *best == metres
}

// locked does a job on the medium, and warns of the first that fails.
func (s *Store) locked(job func() error) {
	if s.medium == nil {
		return
	}
	unlock, err := s.medium.lock()
	if err == nil {
		err = job()
		unlock()
	}
	if err != nil && !s.warned {
		s.warned = true
		s.warn(fmt.Errorf("%s: tuned weapons, records and options will not be saved: %w", s.medium, err))
	}
}

// save merges with what another copy of the game may have saved meanwhile.
func (s *Store) save() error {
	saved, err := s.load()
	if err != nil {
		return err
	}
	saved.takeRecords(s.profile)
	saved.Options = saved.Options.with(s.synced, s.profile.Options)
	saved.Tunings = saved.Tunings.after(s.retuned)
	data, err := saved.encode()
	if err != nil {
		return err
	}
	if err := s.medium.write(data); err != nil {
		return err
	}
	s.synced, s.retuned = s.profile.Options, nil
	s.take(saved)
	return nil
}

// load returns what is saved now, or our own profile if nothing sound is. It
// fails if the medium holds something that must not be overwritten.
func (s *Store) load() (profile, error) {
	data, err := s.medium.read()
	if errors.Is(err, fs.ErrNotExist) {
		return s.profile, nil
	}
	if err != nil {
		return profile{}, err
	}
	saved, damage := decode(data)
	if damage == nil || errors.Is(damage, errLaterVersion) {
		return saved, damage
	}
	name, err := s.medium.setAside()
	if err != nil {
		return profile{}, fmt.Errorf("it is damaged (%w) and cannot be set aside: %w", damage, err)
	}
	s.warn(fmt.Errorf("%s is damaged (%w); it is kept as %s, and a new save begins", s.medium, damage, name))
	return s.profile, nil
}
