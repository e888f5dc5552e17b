package scenes

import "kniferunner/physics"

// A pose is where a body is and how it is turned.
type pose struct {
	at    physics.Vec
	angle float64
}

func poseOf(b *physics.Body) pose { return pose{b.Position(), b.Angle()} }

func (p pose) toWorld(local physics.Vec) physics.Vec { return p.at.Add(local.Rotate(p.angle)) }

// An anchor is a point that moves with a body.
type anchor struct {
	body *physics.Body
	at   physics.Vec // It is measured from the body's origin.
}

func anchorOn(b *physics.Body, point physics.Vec) anchor {
	return anchor{b, point.Sub(b.Position()).Rotate(-b.Angle())}
}

// point returns where the anchor is now.
func (a anchor) point() physics.Vec { return poseOf(a.body).toWorld(a.at) }
