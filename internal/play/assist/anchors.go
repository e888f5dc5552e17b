package assist

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// waits reports whether held fire must wait, as a throw could kill the enemy that the player
// is dashing to, or take the place of the knife that they are dashing to or hang from.
func (t *throw) waits(c world.Command) bool {
	p := t.world.Player()
	return p.Dashing || t.anchored && c.Buttons.Has(world.Dash) || p.Hanging && t.sticks(world.ViewWidth)
}

// mayTurn reports whether the aim can be changed in this tick. The aim also chooses among anchors,
// so it is the player's own as they dash, and between the throws of held fire.
func (t *throw) mayTurn(c world.Command) bool {
	const early = 2 // ticks
	if !t.anchored {
		return true
	}
	p, inHand := t.world.Player(), t.world.InHand()
	due := float64(p.SinceFired+early)*physics.Tick >= inHand.Delay.Seconds()
	pressed := c.Buttons.Has(world.Fire)
	if p.Dashing { // The anchor has been chosen.
		return pressed
	}
	return !c.Buttons.Has(world.Dash) && (pressed || due || inHand.Burst > 1)
}

// wasted reports whether the throw would meet nothing but far stone. In a storm none is wasted.
func (t *throw) wasted() bool {
	if _, met := t.firstMark(); met || t.world.Patterning() {
		return false
	}
	hit, met := t.world.Physics().RayCast(t.from, t.from.Add(t.way.Scale(world.ViewWidth/2)), world.Footing)
	return !met || hit.Body.Terrain() && hit.Body.MaterialAt(hit.Point) == physics.Stone && hit.Point.Sub(t.from).Len() > world.DashReach
}

// towardsWood returns the way to wood that the player could dash to, for a throw that would be wasted.
// A level throw turns only upwards.
func (t *throw) towardsWood(aimed bool) (way physics.Vec, ok bool) {
	const step, sweep = 2, 46 // degrees
	if t.world.InHand().Dash == 0 || !t.wasted() {
		return way, false
	}
	up, most := math.Copysign(1, t.way.X), float64(sweep)
	if aimed {
		most = correction
	}
	for off := float64(step); off <= most; off += step {
		for _, side := range [...]float64{up, -up} {
			edge, inside := t.turnedBy(side*off), t.turnedBy(side*(off+step))
			switch {
			case side != up && !aimed || !edge.sticks(world.DashReach):
			case inside.sticks(world.DashReach):
				return inside.way, true
			default:
				return edge.way, true
			}
		}
	}
	return way, false
}

func (t throw) turnedBy(angle float64) throw {
	t.way = t.way.Rotate(angle / degrees)
	return t
}
