package level

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// Recorded returns the level to draw for the rules that a replay holds. It reads no file. A
// built-in level has its own art for as long as that shows the same ground. Any other is
// drawn as plain shapes.
func Recorded(name string, builtIn bool, rules *world.Level) *Level {
	if builtIn && isBuiltInMap(name) {
		l, err := Load(name, Options{})
		if err == nil && l.depicts(rules) {
			l.Rules = rules
			l.places = places{file: name}
			return l
		}
	}
	return Bare(name, rules)
}

// depicts reports whether the level's art is true of other rules.
func (l *Level) depicts(rules *world.Level) bool {
	for i := range l.Art.things {
		if i >= len(rules.Things) || !sameThing(&l.Rules.Things[i], &rules.Things[i]) {
			return false
		}
		if l.Art.ShowsMaterial(i) && l.Rules.Things[i].Material != rules.Things[i].Material {
			return false
		}
	}
	return slices.EqualFunc(plainShapes(l.Rules), plainShapes(rules), func(a, b Plain) bool {
		return a.Kind == b.Kind && a.Material == b.Material && slices.EqualFunc(a.Points, b.Points, samePlace)
	})
}

func sameThing(a, b *world.Thing) bool {
	return a.Class == b.Class && samePlace(a.Area.Min, b.Area.Min) && samePlace(a.Area.Max, b.Area.Max)
}

// samePlace allows for builds that round differently as they read a map.
func samePlace(a, b physics.Vec) bool {
	const unseen = 1e-6 // m
	return a.Sub(b).Len() < unseen
}
