package scenes

import "kniferunner/physics"

// These measure one thing about a body.

func speedOf(b *physics.Body) func() float64 { return func() float64 { return b.Velocity().Len() } }

func velocityRight(b *physics.Body) func() float64 { return func() float64 { return b.Velocity().X } }

func degreesOf(b *physics.Body) func() float64 { return func() float64 { return b.Angle() / degree } }

// travelOf measures how far a body is from where it is now.
func travelOf(b *physics.Body) func() float64 {
	start := b.Position()
	return func() float64 { return b.Position().Sub(start).Len() }
}

func distanceBetween(a, b *physics.Body) func() float64 {
	return func() float64 { return a.Position().Sub(b.Position()).Len() }
}

// variable returns a number that is saved and restored with the world.
func (r *rig) variable() *float64 {
	v := new(float64)
	r.memory = append(r.memory, v)
	return v
}

// greatest turns a measurement that is never negative into the most that it has been.
func (r *rig) greatest(measure func() float64) func() float64 {
	most := r.variable()
	return func() float64 {
		*most = max(*most, measure())
		return *most
	}
}

// hitsOn measures how many bullets have struck a body.
func (r *rig) hitsOn(body *physics.Body) func() float64 {
	return func() (hits float64) {
		for _, s := range r.strikes {
			if s.target == body {
				hits++
			}
		}
		return hits
	}
}

// activeBullets measures how many bullets box2d's own tree holds, on the stage or off it.
func (r *rig) activeBullets() func() float64 {
	const everywhere = 1e4 // m
	var found []*physics.Projectile
	return func() float64 {
		found = r.space.AppendProjectiles(found[:0], xy(0, 0), xy(0, 0), everywhere, physics.AllLayers)
		return float64(len(found))
	}
}
