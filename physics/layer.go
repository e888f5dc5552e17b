package physics

import (
	"cmp"

	"github.com/ByteArena/box2d"
)

// Layers is a set of up to sixteen collision layers, a bit to each. Two things
// collide unless one ignores the other's layer. Projectiles never hit each other.
type Layers uint16

const (
	// AllLayers makes a query see everything.
	AllLayers Layers = 0xFFFF
	// FirstLayer is where a body goes that names no layer.
	FirstLayer Layers = 1
)

// A role says what a fixture is for. It is kept as the fixture's user data.
type role uint8

const (
	solid      role = iota // also every fixture that a user made in box2d
	oneWay                 // solid from above only
	hitBox                 // met by projectiles and queries only
	projectile             // reports what it touches and pushes nothing
)

func newFilter(layer, ignores Layers) box2d.B2Filter {
	if layer == 0 {
		layer = FirstLayer
	}
	return box2d.B2Filter{CategoryBits: uint16(layer), MaskBits: uint16(^ignores)}
}

// filterOf returns the bits that a fixture is taken to have. The port leaves at zero what a
// user does not set, which would meet nothing, so zero gets the meaning that it has in C++.
// Where a contact filter reads the bits, one zero half does keep bodies apart, and is left.
func filterOf(f *box2d.B2Fixture) box2d.B2Filter {
	filter := rawFilter(f)
	if filter.CategoryBits != 0 && filter.MaskBits != 0 || hasRole(f) {
		return filter
	}
	if filter.CategoryBits == 0 && filter.MaskBits == 0 || !isFiltered(worldOf(f)) {
		filter.CategoryBits = cmp.Or(filter.CategoryBits, uint16(FirstLayer))
		filter.MaskBits = cmp.Or(filter.MaskBits, uint16(AllLayers))
	}
	return filter
}

// isFiltered is false of an adopted world whose game has no contact filter.
func isFiltered(b2 *box2d.B2World) bool {
	filter := callbacksOf(b2).filter
	if g, stepping := filter.(*game); stepping {
		filter = g.own.filter
	}
	return filter != nil
}

func layerOf(f *box2d.B2Fixture) Layers { return Layers(filterOf(f).CategoryBits) }

// mayMeet returns the layers of all that a fixture can collide with.
func mayMeet(f *box2d.B2Fixture) Layers {
	if filter := filterOf(f); filter.GroupIndex <= 0 {
		return Layers(filter.MaskBits)
	}
	return AllLayers
}

func layersMeet(a, b box2d.B2Filter) bool {
	if a.GroupIndex == b.GroupIndex && a.GroupIndex != 0 {
		return a.GroupIndex > 0
	}
	return a.MaskBits&b.CategoryBits != 0 && b.MaskBits&a.CategoryBits != 0
}

// contactFilter tells box2d which pairs of fixtures deserve a contact.
type contactFilter struct{ world *World }

// ShouldCollide is also the only hook into the search for contacts that box2d makes in
// mid-step. At the first new pair of such a search it makes all the contacts itself, in order.
func (c contactFilter) ShouldCollide(a, b *box2d.B2Fixture) bool {
	if c.world.takeFoundPairs() {
		c.world.makeContacts()
		return false
	}
	return c.world.mayCollide(a, b)
}

func (w *World) mayCollide(a, b *box2d.B2Fixture) bool {
	roleA, roleB := roleOf(a), roleOf(b)
	if roleA == projectile || roleB == projectile {
		if roleA == roleB || w.swept != nil {
			return false
		}
	} else if roleA == hitBox || roleB == hitBox {
		return false
	}
	return layersMeet(filterOf(a), filterOf(b))
}
