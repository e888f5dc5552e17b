package world

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// The stage keeps track of a level's things. Only those near the view are
// entities; the rest are just spots, which cost a tick next to nothing.
type stage struct {
	roles    []role // one to each of the level's things
	sections []*section
	cast     []*entity // in play
	owners   []*entity // by their body's tag, less one
	hasExit  bool
}

// A role is what a thing needs from the stage, worked out once.
type role struct {
	thing   *Thing
	index   int
	species *species
	area    physics.Rect // where it begins
	sweep   physics.Rect // all that it covers as it travels
	mould   mould
	pool    *pool.Pool[*entity]
	group   *group
}

// A spot is one thing's place in the level, and what has become of it.
type spot struct {
	*role
	section *section
	state   state
	pose    Pose    // where it was last
	health  float64 // that it had left
	lit     bool
}

type state uint8

const (
	unseen  state = iota // as the level placed it
	playing              // an entity serves it
	resting              // it has been in play, and is far away now
	gone                 // destroyed or collected
)

// A section is some spots that lie near each other, so that one test dismisses all.
type section struct {
	spots  []spot
	bounds physics.Rect
	shift  physics.Vec // from the level's coordinates to the world's, in an endless level
}

const spotsInSection = 32

func newSection(roles []*role) *section {
	s := &section{spots: make([]spot, len(roles))}
	for i, r := range roles {
		s.spots[i] = spot{role: r, section: s}
	}
	s.reset(physics.Vec{})
	return s
}

// reset puts the section's things back as the level placed them, moved by shift.
func (s *section) reset(shift physics.Vec) {
	s.shift = shift
	for i := range s.spots {
		p := &s.spots[i]
		p.reset()
		p.lit = false
		if i == 0 {
			s.bounds = p.bounds()
		}
		s.bounds = s.bounds.Union(p.bounds())
	}
}

func (p *spot) reset() {
	p.state, p.pose, p.health = unseen, Pose{Position: p.home()}, p.fullHealth()
}

func (p *spot) home() physics.Vec { return p.area.Centre().Add(p.section.shift) }

func (r *role) fullHealth() float64 {
	if r.species.health == 0 {
		return 0
	}
	return cmp.Or(r.thing.Health, r.species.health)
}

// bounds returns the space that the view must come near for the thing to be in play.
func (p *spot) bounds() physics.Rect {
	if p.mould.moves {
		return p.sweep.Shift(p.section.shift)
	}
	return physics.RectAt(p.pose.Position, p.mould.size)
}

// loadRoles gives each of the level's things a role.
func (w *World) loadRoles() error {
	st := &w.stage
	st.roles = make([]role, len(w.level.Things))
	kinds := map[Class]*species{}
	for i := range st.roles {
		t := &w.level.Things[i]
		if kinds[t.Class] == nil {
			s, _ := speciesOf(t.Class)
			kinds[t.Class] = &s
		}
		st.roles[i] = newRole(t, i, kinds[t.Class])
		st.hasExit = st.hasExit || t.Class == Exit && st.roles[i].area.Overlaps(physics.Rect{Max: w.level.Size})
	}
	return cmp.Or(checkHeaps(st.roles), w.loadGroups())
}

// loadThings gives each role a spot, and fills the pools of entities.
func (w *World) loadThings() error {
	st := &w.stage
	var placed []*role
	for i := range st.roles {
		if r := &st.roles[i]; r.thing.Class != Wave && r.thing.Class != Piece {
			placed = append(placed, r)
		}
	}
	slices.SortStableFunc(placed, byLeftEdge)
	if w.road != nil {
		w.road.placeThings(placed)
	} else {
		for roles := range slices.Chunk(placed, spotsInSection) {
			st.sections = append(st.sections, newSection(roles))
		}
	}
	return w.fillPools(placed)
}

func byLeftEdge(a, b *role) int { return cmp.Compare(a.sweep.Min.X, b.sweep.Min.X) }

func newRole(t *Thing, index int, s *species) role {
	r := role{thing: t, index: index, species: s, area: s.areaOf(t)}
	// Sizes are rounded, or equal things in different places would differ in the last bit.
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	r.mould = mould{class: t.Class, size: physics.Vec{X: round(r.area.Size().X), Y: round(r.area.Size().Y)}}
	r.mould.moves = (t.Class == Platform || t.Class == Dummy) && t.Travel != (physics.Vec{})
	r.mould.oneWay = t.Class == Platform && t.OneWay
	r.sweep = r.area
	if r.mould.moves {
		r.sweep = r.area.Union(r.area.Shift(t.Travel))
	}
	return r
}

// fillPools builds as many entities of each mould as can be in play at once.
func (w *World) fillPools(placed []*role) error {
	var order []mould
	alike := map[mould][]*role{}
	for _, r := range placed {
		if alike[r.mould] == nil {
			order = append(order, r.mould)
		}
		alike[r.mould] = append(alike[r.mould], r)
	}
	total := 0
	for _, m := range order {
		roles := alike[m]
		entities := pool.New(func() (*entity, error) { return w.build(m, roles[0].species) })
		for _, r := range roles {
			r.pool = entities
		}
		if err := entities.Fill(w.mostAtOnce(roles)); err != nil {
			return roles[0].thing.errorf("%w", err)
		}
		total += entities.Built()
	}
	w.stage.cast = make([]*entity, 0, total)
	return nil
}

// mostAtOnce returns how many of some roles, sorted by x, to provide for.
func (w *World) mostAtOnce(roles []*role) int {
	crowd := crowdIn(roles, ViewWidth+2*leaveMargin)
	if w.road != nil {
		return crowd * piecesAtOnce // the most crowded piece may come again and again
	}
	return min(len(roles), 2*crowd+2) // things wander, and are pushed
}

// crowdIn returns the most of some roles, sorted by x, in any stretch of a width.
func crowdIn(roles []*role, width float64) (most int) {
	first := 0
	for i, r := range roles {
		for roles[first].sweep.Max.X < r.sweep.Min.X-width {
			first++
		}
		most = max(most, i-first+1)
	}
	return most
}
