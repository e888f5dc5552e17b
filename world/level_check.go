package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/limit"
	"kniferunner/physics"
)

const (
	maxPieces = 256
	maxLinks  = 1000 // ropes and pins
	maxHints  = 1000
	// A level made in code may reach half as far again as a map, in metres.
	maxCoordinate = limit.Extent * 3 / 2
)

// check refuses what the game could not play. Physics checks the ground.
func (l *Level) check() error {
	switch {
	case l == nil:
		return errors.New("there is no level")
	case !inRange(l.Size) || l.Size.X <= 0 || l.Size.Y <= 0:
		return fmt.Errorf("the level's size is %g × %g m; each must be above 0 and at most %d", l.Size.X, l.Size.Y, maxCoordinate)
	case !inRange(l.Start):
		return fmt.Errorf("the start is at (%g, %g); it must lie within %d m of the origin", l.Start.X, l.Start.Y, maxCoordinate)
	case len(l.Things) > limit.Things:
		return fmt.Errorf("the level has %d things; the limit is %d", len(l.Things), limit.Things)
	}
	var pieces, links, hints int
	properties := Properties()
	for i := range l.Things {
		t := &l.Things[i]
		if err := t.check(properties); err != nil {
			return t.errorf("%w", err)
		}
		switch is := t.Class.Traits(); {
		case is.Endless:
			pieces++
		case is.Link:
			if links++; links > maxLinks {
				return t.errorf("the level has more than the limit of %d ropes and pins", maxLinks)
			}
		case is.Advises:
			if hints++; hints > maxHints {
				return t.errorf("the level has more than the limit of %d hints", maxHints)
			}
		}
	}
	if pieces > maxPieces {
		return fmt.Errorf("the level has %d pieces; the limit is %d", pieces, maxPieces)
	}
	return nil
}

func (t *Thing) check(properties []Property) error {
	k := t.Class.kind()
	switch size := t.Area.Size(); {
	case k.size == physics.Vec{}:
		return errors.New("a level cannot place that class")
	case !inRange(t.Area.Min) || !inRange(t.Area.Max) || !inRange(t.Travel) || size.X < 0 || size.Y < 0:
		return fmt.Errorf("its area and travel must lie within %d m of the origin, with no negative size", maxCoordinate)
	}
	if t.Form != nil {
		if err := t.Form.check(); err != nil {
			return err
		}
	}
	for i := range properties {
		if err := properties[i].check(t); err != nil {
			return err
		}
	}
	if k.check != nil {
		return k.check(t)
	}
	return nil
}

// Warnings returns what will probably not play as the level's maker meant, such as a
// flag with no footing near it. Each names its thing as an error of [New] does.
func (w *World) Warnings() (warnings []error) {
	const most = 50
	n := w.wiring
	if w.road != nil {
		n, warnings = newWiring(w.stage.blueprints), slices.Clone(w.road.warnings)
	}
	for err := range n.mistakes(w.stage.blueprints) {
		if warnings = append(warnings, err); len(warnings) >= most {
			break
		}
	}
	for _, b := range w.stage.blueprints {
		if b.kind.warn != nil && len(warnings) < most {
			if err := b.kind.warn(w, b); err != nil {
				warnings = append(warnings, b.thing.errorf("%w", err))
			}
		}
	}
	return warnings
}

func inRange(p physics.Vec) bool {
	return math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate
}

// errorf returns an error that begins with which thing it is about.
func (t *Thing) errorf(format string, args ...any) error {
	return &ThingError{Class: t.Class, Area: t.Area, Err: fmt.Errorf(format, args...)}
}

// checkHeaps refuses a pile of loose things in one place. box2d looks at every pair of
// their convex parts, so a thousand boxes, or a dozen stars, would stop the game.
func checkHeaps(blueprints []*blueprint) error {
	const (
		maxHeap  = 32        // things on one square metre
		maxParts = 256       // of those things, so that any four polygons may meet
		maxCover = 1_000_000 // square metres in all
	)
	type heap struct{ things, parts int }
	heaps, cover := map[[2]int]heap{}, 0
	for _, r := range blueprints {
		if k := r.kind; !k.traits.Loose && !k.traits.Jointed && k.gait != walks && k.gait != flies {
			continue
		}
		parts := 1
		if r.outline != nil && !r.outline.round {
			parts = len(r.outline.parts)
		}
		for x := int(math.Floor(r.area.Min.X)); float64(x) < r.area.Max.X; x++ {
			for y := int(math.Floor(r.area.Min.Y)); float64(y) < r.area.Max.Y; y++ {
				h := heaps[[2]int{x, y}]
				h.things++
				h.parts += parts
				heaps[[2]int{x, y}] = h
				cover++
				switch {
				case h.things > maxHeap:
					return r.thing.errorf("more than the limit of %d loose things lie on one square metre", maxHeap)
				case h.parts > maxParts:
					return r.thing.errorf("the loose things on one square metre have %d convex parts; the limit is %d; move them apart, or give them fewer corners", h.parts, maxParts)
				case cover > maxCover:
					return r.thing.errorf("loose things cover more than the limit of %d square metres", maxCover)
				}
			}
		}
	}
	return nil
}
