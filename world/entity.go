package world

import (
	"math"

	"kniferunner/internal/core/pool"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/mind"
)

// An entity is a thing while it is in play. Its bodies are built once, and it
// serves one spawn after another.
type entity struct {
	Actor
	species *species
	body    *physics.Body // nil if it is only an area
	planks  []plank
	legs    walk.Legs
	mind    mind.Mind
	guns    []weapon.Gun

	spawn  *spawn
	handle pool.Handle
}

// A plank is a moving part of a seesaw or a bridge.
type plank struct {
	Actor
	body *physics.Body
	rest Pose // relative to the entity's centre
}

// A prefab is what entities must share to stand in for each other. There is a pool
// to each.
type prefab struct {
	class  Class
	size   physics.Vec
	moves  bool
	oneWay bool
}

const (
	groundFriction = 0.6
	crateDensity   = 2.0 // kg/m²
	enemyMass      = 2.5 // kg
	plankThickness = 0.375
)

// build makes an inactive entity.
func (w *World) build(m prefab, s *species) (*entity, error) {
	e := &entity{species: s, guns: make([]weapon.Gun, s.guns())}
	def, solid := m.bodyDef(s)
	if !solid {
		return e, nil
	}
	var err error
	if e.body, err = w.space.NewBody(def); err != nil {
		return nil, err
	}
	switch m.class {
	case Seesaw:
		err = w.buildSeesaw(e, m.size)
	case Bridge:
		err = w.buildBridge(e, m.size)
	}
	e.legs = walk.Legs{Space: w.space, Body: e.body, Size: m.size, Footing: Footing}

	w.stage.owners = append(w.stage.owners, e)
	e.body.Tag = len(w.stage.owners)
	e.setActive(false)
	return e, err
}

func (m prefab) bodyDef(s *species) (def physics.BodyDef, solid bool) {
	box := physics.Box(m.size.X, m.size.Y)
	def = physics.BodyDef{Shape: box, Friction: groundFriction, Layer: propLayer}
	if m.moves {
		def.Motion = physics.Kinematic
	}
	switch {
	case s.gait == walks:
		def = walkerDef(m.size, enemyMass, enemyLayer)
		def.HitBox = box
	case s.gait == flies:
		def = walkerDef(m.size, enemyMass, enemyLayer)
		def.Shape, def.HitBox = physics.Circle(m.size.Y/2), box
		def.Density = enemyMass / (math.Pi * m.size.Y * m.size.Y / 4)
	case s.gait == drifts:
		def = physics.BodyDef{Motion: physics.Kinematic, HitBox: physics.Circle(m.size.X / 2), Layer: enemyLayer}
	case s.gait == fixed, m.class == Dummy:
		def = physics.BodyDef{Motion: def.Motion, HitBox: box, Layer: enemyLayer}
	case m.class == Crate:
		const skin = 0.015 // m that box2d keeps between polygons, so that stacks stand as drawn
		def.Motion, def.Density, def.Shape = physics.Dynamic, crateDensity, physics.Box(m.size.X-skin, m.size.Y-skin)
	case m.class == Platform && m.oneWay:
		def.Layer, def.Terrain, def.OneWay = ledgeLayer, true, true
	case m.class == Platform, m.class == Gate:
		def.Layer, def.Terrain = groundLayer, true
	case m.class == Seesaw, m.class == Bridge: // only something for the joints to hold on to
		def = physics.BodyDef{HitBox: box, Layer: frameLayer, Ignores: physics.AllLayers, Terrain: true}
	case m.class != Breakable:
		return def, false
	}
	return def, true
}

func walkerDef(size physics.Vec, mass float64, layer physics.Layers) physics.BodyDef {
	hull := walk.Hull(size)
	return physics.BodyDef{
		Motion: physics.Dynamic, Shape: hull, Density: mass / (hull.Size().X * hull.Size().Y),
		Layer: layer, Ignores: walkerIgnores, Upright: true, Weightless: true,
	}
}

func (e *entity) setActive(active bool) {
	if e.body != nil {
		e.body.SetActive(active)
	}
	for i := range e.planks {
		e.planks[i].body.SetActive(active)
	}
}

// ownerOf returns the entity that a body belongs to, or nil for ground, planks
// and the player.
func (w *World) ownerOf(body *physics.Body) *entity {
	if body.Tag == 0 {
		return nil
	}
	return w.stage.owners[body.Tag-1]
}
