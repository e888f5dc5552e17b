package scenes

import "kniferunner/physics"

// A Picture is what there is to see of a scene at a moment. Its slices are reused.
type Picture struct {
	Figures  []Figure
	Pins     []Pin
	Ropes    []Rope
	Contacts []physics.ContactPoint
	Sparks   []Mark // Bullets have hit there.
	Trail    []Mark // Loose bodies and bullets were there at the ends of steps.

	corners []physics.Vec // The figures' corners are parts of this.
}

// A Kind is the part that a figure plays.
type Kind uint8

// The kinds.
const (
	Fixed Kind = iota
	Ledge
	Loose
	Bullet
	Afterimage // It is where a bullet was as it hit.
)

// A Figure is a convex polygon, a line, or a circle round its one corner.
type Figure struct {
	Kind     Kind
	Material physics.Material
	Corners  []physics.Vec
	Radius   float64
	Angle    float64
	Mass     float64     // It is in kilograms, for a loose one.
	Asleep   bool        // box2d has stopped moving it.
	Velocity physics.Vec // It is given for a bullet.
	Age      float64     // It is given for an afterimage, as for a [Mark].
}

// A Pin is a hinge at a point, with the centre of the body that turns on it.
type Pin struct{ Point, Centre physics.Vec }

// A Rope runs between two points. It is slack if they are nearer than its length.
type Rope struct {
	From, To physics.Vec
	Length   float64
}

// A Mark is a point that fades, as its age goes from 0 to 1.
type Mark struct {
	Point physics.Vec
	Age   float64
}

// An outline is a shape, taken apart once so that drawing need not.
type outline struct {
	corners []physics.Vec
	radius  float64
}

func outlineOf(shape physics.Shape) outline { return outline{shape.Corners(), shape.Radius()} }

// A part is one shape of a body.
type part struct {
	body    *physics.Body
	kind    Kind
	outline outline
	before  pose // The body stood there as the last step began.
}

// A joint is a pin or a rope.
type joint struct {
	a, b   anchor
	rope   *physics.Rope // It is nil for a pin.
	length float64
}

// Look fills a picture, at a share of the way through the last step.
func (p *Playback) Look(picture *Picture, share float64) {
	picture.Contacts = p.rig.space.AppendContactPoints(picture.Contacts[:0])
	picture.takeFigures(p.rig, share)
	picture.takeJoints(p.rig, share)
	picture.takeSparks(p.rig, share)
	picture.takeTrail(p.trail, p.Tick())
}

func (p *Picture) takeFigures(r *rig, share float64) {
	p.Figures = p.Figures[:0]
	p.corners = p.corners[:0]
	for _, part := range r.parts {
		body := part.body
		figure := Figure{Kind: part.kind, Material: body.Material, Mass: body.Mass(), Asleep: !body.Box2D().IsAwake()}
		p.add(figure, part.outline, r.poseAt(body, share))
	}
	for b := range r.bullets.All {
		at := pose{b.PreviousPosition().Lerp(b.Position(), share), b.Angle()}
		p.add(Figure{Kind: Bullet, Velocity: b.Velocity()}, r.outlines[b.Identity().Name], at)
	}
}

func (p *Picture) takeJoints(r *rig, share float64) {
	p.Pins = p.Pins[:0]
	p.Ropes = p.Ropes[:0]
	for _, j := range r.joints {
		a, b := r.poseAt(j.a.body, share), r.poseAt(j.b.body, share)
		if j.rope == nil {
			p.Pins = append(p.Pins, Pin{a.toWorld(j.a.at), b.at})
		} else {
			p.Ropes = append(p.Ropes, Rope{a.toWorld(j.a.at), b.toWorld(j.b.at), j.length})
		}
	}
}

func (p *Picture) takeSparks(r *rig, share float64) {
	const steps = 10 // A spark lasts this long.
	p.Sparks = p.Sparks[:0]
	for _, s := range r.strikes {
		if age := (float64(r.space.Steps()-s.step) + share) / steps; age < 1 {
			p.Sparks = append(p.Sparks, Mark{s.point, age})
			p.add(Figure{Kind: Afterimage, Age: age}, r.outlines[s.kind], s.pose)
		}
	}
}

func (p *Picture) takeTrail(trail []footprint, now int) {
	const ticks = 90 // A footprint lasts this long.
	p.Trail = p.Trail[:0]
	for _, f := range trail {
		if age := float64(now-f.tick) / ticks; age < 1 {
			p.Trail = append(p.Trail, Mark{f.point, age})
		}
	}
}

func (p *Picture) add(f Figure, o outline, at pose) {
	first := len(p.corners)
	for _, corner := range o.corners {
		p.corners = append(p.corners, at.toWorld(corner))
	}
	f.Corners = p.corners[first:]
	f.Radius = o.radius
	f.Angle = at.angle
	p.Figures = append(p.Figures, f)
}

// poseAt returns where a body was, at a share of the way through the last step.
func (r *rig) poseAt(body *physics.Body, share float64) pose {
	now := poseOf(body)
	for i := range r.parts {
		if before := r.parts[i].before; r.parts[i].body == body {
			return pose{before.at.Lerp(now.at, share), before.angle + share*(now.angle-before.angle)}
		}
	}
	return now
}
