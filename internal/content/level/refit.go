package level

import (
	"math"
	"reflect"
	"slices"

	"kniferunner/internal/core/convex"
	"kniferunner/physics"
	"kniferunner/world"
)

// A shapeKey tells shapes apart, whichever way round their points go.
type shapeKey struct {
	kind     PlainKind
	bounds   physics.Rect
	area     float32 // coarse, since its last bits depend on the order of the points
	material physics.Material
}

func (p Plain) key() shapeKey {
	return shapeKey{p.Kind, p.Bounds, float32(math.Abs(convex.Area(p.Points))), p.Material}
}

func keysOf(shapes []Plain) map[shapeKey]bool {
	keys := map[shapeKey]bool{}
	for _, p := range shapes {
		keys[p.key()] = true
	}
	return keys
}

// Refit gives the level other rules, such as those of an old replay of it, if its art
// would show nothing that they lack, short of their right edge. Whatever else they have is drawn plainly. It
// reports whether it did.
func (l *Level) Refit(rules *world.Level) bool {
	for i := range l.Art.things {
		if i >= len(rules.Things) || !reflect.DeepEqual(l.Rules.Things[i], rules.Things[i]) {
			return false
		}
	}
	other := plainShapes(rules)
	had, has, plain := keysOf(plainShapes(l.Rules)), keysOf(other), keysOf(l.Art.Plain)
	for _, p := range l.Art.Plain {
		p.Material = "" // the ground under a patch
		plain[p.key()] = true
	}
	for key := range had {
		if beyond := key.bounds.Min.X >= rules.Size.X; !has[key] && !plain[key] && !beyond {
			return false
		}
	}
	l.Rules, l.places = rules, places{file: l.places.file}
	// What is left of the old are the pieces of ledges that were joined to others.
	l.Art.Plain = slices.DeleteFunc(l.Art.Plain, func(p Plain) bool { return had[p.key()] })
	for _, p := range other {
		if pictured := had[p.key()] && !plain[p.key()]; !pictured {
			l.Art.Plain = append(l.Art.Plain, p)
		}
	}
	return true
}
