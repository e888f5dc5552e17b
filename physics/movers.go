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

// A roster has the solver's bodies in a slice, which is several times as quick to pass as box2d's list.
// It has the static ones too, as box2d tells nobody when one is given another type.
type roster struct {
	bodies []*box2d.B2Body
	first  *box2d.B2Body // box2d's list began with this. It is nil once this package has changed that list.
	count  int           // The list was this long.
}

// update makes the roster anew if a body may have come or gone. box2d puts a new one first.
func (r *roster) update(w *World) {
	first, count := w.b2.GetBodyList(), w.b2.GetBodyCount()
	if r.first != nil && r.first == first && r.count == count {
		return
	}
	*r = roster{r.bodies[:0], first, count}
	for b := range w.solverBodies {
		r.bodies = append(r.bodies, b)
	}
}

// listMovers notes where each body that may move begins the step.
func (w *World) listMovers() {
	w.roster.update(w)
	w.movers = w.movers[:0]
	for _, b := range w.roster.bodies {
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
