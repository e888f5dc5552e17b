package measure

import (
	"reflect"
	"slices"

	"kniferunner/internal/core/param"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

const (
	// MaxDistance is the farthest that a target may stand, in metres.
	MaxDistance = 100
	// CrowdSize is how many of its class a crowd has.
	CrowdSize = 20
)

// A Target stands on the ground ahead of the shooter. It moves and stings as it does in
// play, but holds its fire, as a shooter who never dodges would soon be dead.
type Target struct {
	Class    world.Class // one of [Targets]
	Distance float64     // m from the muzzle to its near side, at first
	Crowd    bool        // There are [CrowdSize] of them in a row, and all must be killed.
}

func (t Target) count() int {
	if t.Crowd {
		return CrowdSize
	}
	return 1
}

// Targets lists the classes that have health, with those of some changed or added actors. It
// leaves out the built-in bosses that held fire cannot beat.
func Targets(actors ...actor.Type) []world.Class {
	classes := (&world.Level{Actors: actors}).Catalogue()
	return slices.DeleteFunc(classes.Classes(), func(c world.Class) bool {
		return classes.Kind(c).Health == 0 || c.Traits().Staged && actor.Find(actors, string(c)) == nil
	})
}

// An arena is a field with a target on it.
type arena struct {
	*field
	target Target
	kind   *world.Kind
	mortal *rewinder // In this world the target has its usual health.
}

func newArena(f *field, target Target) (arena, error) {
	a := arena{field: f, target: target, kind: (&world.Level{Actors: f.Actors}).Catalogue().Kind(target.Class)}
	w, err := a.newWorld(a.kind.Health)
	if err != nil {
		return arena{}, err
	}
	a.mortal = newRewinder(w)
	return a, nil
}

// newWorld gives each target this much health.
func (a arena) newWorld(health float64) (*world.World, error) {
	// A crowd stands shoulder to shoulder, or closer if the view would not hold it.
	room := a.reach() - a.target.Distance - a.kind.Size.X
	pitch := min(a.kind.Size.X, max(room, 0)/CrowdSize)
	things := make([]world.Thing, a.target.count())
	for i := range things {
		feet := physics.Vec{X: a.stand + muzzleReach + a.target.Distance + a.kind.Size.X/2 + float64(i)*pitch, Y: floor}
		things[i] = world.Thing{Class: a.target.Class, Area: physics.Rect{Min: feet, Max: feet}, Health: health}
	}
	disguised := *a.field
	disguised.weapons = disguise(a.weapons)
	return disguised.newWorld(things...)
}

// reach returns the metres from the muzzle to the edge of the view.
func (a arena) reach() float64 {
	if a.stand == middleStand {
		return world.ViewWidth / 2
	}
	return world.ViewWidth - a.stand - muzzleReach
}

// standsStill reports whether the target never moves or changes its state by itself.
func (a arena) standsStill() bool {
	t := a.kind.Type
	return t == nil || t.Body == actor.Still && len(t.States) == 0
}

func (a arena) destroys(e world.Event) bool {
	return e.Kind == world.Destroyed && e.Class == a.target.Class
}

// disguise renames weapons, so that an enemy goes unarmed even when its own is measured.
func disguise(weapons []weapon.Weapon) []weapon.Weapon {
	const prefix = "the player's "
	weapons = slices.Clone(weapons)
	for i := range weapons {
		w := &weapons[i]
		w.Name = prefix + w.Name
		for _, row := range param.Table {
			field := row.In(w)
			namesWeapon := field.Kind() == reflect.String && row.Choices == nil && row.Name != "kind"
			if namesWeapon && field.String() != "" {
				field.SetString(prefix + field.String())
			}
		}
	}
	return weapons
}
