package def

import (
	"errors"
	"fmt"
	"math"

	"kniferunner/internal/limit"
	"kniferunner/physics"
)

const (
	maxPieces = 256
	maxLinks  = 1000 // Ropes and pins count.
	maxHints  = 1000
	// A level made in code may reach half as far again as a map, in metres.
	maxCoordinate = limit.Extent * 3 / 2
)

// CheckLevel refuses what the game could not play. Physics checks the ground.
func CheckLevel(l *Level, classes *Catalogue) error {
	switch {
	case !inRange(l.Size) || l.Size.X <= 0 || l.Size.Y <= 0:
		return fmt.Errorf("the level's size is %g × %g m; each must be above 0 and at most %d", l.Size.X, l.Size.Y, maxCoordinate)
	case !inRange(l.Start):
		return fmt.Errorf("the start is at (%g, %g); it must lie within %d m of the origin", l.Start.X, l.Start.Y, maxCoordinate)
	case len(l.Things) > limit.Things:
		return fmt.Errorf("the level has %d things; the limit is %d", len(l.Things), limit.Things)
	}
	if err := classes.check(); err != nil {
		return err
	}
	var pieces, links, hints int
	properties := Properties()
	for i := range l.Things {
		t := &l.Things[i]
		if err := t.check(classes, properties); err != nil {
			return Errorf(t, "%w", err)
		}
		switch is := t.Class.Traits(); {
		case is.Endless:
			pieces++
		case is.Link:
			links++
			if links > maxLinks {
				return Errorf(t, "the level has more than the limit of %d ropes and pins", maxLinks)
			}
		case is.Advises:
			hints++
			if hints > maxHints {
				return Errorf(t, "the level has more than the limit of %d hints", maxHints)
			}
		}
	}
	if pieces > maxPieces {
		return fmt.Errorf("the level has %d pieces; the limit is %d", pieces, maxPieces)
	}
	return nil
}

func (t *Thing) check(classes *Catalogue, properties []Property) error {
	k, err := classes.KindOf(t)
	switch size := t.Area.Size(); {
	case err != nil:
		return err
	case k.Size == physics.Vec{}:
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
	if k.Check != nil {
		return k.Check(t)
	}
	return nil
}

func inRange(p physics.Vec) bool {
	return math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate
}
