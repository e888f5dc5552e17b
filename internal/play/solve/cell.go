package solve

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world"
)

// A roomID names a few metres of the level, with the signals round them in one state.
type roomID struct {
	x, y    int32
	signals hash.Sum
}

// A cellID names a fact about a state, within its room: where the player stands, where one knife
// is stuck, how much is left of one key, what one boss is doing, or how one thing lies. A state is
// in a cell for each of its facts, and is kept if it is the best in any. Cells for each combination
// of facts would be too many ever to try.
type cellID struct {
	room roomID
	kind cellKind
	fact hash.Sum
}

type cellKind uint8

const (
	placeCell cellKind = iota
	knifeCell
	keyCell
	stanceCell
	moverCell
)

// signalsAt sums up the signals that bear on a place, and how many of the things that they wait for are gone.
func (s *survey) signalsAt(w *world.World, place physics.Vec) hash.Sum {
	sum := hash.Empty
	for i, each := range s.signals {
		if each.scope.Contains(place) && w.Signal(each.name) {
			sum.Ints(i)
		}
	}
	gone := 0
	for _, k := range s.keys {
		if k.needed && k.scope.Contains(place) && w.Intact(k.thing) == 0 {
			gone++
		}
	}
	sum.Ints(gone)
	return sum
}

// appendCells adds those that a world's state is in.
func (s *survey) appendCells(cells []cellID, w *world.World) []cellID {
	const (
		roomWidth, roomHeight   = 4, 3         // m
		placeWidth, placeHeight = 1, 1         // m
		knifeSide, moverSide    = 1, 1.5       // m
		moverTurn               = math.Pi / 12 // radians
		stepWorth               = 2            // A key's health counts in steps of this worth.
		mostKeys                = 32           // A castle of blocks would otherwise fill the archive.
	)
	feet := w.Player().Feet().Add(physics.Vec{Y: 0.25}) // Floors are often at whole metres.
	room := roomID{int32(step(feet.X, roomWidth)), int32(step(feet.Y, roomHeight)), s.signalsAt(w, feet)}
	add := func(kind cellKind, fact ...int) {
		cell := cellID{room, kind, hash.Empty}
		cell.fact.Ints(fact...)
		cells = append(cells, cell)
	}

	add(placeCell, step(feet.X, placeWidth), step(feet.Y, placeHeight))
	for knife := range stuckKnives(w) {
		if at := knife.Position(); at.Sub(feet).Len() < nearby {
			add(knifeCell, step(at.X, knifeSide), step(at.Y, knifeSide))
		}
	}
	keys := 0
	for _, k := range s.keys {
		if keys < mostKeys && k.scope.Contains(feet) {
			add(keyCell, k.thing, int(math.Ceil(w.Intact(k.thing)*k.worth/stepWorth)))
			keys++
		}
	}
	for a := range w.Actors {
		if a.Traits.Boss || a.Stunned {
			cell := cellID{room, stanceCell, hash.Empty}
			cell.fact.Text(string(a.Stance))
			cell.fact.Ints(a.Thing, a.Phase)
			cells = append(cells, cell)
		}
	}
	for _, a := range largestMovers(w, feet) {
		add(moverCell, a.Thing, step(a.Position.X, moverSide), step(a.Position.Y, moverSide), step(turnOf(&a)+moverTurn/2, moverTurn))
	}
	return cells
}

func step(value, size float64) int { return int(math.Floor(value / size)) }

// turnOf returns an actor's angle within half a turn, or 0 if it is too stubby for that to matter.
func turnOf(a *world.Actor) float64 {
	if max(a.Size.X, a.Size.Y) < 2*min(a.Size.X, a.Size.Y) {
		return 0
	}
	return math.Remainder(a.Angle, math.Pi)
}

// largestMovers returns the lifts and loose things near a place. Of a heap it takes only those that
// stand out by their size, as every way that the rest could fall would be news.
func largestMovers(w *world.World, place physics.Vec) (movers []world.Actor) {
	const most, standsOut = 8, 1.1
	for a := range w.Actors {
		is := a.Traits
		if is.Solid && (is.Loose || is.Travels) && a.Bounds().Grow(nearby/2).Contains(place) {
			movers = append(movers, a)
		}
	}
	if len(movers) <= most {
		return movers
	}
	slices.SortStableFunc(movers, func(a, b world.Actor) int { return cmp.Compare(b.Size.Len(), a.Size.Len()) })
	common := movers[most].Size.Len()
	return slices.DeleteFunc(movers[:most], func(a world.Actor) bool { return a.Size.Len() < standsOut*common })
}

// stuckKnives yields the player's bullets that are stuck.
func stuckKnives(w *world.World) iter.Seq[*bullet.Bullet] {
	return func(yield func(*bullet.Bullet) bool) {
		for b := range w.Bullets().All {
			if b.State() == bullet.Stuck && !world.Hostile(b.Identity()) && !yield(b) {
				return
			}
		}
	}
}

// gathered returns how many bullets circle the player.
func gathered(w *world.World) (n int) {
	for b := range w.Bullets().All {
		if b.State() == bullet.Circling {
			n++
		}
	}
	return n
}
