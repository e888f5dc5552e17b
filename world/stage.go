package world

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// The stage keeps track of a level's things. Only those near the view are
// entities; the rest are just spawns, which cost a tick next to nothing.
type stage struct {
	blueprints []blueprint // one to each of the level's things
	sections   []*section
	active     []*entity // in play
	owners     []*entity // by their body's tag, less one
	hasExit    bool
}

// A blueprint is what a thing needs from the stage, worked out once.
type blueprint struct {
	thing   *Thing
	index   int
	species *species
	area    physics.Rect // where it begins
	sweep   physics.Rect // all that it covers as it travels
	prefab  prefab
	pool    *pool.Pool[*entity]
	group   *group
}

// A spawn is one thing's place in the level, and what has become of it.
type spawn struct {
	*blueprint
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

// A section is some spawns that lie near each other, so that one test dismisses all.
type section struct {
	spawns []spawn
	bounds physics.Rect
	shift  physics.Vec // from the level's coordinates to the world's, in an endless level
}

const spawnsInSection = 32

func newSection(blueprints []*blueprint) *section {
	s := &section{spawns: make([]spawn, len(blueprints))}
	for i, r := range blueprints {
		s.spawns[i] = spawn{blueprint: r, section: s}
	}
	s.reset(physics.Vec{})
	return s
}

// reset puts the section's things back as the level placed them, moved by shift.
func (s *section) reset(shift physics.Vec) {
	s.shift = shift
	for i := range s.spawns {
		p := &s.spawns[i]
		p.reset()
		p.lit = false
		if i == 0 {
			s.bounds = p.bounds()
		}
		s.bounds = s.bounds.Union(p.bounds())
	}
}

func (p *spawn) reset() {
	p.state, p.pose, p.health = unseen, Pose{Position: p.home()}, p.fullHealth()
}

func (p *spawn) home() physics.Vec { return p.area.Centre().Add(p.section.shift) }

func (r *blueprint) fullHealth() float64 {
	if r.species.health == 0 {
		return 0
	}
	return cmp.Or(r.thing.Health, r.species.health)
}

// bounds returns the space that the view must come near for the thing to be in play.
func (p *spawn) bounds() physics.Rect {
	if p.prefab.moves {
		return p.sweep.Shift(p.section.shift)
	}
	return physics.RectAt(p.pose.Position, p.prefab.size)
}

// loadBlueprints gives each of the level's things a blueprint.
func (w *World) loadBlueprints() error {
	st := &w.stage
	st.blueprints = make([]blueprint, len(w.level.Things))
	kinds := map[Class]*species{}
	for i := range st.blueprints {
		t := &w.level.Things[i]
		if kinds[t.Class] == nil {
			s, _ := speciesOf(t.Class)
			kinds[t.Class] = &s
		}
		st.blueprints[i] = newBlueprint(t, i, kinds[t.Class])
		st.hasExit = st.hasExit || t.Class == Exit && st.blueprints[i].area.Overlaps(physics.Rect{Max: w.level.Size})
	}
	return cmp.Or(checkHeaps(st.blueprints), w.loadGroups())
}

// loadThings gives each blueprint a spawn, and fills the pools of entities.
func (w *World) loadThings() error {
	st := &w.stage
	var placed []*blueprint
	for i := range st.blueprints {
		if r := &st.blueprints[i]; r.thing.Class != Wave && r.thing.Class != Piece {
			placed = append(placed, r)
		}
	}
	slices.SortStableFunc(placed, byLeftEdge)
	if w.road != nil {
		w.road.placeThings(placed)
	} else {
		for blueprints := range slices.Chunk(placed, spawnsInSection) {
			st.sections = append(st.sections, newSection(blueprints))
		}
	}
	return w.fillPools(placed)
}

func byLeftEdge(a, b *blueprint) int { return cmp.Compare(a.sweep.Min.X, b.sweep.Min.X) }

func newBlueprint(t *Thing, index int, s *species) blueprint {
	r := blueprint{thing: t, index: index, species: s, area: s.areaOf(t)}
	// Sizes are rounded, or equal things in different places would differ in the last bit.
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	r.prefab = prefab{class: t.Class, size: physics.Vec{X: round(r.area.Size().X), Y: round(r.area.Size().Y)}}
	r.prefab.moves = (t.Class == Platform || t.Class == Dummy) && t.Travel != (physics.Vec{})
	r.prefab.oneWay = t.Class == Platform && t.OneWay
	r.sweep = r.area
	if r.prefab.moves {
		r.sweep = r.area.Union(r.area.Shift(t.Travel))
	}
	return r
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
	total := 0
	for _, m := range order {
		blueprints := alike[m]
		entities := pool.New(func() (*entity, error) { return w.build(m, blueprints[0].species) })
		for _, r := range blueprints {
			r.pool = entities
		}
		if err := entities.Fill(w.mostAtOnce(blueprints)); err != nil {
			return blueprints[0].thing.errorf("%w", err)
		}
		total += entities.Built()
	}
	w.stage.active = make([]*entity, 0, total)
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
