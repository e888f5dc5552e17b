package physics

import "kniferunner/internal/room"

// spare is the room kept in each list whose length does not follow the number of
// projectiles, so that a busier tick than any before it still allocates nothing.
const spare = 256

const (
	pairsEach   = 8 // A box in a wall has eight neighbours.
	shapesEach  = 4
	edgesInView = 4 * spare
)

// Reserve takes at once the memory for the flights of so many more projectiles. That is
// quicker and wastes less than when each takes its own as it is built.
func (w *World) Reserve(projectiles int) { w.reserveFor(w.projectiles + max(0, projectiles)) }

// reserve takes now the memory that box2d and this package would otherwise take
// in play, when everything built so far is active at once.
func (w *World) reserve() { w.reserveFor(w.projectiles) }

func (w *World) reserveFor(projectiles int) {
	fillContactTable()
	w.reserveInBox2D(projectiles)
	atOnce, bodies := room.AtOnce(projectiles), w.mostSolverBodies()
	w.hits = room.For(w.hits, atOnce+spare)
	w.rawHits = room.For(w.rawHits, atOnce+spare)
	w.hitKeys = room.For(w.hitKeys, atOnce+spare)
	w.launched = room.For(w.launched, atOnce)
	w.stuck = room.For(w.stuck, atOnce)
	w.ledges = room.For(w.ledges, atOnce)
	w.contacts = room.For(w.contacts, spare)
	w.movers = room.For(w.movers, w.b2.GetBodyCount()-w.projectiles)
	w.roster.bodies = room.For(w.roster.bodies, bodies)
	w.pairing.pairs = room.For(w.pairing.pairs, pairsEach*bodies+spare)
	w.pairing.known = room.For(w.pairing.known, pairsEach*bodies+spare)
	w.search.reserve(spare + 2*(w.b2.GetBodyCount()-w.projectiles))
	if s := w.swept; s != nil {
		s.index.reserve(min(max(w.proxies, bodies), shapesEach*bodies+edgesInView), w.nodeCapacity())
		s.reserveLanes()
		w.reserveLoneBodies()
	}
}

func (s *search) reserve(shapes int) {
	s.queue = room.For(s.queue, shapes)
	s.near = room.For(s.near, shapes)
}
