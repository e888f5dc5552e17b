package scenes

import (
	"math"
	"slices"

	"kniferunner/physics"
)

func (r *rig) add(body *physics.Body, kind Kind, shapes ...physics.Shape) *physics.Body {
	for _, shape := range shapes {
		r.parts = append(r.parts, part{body, kind, outlineOf(shape), poseOf(body)})
	}
	return body
}

// loose adds a dynamic body of some kilograms.
func (r *rig) loose(mass float64, def physics.BodyDef) *physics.Body {
	size := def.Shape.Size()
	area := size.X * size.Y
	if def.Shape.Radius() > 0 {
		area *= math.Pi / 4
	}
	def.Motion = physics.Dynamic
	def.Density = mass / area
	return r.add(must(r.space.NewBody(def)), Loose, def.Shape)
}

// fixed adds a body that nothing can push. It is static, unless the definition says kinematic.
func (r *rig) fixed(def physics.BodyDef) *physics.Body {
	def.Terrain = true
	return r.add(must(r.space.NewBody(def)), Fixed, def.Shape)
}

// ground adds terrain, as a level does. Its polygons must be convex, to be drawn.
func (r *rig) ground(def physics.GroundDef) *physics.Body {
	var shapes []physics.Shape
	for _, corners := range append(def.Polygons, def.Lines...) {
		shapes = append(shapes, physics.Polygon(corners...))
	}
	kind := Fixed
	if def.OneWay {
		kind = Ledge
	}
	return r.add(must(r.space.NewGround(def)), kind, shapes...)
}

// floor adds level ground that reaches far beyond the stage.
func (r *rig) floor(friction float64) {
	r.ground(physics.GroundDef{Polygons: [][]physics.Vec{rectangle(-100, -2, 100, 0)}, Friction: friction})
}

// wall adds an upright wall of some thickness, whose left face is at x.
func (r *rig) wall(x, thickness float64) *physics.Body {
	return r.ground(physics.GroundDef{Polygons: [][]physics.Vec{rectangle(x, 0, x+thickness, 7.5)}})
}

// crate adds a 1 m box that rests on the floor.
func (r *rig) crate(mass, x, friction float64) *physics.Body {
	return r.loose(mass, physics.BodyDef{Shape: physics.Box(1, 1), Position: xy(x, crateRest), Friction: friction})
}

// puck adds a disc 1 m across that glides over the floor, as on an air table. It is weightless,
// because a springy body never comes to rest if it gains 1 m/s in a tick, as it does above 60 m/s².
func (r *rig) puck(mass, x, restitution float64) *physics.Body {
	return r.loose(mass, physics.BodyDef{Shape: physics.Circle(0.5), Position: xy(x, ballRest), Restitution: restitution, Weightless: true})
}

// These are the heights of the centres of a crate and a ball, 1 m across, that rest on the floor.
const (
	crateRest = 0.5 + polygonGap
	ballRest  = 0.5 + circleGap
)

// send sets a body's velocity, and returns the body.
func (r *rig) send(body *physics.Body, velocity physics.Vec) *physics.Body {
	r.note(body.SetVelocity(velocity))
	return body
}

// post adds a small fixed body to hang things from.
func (r *rig) post(at physics.Vec) *physics.Body {
	return r.fixed(physics.BodyDef{Shape: physics.Box(0.4, 0.4), Position: at, Ignores: physics.AllLayers})
}

func (r *rig) pin(a, b *physics.Body, at physics.Vec) *physics.Pin {
	r.joints = append(r.joints, joint{a: anchorOn(a, at), b: anchorOn(b, at)})
	return must(r.space.NewPin(a, b, at))
}

// rope ties the centres of two bodies together.
func (r *rig) rope(a, b *physics.Body, length float64) *physics.Rope {
	rope := must(r.space.NewRope(a, b, a.Position(), b.Position(), length))
	r.joints = append(r.joints, joint{a: anchor{body: a}, b: anchor{body: b}, rope: rope, length: length})
	return rope
}

func (r *rig) cut(rope *physics.Rope) {
	rope.SetCut(true)
	r.joints = slices.DeleteFunc(r.joints, func(j joint) bool { return j.rope == rope })
}
