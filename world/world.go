package world

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// gravity is the pull on crates, bullets and enemies, in m/s².
const gravity = 30.0

// Settings are what a run depends on besides its level and its inputs.
type Settings struct {
	// Weapons are all that exist. With none, there is a plain knife. An enemy
	// whose usual weapon is missing goes unarmed.
	Weapons []weapon.Weapon
	Weapon  string // the one in hand at the start; the first if empty
	Seed    uint64
	Engine  physics.Engine
	// Resume, if set, is where the player's feet are at first. A restart still
	// goes to the level's start.
	Resume *physics.Vec
	// Kinds are kinds of bullet of your own, which a weapon's Kind may name besides
	// [bullet.Kinds]. Each gives a shape, a density, a Steer function, and what the weapon
	// leaves at zero of its flight; see [weapon.Weapon.Explicit].
	Kinds map[string]bullet.Manufacturer
}

// An Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Died    Outcome = "died"
)

// A Score is what the player has done since the level began or was restarted.
type Score struct {
	Ticks    int // until the level was won
	Shots    int // bullets launched
	Hits     int // on things that have health
	OnTarget int // shots that made at least one of those
	Damage   float64
	Kills    int // of enemies and dummies
	Coins    int
	Deaths   int
	Spared   bool    // [NoDamage] has been held in play
	Distance float64 // the farthest right of the start, m
	Secrets  int
}

// A World is one level being played.
type World struct {
	level    *Level
	settings Settings
	space    *physics.World
	weapons  weaponSet
	stage    stage
	road     *road // of an endless level, else nil
	player   player
	camera   camera
	wiring   *wiring
	arena    *group // that has the player locked in, or nil

	dice    rand.PCG
	tick    int // since New
	clock   int // since the last restart
	held    Input
	outcome Outcome
	score   Score
	scored  []bool // by a bullet's body: its present flight is counted as on target
	events  []Event
	fault   error
}

// New loads a level, and builds every body that playing it will need.
func New(level *Level, settings Settings) (*World, error) {
	if err := level.check(); err != nil {
		return nil, err
	}
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -gravity}, Engine: settings.Engine})
	if err != nil {
		return nil, err
	}
	w := &World{level: level, settings: settings, space: space, road: newRoad(level)}
	// What is quick to refuse comes before what is slow to build.
	for _, load := range []func() error{w.loadBlueprints, w.loadWeapons, w.loadGround, w.loadThings, w.loadPlayer} {
		if err := load(); err != nil {
			return nil, err
		}
	}
	start := level.Start
	if settings.Resume != nil {
		start = *settings.Resume
	}
	w.restart(start)
	w.events = w.events[:0]
	if w.fault != nil {
		return nil, w.fault
	}
	return w, nil
}

// Step is [World.Do] with no aim.
func (w *World) Step(in Input) { w.Do(Command{Buttons: in}) }

// Do is the only way that time passes: one tick, with this command.
func (w *World) Do(c Command) {
	pressed := c.Buttons &^ w.held
	w.held, w.events = c.Buttons, w.events[:0]
	w.tick++
	if w.startOver(pressed) {
		return
	}
	w.clock++

	w.moveThings()
	w.controlPlayer(c, pressed)
	w.driveEnemies()
	w.fireWeapons()
	w.weapons.RunPatterns()
	w.stepPhysics()
	w.dealDamage()
	w.touchThings()
	w.runWaves()
	w.obeySignals()
	w.fetchStrays()
	w.moveCamera()
	w.recycleThings()
	w.noteProgress()
	w.reclaimBullets()
}

// Err returns the first value that physics refused in play, which is a fault in the game,
// or else a [kniferunner/bullet/pattern.Error] that showed only in play. The world plays
// on regardless.
func (w *World) Err() error { return cmp.Or(w.fault, w.weapons.Fault) }

func (w *World) check(err error) {
	if err != nil && w.fault == nil && !errors.Is(err, bullet.ErrFull) {
		w.fault = err
	}
}

// Level returns the level that the world was made from.
func (w *World) Level() *Level { return w.level }

// Tick returns how many steps have been taken.
func (w *World) Tick() int { return w.tick }

// Outcome returns how the run stands. Steps after a win or a death still move the
// world, but the player no longer acts.
func (w *World) Outcome() Outcome { return w.outcome }

// Score returns the player's figures.
func (w *World) Score() Score { return w.score }

// Physics returns the physics world, for queries and for drawing its shapes.
func (w *World) Physics() *physics.World { return w.space }

// roll returns a seeded whole number from 0 to n−1.
func (w *World) roll(n int) int { return int(w.dice.Uint64() % uint64(n)) }
