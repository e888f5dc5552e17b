package scenes

import (
	"errors"
	"math"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// Most of these scenes throw from here at a wall. A knife's tip then has 9.4 m to go.
const (
	throwX, wallX = -6, 3.9
	wallFlight    = (wallX - throwX - 0.5) / knifePace // s
)

// throwAtWall throws the i'th of some knives, each at a height of its own.
func (r *rig) throwAtWall(knives *bullet.Pool, i int) {
	const heights = 6
	r.throw(knives, bullet.Shot{Position: xy(throwX, 1.5+float64(i%heights))})
}

var reuse = Scene{
	Name:  "reuse",
	Shows: "Thirty throws use only as many bodies as are ever in the air at once.",
	setUp: func(r *rig) Claim {
		const throws, apart = 30, 5
		needed := int(math.Ceil(wallFlight / seconds(apart)))
		r.floor(1)
		r.wall(wallX, 1)
		knives := r.pool(bullet.Knife(), throws)
		r.repeat(throws, apart, func(i int) { r.throwAtWall(knives, i) })
		var flown [throws]*float64
		for body := range flown {
			flown[body] = r.variable()
		}
		return Claim{
			Quantity: "bodies used", Unit: "bodies", Formula: "flight time / delay, rounded up",
			Expect:    countsUp(needed, apart, h),
			Tolerance: counted,
			measure: func() (used float64) {
				for body, has := range flown {
					if knives.State(body) != bullet.Parked {
						*has = 1
					}
					used += *has
				}
				return used
			},
			until: seconds(throws*apart) + wallFlight,
		}
	},
}

var reuseAfresh = Scene{
	Name:  "reuse-afresh",
	Shows: "A body that last flew down into the floor is thrown again at the time T, and keeps nothing of that flight.",
	setUp: func(r *rig) Claim {
		const again, firstFlight = 30, 0.26 // ticks, s
		first, second := xy(-2, 7), xy(throwX, 4)
		r.floor(1)
		knife := r.throwOne(bullet.Knife(), bullet.Shot{Position: first, Aim: xy(0, -1)})
		r.script = func(tick int) {
			if tick == again {
				r.throw(r.factory.Pool(knife.Identity().Name), bullet.Shot{Position: second})
			}
		}
		return Claim{
			Quantity: "distance from the hand", Unit: "m", Formula: "25 (t - T)",
			Expect: func(t float64) float64 {
				if ticksIn(t) <= again {
					return knifePace * min(t, firstFlight)
				}
				return knifePace * (t - seconds(again))
			},
			Tolerance: rounding,
			measure: func() float64 {
				if r.tick <= again {
					return knife.Position().Sub(first).Len()
				}
				return knife.Position().Sub(second).Len()
			},
			from: seconds(again + 1), until: seconds(again) + 0.5,
		}
	},
}

var fullPool = Scene{
	Name:  "full-pool",
	Shows: "A pool of four that may not grow refuses the rest of ten quick throws.",
	setUp: func(r *rig) Claim {
		const size, throws, apart = 4, 10, 3
		r.floor(1)
		knives := r.pool(bullet.Knife(), size)
		r.note(knives.Fill(size, bullet.Refuse))
		r.repeat(throws, apart, func(i int) {
			_, err := r.bullets.Launch(knives.Name(), bullet.Shot{Position: xy(-7.5, 2+float64(i%size))})
			if !errors.Is(err, bullet.ErrFull) {
				r.note(err)
			}
		})
		return Claim{
			Quantity: "active bodies", Unit: "bodies", Formula: "one for each throw, up to 4",
			Expect:    countsUp(size, apart, h),
			Tolerance: counted,
			measure:   r.activeBullets(),
			until:     0.6,
		}
	},
}

var pointBlank = Scene{
	Name:  "point-blank",
	Shows: "One body is thrown 20 times from so near a wall that it begins inside, and hits every time.",
	setUp: func(r *rig) Claim {
		const throws, apart, barrel = 20, 6, 1.2
		r.floor(1)
		wall := r.wall(0, 4)
		knives := r.pool(bullet.Knife(), 1)
		r.note(knives.Fill(1, bullet.Recycle))
		r.repeat(throws, apart, func(i int) {
			// The first ones straddle the wall's face, and the last are wholly behind it.
			share := float64(i) / throws
			r.throw(knives, bullet.Shot{Position: xy(share, 1+6*share), Barrel: xy(barrel, 0)})
		})
		claim := allHit(r.hitsOn(wall), throws, apart, h)
		claim.from = 0
		return claim
	},
}

// stickyKnife is a knife of which some may be stuck in wood at once.
func stickyKnife(most int) bullet.Manufacturer {
	kind := bullet.Knife()
	kind.Flight.Stick = most
	return kind
}

var stickDepth = Scene{
	Name:  "stick-depth",
	Shows: "A knife sticks in wood with a quarter of its length inside, and stays there.",
	setUp: func(r *rig) Claim {
		const depth = 0.25 // m
		r.floor(1)
		r.wall(wallX, 1).Material = physics.Wood
		knife := r.throwOne(stickyKnife(1), bullet.Shot{Position: xy(throwX, 4)})
		return Claim{
			Quantity: "depth of its tip", Unit: "m", Formula: "length / 4",
			Expect:    func(t float64) float64 { return min(knifePace*(t-wallFlight), depth) },
			Tolerance: rounding,
			measure:   func() float64 { return knife.Position().X + 0.5 - wallX },
			from:      wallFlight + 2*h, until: 1,
		}
	},
}

var stickRide = Scene{
	Name:  "stick-ride",
	Shows: "A knife that sticks in a rising wooden lift goes up with it, at its speed u.",
	setUp: func(r *rig) Claim {
		const u, start = 2.5, 2.5 // m/s, m
		r.floor(1)
		lift := r.fixed(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(2, 3), Position: xy(wallX+1, 1.5)})
		lift.Material = physics.Wood
		r.send(lift, xy(0, u))
		knife := r.throwOne(stickyKnife(1), bullet.Shot{Position: xy(throwX, start)})
		return Claim{
			Quantity: "height", Unit: "m", Formula: "y + u (t - flight time)",
			Expect:    func(t float64) float64 { return start + u*max(t-wallFlight, 0) },
			Tolerance: aTick(u),
			measure:   func() float64 { return knife.Position().Y },
			until:     2,
		}
	},
}

var stickLimit = Scene{
	Name:  "stick-limit",
	Shows: "Only three knives may be stuck at once, so each one more sends the oldest back to the pool.",
	setUp: func(r *rig) Claim {
		const most, throws, apart = 3, 6, 15
		r.floor(1)
		r.wall(wallX, 1).Material = physics.Wood
		knives := r.pool(stickyKnife(most), throws)
		r.repeat(throws, apart, func(i int) { r.throwAtWall(knives, i) })
		return Claim{
			Quantity: "knives stuck", Unit: "knives", Formula: "one for each throw, up to 3",
			Expect:    countsUp(most, apart, wallFlight),
			Tolerance: counted,
			measure:   func() float64 { return float64(knives.Counts().Stuck) },
			until:     seconds(throws*apart) + wallFlight,
		}
	},
}

// reclaimedAfter is the claim that each of six knives leaves box2d's tree in the very tick in which
// its flight ends.
func (r *rig) reclaimedAfter(kind bullet.Manufacturer, flight float64, formula string) Claim {
	const throws, apart = 6, 6
	r.floor(1)
	knives := r.pool(kind, throws)
	r.repeat(throws, apart, func(i int) { r.throwAtWall(knives, i) })
	thrown, ended := countsUp(throws, apart, h), countsUp(throws, apart, flight)
	return Claim{
		Quantity: "active bodies", Unit: "bodies", Formula: formula,
		Expect:    func(t float64) float64 { return thrown(t) - ended(t) },
		Tolerance: counted,
		measure:   r.activeBullets(),
		until:     seconds(throws*apart) + flight + 0.1,
	}
}

var reclaimHit = Scene{
	Name:  "reclaim-hit",
	Shows: "A knife's body is deactivated in the very tick in which it hits a wall.",
	setUp: func(r *rig) Claim {
		r.wall(wallX, 1)
		return r.reclaimedAfter(bullet.Knife(), wallFlight, "those thrown in the last d / 25 s")
	},
}

var reclaimOffscreen = Scene{
	Name:  "reclaim-offscreen",
	Shows: "A knife that hits nothing is deactivated as soon as it is 2 m outside the view.",
	setUp: func(r *rig) Claim {
		const margin = 2 // m
		return r.reclaimedAfter(bullet.Knife(), (Stage.Max.X+margin-throwX)/knifePace, "those thrown in the last (d + 2) / 25 s")
	},
}

var reclaimExpired = Scene{
	Name:  "reclaim-expired",
	Shows: "A knife with a lifetime of 0.4 s is deactivated in mid-air when that is up.",
	setUp: func(r *rig) Claim {
		kind := bullet.Knife()
		kind.Flight.Lifetime = 400 * time.Millisecond
		return r.reclaimedAfter(kind, kind.Flight.Lifetime.Seconds(), "those thrown in the last 0.4 s")
	},
}
