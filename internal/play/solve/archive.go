package solve

import (
	"context"

	"kniferunner/physics"
	"kniferunner/world"
)

// mostCells bounds the archive's memory. Past half of it, only places are added.
const mostCells = 400_000

// An archive holds the best state in each cell.
type archive struct {
	survey  *survey
	cells   map[cellID]*cell
	rooms   []*room // They are in the order that they were found.
	roomAt  map[roomID]*room
	nearest *state        // It has the most promise.
	reached []physics.Vec // It has the feet of the first state in each place.
}

// A room is the cells of one [roomID].
type room struct {
	cells   []*cell
	promise float64 // It is that of its best state.
	tries   float64
}

// A cell is the best state that has some fact, and how many rollouts have begun from it.
type cell struct {
	*state
	kind  cellKind
	tries float64
}

// A find is a state that a rollout came to after some ticks, and the cells that it would take.
type find struct {
	state
	ticks int
	cells []cellID
}

func newArchive(w *world.World, s *survey, start *node) *archive {
	first := s.appraise(w)
	first.node = start
	a := &archive{survey: s, cells: map[cellID]*cell{}, roomAt: map[roomID]*room{}, nearest: &first}
	for _, id := range s.appendCells(nil, w) {
		a.offer(id, &first)
	}
	return a
}

// explore plays a round of rollouts and keeps what they find. It returns a win, or nil.
func (a *archive) explore(ctx context.Context, c *crew) (*node, error) {
	finds := make([][]find, roundSize)
	rollouts, err := c.round(ctx, a.choose(c.rng), func(i int, r *rollout) { finds[i] = a.wander(r) })
	if err != nil {
		return nil, err
	}
	for i, r := range rollouts {
		if r.won {
			return r.from.then(r.commands), nil
		}
		a.keep(r, finds[i])
	}
	return nil, nil
}

// wander plays random moves for as long as they lead somewhere new. It looks only at states on the
// ground, as many in the air are past saving. It does not change the archive.
func (a *archive) wander(r *rollout) (finds []find) {
	const (
		glance   = 4   // It looks once in this many ticks, and on landing.
		patience = 70  // It stops after this many ticks with no new cell.
		longest  = 600 // It stops after this many in any case.
	)
	var cells []cellID
	taken := map[cellID]bool{}
	lastLook, lastNews := 0, 0
	r.watch = func() (carryOn bool) {
		now := len(r.commands)
		if !r.player.Grounded && !r.player.Hanging || now-lastLook < glance {
			return now < longest
		}
		lastLook = now
		f := find{state: a.survey.appraise(r.world), ticks: now}
		cells = a.survey.appendCells(cells[:0], r.world)
		for _, id := range cells {
			old := a.cells[id]
			if taken[id] || old != nil && !old.losesTo(f.merit, r.from.ticks+now) {
				continue
			}
			taken[id] = true
			f.cells = append(f.cells, id)
			if old == nil {
				lastNews = now
			}
		}
		if f.cells != nil {
			finds = append(finds, f)
		}
		return now < min(lastNews+patience, longest)
	}
	for !r.over {
		r.playMove()
	}
	return finds
}

// keep gives a rollout's finds their nodes, and offers them to their cells.
func (a *archive) keep(r *rollout, finds []find) {
	last := r.from
	for _, f := range finds {
		found := f.state
		last = last.then(r.commands[last.ticks-r.from.ticks : f.ticks])
		found.node = last
		for _, id := range f.cells {
			a.offer(id, &found)
		}
	}
}

// offer puts a state in a cell, unless that has a better one.
// One that is much better deserves to be tried afresh.
func (a *archive) offer(id cellID, s *state) {
	const muchBetter = 4 // m
	c := a.cells[id]
	switch {
	case c == nil && (len(a.cells) >= mostCells || len(a.cells) >= mostCells/2 && id.kind != placeCell):
		return
	case c == nil:
		c = a.addCell(id, s)
	case !c.losesTo(s.merit, s.node.ticks):
		return
	case s.merit > c.merit+muchBetter:
		c.tries = 0
	}
	c.state = s
	r := a.roomAt[id.room]
	if s.promise > r.promise+muchBetter {
		r.tries /= 2
	}
	r.promise = max(r.promise, s.promise)
	if s.promise > a.nearest.promise {
		a.nearest = s
	}
}

func (a *archive) addCell(id cellID, s *state) *cell {
	r := a.roomAt[id.room]
	if r == nil {
		r = &room{promise: s.promise}
		a.roomAt[id.room] = r
		a.rooms = append(a.rooms, r)
	}
	c := &cell{state: s, kind: id.kind}
	a.cells[id] = c
	r.cells = append(r.cells, c)
	if id.kind == placeCell {
		a.reached = append(a.reached, s.feet)
	}
	return c
}
