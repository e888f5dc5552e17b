package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// seamSpeed is in m/s. A tile is no whole number of its steps, so each seam is met at another part of one.
const seamSpeed = 5.3

// tiledFloor adds a floor of separate tiles, 1 m square, as a map has them.
func (r *rig) tiledFloor(friction float64) *physics.Body {
	var tiles [][]physics.Vec
	for x := Stage.Min.X - 4; x < Stage.Max.X+4; x++ {
		tiles = append(tiles, rectangle(x, -1, x+1, 0))
	}
	return r.ground(physics.GroundDef{Polygons: tiles, Friction: friction})
}

var seamSlide = Scene{
	Name:  "seam-slide",
	Shows: "A crate slides over 14 seams between icy tiles, and snags on none.",
	setUp: func(r *rig) Claim {
		const v, distance = seamSpeed, 14 // m/s, m
		r.tiledFloor(0)
		// It is pressed in as far as box2d allows, which is when a seam catches it.
		crate := r.loose(1, physics.BodyDef{Shape: physics.Box(1, 1), Position: xy(-7.3, crateRest-2*slop)})
		r.send(crate, xy(v, 0))
		return Claim{
			Quantity: "velocity", Unit: "m/s", Formula: "v",
			Expect:    always(v),
			Tolerance: rounding,
			measure:   velocityRight(crate),
			until:     distance / v,
		}
	},
}

var seamRoll = Scene{
	Name:  "seam-roll",
	Shows: "A ball crosses the seams between tiles without a hop.",
	setUp: func(r *rig) Claim {
		const v, distance = seamSpeed, 14 // m/s, m
		r.tiledFloor(0)
		ball := r.send(r.loose(1, physics.BodyDef{Shape: physics.Circle(0.5), Position: xy(-7.3, ballRest)}), xy(v, 0))
		return Claim{
			Quantity: "fastest rise", Unit: "m/s", Formula: "0",
			Expect:    always(0),
			Tolerance: rounding,
			measure:   r.greatest(func() float64 { return max(ball.Velocity().Y, 0) }),
			until:     distance / v,
		}
	},
}

var seamKnives = Scene{
	Name:  "seam-knives",
	Shows: "A needle 1 cm wide, thrown at 120 m/s exactly down each of 13 seams, finds no crack.",
	setUp: func(r *rig) Claim {
		const seams, apart, height = 13, 6, 7
		floor := r.tiledFloor(1)
		kind := bullet.Knife()
		kind.Shape = physics.Box(1, 0.01)
		needles := r.pool(kind, 2)
		r.repeat(seams, apart, func(i int) {
			r.throw(needles, bullet.Shot{Position: xy(float64(i-seams/2), height), Aim: xy(0, -1), Speed: physics.MaxSpeed})
		})
		return allHit(r.hitsOn(floor), seams, apart, height/physics.MaxSpeed)
	},
}
