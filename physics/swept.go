package physics

import (
	"sync"
)

const (
	// skin pads boxes, in metres. Polygons touch from a centimetre outside each, and
	// box2d's boxes fall short at the top and right by as much again.
	skin = 0.025
	// maxTravel is the farthest that anything moves in a step, in metres.
	maxTravel = MaxSpeed * Tick
)

// A sweeper is the [Swept] engine. Its projectiles are active bodies of the box2d
// world with proxies in its tree, but box2d's solver never sees them. After each
// solver step the sweeper moves them by box2d's formula, and looks closely
// at the few that passed near a target.
type sweeper struct {
	world      *World
	bounds     Rect    // round the positions of all that fly
	reach      float64 // of the largest projectile launched
	crowd      int     // how many may fly before they are one
	laneLoad   int     // how many must fly for each lane
	neighbours neighbours
	index      shapeIndex
	lanes      []*lane
	fetched    int // It only keeps the compiler from dropping the reads of fetchForParking.
	running    sync.WaitGroup

	// The last step has marked those that are outside watched, and the next will mark those outside wanted.
	watched, wanted Rect
}

func newSweeper(w *World) *sweeper {
	s := &sweeper{world: w, crowd: usualCrowd, laneLoad: usualLaneLoad, watched: everywhere(), wanted: everywhere()}
	s.index.forget()
	s.addLane()
	return s
}

func (s *sweeper) add(p *Projectile) {
	if s.world.flying.count == 1 {
		s.bounds = nowhere()
	}
	s.note(p)
	s.reach = max(s.reach, p.model.reach)
	s.world.withOwnNodes(func() {
		p.leaf = int32(s.world.activateApart(p.fixture))
		s.insert(p, s.planRoom(p))
	})
}

func (s *sweeper) remove(p *Projectile) {
	s.world.withOwnNodes(func() {
		s.extract(p)
		s.world.deactivateApart(p.fixture)
	})
}

func (s *sweeper) step() {
	w := s.world
	w.stepSolver()
	if w.flying.count == 0 {
		s.index.rest(w)
		return
	}
	s.index.prepare(w, s.airspace())
	s.watched = s.wanted
	s.runLanes()
	for row := range w.flying.busyRows {
		for cramped := row.cramped; cramped != 0; cramped &= cramped - 1 {
			s.makeRoom(row.projectiles[lowest(cramped)])
		}
	}
}

// airspace returns the area that projectiles may touch in a step.
func (s *sweeper) airspace() Rect { return s.bounds.Grow(maxTravel + s.reach + skin) }

// watchFor reports whether all that are outside an area are marked as outlying, and sees to it
// that they will be after the next step, even if the area has moved a little by then.
func (s *sweeper) watchFor(area Rect) bool {
	const drift = 0.5 // m
	s.wanted = area.Grow(-drift)
	return area.holds(s.watched)
}

// note takes in the position of a projectile that has been launched or placed.
func (s *sweeper) note(p *Projectile) {
	s.bounds = s.bounds.Union(Rect{p.at, p.at})
	s.world.flying.rows[p.slot/wordBits].outlying |= 1 << (p.slot % wordBits)
}
