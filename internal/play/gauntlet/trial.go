package gauntlet

import (
	"slices"
	"strconv"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A Trial is a build in a bare room, in the hands of a player who stands, aims at the nearest enemy
// and holds fire. The enemies come again for ever. It is a card's live picture, and it is how a build is measured.
type Trial struct {
	World *world.World
}

// These are in metres.
const (
	trialFloor   = 2.0
	trialShooter = 13.0
)

// TrialView returns the part of a trial's room where most happens.
func TrialView() physics.Rect {
	return physics.Rect{Min: physics.Vec{X: trialShooter - 3, Y: trialFloor - 1}, Max: physics.Vec{X: trialShooter + 16, Y: trialFloor + 9}}
}

// NewTrial sets some weapons, of which the first is in hand, against a crowd with some health each.
func NewTrial(weapons []weapon.Weapon, health float64) (*Trial, error) {
	return newTrial(weapons, crowd(health))
}

func newTrial(weapons []weapon.Weapon, things []world.Thing) (*Trial, error) {
	const bodies, undying = 250, 1e9
	player := actor.Builtin()[0]
	player.Health = undying
	room := &world.Level{
		Size: physics.Vec{X: world.ViewWidth, Y: world.ViewHeight}, Start: physics.Vec{X: trialShooter, Y: trialFloor},
		Ground: [][]physics.Vec{{{}, {X: world.ViewWidth}, {X: world.ViewWidth, Y: trialFloor}, {Y: trialFloor}}},
		Things: append(slices.Clone(things), world.Thing{Class: world.Exit, When: "never"}), // With none, a recoil could win.
		Actors: []actor.Type{player},
	}
	w, err := world.New(room, world.Settings{Weapons: thinnedTo(bodies, weapons), Engine: physics.Swept})
	return &Trial{w}, err
}

// Step plays one tick.
func (t *Trial) Step() { t.World.Do(autopilot.StandAndFire(t.World)) }

// crowd returns enemies that close in along the floor and through the air, each a wave of its own.
func crowd(health float64) (things []world.Thing) {
	const members, returnsAfter = 12, 500 * time.Millisecond
	room := physics.Rect{Max: physics.Vec{X: world.ViewWidth, Y: world.ViewHeight}}
	for i := range members {
		column, row := i/2, i%2*(1+i/2%3)
		class, feet := world.Walker, physics.Vec{X: trialShooter + 8 + 1.4*float64(column), Y: trialFloor + 2*float64(row)}
		switch {
		case i == members-1: // It spits, so that a build can show that it stops shots.
			class = world.Flyer
		case row > 0:
			class = "gnat"
		case column%2 == 0:
			class = world.Jumper
		}
		group := strconv.Itoa(i)
		things = append(things,
			world.Thing{Class: class, Area: physics.Rect{Min: feet, Max: feet}, Health: health, Group: group},
			world.Thing{Class: world.Wave, Area: room, Group: group, Period: returnsAfter},
		)
	}
	return things
}

// giant returns one large target that drifts from arm's length to a boss's usual distance, and back.
func giant() []world.Thing {
	const side, undying = 3.5, 1e9
	return []world.Thing{{
		Class: world.Dummy, Area: physics.RectAt(physics.Vec{X: trialShooter + 3.5, Y: trialFloor + 2}, physics.Vec{X: side, Y: side}),
		Health: undying, Travel: physics.Vec{X: 8, Y: 4}, Period: trialSeconds * time.Second,
	}}
}

// Figures are what a build does in a second.
type Figures struct {
	Lone    float64 // It deals this damage to one large target.
	Crowd   float64 // It takes this much health from a crowd, not counting what is wasted on the dying.
	Hurt    float64 // That crowd takes this much from the player.
	Bullets float64 // It throws so many, with all that they set off.
}

// trialSeconds is how long a measure takes.
const trialSeconds = 5

// Measure returns the figures of some weapons, against a crowd with some health each.
func Measure(weapons []weapon.Weapon, health float64) (Figures, error) {
	m, err := newMeasurement(weapons, health)
	if err != nil {
		return Figures{}, err
	}
	for !m.done() {
		m.step()
	}
	return m.figures(), nil
}

// A measurement is a [Measure] that is under way.
type measurement struct {
	lone, many *Trial
	health     float64
	ticks      int
}

func newMeasurement(weapons []weapon.Weapon, health float64) (*measurement, error) {
	lone, err := newTrial(weapons, giant())
	if err != nil {
		return nil, err
	}
	many, err := NewTrial(weapons, health)
	if err != nil {
		return nil, err
	}
	return &measurement{lone: lone, many: many, health: health}, nil
}

func (m *measurement) done() bool { return m.ticks >= trialSeconds*physics.TicksPerSecond }

func (m *measurement) step() {
	m.lone.Step()
	m.many.Step()
	m.ticks++
}

func (m *measurement) figures() Figures {
	many := m.many.World
	taken := float64(many.Score().Kills) * m.health
	for a := range many.Actors {
		taken += a.FullHealth - a.Health
	}
	player, counts := many.Player(), many.Bullets().Counts()
	return Figures{
		Lone: m.lone.World.Score().Damage / trialSeconds, Crowd: taken / trialSeconds,
		Hurt: (player.FullHealth - player.Health) / trialSeconds, Bullets: float64(counts.Fired+counts.Thinned) / trialSeconds,
	}
}
