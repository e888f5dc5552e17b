package autopilot

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

// What things cost, as metres farther from the goal.
const (
	fatal        = 1e5
	hurtCost     = 60.0 // for each slice of time in touch with a hazard
	grazeCost    = 1.2  // for each within a graze of one
	cutCost      = 2.0  // for each throw that it takes to clear the way
	tiptoeCost   = 1.0  // for each tick on the brink
	lateCost     = 8.0  // for a jump from thin air
	scrambleCost = 8.0  // for landing on the brink
	jumpCost     = 0.7
	turnCost     = 0.15
	runCost      = 0.004 // for each tick
	whim         = 0.02  // by which a new idea must be better

	shotWorth = 2.5 // for each that would hit the quarry
	coinWorth = 0.5 // for each slice in touch with one

	graze = 0.3 // m
)

// A verdict is what a move would cost.
type verdict struct{ harm, rest float64 }

func (v verdict) total() float64 { return v.harm + v.rest }

// A trial is a move being imagined.
type trial struct {
	verdict
	figure
	reload   int     // the tick from which it can fire
	distance float64 // from the goal, when last on the ground
	lastSeen int     // the tick of that
	blade    int     // the tick from which a throw could have cut a bullet
	cleared  int     // the tick until which the last such throw has cleared the way
}

// judge imagines a move to the horizon and on until it lands. It gives up on one that
// cannot beat a rival's cost.
func (p *Pilot) judge(m move, rival float64) verdict {
	const hope = 15 // the most that the rest of a move is likely to gain
	s := &p.scene
	t := trial{figure: p.self, reload: s.gun.delay - s.player.SinceFired, distance: p.errand.distance, blade: p.firstCut()}
	if t.grounded {
		t.land(t.feet.Y+clearance, 0, &p.chart)
		t.grounded = true
	}
	for tick := 1; tick <= horizon || !t.grounded; tick++ {
		was, facing, height := t.grounded, t.facing, t.feet.Y
		in := m.buttons(&t.figure)
		if tick > horizon && !t.jumpHeld {
			in &^= world.Jump
		}
		if t.step(in, tick, &p.chart, &s.room) {
			t.rest += jumpCost
			if !was {
				t.harm += lateCost
			}
		}
		behind := s.scroll > 0 && t.feet.X < s.view.Min.X+t.size.X+s.scroll*float64(tick)*physics.Tick
		if t.feet.Y < s.view.Min.Y-t.size.Y || tick == longestMove || behind && t.velocity.X < s.scroll {
			t.harm += fatal - float64(tick)
			break
		}
		t.tire(in, facing)
		if t.grounded && !was && t.tiptoe {
			t.harm += scrambleCost
			if t.feet.Y > height+walk.StepHeight/2 { // Its feet were well below the brink, which the real ones may miss.
				t.harm += hurtCost
			}
		}
		if tick <= horizon && tick > s.spared {
			p.meetBullets(&t, tick)
		}
		if tick%sliceTicks == 0 && tick <= horizon {
			p.meetHazards(&t, tick)
			p.takeShot(&t, tick)
		}
		if t.grounded && (tick%glance == 0 || !was || tick >= horizon) {
			p.measure(&t, tick)
		}
		if t.total() > rival+hope+detourCost*walk.RunSpeed {
			break
		}
	}
	return t.verdict
}

// tire makes calm moves cheaper than fidgeting.
func (t *trial) tire(in world.Input, faced float64) {
	if in.Has(world.Left | world.Right) {
		t.rest += runCost
	}
	if t.facing != faced {
		t.rest += turnCost
	}
	if t.grounded && t.tiptoe {
		t.rest += tiptoeCost
	}
}

// urgency makes what happens soon count for up to three times what happens late.
func urgency(tick int) float64 { return 1.5 - float64(tick)/horizon }

func (p *Pilot) meetHazards(t *trial, tick int) {
	h, body := &p.hazards, physics.RectAt(t.centre(), t.size)
	if now := &h.ahead[tick/sliceTicks]; h.touches(now, body.Grow(graze)) {
		t.harm += grazeCost * urgency(tick)
		if h.touches(now, body) {
			t.harm += hurtCost * urgency(tick)
		}
	}
	if h.touches(&h.coins, body) {
		t.rest -= coinWorth * urgency(tick)
	}
}

// meetBullets charges for a tick among bullets. Glass costs little if a throw can cut it first.
func (p *Pilot) meetBullets(t *trial, tick int) {
	const (
		near     = 0.2 // m
		cutTicks = 4   // One throw is trusted to clear the way for this long.
	)
	h, slice := &p.hazards, sliceOf(tick)
	if !h.storm.near {
		return
	}
	middle, weight := physics.RectAt(t.centre(), physics.Vec{}), urgency(tick)/sliceTicks
	if shots := &h.shots[slice]; h.touches(shots, middle.Grow(graze)) {
		t.harm += 2 * grazeCost * weight
		if h.touches(shots, middle) {
			t.harm += 2 * hurtCost * weight
		}
	}
	glass := &h.glass[slice]
	if !h.touches(glass, middle.Grow(near)) {
		return
	}
	t.harm += grazeCost * weight * soonness(tick)
	switch {
	case !h.touches(glass, middle), tick <= t.cleared:
	case tick >= t.blade:
		t.harm += cutCost * urgency(tick)
		t.blade += p.scene.gun.delay
		t.cleared = tick + cutTicks
	default:
		t.harm += hurtCost * weight * soonness(tick)
	}
}

// soonness makes glass count for less the further off it is, as more can yet be done about it.
func soonness(tick int) float64 {
	const half = 14.0 // ticks
	late := float64(tick) / half
	return 2 / (1 + late*late)
}

func (p *Pilot) takeShot(t *trial, tick int) {
	e, g, l := &p.errand, &p.scene.gun, &p.lesson
	if l.open && l.throws() && !l.acted && l.flight == 0 && tick >= t.reload {
		if _, _, ok := p.aimFrom(t.centre()); ok {
			t.reload = never
			t.rest -= 2 * shotWorth * urgency(tick)
		}
	}
	if e.hunting && tick >= t.reload && g.hits(t.centre(), t.facing, &e.quarry, tick, &p.chart) {
		const usual = 12 // ticks between the shots that shotWorth is for
		t.reload = tick + max(g.delay, 1)
		t.rest -= shotWorth * urgency(tick) * math.Sqrt(float64(max(g.delay, sliceTicks))/usual)
	}
}

// measure charges for the distance from the goal: its mean up to the horizon, and its
// value there. In the air, it is taken to change evenly from take-off to landing.
func (p *Pilot) measure(t *trial, tick int) {
	const lost = 3 // the cost of standing where the route knows of no ground
	now := p.route.costAt(t.feet, t.lift != nil)
	if math.IsInf(now, 1) {
		now = max(t.distance, p.errand.distance+lost)
	} else if t.lift == nil && p.staysAboard() {
		now += blindCost
	}
	end := min(tick, horizon)
	then := t.distance + (now-t.distance)*float64(end-t.lastSeen)/float64(tick-t.lastSeen)
	t.rest += ((t.distance+then)/2 - p.errand.distance) * float64(end-t.lastSeen) / horizon
	if tick >= horizon {
		t.rest += then - p.errand.distance
	}
	t.distance = now
	t.lastSeen = tick
}
