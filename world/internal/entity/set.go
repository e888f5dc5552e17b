package entity

import (
	"cmp"
	"iter"
	"slices"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/pool"
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/signal"
	"kniferunner/world/internal/sim"
)

// A Set holds a world's entities. Its slices are only to be read.
type Set struct {
	Definitions []*Definition // There is one for each of the level's things, and then for each that they may spawn.
	Board       *signal.Board // In an endless level it is empty, as each section has its own.
	Sections    []*Section    // These are laid out in the world.
	Active      []*Entity     // These are in play, in the order that they came in.
	Lively      []*Entity     // These are those of them that are not inert.

	sim      *sim.Sim
	sections []*Section // These are laid or not.
	pools    []*Pool
	built    []*Rig
	all      []*Entity // It is indexed by ID, less one.
	ofThing  []*Entity // It is indexed as the level's things are.
	rigs     []*Rig    // Those with a body are indexed by its tag, less one.

	scratch []*physics.Body
}

// NewSet returns a set that has no entities yet. It refuses signals that could never come on.
func NewSet(s *sim.Sim, definitions []*Definition) (*Set, error) {
	set := &Set{Definitions: definitions, sim: s, ofThing: make([]*Entity, len(definitions))}
	if s.Endless {
		set.Board = NewBoard(nil)
	} else {
		set.Board = NewBoard(definitions)
	}
	return set, set.Board.Check()
}

// NewSection makes an entity for each of some things. Call [Section.Reset] once they have their machines.
func (s *Set) NewSection(definitions []*Definition, board *signal.Board) *Section {
	section := &Section{Entities: make([]Entity, len(definitions)), Board: board}
	s.sections = append(s.sections, section)
	for i, d := range definitions {
		e := &section.Entities[i]
		s.all = append(s.all, e)
		if d.Parent == nil { // What a thing spawns has that thing's index.
			s.ofThing[d.Index] = e
		}
		*e = Entity{Definition: d, ID: ID(len(s.all)), Section: section, Group: board.GroupOf(d.Thing), When: board.ConditionOf(d.Thing)}
		initial := e.initialState()
		e.setPresence(initial.Presence)
		e.State = initial
		if d.Is().Signals && d.Thing.Hold > 0 {
			section.Timed = append(section.Timed, e)
		}
	}
	return section
}

// Lay puts a section into the world.
func (s *Set) Lay(section *Section) { s.Sections = append(s.Sections, section) }

// Lift takes one out, with those of its entities that are in play.
func (s *Set) Lift(section *Section) {
	s.Dismiss(func(e *Entity) bool { return e.Section == section })
	s.Sections = slices.DeleteFunc(s.Sections, func(each *Section) bool { return each == section })
}

// Reserve takes the memory for so many entities in play, and for an endless level's sections.
func (s *Set) Reserve(entities int) {
	s.Active = slices.Grow(s.Active, entities)
	s.Lively = slices.Grow(s.Lively, entities)
	s.Sections = slices.Grow(s.Sections, PiecesAtOnce+1)
	s.scratch = make([]*physics.Body, 0, entities+1)
}

// ScratchBodies returns an empty slice with room for the body of each of those and the player's.
// It is the same memory each time.
func (s *Set) ScratchBodies() []*physics.Body { return s.scratch }

// All returns every entity, in the order of their IDs, whether its section is laid or not.
func (s *Set) All() []*Entity { return s.all }

// OfThing returns the entity of one of the level's things, or nil if it has none or many.
func (s *Set) OfThing(index int) *Entity {
	if s.sim.Endless || index < 0 || index >= len(s.ofThing) {
		return nil
	}
	return s.ofThing[index]
}

// Laid yields the entities of the sections that are.
func (s *Set) Laid(yield func(*Entity) bool) {
	for _, section := range s.Sections {
		for i := range section.Entities {
			if !yield(&section.Entities[i]) {
				return
			}
		}
	}
}

// Within yields the entities, in play or waiting, whose extent meets an area.
func (s *Set) Within(area physics.Rect) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for _, e := range s.Active { // These may have left the bounds of their sections.
			if e.Extent().Overlaps(area) && !yield(e) {
				return
			}
		}
		for _, section := range s.Sections {
			if !section.Bounds.Overlaps(area) {
				continue
			}
			for i := range section.Entities {
				if e := &section.Entities[i]; e.Waiting() && e.Extent().Overlaps(area) && !yield(e) {
					return
				}
			}
		}
	}
}

// OwnerOf returns the entity that a body serves, or nil for ground, planks and the player.
func (s *Set) OwnerOf(body *physics.Body) *Entity {
	if body.Tag == 0 {
		return nil
	}
	return s.rigs[body.Tag-1].owner
}

// Signal reports whether the signal of a name is on, in any section that is laid.
func (s *Set) Signal(name string) bool {
	if !s.sim.Endless {
		return s.Board.On(s.Board.ID(name))
	}
	return slices.ContainsFunc(s.Sections, func(each *Section) bool { return each.Board.On(each.Board.ID(name)) })
}

// SignalChanges yields each signal that has come on or gone off since the last call.
func (s *Set) SignalChanges(yield func(name string, on bool) bool) {
	if !s.sim.Endless {
		s.Board.Changes(yield)
		return
	}
	for _, section := range s.Sections {
		for name, on := range section.Board.Changes {
			if !yield(name, on) {
				return
			}
		}
	}
}

// NewPool returns an empty pool of a prefab's rigs.
func (s *Set) NewPool(p Prefab, offstageShare int) *Pool {
	rigs := &Pool{Pool: pool.New(func() (*Rig, error) { return s.buildRig(p) }), OffstageShare: offstageShare}
	s.pools = append(s.pools, rigs)
	return rigs
}

// buildRig makes a rig whose bodies are inactive.
func (s *Set) buildRig(p Prefab) (*Rig, error) {
	r := &Rig{Guns: make([]weapon.Gun, len(p.Kind.Guns)), Triggers: make([]ai.Trigger, len(p.Kind.Guns))}
	if err := s.buildBody(r, p); err != nil {
		return nil, err
	}
	if p.Behaviour.Build != nil {
		if err := p.Behaviour.Build(s.sim.Space, r, p); err != nil {
			return nil, err
		}
	}
	r.setActive(false)
	s.built = append(s.built, r)
	return r, nil
}

func (s *Set) buildBody(r *Rig, p Prefab) (err error) {
	describe := p.Behaviour.Body
	if p.Tied && p.Behaviour.TiedBody != nil {
		describe = p.Behaviour.TiedBody
	}
	if describe == nil {
		return nil
	}
	body := describe(p)
	r.hasStaticBody = body.Motion == physics.Static
	r.Body, err = s.sim.Space.NewBody(body)
	if err != nil {
		return err
	}
	r.Legs = s.sim.NewLegs(r.Body, p.Size)
	s.rigs = append(s.rigs, r)
	r.Body.Tag = len(s.rigs)
	if p.Outline != nil {
		for _, part := range p.Outline.Parts[1:] {
			err = cmp.Or(err, r.Body.AddShape(physics.Polygon(part...)))
		}
	}
	return err
}

// Dedicate builds a rig for a part of a machine, and leaves it where the level has it, to be tied.
func (s *Set) Dedicate(e *Entity) (err error) {
	e.Rig, err = s.buildRig(e.Prefab)
	if err != nil {
		return err
	}
	e.owner = e
	return e.placeBodies(true)
}

// Enter puts an entity that is waiting into play, on a rig that remembers nothing of its last use.
func (s *Set) Enter(ctx *Context, e *Entity) {
	if e.Pool != nil {
		rig, handle, err := e.Pool.Obtain()
		if err != nil {
			s.sim.Check(err)
			return
		}
		e.Rig = rig
		e.owner = e
		e.handle = handle
	}
	unseen := e.Presence == Unseen
	if unseen && e.heldBack() {
		s.sim.Report(def.Event{Kind: def.Appeared, At: e.Position, Class: e.Class()})
	}
	if e.Carried {
		e.Position = e.RoutePosition(s.sim.Clock())
	}
	e.Presence = InPlay
	e.LiveState = LiveState{
		Before: e.Pose, Facing: 1, Aim: physics.Vec{X: 1}, SinceHurt: def.LongAgo, SinceDefended: def.LongAgo, SinceActed: def.LongAgo,
		Fixed: e.hasStaticBody && len(e.Planks) == 0 && e.Machine == nil && e.inert(), FixedExtent: e.Extent(),
	}
	s.Active = append(s.Active, e)
	if !e.inert() {
		s.Lively = append(s.Lively, e)
	}
	s.activate(e, unseen)
	for i := range e.Guns {
		e.Guns[i] = weapon.Gun{Weapon: ctx.weapons.Find(e.WeaponOf(i))}
	}
	if e.Behaviour.Entered != nil {
		e.Behaviour.Entered(ctx, e)
	}
}

func (s *Set) activate(e *Entity, unseen bool) {
	s.sim.Check(e.placeBodies(unseen || e.Machine == nil))
	e.setActive(!e.Open)
	if e.Drift != (Drift{}) {
		s.sim.Check(e.Body.SetVelocity(e.Drift.Velocity))
		s.sim.Check(e.Body.SetSpin(e.Drift.Spin))
		e.Velocity = e.Drift.Velocity
		e.Drift = Drift{}
	}
}

// Dismiss takes some of the active entities out of play, and gives their rigs back.
func (s *Set) Dismiss(which func(*Entity) bool) {
	s.Lively = slices.DeleteFunc(s.Lively, which)
	s.Active = slices.DeleteFunc(s.Active, func(e *Entity) bool {
		leaves := which(e)
		if leaves {
			e.leave()
		}
		return leaves
	})
}

// DismissAll does that for every one.
func (s *Set) DismissAll() { s.Dismiss(func(*Entity) bool { return true }) }

// DismissOne does it for one, if that is in play.
func (s *Set) DismissOne(one *Entity) { s.Dismiss(func(e *Entity) bool { return e == one }) }

func (e *Entity) leave() {
	if e.Presence == InPlay {
		e.Presence = Resting
		e.Section.cover(e)
	}
	e.setActive(false)
	if e.Pool != nil {
		e.Pool.Free(e.handle)
		e.owner = nil
		e.Rig = nil
	}
}

// Hash adds the state to a sum. It skips the entities that are as the level placed them, as most
// of a long level's are.
func (s *Set) Hash(h *hash.Sum) {
	s.Board.Hash(h)
	for _, section := range s.Sections {
		h.Word(hash.Of(&section.SectionState))
		if section.Board != s.Board {
			section.Board.Hash(h)
		}
	}
	for e := range s.Laid {
		if e.Presence != Unseen {
			h.Ints(int(e.ID))
			h.Word(hash.Of(&e.State))
		}
	}
	for _, e := range s.Active {
		h.Ints(int(e.ID))
		e.hash(h)
	}
}

// Save adds the state to a snapshot.
func (s *Set) Save(to *physics.Snapshot) {
	s.Board.Save(to)
	snapshot.Slice(to, &s.Sections)
	snapshot.Slice(to, &s.Active)
	snapshot.Slice(to, &s.Lively)
	for _, section := range s.sections {
		snapshot.Value(to, &section.SectionState)
		snapshot.Slice(to, &section.Entities)
		if section.Board != s.Board {
			section.Board.Save(to)
		}
	}
	for _, p := range s.pools {
		p.Save(to)
		p.SaveItems(to)
	}
	snapshot.Slice(to, &s.rigs)
	snapshot.Slice(to, &s.built)
	for _, r := range s.built {
		r.save(to)
	}
}

// ColumnOver returns the space in which a stack on an area may stand.
func ColumnOver(area physics.Rect) physics.Rect {
	area.Max.Y += TallMargin
	return area
}
