package level

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/limit"
	"kniferunner/physics"
	"kniferunner/world"
)

// A startMark is the object or tile that marks where the player starts.
type startMark struct {
	object *tiled.Object // nil for a tile
	layer  *layer
	place  tiled.Place
	area   physics.Rect // known once the scale is
}

// height returns the pixels of the figure that the mark stands for.
func (s *startMark) height() float64 { return s.object.Size.Y }

func (s *startMark) feet() physics.Vec { return physics.Vec{X: s.area.Centre().X, Y: s.area.Min.Y} }

// isOurs reports whether the mark is a point of the class player, which shows that
// the map was made for this game.
func (s *startMark) isOurs() bool {
	return s != nil && s.object != nil && s.object.Class == string(world.Player) &&
		s.object.Size == tiled.Point{} && len(s.object.Points) == 0
}

// findStart returns the first object with a start's class or, failing that, name.
func (b *builder) findStart() *startMark {
	var named *startMark
	for _, l := range b.layers {
		for _, o := range l.Objects {
			if b.classMeaning(o.Class) == player {
				return &startMark{object: o, layer: l, place: o.Place}
			}
			if named == nil && b.objectMeaning(o, l) == player {
				named = &startMark{object: o, layer: l, place: o.Place}
			}
		}
	}
	return named
}

func (b *builder) placePlayer(options Options, start *startMark) {
	if b.countShapes() == 0 && !slices.ContainsFunc(b.rules.Things, bearsWeight) {
		b.addFloor()
	}
	ground, size := newSurvey(b.rules), b.rules.Size
	switch {
	case options.Start != nil:
		b.startAtFlag(ground, *options.Start)
	case start != nil && b.startAtMark(ground, start):
		say(&b.report.Found, "The player starts at %.6g,%.6g, as marked on line %d.", b.rules.Start.X, b.rules.Start.Y, start.place.Line)
	default:
		b.guessStart(ground)
	}
	// A start on top of a full map needs some sky.
	b.rules.Size.Y = max(size.Y, b.rules.Start.Y+PlayerHeight)
	if !options.builtIn { // Those need no guess, and the search would slow the range's start.
		b.guessExit(ground, start)
	}
}

// startAtFlag keeps the point that -start gives, unless the player would be buried there.
func (b *builder) startAtFlag(ground *survey, asked physics.Vec) {
	size := b.rules.Size
	if !(physics.Rect{Max: size}).Contains(asked) {
		b.err = fmt.Errorf("%w: -start %g,%g is outside the level, which is %.6g × %.6g m", ErrOption, asked.X, asked.Y, size.X, size.Y)
		return
	}
	b.rules.Start = b.makeRoom(ground, asked)
	if rise := b.rules.Start.Y - asked.Y; math.Abs(rise) > clearance {
		b.warn(b.source.Place, "-start %g,%g is inside the ground, and was %s", asked.X, asked.Y, movedBy(rise))
	}
}

// makeRoom moves feet to where the player is clear of the level's sides and of the ground.
func (b *builder) makeRoom(ground *survey, feet physics.Vec) physics.Vec {
	feet.X = max(PlayerWidth/2, min(feet.X, b.rules.Size.X-PlayerWidth/2))
	return ground.fit(feet)
}

// Unbury returns feet as they are if the player is clear of the ground there, and
// otherwise the place above or below that has room.
func (l *Level) Unbury(feet physics.Vec) physics.Vec { return newSurvey(l.Rules).fit(feet) }

func movedBy(rise float64) string {
	if rise < 0 {
		return fmt.Sprintf("moved down by %.3g m", -rise)
	}
	return fmt.Sprintf("moved up by %.3g m", rise)
}

// startAtMark reports whether the mark can be used. Our own point is kept as it
// is, unless it is buried; another game's figure is also set down on the ground.
func (b *builder) startAtMark(ground *survey, start *startMark) bool {
	feet := start.feet()
	if feet.X < 0 || feet.X > b.rules.Size.X || feet.Y < -PlayerHeight || feet.Y > limit.Extent-PlayerHeight {
		b.warn(start.place, "the start is outside the level")
		return false
	}
	feet = b.makeRoom(ground, feet)
	below, firm := ground.below(feet)
	exact := start.isOurs()
	if !firm && !b.hasThingUnder(feet) {
		b.warn(start.place, "there is no ground under the start")
		if !exact {
			return false
		}
	}
	if rise := feet.Y - start.area.Min.Y; exact && math.Abs(rise) > PlayerHeight/2 {
		b.warn(start.place, "the start is inside the ground, and was %s", movedBy(rise))
	}
	if firm && !exact {
		feet = below
	}
	b.rules.Start = feet
	return true
}

func bearsWeight(t world.Thing) bool {
	is := t.Class.Traits()
	return is.Solid && !is.Loose && !is.Door
}

func (b *builder) hasThingUnder(feet physics.Vec) bool {
	return slices.ContainsFunc(b.rules.Things, func(t world.Thing) bool {
		return bearsWeight(t) && t.Area.Min.X <= feet.X && feet.X <= t.Area.Max.X && t.Area.Min.Y <= feet.Y
	})
}

// addFloor keeps a map with no ground at all playable.
func (b *builder) addFloor() {
	const thickness = 1 // metres
	area := physics.Rect{Max: physics.Vec{X: b.rules.Size.X, Y: thickness}}
	floor := []physics.Vec{area.Min, {X: area.Max.X}, area.Max, {Y: area.Max.Y}}
	b.rules.Ground = append(b.rules.Ground, floor)
	b.art.Plain = append(b.art.Plain, Plain{Kind: PlainGround, Points: floor, Bounds: area})
	say(&b.report.Guessed, "Nothing looks like ground, so a floor runs along the bottom.")
}
