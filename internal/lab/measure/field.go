package measure

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The firing ground, in metres.
const (
	fieldWidth  = 5 * world.ViewWidth
	floor       = 2.0
	muzzleReach = 0.5 // from the shooter's centre
	// Here, a bullet flies exactly the view's width before the camera reclaims it.
	leftStand = bullet.Margin - muzzleReach
	// Here, there is room for what flies backwards too.
	middleStand = fieldWidth / 2
)

// endlessHealth is the most that a level allows.
const endlessHealth = 1e12

// A field is the flat ground on which one weapon is tried.
type field struct {
	Options
	weapon   weapon.Weapon
	weapons  []weapon.Weapon // it, and all that it sets off
	waits    waits
	stand    float64             // where the shooter is, m
	cramped  bool                // one of its bullets has flown off the field's left end
	airborne int                 // ticks from one press until the last bullet that comes of it ends
	progress func(share float64) // of the present trial
}

func newField(w weapon.Weapon, others []weapon.Weapon) *field {
	f := &field{weapon: w, weapons: weapon.Chain(w, others), stand: leftStand}
	f.waits = waits{delay: w.Delay, reload: w.Reload}
	const straightUp = 90 // degrees
	if w.Count > 1 && math.Abs(w.Angle)+w.Spread/2 > straightUp {
		f.stand = middleStand
	}
	return f
}

// growPoolsOnDemand starts each pool that may grow with one body. Its full size allows for
// the worst that any level could do, and may take far longer to build than to fire.
func (f *field) growPoolsOnDemand() {
	for i := range f.weapons {
		w := &f.weapons[i]
		if bullet.WhenFull(w.WhenFull) == bullet.Grow && !patterned(*w) {
			w.Pool = 1
		}
	}
}

func patterned(w weapon.Weapon) bool { return w.Pattern != weapon.Pattern{} }

func (f *field) newWorld(things ...world.Thing) (*world.World, error) {
	return world.New(&world.Level{
		Size:   physics.Vec{X: fieldWidth, Y: world.ViewHeight},
		Start:  physics.Vec{X: f.stand, Y: floor},
		Ground: [][]physics.Vec{{{}, {X: fieldWidth}, {X: fieldWidth, Y: floor}, {Y: floor}}},
		Things: things,
		Actors: f.Actors,
	}, world.Settings{Weapons: f.weapons, Weapon: f.weapons[0].Name, Seed: f.Seed})
}

// watchBehind notes whether the last step lost a bullet for want of room behind the shooter.
func (f *field) watchBehind(w *world.World) {
	f.cramped = f.cramped || slices.ContainsFunc(w.Events(), func(e world.Event) bool {
		return e.Kind == world.Reclaimed && e.Weapon == f.weapon.Name && e.At.X < 0
	})
}

func (f *field) hasPattern() bool { return slices.ContainsFunc(f.weapons, patterned) }
