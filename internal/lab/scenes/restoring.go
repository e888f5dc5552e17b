package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// rewind saves the world at one tick, and restores it at a later one. It returns the function
// that gives the world's own time, which goes back then, for the scene's, which does not.
func (r *rig) rewind(saveAt, restoreAt int) (worldTime func(t float64) float64) {
	var saved physics.Snapshot
	r.script = func(tick int) {
		switch tick {
		case saveAt:
			r.space.Save(&saved)
		case restoreAt:
			r.note(r.space.Restore(&saved))
		}
	}
	return func(t float64) float64 {
		if ticksIn(t) > restoreAt {
			return t - seconds(restoreAt-saveAt)
		}
		return t
	}
}

var restoreKnife = Scene{
	Name:  "restore-knife",
	Shows: "A knife that has hit a wall and gone back to its pool flies again when an earlier snapshot is restored.",
	setUp: func(r *rig) Claim {
		const saveAt, restoreAt = 6, 36 // ticks
		r.floor(1)
		r.wall(wallX, 1)
		knife := r.throwOne(bullet.Knife(), bullet.Shot{Position: xy(throwX, 4)})
		worldTime := r.rewind(saveAt, restoreAt)
		return Claim{
			Quantity: "distance flown", Unit: "m", Formula: "25 t, with t put back",
			Expect:    func(t float64) float64 { return knifePace * min(worldTime(t), wallFlight) },
			Tolerance: rounding,
			measure:   func() float64 { return knife.Position().X - throwX },
			from:      seconds(restoreAt + 1), until: seconds(restoreAt-saveAt) + wallFlight,
		}
	},
}

var restoreHit = Scene{
	Name:  "restore-hit",
	Shows: "Restoring undoes a knife's knockback J, and the same knife then deals it again, in the same tick.",
	setUp: func(r *rig) Claim {
		const saveAt, restoreAt = 6, 54 // ticks
		const impulse = 5               // N·s
		r.floor(0)
		crate := r.crate(1, wallX-1.5, 0)
		kind := bullet.Knife()
		kind.Flight.Knockback = impulse
		r.throwOne(kind, bullet.Shot{Position: xy(throwX-2, crateRest)})
		worldTime, velocity := r.rewind(saveAt, restoreAt), changesAt(wallFlight, 0, impulse)
		return Claim{
			Quantity: "velocity", Unit: "m/s", Formula: "J / m after the hit, with t put back",
			Expect:    func(t float64) float64 { return velocity(worldTime(t)) },
			Tolerance: rounding,
			measure:   velocityRight(crate),
			until:     2 * seconds(restoreAt-saveAt),
		}
	},
}

var restorePile = Scene{
	Name:  "restore-pile",
	Shows: "A pile that is restored in the middle of its collapse falls the same way again, to the last bit.",
	setUp: func(r *rig) Claim {
		const layers, lean = 6, 0.3 // It leans by that many metres at each layer, which is too far to stand.
		saveAt := ticksIn(r.fallTime(4))
		span := 3 * saveAt
		r.floor(0.6)
		var top *physics.Body
		for i := range layers {
			top = r.block(1, xy(1, 1), lean*float64(i)-3, i)
		}
		r.rewind(saveAt, saveAt+span)
		firstTime := make([]physics.Vec, span+1) // It is where the top crate was in each step after the saving.
		return Claim{
			Quantity: "difference", Unit: "m", Formula: "0",
			Expect:    always(0),
			Tolerance: Tolerance{0, "The same arithmetic on the same state gives the same bits."},
			measure: func() float64 {
				switch since := r.tick - saveAt; {
				case since < 0 || since > 2*span:
				case since <= span:
					firstTime[since] = top.Position()
				default:
					return top.Position().Sub(firstTime[since-span]).Len()
				}
				return 0
			},
			until: seconds(saveAt + 2*span),
		}
	},
}
