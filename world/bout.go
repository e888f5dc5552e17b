package world

import (
	"math"
	"slices"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// A Stance is what a boss is doing. While it lasts, the signal CLASS.STANCE is on.
type Stance string

// A stanceDef is one step of a boss's fight.
type stanceDef struct {
	name     Stance
	seconds  float64 // after which then gives the next
	stings   bool    // its body hurts
	strikes  bool    // the area that it has threatened hurts
	restocks bool    // it brings back the ring's weights and barrels

	begin  func(*World, *entity) // or nil
	during func(*World, *entity) // in each tick, or nil
	then   func(*entity) Stance
}

func always(next Stance) func(*entity) Stance { return func(*entity) Stance { return next } }

// A bout is how far a boss has come in its fight.
type bout struct {
	stance   *stanceDef
	ticks    int
	count    int         // of a move that it repeats
	from, to physics.Vec // of its present move
	frailty  float64     // times a bullet's damage that it takes in this tick
	battered bool        // by a weight or a barrel, in the last tick
}

func (b *bout) hash(h *hash.Sum) {
	if b.stance != nil {
		h.Text(string(b.stance.name))
		h.Ints(b.ticks, b.count)
		h.Vecs(b.from, b.to)
	}
}

// progress returns the share of the stance that has passed.
func (b *bout) progress() float64 { return min(1, float64(b.ticks)*physics.Tick/b.stance.seconds) }

// bossPhases is how many equal parts a boss's health has. No opening is worth more than one.
const bossPhases = 3

// boss completes a kind that fights by its stances, from the first. It stands on the
// floor where its level places it, and ground does not stop it.
func boss(k kind) kind {
	k.gait, k.traits.Boss, k.traits.Staged = drifts, true, true
	k = enemy(k)
	k.properties = []*Property{&healthProperty, &groupProperty, &delayProperty}
	k.body = func(p prefab) physics.BodyDef {
		return physics.BodyDef{Motion: physics.Kinematic, HitBox: p.shape(), Layer: enemyLayer}
	}
	k.touched = touchBoss
	k.destroyed = func(w *World, e *entity) {
		e.spawn.turn(false)
		w.weapons.StopPatterns()
		w.clearHostileBullets()
	}
	return k
}

func (w *World) clearHostileBullets() {
	for b := range w.weapons.Bullets.All {
		if Hostile(b.Identity()) {
			b.Stop()
		}
	}
}

func touchBoss(w *World, e *entity) {
	s, flinch := e.bout.stance, physics.Vec{X: w.sideOf(e) * flinchBack, Y: flinchUp}
	switch {
	case s == nil:
	case s.strikes && e.Threat.Overlaps(w.player.Area().Grow(-mercy)):
		w.hurtPlayer(e.kind.sting, flinch)
	case s.stings:
		w.sting(e, flinch)
	}
}

// Stings reports whether the actor would now hurt a player who touched it.
func (a Actor) Stings() bool {
	k := a.Class.kind()
	if i := k.stanceIndex(a.Stance); i >= 0 {
		return k.stances[i].stings
	}
	return k.traits.Harmful
}

func (k *kind) stanceIndex(name Stance) int {
	return slices.IndexFunc(k.stances, func(s stanceDef) bool { return s.name == name })
}

func (k *kind) signalOf(s *stanceDef) string { return string(k.class) + "." + string(s.name) }

// fight gives a boss its tick.
func (w *World) fight(e *entity) {
	b := &e.bout
	clear(e.mind.Triggers)
	w.check(e.body.SetVelocity(physics.Vec{}))
	phase := min(int((1-e.Health/e.FullHealth)*bossPhases+1e-9), bossPhases-1)
	switch b.ticks++; {
	case b.stance == nil:
		e.Phase, b.to = phase, e.Position
		w.take(e, e.kind.stances[0].name)
	case phase != e.Phase:
		e.Phase = phase
		w.report(Event{Kind: Alarmed, At: e.Position, Class: e.Class})
		fallthrough
	case b.progress() == 1:
		w.take(e, b.stance.then(e))
	}
	if b.frailty = 0; b.stance.during != nil {
		b.stance.during(w, e)
	}
	b.battered, e.StanceLeft = false, (1-b.progress())*b.stance.seconds
}

// take puts a boss into a stance. A threat lasts only into one that strikes.
func (w *World) take(e *entity, name Stance) {
	b, p, i := &e.bout, e.spawn, e.kind.stanceIndex(name)
	b.stance, b.ticks, b.from, e.Stance = &e.kind.stances[i], 0, e.Position, name
	p.turn(false)
	p.signal = p.stanceSignals[i]
	p.turn(true)
	if e.Striking = b.stance.strikes; !e.Striking {
		e.Threat = physics.Rect{}
	}
	if b.stance.begin != nil {
		b.stance.begin(w, e)
	}
	e.Poised = !e.Striking && e.Threat != physics.Rect{}
}

// bears returns how much of a bullet's damage a thing takes.
func (e *entity) bears(damage float64) float64 {
	if e.kind.stances == nil {
		return damage
	}
	last := e.FullHealth * float64(bossPhases-1-e.Phase) / bossPhases // at which this phase ends
	return max(0, min(damage*e.bout.frailty, e.Health-last))
}

// ring returns where a boss fights: from its floor up, as wide as the area that has
// locked the player in, or else as the view.
func (w *World) ring(e *entity) physics.Rect {
	home := e.spawn.home()
	area, locked := w.Arena()
	if !locked || !area.Contains(home) {
		area = viewAt(home)
	}
	area.Min.Y = home.Y - e.Size.Y/2
	return area
}

// nearPlayer returns where a boss would stand to be nearest to the player, with its
// middle some metres inside its ring.
func (w *World) nearPlayer(e *entity, margin float64) physics.Vec {
	ring := w.ring(e)
	reach := max(0, ring.Size().X/2-margin)
	return physics.Vec{X: ring.Centre().X + min(max(w.player.Position.X-ring.Centre().X, -reach), reach), Y: e.spawn.home().Y}
}

// sideOf returns −1 if the player is to the left of a thing, and otherwise 1.
func (w *World) sideOf(e *entity) float64 { return math.Copysign(1, w.player.Position.X-e.Position.X) }

func (w *World) facePlayer(e *entity) { e.Facing = w.sideOf(e) }

// moveTo has a boss reach a point in this tick.
func (w *World) moveTo(e *entity, point physics.Vec) {
	w.check(e.body.SetVelocity(point.Sub(e.Position).Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed)))
}

// leap takes a boss through its move, in an arc of some height.
func (w *World) leap(e *entity, height float64) {
	b := &e.bout
	t := b.progress()
	w.moveTo(e, b.from.Lerp(b.to, t).Add(physics.Vec{Y: 4 * height * t * (1 - t)}))
}

// threaten marks an area on a boss's floor, between two places and of some height.
func (w *World) threaten(e *entity, x0, x1, height float64) {
	floor := w.ring(e).Min.Y
	e.Threat = physics.Rect{Min: physics.Vec{X: min(x0, x1), Y: floor}, Max: physics.Vec{X: max(x0, x1), Y: floor + height}}
}

// pull sets one of an enemy's triggers.
func (e *entity) pull(gun int, aim physics.Vec, pulled bool) {
	e.mind.Triggers[gun] = mind.Trigger{Pulled: pulled, Aim: aim}
}

// thud tells of a boss's whole weight meeting the floor.
func (w *World) thud(e *entity) {
	const momentum = 1200 // N·s
	at := physics.Vec{X: e.Position.X, Y: w.ring(e).Min.Y}
	w.report(Event{Kind: Crashed, At: at, Direction: physics.Vec{Y: -1}, Amount: momentum, Class: e.Class})
}
