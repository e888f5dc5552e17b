// Package arsenal fires weapons in a game of your own. One call turns each
// [weapon.Weapon] into a manufacturer and a filled pool, and its fields then take
// effect: patterns are played, shots lock on, and bullets set off other weapons. Package world
// fires its weapons with the same code, but nothing else of the game is needed here. Health and
// movement are your game's, so it deals Burn and Chill, gives Dash a meaning, and calls [Arsenal.Killed].
//
// To set up, call [New], and keep a [weapon.Gun] for each shooter.
//
// In each tick, in this order:
//
//	gun.Request()                    // while the trigger is down
//	arms.Update(&gun, from, 0, body) // for every gun
//	hits, err := arms.Step()         // steps the world too: deal the hits' damage
//	arms.Bullets().Reclaim(view)
//
// To draw, range over the bullets' All. Each bullet's name is its weapon's, whose Sprite
// is yours to give a meaning.
//
// An arsenal is in every snapshot of its world; see [physics.World.Save]. Guns are yours,
// so add each with [physics.Keep].
package arsenal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// A Def describes an arsenal. Only Weapons is needed.
type Def struct {
	Weapons []weapon.Weapon
	// Guns says, by a weapon's name, how many guns hold it at once, if more than one. A
	// pool has room for all of them to fire without pause, and for each bullet to last its
	// whole lifetime, unless the weapon sets its Pool.
	Guns map[string]int
	// Sides gives, for each side that shoots, what all its shots share: their layers, and
	// TopDown. A side's index is the Tag of its bullets. Its patterns aim at what it Seeks,
	// or along the shot if it names nothing. With none, there is one plain side.
	Sides []bullet.Shot
	// Kinds are kinds of bullet of your own, which a weapon's Kind may name besides
	// [bullet.Kinds]. Each gives a shape, a density, a Steer function, and what the weapon
	// leaves at zero of its flight; see [weapon.Weapon.Explicit].
	Kinds map[string]bullet.Manufacturer
	Seed  uint64 // Each Jitter and $rand follows from it.
}

// An Arsenal is some weapons and the pools of their bullets.
type Arsenal struct {
	space *physics.World
	set   *firing.Set
	fault error // This is the first since the last step.
}

// New builds every body that the weapons will need. A weapon with a Pattern takes the
// speeds and directions of its bullets from that.
func New(space *physics.World, def Def) (*Arsenal, error) {
	if space == nil {
		return nil, errors.New("arsenal: there is no world to fire in; make one with physics.NewWorld or physics.Adopt")
	}
	def.Weapons = firing.Complete(def.Weapons, def.Kinds)
	makers, err := firing.Manufacturers(def.Weapons, def.Kinds)
	if err != nil {
		return nil, err
	}
	sizes, err := def.sizes()
	if err != nil {
		return nil, err
	}
	if len(def.Sides) == 0 {
		def.Sides = []bullet.Shot{{}}
	}
	sides := make([]firing.Side, len(def.Sides))
	for i, shot := range def.Sides {
		sides[i] = firing.Side{Shot: shot, Cover: ^shot.Ignores}
	}
	a := &Arsenal{space: space}
	a.set = firing.NewSet(space, sides, rand.NewPCG(def.Seed, 0))
	a.set.Seed(def.Seed, 0)
	if err := a.set.Stock(def.Weapons, makers, sizes); err != nil {
		return nil, err
	}
	space.OnSave(func(s *physics.Snapshot) { physics.Keep(s, &a.fault) })
	return a, nil
}

func (def *Def) sizes() ([]int, error) {
	for _, name := range slices.Sorted(maps.Keys(def.Guns)) {
		if firing.Index(def.Weapons, name) < 0 {
			return nil, fmt.Errorf("arsenal: there are guns for the weapon %q, but there is none of that name", name)
		}
		if guns := def.Guns[name]; guns < 0 {
			return nil, fmt.Errorf("arsenal: there are %d guns for the weapon %q; the least is 0", guns, name)
		}
	}
	if err := firing.CheckChains(def.Weapons); err != nil {
		return nil, err
	}
	need := firing.NewDemand(def.Weapons, firing.Scene{Wood: true})
	for i, w := range def.Weapons {
		if firing.Index(def.Weapons, w.Name) != i {
			return nil, fmt.Errorf("arsenal: two weapons are named %q", w.Name)
		}
		need.Add(i, max(1, def.Guns[w.Name]), firing.Stance{})
	}
	for i, w := range def.Weapons {
		need.AllowForGathering([]int{i}, max(1, def.Guns[w.Name]))
	}
	return need.Sizes()
}

// Weapon returns the weapon of a name, for a gun to hold, or nil if there is none. It is
// only to be read.
func (a *Arsenal) Weapon(name string) *weapon.Weapon { return a.set.Find(name) }

// Bullets returns the manager of the bullets, to draw, find, recall and reclaim them. Its
// Update is called by [Arsenal.Step].
func (a *Arsenal) Bullets() *bullet.Manager { return a.set.Bullets }

// Update runs a gun of a side for a tick, and reports whether it fired. The gun's weapon
// must come from [Arsenal.Weapon]. The shooter's body may be nil. If not, its own bullets
// never hit it, Recoil is added to its velocity, and its patterns stop when it turns inactive.
func (a *Arsenal) Update(gun *weapon.Gun, from weapon.Shooter, side int, body *physics.Body) (fired bool) {
	w := gun.Weapon
	if _, requested := gun.Pending(); w == nil && requested > 0 {
		a.fail(errors.New("arsenal: a gun was asked to fire with no weapon; Arsenal.Weapon gives nil for an unknown name"))
	}
	if w != nil && !slices.Contains(a.set.All, w) {
		a.fail(fmt.Errorf("arsenal: a gun holds a weapon %q that did not come from Arsenal.Weapon", w.Name))
		return false
	}
	fired = a.hasSide(side) && a.set.Update(gun, from, side, body)
	if fired && body != nil && w.Recoil > 0 {
		kick := cmp.Or(from.Aim.Unit(), physics.Vec{X: 1}).Scale(w.Recoil)
		a.fail(body.SetVelocity(body.Velocity().Sub(kick).Limit(physics.MaxSpeed)))
	}
	return fired
}

// Step plays the patterns, steps the world, and fires what the bullets set off. It returns
// the hits of [bullet.Manager.Update], and the first fault since the last step, such as a
// mistake in a pattern. A full pool is no fault. Play can go on regardless.
func (a *Arsenal) Step() ([]bullet.Hit, error) {
	a.set.RunPatterns()
	a.space.Step()
	hits := a.set.Bullets.Update()
	for _, hit := range hits {
		if a.set.Find(hit.Name).HasPayload() && a.hasSide(hit.Tag) {
			a.set.SetOff(hit)
		}
	}
	err := cmp.Or(a.fault, a.set.LaunchErr, a.set.PatternErr)
	a.fault = nil
	a.set.LaunchErr = nil
	a.set.PatternErr = nil
	return hits, err
}

// Killed fires the OnKill of the weapon whose hit, one of the latest step's, has killed its Target.
// Call it before that body is moved or destroyed.
func (a *Arsenal) Killed(hit bullet.Hit) {
	if a.set.Find(hit.Name) == nil || hit.Target == nil {
		a.fail(errors.New("arsenal: Killed needs a hit that Step returned, with a Target"))
		return
	}
	var shooter *physics.Body
	if b := hit.Handle.Bullet(); b != nil {
		shooter = b.Shooter()
	}
	if a.hasSide(hit.Tag) {
		a.set.SetOffKill(hit, shooter)
	}
}

// StopPatterns ends every pattern that has been started. Their bullets fly straight on.
func (a *Arsenal) StopPatterns() { a.set.StopPatterns() }

func (a *Arsenal) hasSide(side int) bool {
	has := side >= 0 && side < len(a.set.Sides)
	if !has {
		a.fail(fmt.Errorf("arsenal: a shot is of side %d; the sides are 0 to %d", side, len(a.set.Sides)-1))
	}
	return has
}

func (a *Arsenal) fail(err error) {
	if a.fault == nil {
		a.fault = err
	}
}
