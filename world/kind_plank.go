package world

import "kniferunner/physics"

// Plank is the class of the moving parts of a [Seesaw] or [Bridge], which are
// actors of their own. A level cannot place one.
const Plank Class = "plank"

var plankKind = kind{class: Plank, traits: Traits{Solid: true, Part: true}}

const plankThickness = 0.375 // m

type plank struct {
	Actor
	body   *physics.Body
	rest   Pose // relative to the entity's centre
	atFlag Pose
}

func (w *World) addPlank(e *entity, rest Pose, length float64, def physics.BodyDef) (*physics.Body, error) {
	size := physics.Vec{X: length, Y: plankThickness}
	def.Motion, def.Position, def.Angle = physics.Dynamic, rest.Position, rest.Angle
	def.Shape, def.Friction, def.Terrain = physics.Box(size.X, size.Y), groundFriction, true
	body, err := w.space.NewBody(def)
	if err == nil {
		e.planks = append(e.planks, plank{Actor: Actor{Size: size}, body: body, rest: rest})
	}
	return body, err
}
