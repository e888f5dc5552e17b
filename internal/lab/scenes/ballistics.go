package scenes

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// dropHeight is how far the falling scenes fall, in metres. They end just above the floor.
const dropHeight = 6

func (r *rig) dropBall(mass, x, damping float64) *physics.Body {
	return r.loose(mass, physics.BodyDef{Shape: physics.Circle(0.5), Position: xy(x, 7.25), Damping: damping})
}

var freeFall = Scene{
	Name:  "free-fall",
	Shows: "A dropped ball falls a distance that grows with the square of the time.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		ball := r.dropBall(1, 0, 0)
		return Claim{
			Quantity: "distance fallen", Unit: "m", Formula: "g t² / 2",
			Expect:    func(t float64) float64 { return r.g * t * t / 2 },
			Tolerance: aTick(r.fallSpeed(dropHeight)),
			measure:   travelOf(ball),
			until:     r.fallTime(dropHeight),
		}
	},
}

var fallSpeed = Scene{
	Name:  "fall-speed",
	Shows: "A falling ball gains the same speed in every second.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		ball := r.dropBall(1, 0, 0)
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "g t",
			Expect:    func(t float64) float64 { return r.g * t },
			Tolerance: rounding,
			measure:   speedOf(ball),
			until:     r.fallTime(dropHeight),
		}
	},
}

var heavyFall = Scene{
	Name:  "heavy-fall",
	Shows: "A ball of a tonne falls just as the ball of a kilogram beside it does.",
	setUp: func(r *rig) Claim {
		r.floor(1)
		heavy := r.dropBall(1000, 1, 0)
		r.dropBall(1, -1, 0)
		return Claim{
			Quantity: "distance fallen", Unit: "m", Formula: "g t (t + h) / 2",
			Expect:    func(t float64) float64 { return steppedFall(r.g, t) },
			Tolerance: rounding,
			measure:   travelOf(heavy),
			until:     r.fallTime(dropHeight),
		}
	},
}

var terminalSpeed = Scene{
	Name:  "terminal-speed",
	Shows: "A ball with damping c nears the speed at which drag cancels its weight.",
	setUp: func(r *rig) Claim {
		const timeConstants = 4
		c := math.Sqrt((timeConstants - 1) * r.g / dropHeight) // It then falls that far in the time.
		r.floor(1)
		ball := r.dropBall(1, 0, c)
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "(1 - exp(-c t)) g / c",
			Expect:    func(t float64) float64 { return (1 - math.Exp(-c*t)) * r.g / c },
			Tolerance: Tolerance{r.g * h / math.E, "Damping in steps lags the curve by up to g h / 2e. This is twice that."},
			measure:   speedOf(ball),
			until:     timeConstants / c,
		}
	},
}

var cannonball = Scene{
	Name:  "cannonball",
	Shows: "A ball thrown at 45° comes back to the same height at a range of v²/g.",
	setUp: func(r *rig) Claim {
		const reach = 13 // m
		start, v := xy(-7, 1.5), physics.Heading(45*degree).Scale(math.Sqrt(reach*r.g))
		r.floor(1)
		ball := r.send(r.loose(1, physics.BodyDef{Shape: physics.Circle(0.3), Position: start}), v)
		return Claim{
			Quantity: "range", Unit: "m", Formula: "v² / g",
			Expect:    func(t float64) float64 { return min(v.X*t, reach) },
			Tolerance: Tolerance{2 * v.X * h, "Two ticks' travel: steps land it a tick early, and it is seen once a tick."},
			measure: r.greatest(func() float64 {
				if ball.Position().Y < start.Y {
					return 0
				}
				return ball.Position().X - start.X
			}),
			until: 1.1 * reach / v.X,
		}
	},
}

var spearArc = Scene{
	Name:  "spear-arc",
	Shows: "A spear feels its own share k of gravity, and flies in a parabola.",
	setUp: func(r *rig) Claim {
		kind := bullet.Spear()
		g, angle := kind.Flight.Gravity*r.g, kind.Flight.Angle*degree
		start, speed := xy(-7, 2), math.Sqrt(14*g)
		climb := speed * math.Sin(angle)
		r.floor(1)
		kind.Flight.Lifetime *= 2 // It is slow where gravity is weak.
		spear := r.throwOne(kind, bullet.Shot{Position: start, Speed: speed})
		return Claim{
			Quantity: "height", Unit: "m", Formula: "y + v t sin a - k g t (t + h) / 2",
			Expect:    func(t float64) float64 { return start.Y + climb*t - steppedFall(g, t) },
			Tolerance: rounding,
			measure:   func() float64 { return spear.Position().Y },
			until:     2 * climb / g,
		}
	},
}

var monkeyAndHunter = Scene{
	Name:  "monkey-and-hunter",
	Shows: "A shot aimed straight at a crate hits it if both begin to fall at once.",
	setUp: func(r *rig) Claim {
		flight := r.fallTime(4)
		r.floor(1)
		crate := r.loose(1, physics.BodyDef{Shape: physics.Box(0.6, 0.6), Position: xy(5, 7)})
		kind := bullet.Ball()
		kind.Flight.Gravity = 1
		gun := xy(-7, 1)
		way := crate.Position().Sub(gun)
		r.throwOne(kind, bullet.Shot{Position: gun, Aim: way, Speed: way.Len() / flight})
		return Claim{
			Quantity: "hits", Unit: "hits", Formula: "1, whatever g is",
			Expect:    changesAt(flight*(1-0.55/way.X), 0, 1),
			Tolerance: counted,
			measure:   r.hitsOn(crate),
			from:      flight + h, until: 1.2 * flight,
		}
	},
}

var knifeLevel = Scene{
	Name:  "knife-level",
	Shows: "A knife flies dead level, as gravity has no hold on it.",
	setUp: func(r *rig) Claim {
		const height = 4 // m
		r.floor(1)
		knife := r.throwOne(bullet.Knife(), bullet.Shot{Position: xy(-7.5, height)})
		return Claim{
			Quantity: "height", Unit: "m", Formula: "y, whatever g is",
			Expect:    always(height),
			Tolerance: rounding,
			measure:   func() float64 { return knife.Position().Y },
			until:     0.6,
		}
	},
}

// knifePace is the speed that the game promises for its knife, in m/s.
const knifePace = 25

var knifeSpeed = Scene{
	Name:  "knife-speed",
	Shows: "A knife covers 25 m in each second, and never slows.",
	setUp: func(r *rig) Claim {
		start := xy(-7.5, 4)
		r.floor(1)
		knife := r.throwOne(bullet.Knife(), bullet.Shot{Position: start})
		return Claim{
			Quantity: "distance flown", Unit: "m", Formula: "25 t",
			Expect:    func(t float64) float64 { return knifePace * t },
			Tolerance: rounding,
			measure:   func() float64 { return knife.Position().X - start.X },
			until:     0.6,
		}
	},
}
