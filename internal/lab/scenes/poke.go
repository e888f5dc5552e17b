package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// A Poke is what a watcher does to a scene in one tick. The zero Poke is nothing.
type Poke struct {
	Grip   Grip        // It is pulled to the point, if it holds anything.
	Throws bool        // A knife is thrown at the point.
	Point  physics.Vec // It is brought on to the stage.
}

// Acts reports whether the poke does anything.
func (p Poke) Acts() bool { return p.Throws || p.Grip.Holds() }

// A Grip is a hold on a point of a loose body. The zero Grip holds nothing.
type Grip struct{ anchor }

// Holds reports whether the grip is on a body.
func (g Grip) Holds() bool { return g.body != nil }

// Point returns where a grip that holds a body is now.
func (g Grip) Point() physics.Vec { return g.point() }

// GripAt takes hold of the nearest loose body that is within some metres of a point.
func (r *Run) GripAt(point physics.Vec, reach float64) Grip {
	for _, near := range r.rig.space.Near(point, reach, physics.AllLayers) {
		if near.Body.Mass() > 0 {
			return Grip{anchorOn(near.Body, near.Point)}
		}
	}
	return Grip{}
}

// OnStage returns the point of the stage that is nearest to one.
func OnStage(p physics.Vec) physics.Vec {
	return xy(min(max(p.X, Stage.Min.X), Stage.Max.X), min(max(p.Y, Stage.Min.Y), Stage.Max.Y))
}

// ThrownFrom returns where a watcher's knife starts: at the left, unless it is thrown at something there.
func ThrownFrom(target physics.Vec) physics.Vec {
	const side, height, nearLeft = 7.5, 7.25, -5 // m
	if target.X < nearLeft {
		return xy(side, height)
	}
	return xy(-side, height)
}

// watchersKnives adds the pool that pokes throw from.
func (r *rig) watchersKnives() *bullet.Pool {
	const most, knockback = 12, 12 // The knockback is in N·s.
	kind := stickyKnife(most / 2)
	kind.Flight.Knockback = knockback
	return r.namedPool("watcher", kind, most, bullet.Recycle)
}

func (r *rig) poke(p Poke, knives *bullet.Pool) {
	point := OnStage(p.Point)
	if p.Throws {
		from := ThrownFrom(point)
		r.throw(knives, bullet.Shot{Position: from, Aim: point.Sub(from)})
	}
	if p.Grip.Holds() {
		r.pull(p.Grip, point)
	}
}

// pull drags a body with impulses, so that it still collides and its joints still hold.
func (r *rig) pull(grip Grip, to physics.Vec) {
	const (
		haste    = 15  // It aims to close the gap in 1/15 s.
		fastest  = 20  // m/s
		spinKept = 0.9 // Without this, a body held by a corner would whirl for ever.
		// A box that is pushed at a corner gives way as if it had a quarter of its mass. A greater
		// share would overshoot there.
		massShare = 0.25
	)
	body, at := grip.body, grip.Point()
	lacking := to.Sub(at).Scale(haste).Limit(fastest).Sub(body.VelocityAt(at))
	r.note(body.SetSpin(spinKept * body.Spin()))
	r.note(body.Push(lacking.Scale(massShare*body.Mass()), at))
}
