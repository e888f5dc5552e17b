package physics

import "github.com/ByteArena/box2d"

// A mover is a body that box2d's step may move, and where it began the last step.
type mover struct {
	body     *box2d.B2Body
	start    box2d.B2Transform
	centre   Vec
	angle    float64
	lone     bool             // See solveLoneBodies.
	fixtures *box2d.B2Fixture // See hideAllButAwake.
	next     *box2d.B2Body    // Likewise.
}

// listMovers is the one pass over all bodies in a step.
func (w *World) listMovers() {
	w.movers = w.movers[:0]
	for b := range w.solverBodies {
		if !isStatic(b) && isActive(b) && (w.swept != nil || projectileOf(b) == nil) {
			w.movers = append(w.movers, mover{body: b, start: transformOf(b), centre: centreOf(b), angle: angleOf(b)})
		}
	}
}

// moved reports whether the step may have moved the body or its proxies.
func (m *mover) moved() bool {
	return isAwake(m.body) || centreOf(m.body) != m.centre || angleOf(m.body) != m.angle
}

// cutShort reports whether the body met something in mid-step. Its proxies may then hold only the rest of its way.
func (m *mover) cutShort() bool { return previousOf(m.body) != m.centre }
