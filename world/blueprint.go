package world

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// A blueprint is what a thing needs to come into play, worked out once.
type blueprint struct {
	thing *Thing
	index int
	prefab
	area      physics.Rect // where it begins
	angle     float64
	route     *route       // or nil
	assembled bool         // it is in a machine, and has no share in a pool
	staysOpen bool         // It is a door that never closes once it has opened.
	idle      error        // why a link holds nothing, or nil
	sweep     physics.Rect // all that it covers as it travels
	pool      *pool.Pool[*entity]

	neededOffstage bool
	// Once this many of its pool are in play, none is spared for beyond the view.
	offstageShare int
}

// loadBlueprints gives each of the level's things a blueprint, and wires them up.
func (w *World) loadBlueprints() error {
	st := &w.stage
	st.blueprints = make([]*blueprint, len(w.level.Things))
	known := outlines{}
	for i := range st.blueprints {
		b := newBlueprint(&w.level.Things[i], i)
		if err := b.takeForm(known); err != nil {
			return b.thing.errorf("%w", err)
		}
		b.takeRoute()
		st.blueprints[i] = b
		st.hasExit = st.hasExit || b.kind.traits.Goal && b.area.Overlaps(physics.Rect{Max: w.level.Size})
	}
	if w.road != nil { // each stretch has a wiring of its own
		w.wiring = newWiring(nil)
		return checkHeaps(st.blueprints)
	}
	w.wiring = newWiring(st.blueprints)
	return cmp.Or(checkHeaps(st.blueprints), w.wiring.check(st.blueprints))
}

func newBlueprint(t *Thing, index int) *blueprint {
	k := t.Class.kind()
	b := &blueprint{thing: t, index: index, area: k.areaOf(t), staysOpen: k.traits.Door && t.When == ""}
	b.prefab = prefab{
		kind: k, size: physics.Vec{X: rounded(b.area.Size().X), Y: rounded(b.area.Size().Y)},
		oneWay: t.OneWay && slices.Contains(k.properties, &oneWayProperty),
	}
	if slices.Contains(k.properties, &massProperty) && k.traits.Solid {
		b.mass = t.Mass
	}
	b.sweep = b.area
	return b
}

func (b *blueprint) takeForm(known outlines) (err error) {
	if b.thing.Form == nil || !b.kind.traits.Shaped {
		return nil
	}
	f := *b.thing.Form
	if len(f.Polygons) == 0 {
		f.Size = physics.Vec{X: max(rounded(f.Size.X), minThingSize), Y: max(rounded(f.Size.Y), minThingSize)}
		b.size, b.angle = f.Size, f.Angle
	}
	b.outline, err = known.of(f)
	return err
}

// rounded is for sizes, or equal things in different places would differ in the last bit.
func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// minThingSize is the least width and height of a thing, in metres.
const minThingSize = 0.05

// areaOf returns the space that a thing of the kind takes.
func (k *kind) areaOf(t *Thing) physics.Rect {
	size, given := k.size, t.Area.Size()
	feet := physics.Vec{X: t.Area.Centre().X, Y: t.Area.Min.Y}
	if k.centred && (!k.resizes || given == physics.Vec{}) {
		return physics.RectAt(t.Area.Centre(), size)
	}
	if k.resizes && given != (physics.Vec{}) {
		size = physics.Vec{X: max(given.X, minThingSize), Y: max(given.Y, minThingSize)}
		feet.Y = t.Area.Max.Y - size.Y
	}
	return physics.RectAt(feet.Add(physics.Vec{Y: size.Y / 2}), size)
}

func (b *blueprint) fullHealth() float64 {
	if b.kind.health == 0 {
		return 0
	}
	return cmp.Or(b.thing.Health, b.kind.health)
}

func byLeftEdge(a, b *blueprint) int { return cmp.Compare(a.sweep.Min.X, b.sweep.Min.X) }
