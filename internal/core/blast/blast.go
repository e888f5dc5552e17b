// Package blast holds the one rule of shelter, for the blasts of bullets and of barrels.
// Whatever would stop a bullet, and survives the blast, keeps its damage off what is
// behind. It keeps the push off too, unless it is thrown itself and so passes that on.
package blast

import "kniferunner/physics"

// A Shelter is how well something is covered from a blast.
type Shelter uint8

// The shelters, from the worst to the best.
const (
	None  Shelter = iota // It is damaged and pushed.
	Loose                // It is only pushed.
	Firm                 // It is neither.
)

// thrownSpeed is the least speed, in m/s, that counts as being thrown.
const thrownSpeed = 5

// A Blast is an explosion about to be dealt.
type Blast struct {
	Centre  physics.Vec
	Impulse float64        // The most N·s that it gives a body.
	Layers  physics.Layers // Only bodies on these can give shelter.
}

// ShelterAt returns the shelter that a point has. It asks survives about each body that
// would stop a bullet on the way there.
func (b Blast) ShelterAt(space *physics.World, point physics.Vec, survives func(physics.RayHit) bool) Shelter {
	const inside = 1e-3 // m; a ray does not see a shape that it starts in
	shelter := None
	from, to := b.Centre, ShortOf(b.Centre, point)
	for {
		hit, met := space.RayCast(from, to, b.Layers)
		if !met {
			return shelter
		}
		stops := !hit.OneWay || hit.Normal.Y > 0 && to.Y < from.Y
		if stops && survives(hit) {
			if !b.throws(hit.Body) {
				return Firm
			}
			shelter = Loose
		}
		from = hit.Point.Add(to.Sub(hit.Point).Limit(inside))
	}
}

func (b Blast) throws(body *physics.Body) bool {
	return !body.Terrain() && body.Mass() > 0 && b.Impulse >= thrownSpeed*body.Mass()
}

// ShortOf ends a line just before a point, as one on a surface is not behind it.
func ShortOf(from, to physics.Vec) physics.Vec {
	const surface = 0.025 // m
	return to.Sub(to.Sub(from).Limit(surface))
}
