package stream

import (
	"iter"
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// BuildMachines finds the machines among some entities, gives each part a rig, and ties them.
func BuildMachines(space *physics.World, entities *entity.Set, all []*entity.Entity) error {
	links := slices.DeleteFunc(slices.Clone(all), func(e *entity.Entity) bool { return !e.Is().Link })
	ties := make([][]entity.Tie, len(links))
	for i, link := range links {
		ties[i] = tiesOf(link, all)
		for _, t := range ties[i] {
			t.Entity.Tied = true
			join(link, t.Entity)
		}
		join(link, link)
	}
	joinLeaning(all)
	entity.LinkBroods(all)
	for _, e := range all {
		if e.Machine == nil {
			continue
		}
		e.Stacked = e.Is().Loose && len(e.Machine.Parts) > 1
		if err := entities.Dedicate(e); err != nil {
			return def.Errorf(e.Thing, "%w", err)
		}
	}
	for i, link := range links {
		if err := link.Behaviour.Link(space, link, ties[i]); err != nil {
			return def.Errorf(link.Thing, "%w", err)
		}
	}
	return nil
}

// tiesOf finds the entities under a link's points, with those that can move last.
func tiesOf(link *entity.Entity, all []*entity.Entity) []entity.Tie {
	const slack = 0.2 // A point may miss by this many metres.
	var fixed, movable []entity.Tie
	for i, point := range link.TiePoints() {
		spot := physics.Rect{Min: point, Max: point}.Grow(slack)
		for _, e := range all {
			switch {
			case !e.StartsOn(spot):
			case e.Movable():
				movable = append(movable, entity.Tie{Entity: e, Point: i})
			case e.Is().Solid:
				fixed = append(fixed, entity.Tie{Entity: e, Point: i})
			}
		}
	}
	return append(fixed, movable...)
}

// join puts two entities into one machine.
func join(a, b *entity.Entity) {
	for _, e := range [...]*entity.Entity{a, b} {
		if e.Machine == nil {
			e.Machine = &entity.Machine{Parts: []*entity.Entity{e}}
		}
	}
	small, large := a.Machine, b.Machine
	if small == large {
		return
	}
	if len(small.Parts) > len(large.Parts) {
		small, large = large, small
	}
	for _, e := range small.Parts {
		e.Machine = large
	}
	large.Parts = append(large.Parts, small.Parts...)
}

// joinLeaning joins each loose thing to the solid things that it touches.
func joinLeaning(all []*entity.Entity) {
	const touching, widest = 0.05, 256 // m
	loose := map[[2]int][]*entity.Entity{}
	for _, e := range all {
		if e.Is().Loose {
			for cell := range cellsOf(e.StartArea) {
				loose[cell] = append(loose[cell], e)
			}
		}
	}
	for _, e := range all {
		if !e.Is().Solid || len(loose) == 0 {
			continue
		}
		reach := e.StartArea.Grow(touching)
		if !e.Is().Loose { // Only its top bears anything.
			reach.Min.Y = reach.Max.Y - 2*touching
			reach.Max.X = min(reach.Max.X, reach.Min.X+widest)
		}
		for cell := range cellsOf(reach) {
			for _, other := range loose[cell] {
				if other != e && other.StartArea.Overlaps(reach) {
					join(e, other)
				}
			}
		}
	}
}

// cellsOf yields the square metres that a rectangle reaches into.
func cellsOf(r physics.Rect) iter.Seq[[2]int] {
	return func(yield func([2]int) bool) {
		for x := math.Floor(r.Min.X); x <= r.Max.X; x++ {
			for y := math.Floor(r.Min.Y); y <= r.Max.Y; y++ {
				if !yield([2]int{int(x), int(y)}) {
					return
				}
			}
		}
	}
}
