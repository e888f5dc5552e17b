package scenes

import "kniferunner/physics"

// block adds a box that rests on a number of others like it.
func (r *rig) block(mass float64, size physics.Vec, x float64, below int) *physics.Body {
	y := float64(below)*(size.Y+polygonGap) + size.Y/2 + polygonGap
	return r.loose(mass, physics.BodyDef{Shape: physics.Box(size.X, size.Y), Position: xy(x, y), Friction: 0.6})
}

// standsStill is the claim that the top block of a pile stays where it was put.
func standsStill(top *physics.Body, layers int) Claim {
	return Claim{
		Quantity: "distance moved", Unit: "m", Formula: "0",
		Expect:    always(0),
		Tolerance: resting(layers),
		measure:   travelOf(top),
		from:      2, until: 4, // It has settled under its own weight by then.
	}
}

var tower = Scene{
	Name:  "tower",
	Shows: "A tower of seven crates stands, though they are not quite in line.",
	setUp: func(r *rig) Claim {
		const layers, askew = 7, 0.05
		r.floor(0.6)
		var top *physics.Body
		for i := range layers {
			top = r.block(1, xy(1, 1), askew*float64(i%2), i)
		}
		return standsStill(top, layers)
	},
}

var pyramid = Scene{
	Name:  "pyramid",
	Shows: "A pyramid of 21 crates neither sinks nor spreads.",
	setUp: func(r *rig) Claim {
		const layers, pitch = 6, 1.1
		r.floor(0.6)
		var top *physics.Body
		for layer := range layers {
			across := layers - layer
			for i := range across {
				top = r.block(1, xy(1, 1), pitch*(float64(i)-float64(across-1)/2), layer)
			}
		}
		return standsStill(top, layers)
	},
}

var overhang = Scene{
	Name:  "overhang",
	Shows: "Planks that overhang by 95% of 1/2, 1/4, 1/6 and 1/8 of their length, from the top down, stay up.",
	setUp: func(r *rig) Claim {
		const layers, share = 5, 0.95
		size := xy(5, 0.8)
		r.floor(0.6)
		x := -3.0
		top := r.block(1, size, x, 0)
		for layer := 1; layer < layers; layer++ {
			x += share * size.X / float64(2*(layers-layer))
			top = r.block(1, size, x, layer)
		}
		return standsStill(top, layers)
	},
}

var massRatio = Scene{
	Name:  "mass-ratio",
	Shows: "A crate bears one of fifty times its mass, and is not pressed into the floor.",
	setUp: func(r *rig) Claim {
		r.floor(0.6)
		r.block(1, xy(2, 2), 0, 0)
		return standsStill(r.block(50, xy(3, 2), 0, 1), 2)
	},
}
