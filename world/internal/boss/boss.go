// Package boss has the behaviours of the bosses that fight by stances. Each is a state machine: a
// list of stances, from the first, in a file of its own.
package boss

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// Behaviours has them by class.
var Behaviours = map[def.Class]*entity.Behaviour{
	def.Scarecrow: behaviourOf(def.Scarecrow, scarecrowStances, nil),
	def.Borer:     behaviourOf(def.Borer, borerStances, defendBorer),
	def.Sovereign: behaviourOf(def.Sovereign, sovereignStances, defendSovereign),
}

// phases is how many equal parts a boss's health has. No opening is worth more than one.
const phases = 3

// A stance is one step of a fight.
type stance struct {
	name     def.Stance
	seconds  float64
	harmful  bool // The boss's body hurts.
	strikes  bool // The area that it has threatened hurts.
	restocks bool // The ring's weights and barrels come back.

	begin  func(fight) // It may be nil.
	during func(fight) // It is called in each tick, and may be nil.
	then   func(fight) def.Stance
}

func always(next def.Stance) func(fight) def.Stance { return func(fight) def.Stance { return next } }

// A machine is the component that says how far a boss has come in its fight.
type machine struct {
	state
	stances []stance
	signals []string // There is one for each stance.
}

// state is plain data.
type state struct {
	begun  bool
	index  int // It is that of the stance.
	ticks  int // They are counted from the stance's start.
	phase  int
	count  int         // It counts a move that is repeated.
	from   physics.Vec // The present move began here.
	to     physics.Vec
	threat physics.Rect

	damageScale float64 // A bullet's damage is multiplied by it in this tick.
	battered    bool    // A weight or a barrel has struck in the last tick.
}

func machineOf(e *entity.Entity) *machine { return e.Component.(*machine) }

func behaviourOf(class def.Class, stances []stance, defend func(*entity.Entity, bullet.Hit) bullet.Defence) *entity.Behaviour {
	var signals []string
	for _, s := range stances {
		signals = append(signals, string(class)+"."+string(s.name))
	}
	build := func(_ *physics.World, rig *entity.Rig, _ entity.Prefab) error {
		rig.Component = &machine{stances: stances, signals: signals}
		return nil
	}
	return &entity.Behaviour{
		Body: body, Build: build, Signals: signals,
		Entered: wake, Think: think, Touch: touch, Destroyed: fall,
		Defend: defend, ScaleDamage: scaleDamage, Impacted: noteBattering, Restocks: restocks,
	}
}

func body(p entity.Prefab) physics.BodyDef {
	return physics.BodyDef{Motion: physics.Kinematic, HitBox: p.Shape(), Layer: def.EnemyLayer}
}

func (m *machine) stance() *stance { return &m.stances[m.index] }

// in reports whether the boss is in a stance.
func (m *machine) in(name def.Stance) bool { return m.begun && m.stance().name == name }

// progress returns the share of the stance that has passed.
func (m *machine) progress() float64 {
	return min(1, float64(m.ticks)*physics.Tick/m.stance().seconds)
}

func (m *machine) Describe(a def.Actor) def.Actor {
	if !m.begun {
		return a
	}
	s := m.stance()
	a.Phase = m.phase
	a.Stance = s.name
	a.StanceLeft = (1 - m.progress()) * s.seconds
	a.Threat = m.threat
	a.Harmful = s.harmful
	a.Striking = s.strikes
	a.Windup = !s.strikes && m.threat != physics.Rect{}
	return a
}

func (m *machine) Hash() uint64 { return hash.Of(&m.state) }

func (m *machine) Save(to *physics.Snapshot) { physics.Keep(to, &m.state) }

func wake(_ *entity.Context, e *entity.Entity) {
	e.Facing = -1
	e.Aim = physics.Vec{X: -1}
	machineOf(e).state = state{}
}

func think(c *entity.Context, e *entity.Entity) {
	const rounding = 1e-9
	f := fight{c, e, machineOf(e)}
	clear(e.Triggers)
	c.Check(e.Body.SetVelocity(physics.Vec{}))
	phase := min(int((1-e.Health/e.FullHealth())*phases+rounding), phases-1)
	f.ticks++
	switch {
	case !f.begun:
		f.begun = true
		f.phase = phase
		f.to = e.Position
		f.enter(f.stances[0].name)
	case phase != f.phase:
		f.phase = phase
		c.Report(def.Event{Kind: def.Alarmed, At: e.Position, Class: e.Class()})
		f.enter(f.stance().then(f))
	case f.progress() == 1:
		f.enter(f.stance().then(f))
	}
	f.damageScale = 0
	if during := f.stance().during; during != nil {
		during(f)
	}
	f.battered = false
}

// enter puts the boss into a stance. A threat lasts only into one that strikes.
func (f fight) enter(name def.Stance) {
	f.index = slices.IndexFunc(f.stances, func(s stance) bool { return s.name == name })
	f.ticks = 0
	f.from = f.Position
	f.HoldSignal(f.signals[f.index])
	s := f.stance()
	if !s.strikes {
		f.threat = physics.Rect{}
	}
	if s.begin != nil {
		s.begin(f)
	}
}

func touch(c *entity.Context, e *entity.Entity) {
	switch m := machineOf(e); {
	case !m.begun:
	case m.stance().strikes && m.threat.Overlaps(c.Player.Hurtbox()):
		c.Player.Hurt(e.Kind.ContactDamage, c.Knockback(e))
	case m.stance().harmful:
		c.DealContactDamage(e, c.Knockback(e))
	}
}

func fall(c *entity.Context, e *entity.Entity) {
	e.SetSignal(false)
	c.StopPatterns()
	c.ClearHostileBullets()
}

// scaleDamage lets no hit take the boss past the end of its phase.
func scaleDamage(e *entity.Entity, damage float64) float64 {
	m := machineOf(e)
	phaseEnd := e.FullHealth() * float64(phases-1-m.phase) / phases
	return max(0, min(damage*m.damageScale, e.Health-phaseEnd))
}

func noteBattering(e *entity.Entity) { machineOf(e).battered = true }

func restocks(c *entity.Context, e *entity.Entity) (physics.Rect, bool) {
	f := fight{c, e, machineOf(e)}
	return f.ring(), f.begun && f.stance().restocks && f.ticks == 0
}
