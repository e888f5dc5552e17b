// Package gauntlet is the run in which the player builds the weapon: three worlds of four rooms and
// a boss, with a hall between each two.
//
// Every room and every hall is a world of its own, so bodies are built only between two of them. A
// choice is a way out of a hall, and is made with the same buttons as all else. So a world, a script
// and a replay need to know nothing of the rules here.
//
// To play one, give the [State] from [Begin] or from a save to [New]. Then make a world of
// [Gauntlet.Stage], and call [Gauntlet.Leave] once that is won, for as long as the stage goes on.
// A [Picker] makes the choices for the autopilot, and a [Trial] shows and measures a build.
package gauntlet

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
)

// Length is how many rooms a run has.
const Length = 3 * level.RoomsInAWorld

// A Step is what the player is about.
type Step string

// These are the steps, in the order that they come round.
const (
	InRoom  Step = "room"
	AtCards Step = "cards"
	AtDoors Step = "doors"
)

// A State is a run between two of its worlds. Saves hold its JSON, so keys may be added but never renamed.
type State struct {
	Setup
	Step  Step `json:"step"`
	Rooms int  `json:"rooms"` // cleared
	Door  Door `json:"door"`  // It leads to the room that is being played, or has just been.

	Cards  []string `json:"cards,omitempty"` // The player has taken these, in order.
	Wounds float64  `json:"wounds"`
	Hearts int      `json:"hearts"`
	Purse  int      `json:"purse"`

	Offer  []string       `json:"offer,omitempty"` // These cards hang in the hall.
	Doors  []Door         `json:"doors,omitempty"`
	Rare   bool           `json:"rare,omitempty"`  // A boss has left the offer.
	Owed   int            `json:"owed,omitempty"`  // This many more offers follow it.
	Bought int            `json:"bought"`          // It counts the offers that have been paid for.
	Deals  int            `json:"deals"`           // It counts all offers.
	Dealt  map[string]int `json:"dealt,omitempty"` // It counts, by name, how often each card and room has been offered.

	Totals frame.Totals `json:"totals"`
}

// Begin returns the state of a new run.
func Begin(s Setup) State { return State{Setup: s, Step: InRoom} }

// A Source is what runs are made of.
type Source struct {
	Rooms []Room
	// Tune lays the player's own files and flags over a room's config. It may be nil.
	Tune func(tuning.Config) (tuning.Loadout, error)
}

// A Gauntlet is a run in progress.
type Gauntlet struct {
	state  State
	source Source
	tuned  map[string]tuning.Loadout // By a config's digest, this is what Tune has made of it.
	halls  map[string]*level.Level   // They are entered again and again.

	// These are for the next stage.
	news   []string
	taken  *frame.Choice
	resume *physics.Vec
}

var errState = errors.New("the saved run is damaged")

// New takes up a run. It is an error if a card that the run has taken no longer exists.
func New(state State, source Source) (*Gauntlet, error) {
	if err := state.check(); err != nil {
		return nil, err
	}
	g := &Gauntlet{state: state.clone(), source: source, tuned: map[string]tuning.Loadout{}, halls: map[string]*level.Level{}}
	if _, err := g.Build(); err != nil {
		return nil, err
	}
	g.replaceWhatIsGone()
	return g, nil
}

func (s *State) check() error {
	const most = 1_000_000
	switch {
	case s.Tier < 0 || s.Tier > TopTier:
		return fmt.Errorf("there is no tier %d; give one from 0 to %d", s.Tier, TopTier)
	case !slices.Contains([]Step{InRoom, AtCards, AtDoors}, s.Step), s.Rooms >= Length, s.Hearts > mostHearts, !(s.Wounds >= 0),
		min(s.Rooms, s.Hearts, s.Purse, s.Owed, s.Bought, s.Deals, s.Locked) < 0, max(s.Purse, s.Bought, s.Owed) > most,
		len(s.Offer) > cardsInOffer, len(s.Doors) > doorsInHall:
		return errState
	}
	return nil
}

func (s *State) clone() State {
	c := *s
	c.Cards = slices.Clone(s.Cards)
	c.Offer = slices.Clone(s.Offer)
	c.Doors = slices.Clone(s.Doors)
	c.Dealt = map[string]int{}
	maps.Copy(c.Dealt, s.Dealt)
	return c
}

// replaceWhatIsGone deals whatever the state lacks, or names in vain.
func (g *Gauntlet) replaceWhatIsGone() {
	s := &g.state
	isGone := func(d Door) bool { return g.room(d.Room) == nil }
	switch {
	case s.Step == InRoom && isGone(s.Door):
		s.Door.Room = g.dealDoors()[0].Room
	case s.Step != InRoom && (len(s.Doors) == 0 || slices.ContainsFunc(s.Doors, isGone)):
		s.Doors = g.dealDoors()
	}
	if s.Step == AtCards && len(g.cardChoices()) == 0 {
		g.offerCards()
	}
}

// State returns a copy of the run as it was when the present world began.
func (g *Gauntlet) State() State { return g.state.clone() }

// Leave goes on from a world that has been won. The totals are those of the whole run.
func (g *Gauntlet) Leave(f *frame.Frame, totals frame.Totals) {
	g.state.Totals = totals
	g.news = nil
	g.taken = nil
	g.resume = nil
	if g.state.Step == InRoom {
		g.clearRoom(f)
		return
	}
	g.taken = f.Chosen()
	g.resume = new(f.Player.Feet())
	g.take(g.taken, f.Stage.Choices)
}

// A purpose keeps one use of the seed apart from the others, so that shuffling cards changes no room.
type purpose uint64

const (
	forDoors purpose = iota + 1
	forCards
	forPicking
)

func (g *Gauntlet) rng(p purpose, count int) *rand.Rand {
	const bitsOfCount = 32
	return rand.New(rand.NewPCG(g.state.Seed, uint64(p)<<bitsOfCount|uint64(count)))
}
