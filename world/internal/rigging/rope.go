package rigging

import (
	"errors"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A rope is the component that ties two things together, or one to a fixed point.
type rope struct {
	strand strand
	ends   [2]*entity.Entity // An end that is fixed has none.
	joint  *physics.Rope     // It is nil if the rope holds nothing.
}

func ropeOf(e *entity.Entity) *rope { return e.Component.(*rope) }

func (*rope) Describe(a def.Actor) def.Actor { return a }

func (r *rope) Hash() uint64 { return hash.Of(&r.strand) }

func (r *rope) Save(to *physics.Snapshot) {
	physics.Keep(to, &r.strand)
	physics.KeepSlice(to, &r.strand.points)
	physics.KeepSlice(to, &r.strand.before)
}

func linkRope(space *physics.World, e *entity.Entity, ties []entity.Tie) (err error) {
	length, points := e.Thing.Path.Length(), e.TiePoints()
	r := &rope{strand: newStrand(length)}
	e.Component = r
	bodies := [2]*physics.Body{e.Body, e.Body}
	for _, t := range ties { // Those that can move come last, and so win.
		r.ends[t.Point] = t.Entity
		bodies[t.Point] = t.Entity.BodyNear(points[t.Point])
	}
	if bodies[0] == bodies[1] || bodies[0].Mass() == 0 && bodies[1].Mass() == 0 {
		e.Mistake = errors.New("it holds nothing; put one of its ends on a crate, a barrel or spikes")
	}
	if bodies[0] != bodies[1] {
		r.joint, err = space.NewRope(bodies[0], bodies[1], points[0], points[1], length)
	}
	return err
}

func layRope(e *entity.Entity) {
	ropeOf(e).strand.lay(e.Thing.Path, e.Section.Shift)
	setCut(e, e.CutAt)
}

// setCut parts a rope just before one of its strand's points, or with 0 makes it whole.
func setCut(e *entity.Entity, point int) {
	e.CutAt = point
	if joint := ropeOf(e).joint; joint != nil {
		joint.SetCut(point > 0)
	}
}

func swingRope(c *entity.Context, e *entity.Entity) {
	r := ropeOf(e)
	if r.joint != nil {
		r.strand.ends = r.joint.Ends()
	}
	for i, end := range r.ends {
		r.strand.held[i] = end == nil || end.Presence != entity.Gone
	}
	r.strand.swing(c.Space, e.CutAt)
}

// Strands yields the ropes that are in play, and each piece of one that is cut.
func Strands(entities *entity.Set, yield func(def.Strand) bool) {
	for _, e := range entities.Lively {
		if !e.Is().Strung {
			continue
		}
		for _, piece := range ropeOf(e).strand.pieces(e.CutAt) {
			piece.Thing = e.Index
			if len(piece.Points) > 1 && !yield(piece) {
				return
			}
		}
	}
}
