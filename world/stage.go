package world

import (
	"iter"
	"math"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// The stage keeps track of a level's things. Only those near the view are
// entities; the rest are just spawns, which cost a tick next to nothing.
type stage struct {
	blueprints []*blueprint // one to each of the level's things
	sections   []*section
	active     []*entity       // in play
	lively     []*entity       // those of them that are not inert, in the same order
	owners     []*entity       // by their body's tag, less one
	bodies     []*physics.Body // scratch memory, for going through a heap
	assembled  int             // entities that machines have
	ropes      bool
	stirs      bool // it has loose things or plates
	recyclings int
	hasExit    bool
}

// A spawn is one thing's place in the level, and what has become of it.
type spawn struct {
	*blueprint
	section  *section
	group    *group // or nil
	when     condition
	machine  *machine            // or nil
	entities *pool.Pool[*entity] // its own, if it is in a machine
	state    state
	pose     Pose    // where it was last
	drift    drift   // that it comes into play with
	health   float64 // that it had left
	lit      bool
	source
	stanceSignals []*signal // one to each of a boss's stances
	until         int       // the clock when that goes off, or its fuse has burnt
	acted         int       // ticks for which it has been in play with its signals holding
	heldAt        int       // the last count of recyclings at which it was needed beyond the view
	stirsUntil    int       // the clock
	offstage      int       // ticks for which it has been in play since the view was near
	atFlag        progress
}

type state uint8

const (
	unseen  state = iota // as the level placed it
	playing              // an entity serves it
	resting              // it has been in play, and is far away now
	gone                 // destroyed or collected
)

// A section is some spawns that lie near each other, so that one test dismisses all.
type section struct {
	spawns  []spawn
	bounds  physics.Rect
	weighed bool        // its plates have been in play since things were last put back
	shift   physics.Vec // from the level's coordinates to the world's, in an endless level
}

const spawnsInSection = 32

// spawns yields all that the level has laid out.
func (st *stage) spawns(yield func(*spawn) bool) {
	for _, s := range st.sections {
		for i := range s.spawns {
			if !yield(&s.spawns[i]) {
				return
			}
		}
	}
}

// spawnsIn yields those that were in an area when things were last recycled.
func (st *stage) spawnsIn(area physics.Rect) iter.Seq[*spawn] {
	return func(yield func(*spawn) bool) {
		for _, e := range st.active { // These may have left the bounds of their sections.
			if e.spawn.bounds().Overlaps(area) && !yield(e.spawn) {
				return
			}
		}
		for _, s := range st.sections {
			for i := 0; s.bounds.Overlaps(area) && i < len(s.spawns); i++ {
				if p := &s.spawns[i]; p.waiting() && p.bounds().Overlaps(area) && !yield(p) {
					return
				}
			}
		}
	}
}

func newSection(blueprints []*blueprint, wires *wiring) *section {
	s := &section{spawns: make([]spawn, len(blueprints))}
	for i, r := range blueprints {
		s.spawns[i] = spawn{blueprint: r, section: s}
		wires.connect(&s.spawns[i])
	}
	s.reset(physics.Vec{})
	return s
}

// reset puts the section's things back as the level placed them, moved by shift.
func (s *section) reset(shift physics.Vec) {
	s.shift, s.weighed = shift, false
	for i := range s.spawns {
		p := &s.spawns[i]
		p.reset()
		p.lit, p.atFlag = false, progress{}
		if i == 0 {
			s.bounds = p.bounds()
		}
		s.bounds = s.bounds.Union(p.bounds())
	}
}

func (p *spawn) reset() {
	p.state, p.pose, p.health = unseen, Pose{p.home(), p.angle}, p.fullHealth()
	p.until, p.acted, p.drift = 0, 0, drift{}
	p.stirsUntil, p.offstage = 0, 0
	if p.kind.traits.Signals || p.kind.act != nil {
		p.lit = false
	}
	p.turn(false)
}

// inert reports whether a thing does nothing by itself, like a block or a crate. Most systems
// never look at one, so a level can have thousands.
func (p *spawn) inert() bool {
	k := p.kind
	return !p.moves && p.when == nil && k.touched == nil && k.act == nil && !k.traits.Enemy && !k.traits.Door && !k.traits.Signals
}

func (p *spawn) home() physics.Vec { return p.area.Centre().Add(p.section.shift) }

// bounds returns the space that the view must come near for the thing to be in play.
func (p *spawn) bounds() physics.Rect {
	if p.moves {
		return p.sweep.Shift(p.section.shift)
	}
	if p.outline != nil || p.machine != nil {
		return p.pose.bounds(p.size)
	}
	return physics.RectAt(p.pose.Position, p.size)
}

// loadThings gives each blueprint a spawn, and fills the pools of entities.
func (w *World) loadThings() error {
	st := &w.stage
	placed := slices.DeleteFunc(slices.Clone(st.blueprints), func(b *blueprint) bool { return b.kind.traits.Region })
	slices.SortStableFunc(placed, byLeftEdge)
	st.stirs = slices.ContainsFunc(placed, func(b *blueprint) bool { return b.kind.traits.Loose || b.kind.weighs })
	markNeededOffstage(placed)
	if w.road != nil {
		if err := w.road.placeThings(w, placed); err != nil {
			return err
		}
	} else {
		for blueprints := range slices.Chunk(placed, spawnsInSection) {
			st.sections = append(st.sections, newSection(blueprints, w.wiring))
		}
		if err := w.assemble(st.sections); err != nil {
			return err
		}
	}
	return w.fillPools(slices.DeleteFunc(placed, func(b *blueprint) bool { return b.assembled }))
}

// fillPools builds as many entities of each prefab as can be in play at once.
func (w *World) fillPools(placed []*blueprint) error {
	var order []prefab
	alike := map[prefab][]*blueprint{}
	for _, r := range placed {
		if alike[r.prefab] == nil {
			order = append(order, r.prefab)
		}
		alike[r.prefab] = append(alike[r.prefab], r)
	}
	total := w.stage.assembled
	for _, m := range order {
		blueprints := alike[m]
		entities := pool.New(func() (*entity, error) { return w.build(m) })
		onstage := w.mostAtOnce(blueprints)
		offstage := w.mostOffstage(blueprints, onstage)
		size := onstage + offstage
		if w.road == nil && size >= len(blueprints) { // Each has an entity, so none can go short.
			size, offstage = len(blueprints), math.MaxInt
		}
		for _, r := range blueprints {
			r.pool, r.offstageShare = entities, offstage
		}
		if err := entities.Fill(size); err != nil {
			return blueprints[0].thing.errorf("%w", err)
		}
		total += entities.Built()
	}
	w.stage.active, w.stage.lively = make([]*entity, 0, total), make([]*entity, 0, total)
	w.stage.bodies = make([]*physics.Body, 0, total+1) // The player may be among them.
	return nil
}

// mostAtOnce returns how many of some blueprints, sorted by x, to provide for.
func (w *World) mostAtOnce(blueprints []*blueprint) int {
	crowd := crowdIn(blueprints, ViewWidth+2*leaveMargin)
	if w.road != nil {
		return crowd * piecesAtOnce // the most crowded piece may come again and again
	}
	return min(len(blueprints), 2*crowd+2) // things wander, and are pushed
}

// crowdIn returns the most of some blueprints, sorted by x, in any stretch of a width.
func crowdIn(blueprints []*blueprint, width float64) (most int) {
	first := 0
	for i, r := range blueprints {
		for blueprints[first].sweep.Max.X < r.sweep.Min.X-width {
			first++
		}
		most = max(most, i-first+1)
	}
	return most
}
