// Package sim has the little that every system shares: the level, the physics world, the clocks,
// the score, the random source and this tick's events.
package sim

import (
	"errors"
	"math/rand/v2"
	"slices"

	"kniferunner/internal/snapshot"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// A Sim is one level being simulated.
type Sim struct {
	Level   *def.Level
	Classes *def.Catalogue
	Space   *physics.World
	Endless bool

	state  state
	events []def.Event
	fault  error
}

type state struct {
	tick    int // It counts from the load.
	clock   int // It counts from the latest restart.
	held    def.Input
	outcome def.Outcome
	score   def.Score
	rng     rand.PCG
}

// New returns a simulation of a level that has nothing built in it.
func New(level *def.Level, classes *def.Catalogue, engine physics.Engine) (*Sim, error) {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -def.Gravity}, Engine: engine})
	isPiece := func(t def.Thing) bool { return t.Class.Traits().Endless }
	return &Sim{Level: level, Classes: classes, Space: space, Endless: slices.ContainsFunc(level.Things, isPiece)}, err
}

// BeginTick forgets the last tick's events, and returns which of the buttons have just gone down.
func (s *Sim) BeginTick(buttons def.Input) (pressed def.Input) {
	pressed = buttons &^ s.state.held
	s.state.held = buttons
	s.state.tick++
	s.ClearEvents()
	return pressed
}

// AdvanceClock counts a tick in which the level's time passes.
func (s *Sim) AdvanceClock() { s.state.clock++ }

// Restart sets the clock and the score to zero. The seed is mixed with the tick, so that each try
// at an endless level is new.
func (s *Sim) Restart(seed uint64) {
	s.state.rng.Seed(seed, uint64(s.state.tick))
	s.state.clock = 0
	s.state.score = def.Score{}
}

// Tick returns how many ticks have passed since the load.
func (s *Sim) Tick() int { return s.state.tick }

// Clock returns how many have passed since the latest restart.
func (s *Sim) Clock() int { return s.state.clock }

// Held returns the buttons of the latest tick.
func (s *Sim) Held() def.Input { return s.state.held }

// Spared reports whether the assist NoDamage is held.
func (s *Sim) Spared() bool { return s.state.held.Has(def.NoDamage) }

// Outcome returns how the run stands.
func (s *Sim) Outcome() def.Outcome { return s.state.outcome }

// SetOutcome changes that.
func (s *Sim) SetOutcome(outcome def.Outcome) { s.state.outcome = outcome }

// Playing reports whether the level is neither won nor lost.
func (s *Sim) Playing() bool { return s.state.outcome == def.Playing }

// Score returns the score, for a system to add to.
func (s *Sim) Score() *def.Score { return &s.state.score }

// RNG returns the random source of enemies, patterns and the endless level.
func (s *Sim) RNG() *rand.PCG { return &s.state.rng }

// Roll returns a whole number from 0 to n−1 from that source.
func (s *Sim) Roll(n int) int { return int(s.state.rng.Uint64() % uint64(n)) }

// Report adds an event to this tick's.
func (s *Sim) Report(e def.Event) { s.events = append(s.events, e) }

// Events returns this tick's events so far.
func (s *Sim) Events() []def.Event { return s.events }

// ClearEvents forgets them.
func (s *Sim) ClearEvents() { s.events = s.events[:0] }

// ReserveEvents takes the memory for so many more.
func (s *Sim) ReserveEvents(n int) { s.events = slices.Grow(s.events, n) }

// Check keeps the first error of play. A full pool is none.
func (s *Sim) Check(err error) {
	if err != nil && s.fault == nil && !errors.Is(err, bullet.ErrFull) {
		s.fault = err
	}
}

// Err returns that error.
func (s *Sim) Err() error { return s.fault }

// Hash adds the state to a sum.
func (s *Sim) Hash(h *hash.Sum) { h.Word(hash.Of(&s.state)) }

// Save adds the state to a snapshot.
func (s *Sim) Save(to *physics.Snapshot) {
	snapshot.Value(to, &s.state)
	snapshot.Value(to, &s.fault)
	snapshot.Slice(to, &s.events)
}
