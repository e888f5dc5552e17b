package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// allHit is the claim that every one of some throws, some ticks apart, is counted after its flight.
func allHit(hits func() float64, throws, apart int, flight float64) Claim {
	last := seconds((throws-1)*apart) + flight
	return Claim{
		Quantity: "hits", Unit: "hits", Formula: "one for each throw",
		Expect:    countsUp(throws, apart, flight),
		Tolerance: counted,
		measure:   hits,
		from:      last + 0.1, until: last + 0.3,
	}
}

// A barrage is this many knives at the highest speed, this many ticks apart.
const barrageSize, barrageApart = 40, 3

// barrage throws them at something near x = 2. They cover 2 m in a tick, and their starts are spread
// evenly over that, so that they meet it at every part of a step.
func (r *rig) barrage(target *physics.Body) Claim {
	const start, distance = -6, 8.5 // m
	knives := r.pool(bullet.Knife(), 8)
	r.repeat(barrageSize, barrageApart, func(i int) {
		share := float64(i) / barrageSize
		r.throw(knives, bullet.Shot{Position: xy(start-share*physics.MaxSpeed*h, 1.5+5*share), Speed: physics.MaxSpeed})
	})
	return allHit(r.hitsOn(target), barrageSize, barrageApart, distance/physics.MaxSpeed)
}

// thin is the thickness of what must stop them, in metres.
const thin = 0.02

var thinWall = Scene{
	Name:  "thin-wall",
	Shows: "None of 40 knives at 120 m/s passes through a wall 2 cm thick.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		return r.barrage(r.fixed(physics.BodyDef{Shape: physics.Box(thin, 7.5), Position: xy(2, 3.75)}))
	},
}

var thinSlope = Scene{
	Name:  "thin-slope",
	Shows: "None of 40 knives at 120 m/s passes through sloping ground that has no thickness at all.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		return r.barrage(r.ground(physics.GroundDef{Lines: [][]physics.Vec{{xy(-1, 0), xy(5, 7.5)}}}))
	},
}

var thinTarget = Scene{
	Name:  "thin-target",
	Shows: "All of 40 knives at 120 m/s hit a loose sheet 2 cm thick, which drifts towards them.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		sheet := r.loose(1, physics.BodyDef{Shape: physics.Box(thin, 7), Position: xy(3, 4), Weightless: true})
		return r.barrage(r.send(sheet, xy(-1, 0)))
	},
}

var shelter = Scene{
	Name:  "shelter",
	Shows: "A target just behind a thin wall is never hit, though each knife's step reaches past both.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		target := r.loose(1, physics.BodyDef{Shape: physics.Box(1, 7), Position: xy(2.7, 4), Weightless: true})
		r.wall(2, thin)
		claim := r.barrage(target)
		claim.Formula = "0"
		claim.Expect = always(0)
		claim.from = 0
		return claim
	},
}

var fastCrate = Scene{
	Name:  "fast-crate",
	Shows: "An ordinary body at 120 m/s is stopped by a wall 2 cm thick too.",
	setUp: func(r *rig) Claim {
		const start, wall, side = -7.2, 5, 0.5 // m
		r.floor(1)
		r.wall(wall, thin)
		crate := r.loose(1, physics.BodyDef{Shape: physics.Box(side, side), Position: xy(start, 4), Weightless: true})
		r.send(crate, xy(physics.MaxSpeed, 0))
		return Claim{
			Quantity: "distance flown", Unit: "m", Formula: "120 t, up to the wall",
			Expect:    func(t float64) float64 { return min(physics.MaxSpeed*t, wall-side/2-polygonGap-start) },
			Tolerance: resting(1),
			measure:   travelOf(crate),
			until:     0.4,
		}
	},
}
