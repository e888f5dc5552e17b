package physics

import (
	"math"

	"github.com/ByteArena/box2d"
)

// An encounter is two shapes, of which the second moves along a straight line as seen from the
// first. It answers in closed form what box2d's time of impact finds by iteration, and says
// so when the answer rests on how that rounds.
type encounter struct {
	first, second hull
	difference    hull
	way           Vec
	slack         float64 // Turning may bring the shapes this much nearer than their lines do, in metres.
}

// box2d takes two shapes to meet once their hulls are nearer than their radii less sinking,
// give or take tolerance. Both are in metres.
const (
	sinking   = 3 * box2d.B2_linearSlop
	tolerance = 0.25*box2d.B2_linearSlop + 1e-6
)

// begin sets the encounter off from where the two hulls are.
func (e *encounter) begin(way Vec, slack float64) {
	e.difference.setDifference(&e.first, &e.second)
	e.way = way
	e.slack = slack
}

// distance returns how far apart the hulls begin.
func (e *encounter) distance() float64 { return e.difference.nearest(Vec{}).Len() }

// meetingGap is the distance between the hulls at their time of impact.
func (e *encounter) meetingGap() float64 {
	return greater(box2d.B2_linearSlop, e.difference.radius-sinking)
}

// An outcome is what becomes of an encounter.
type outcome uint8

const (
	misses outcome = iota
	meets
	unsure
)

// outcome returns, with meets, the share of the way at which the shapes do.
func (e *encounter) outcome() (outcome, float64) {
	gap, doubt := e.meetingGap(), tolerance+e.slack
	if e.difference.behindAFace(e.way, gap+doubt) {
		return misses, 0
	}
	if e.distance() <= gap+doubt {
		return unsure, 0
	}
	earliest := e.difference.entry(e.way, gap+doubt)
	if earliest > 1 {
		return misses, 0
	}
	if e.slack > tolerance/2 {
		return unsure, 0
	}
	latest := e.difference.entry(e.way, gap-doubt)
	if latest >= 1 {
		return unsure, 0
	}
	return meets, (earliest + latest) / 2
}

// slackOf returns the farthest that turning in a sweep takes any corner of a hull, whose centre of mass is given.
func slackOf(h *hull, centre Vec, path *box2d.B2Sweep) float64 {
	if path.A == path.A0 {
		return 0
	}
	return math.Abs(path.A-path.A0) * h.reachFrom(centre)
}

func travelOf(path *box2d.B2Sweep) Vec { return Vec(path.C).Sub(Vec(path.C0)) }
