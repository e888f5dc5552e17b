package spawn

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
	"kniferunner/world"
)

// Among a spawner's foes, these words stand for all of the roster that gets about in that way.
const (
	walking = "walking"
	flying  = "flying"
)

// rosterAt returns the enemies of a depth. Those that the level's files have added are always among them.
func rosterAt(depth int, kinds *world.Catalogue) (classes []world.Class) {
	for _, r := range roster {
		if r.from <= depth && min(depth, len(ladder)-1) <= r.to {
			classes = append(classes, r.class)
		}
	}
	builtIn := world.Classes()
	for _, class := range enemies(kinds) {
		if is := kinds.Kind(class).Traits; !is.Boss && !is.Defends && !slices.Contains(builtIn, class) {
			classes = append(classes, class)
		}
	}
	return classes
}

func enemies(kinds *world.Catalogue) []world.Class {
	return slices.DeleteFunc(kinds.Classes(), func(c world.Class) bool { return !kinds.Kind(c).Traits.Enemy })
}

// foesOf returns what a spawner chooses from.
func (f *filler) foesOf(spawner *world.Thing) (classes []world.Class, err error) {
	for name := range strings.SplitSeq(strings.ToLower(spawner.Foes), ",") {
		name = strings.TrimSpace(name)
		switch {
		case name == "":
		case f.kinds.Kind(world.Class(name)).Traits.Enemy:
			classes = append(classes, world.Class(name))
		case name == walking, name == flying:
			isOther := func(c world.Class) bool { return f.kinds.Kind(c).Traits.Flies != (name == flying) }
			classes = append(classes, slices.DeleteFunc(slices.Clone(f.roster), isOther)...)
		default:
			return nil, f.unknownFoe(name)
		}
	}
	if len(classes) == 0 {
		return f.roster, nil
	}
	return classes, nil
}

func (f *filler) unknownFoe(name string) error {
	names := []string{walking, flying}
	for _, class := range enemies(f.kinds) {
		names = append(names, string(class))
	}
	return fmt.Errorf("its foes name %s, which is no enemy; %s", suggest.Quote(name), suggest.Fix(name, names))
}

// cost returns the points that an enemy takes. It follows from the actor's table, so a user's own has a fair one.
func (f *filler) cost(class world.Class) float64 {
	const healthPerPoint, damagePerPoint, gun = 10, 16, 5
	kind := f.kinds.Kind(class)
	points := max(1, kind.Health/healthPerPoint+kind.ContactDamage/damagePerPoint)
	if kind.Traits.Shoots {
		points += gun
	}
	for _, brood := range kind.Type.Spawns() {
		points += float64(brood.Count)
	}
	return points
}
