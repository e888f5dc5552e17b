package world

import (
	"cmp"
	"slices"

	"kniferunner/physics"
)

// A link is what a rope or a pin holds, and how.
type link struct {
	ties   []tie
	ends   [2]*spawn // of a rope: what each is tied to, or nil where it is fixed
	pins   []*physics.Pin
	rope   *physics.Rope
	strand strand
}

// cut parts a rope just before one of its strand's points.
func (l *link) cut(point int) {
	l.strand.cut(point)
	if l.rope != nil {
		l.rope.SetCut(true)
	}
}

// A tie is a thing under one of a link's points.
type tie struct {
	spawn *spawn
	point int
}

// tiesOf finds the things under a link's points, with the loose ones last.
func tiesOf(link *spawn, all []*spawn) (ties []tie) {
	const slack = 0.2 // m by which a point may miss
	for i, point := range link.points() {
		spot := physics.Rect{Min: point, Max: point}.Grow(slack)
		for _, p := range all {
			if !p.area.Overlaps(spot) || !p.kind.traits.Solid && p.kind.tiedBody == nil {
				continue
			}
			if p.outline == nil || overlap(p.outline.parts, Pose{p.area.Centre(), p.angle}, spot) {
				ties = append(ties, tie{p, i})
			}
		}
	}
	slices.SortStableFunc(ties, func(a, b tie) int { return cmp.Compare(a.spawn.freedom(), b.spawn.freedom()) })
	return ties
}

// freedom is 0 for a thing that nothing can move, and 1 for any other.
func (b *blueprint) freedom() int {
	if is := b.kind.traits; is.Loose || is.Jointed || b.kind.tiedBody != nil {
		return 1
	}
	return 0
}

// points returns where a link takes hold: at both ends of its line, or at its middle.
func (b *blueprint) points() []physics.Vec {
	if l := b.thing.Path; b.kind.traits.Strung {
		return []physics.Vec{l.Points[0], l.Points[len(l.Points)-1]}
	}
	return []physics.Vec{b.area.Centre()}
}

// bodyAt returns the body of the tied thing, or of its part that is nearest to a point.
func (t tie) bodyAt(point physics.Vec) *physics.Body {
	e := t.spawn.entities.At(0)
	if len(e.planks) == 0 {
		return e.body
	}
	return slices.MinFunc(e.planks, func(a, b plank) int {
		return cmp.Compare(a.body.Position().Sub(point).Len(), b.body.Position().Sub(point).Len())
	}).body
}

func warnIfIdle(_ *World, b *blueprint) error { return b.idle }
