package world

import (
	"cmp"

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
	fixed     bool         // it is inert and cannot be moved, so a tick need not look at its body
	bounds    physics.Rect // its spawn's bounds, if it is fixed
	spawn     *spawn
	kind      *kind
	body      *physics.Body // nil if it is only an area
	planks    []plank
	legs      walk.Legs
	mind      mind.Mind
	bout      bout
	was       physics.Vec // its velocity before the last step
	crushedBy *entity     // the heavy thing that is passing through it
	clear     bool        // it has been out of the ground since it came into play
	link      *link       // of a rope or a pin
	guns      []weapon.Gun

	static bool // its body is
	handle pool.Handle
	inPlay bool
}

const groundFriction = 0.6

// build makes an inactive entity.
func (w *World) build(p prefab) (*entity, error) {
	k := p.kind
	e := &entity{kind: k, guns: make([]weapon.Gun, k.guns())}
	e.mind.Triggers = make([]mind.Trigger, k.guns())
	body := k.body
	if p.tied && k.tiedBody != nil {
		body = k.tiedBody
	}
	if body == nil {
		return e, nil
	}
	def := body(p)
	e.static = def.Motion == physics.Static
	var err error
	if e.body, err = w.space.NewBody(def); err != nil {
		return nil, err
	}
	if p.outline != nil {
		for _, part := range p.outline.parts[1:] {
			err = cmp.Or(err, e.body.AddShape(physics.Polygon(part...)))
		}
	}
	if k.build != nil && err == nil {
		err = k.build(w, e, p)
	}
	e.legs = w.newLegs(e.body, p.size)

	w.stage.owners = append(w.stage.owners, e)
	e.body.Tag = len(w.stage.owners)
	e.setActive(false)
	return e, err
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
