package world

import (
	"errors"
	"fmt"
	"math"

	"kniferunner/physics"
)

const (
	maxThings     = 100_000
	maxPieces     = 256
	maxCoordinate = 150_000 // m
	maxHealth     = 1e12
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
	case len(l.Things) > maxThings:
		return fmt.Errorf("the level has %d things; the limit is %d", len(l.Things), maxThings)
	}
	pieces := 0
	for i := range l.Things {
		t := &l.Things[i]
		if err := t.check(); err != nil {
			return t.errorf("%w", err)
		}
		if t.Class == Piece {
			pieces++
		}
	}
	if pieces > maxPieces {
		return fmt.Errorf("the level has %d pieces; the limit is %d", pieces, maxPieces)
	}
	return nil
}

func (t *Thing) check() error {
	_, known := speciesOf(t.Class)
	switch size := t.Area.Size(); {
	case !known:
		return errors.New("a level cannot place that class")
	case !inRange(t.Area.Min) || !inRange(t.Area.Max) || !inRange(t.Travel) || size.X < 0 || size.Y < 0:
		return fmt.Errorf("its area and travel must lie within %d m of the origin, with no negative size", maxCoordinate)
	case !(t.Health >= 0 && t.Health <= maxHealth):
		return fmt.Errorf("its health is %g; it must be from 0 to %g", t.Health, maxHealth)
	case t.Period < 0 || t.Delay < 0:
		return errors.New("its period and delay cannot be negative")
	case t.Class == Piece && size.X < minPieceWidth:
		return fmt.Errorf("it is %g m wide; the least is %d", size.X, minPieceWidth)
	case t.Class == Weapon && t.Weapon == "":
		return errors.New("it names no weapon; give it the property weapon")
	}
	return nil
}

func inRange(p physics.Vec) bool {
	return math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate
}

// errorf returns an error that begins with which thing it is about.
func (t *Thing) errorf(format string, args ...any) error {
	return fmt.Errorf("the %s at (%g, %g): %w", t.Class, t.Area.Min.X, t.Area.Min.Y, fmt.Errorf(format, args...))
}

// checkHeaps refuses a pile of loose things in one place. box2d looks at every pair
// of them, so a thousand would stop the game.
func checkHeaps(blueprints []blueprint) error {
	const maxHeap, maxCover = 32, 1_000_000 // things on one square metre; square metres in all
	heaps, cover := map[[2]int]int{}, 0
	for i := range blueprints {
		r := &blueprints[i]
		if c := r.thing.Class; c != Crate && c != Seesaw && c != Bridge && r.species.gait != walks && r.species.gait != flies {
			continue
		}
		for x := int(math.Floor(r.area.Min.X)); float64(x) < r.area.Max.X; x++ {
			for y := int(math.Floor(r.area.Min.Y)); float64(y) < r.area.Max.Y; y++ {
				if heaps[[2]int{x, y}]++; heaps[[2]int{x, y}] > maxHeap {
					return r.thing.errorf("more than the limit of %d loose things lie on one square metre", maxHeap)
				}
				if cover++; cover > maxCover {
					return r.thing.errorf("loose things cover more than the limit of %d square metres", maxCover)
				}
			}
		}
	}
	return nil
}
