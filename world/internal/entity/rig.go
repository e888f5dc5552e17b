package entity

import (
	"cmp"
	"slices"

	"kniferunner/internal/snapshot"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/pool"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
)

// A Rig is the bodies and guns that serve an entity in play. It is built once, and serves one
// entity after another.
type Rig struct {
	LiveState
	Body      *physics.Body // It is nil if the thing is only an area.
	Legs      walk.Legs
	Planks    []Plank
	Guns      []weapon.Gun
	Triggers  []ai.Trigger // There is one for each gun.
	Component Component    // It may be nil.

	hasStaticBody bool
	owner         *Entity
	handle        pool.Handle
}

// LiveState is what an entity has only while it is in play. It is plain data, and begins afresh
// each time that the entity comes in.
type LiveState struct {
	Before         def.Pose
	Velocity       physics.Vec // A walker's is relative to the ground that it stands on.
	VelocityBefore physics.Vec
	Grounded       bool
	Facing         float64
	Aim            physics.Vec

	SinceHurt, SinceDefended, SinceActed int // ticks

	ShieldTicks int // Another enemy gives it armour for this much longer.
	MarkTicks   int // The player can dash to it for this much longer.
	MarkedBy    int // This is the index of the weapon that made it so.

	Status def.Status

	Idle      bool // Its signals do not hold.
	Reading   bool // The player is near enough to read this sign.
	WasClear  bool // It has been out of the ground since it came into play.
	CrushedBy ID   // This heavy entity is passing through it.

	// A fixed entity is inert and cannot be moved, so a tick need not look at its body.
	Fixed       bool
	FixedExtent physics.Rect
}

// ShieldLasts is the ShieldTicks that last through the hits of the tick in which they are given.
const ShieldLasts = 2

// MarkLasts is the MarkTicks that a hit gives.
const MarkLasts = 72

// A Pool lends rigs to the entities of one prefab.
type Pool struct {
	*pool.Pool[*Rig]
	// Once this many are lent, none is spared for an entity beyond the view.
	OffstageShare int
}

// A Plank is a moving part of a seesaw or a bridge.
type Plank struct {
	PlankState
	Body *physics.Body
	size physics.Vec
	rest def.Pose // It is relative to the entity's centre.
}

// PlankState is plain data.
type PlankState struct {
	def.Pose
	Before   def.Pose
	Velocity physics.Vec
}

// PlankThickness is in metres.
const PlankThickness = 0.375

// AddPlank builds a plank that is at rest in a pose, relative to the rig's centre.
func (r *Rig) AddPlank(space *physics.World, rest def.Pose, length float64, body physics.BodyDef) (*physics.Body, error) {
	body.Motion = physics.Dynamic
	body.Position = rest.Position
	body.Angle = rest.Angle
	body.Shape = physics.Box(length, PlankThickness)
	body.Friction = def.GroundFriction
	body.Terrain = true
	built, err := space.NewBody(body)
	if err == nil {
		r.Planks = append(r.Planks, Plank{Body: built, size: physics.Vec{X: length, Y: PlankThickness}, rest: rest})
	}
	return built, err
}

// PlankActor returns what can be seen of one of the entity's planks.
func (e *Entity) PlankActor(i int) def.Actor {
	k := &e.Planks[i]
	return def.Actor{
		Class: def.Plank, Traits: def.Plank.Traits(), Thing: e.Index, Size: k.size, Material: e.Thing.Material,
		Pose: k.Pose, Before: k.Before, Velocity: k.Velocity, Facing: 1, Aim: physics.Vec{X: 1},
		SinceHurt: def.LongAgo, SinceDefended: def.LongAgo, SinceFired: def.LongAgo,
	}
}

// BodyNear returns the rig's body, or that of its plank which is nearest to a point.
func (r *Rig) BodyNear(point physics.Vec) *physics.Body {
	if len(r.Planks) == 0 {
		return r.Body
	}
	return slices.MinFunc(r.Planks, func(a, b Plank) int {
		return cmp.Compare(a.Body.Position().Sub(point).Len(), b.Body.Position().Sub(point).Len())
	}).Body
}

// HasMass reports whether the rig has a body that forces move.
func (r *Rig) HasMass() bool { return r.Body != nil && r.Body.Mass() > 0 }

func (r *Rig) setActive(active bool) {
	if r.Body != nil {
		r.Body.SetActive(active)
	}
	for i := range r.Planks {
		r.Planks[i].Body.SetActive(active)
	}
}

// placeBodies puts the rig's bodies where the entity is. Its planks stay as they were left, unless
// they are to be at rest.
func (e *Entity) placeBodies(atRest bool) error {
	if e.Body == nil {
		return nil
	}
	e.Body.Material = cmp.Or(e.Kind.Material, e.Thing.Material)
	err := e.Body.Place(e.Position, e.Angle)
	for i := range e.Planks {
		k := &e.Planks[i]
		if atRest {
			rest := def.Pose{Position: e.Position.Add(k.rest.Position), Angle: k.rest.Angle}
			k.PlankState = PlankState{Pose: rest, Before: rest}
		}
		k.Body.Material = e.Thing.Material
		err = cmp.Or(err, k.Body.Place(k.Position, k.Angle))
	}
	return err
}

// FollowBodies starts a new tick for the entity, at the place that the step has taken it to.
func (e *Entity) FollowBodies() {
	e.Before = e.Pose
	e.SinceHurt = def.Older(e.SinceHurt)
	e.SinceDefended = def.Older(e.SinceDefended)
	e.SinceActed = def.Older(e.SinceActed)
	e.ShieldTicks = max(e.ShieldTicks-1, 0)
	e.MarkTicks = max(e.MarkTicks-1, 0)
	if e.Fixed || e.Body == nil {
		return
	}
	e.Pose = def.Pose{Position: e.Body.Position(), Angle: e.Body.Angle()}
	e.VelocityBefore = e.Velocity
	e.Velocity = e.Body.Velocity()
	if e.Is().Walks {
		e.Velocity = e.Legs.Velocity
		e.Grounded = e.Legs.Grounded
	}
	for i := range e.Planks {
		k := &e.Planks[i]
		k.PlankState = PlankState{Pose: def.Pose{Position: k.Body.Position(), Angle: k.Body.Angle()}, Before: k.Pose, Velocity: k.Body.Velocity()}
	}
}

func (r *Rig) hash(h *hash.Sum) {
	h.Word(hash.Of(&r.LiveState))
	h.Ints(r.handle.Index())
	h.Word(hash.Of(&r.Triggers))
	if r.HasMass() {
		h.Floats(r.Body.Spin())
		r.Legs.Hash(h)
	}
	for i := range r.Planks {
		h.Word(hash.Of(&r.Planks[i].PlankState))
	}
	for i := range r.Guns {
		h.Word(r.Guns[i].Hash())
		if w := r.Guns[i].Weapon; w != nil {
			h.Text(w.Name)
		}
	}
	if r.Component != nil {
		h.Word(r.Component.Hash())
	}
}

func (r *Rig) save(to *physics.Snapshot) {
	snapshot.Value(to, r)
	if len(r.Planks) > 0 {
		snapshot.Slice(to, &r.Planks)
	}
	if len(r.Guns) > 0 {
		snapshot.Slice(to, &r.Guns)
		snapshot.Slice(to, &r.Triggers)
	}
	if r.Component != nil {
		r.Component.Save(to)
	}
}
