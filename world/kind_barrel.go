package world

import (
	"slices"

	"kniferunner/internal/core/blast"
	"kniferunner/physics"
)

// Barrel explodes when it is shot, blasted or crushed. It throws things and the player,
// and sets off other barrels.
const Barrel Class = "barrel"

// barrelRadius is how far its blast reaches, in metres.
const barrelRadius = 4.5

var barrelKind = kind{
	class: Barrel, help: "Explodes when shot, blasted or crushed. It hurts what has health, throws things and the player, and sets off others",
	traits:     Traits{Solid: true, Loose: true, Throws: true},
	properties: []*Property{&massProperty, &groupProperty},
	size:       physics.Vec{X: 1, Y: 1.25}, health: 1, respawns: true,
	body: prefab.loose, bumped: crush, shot: light, destroyed: light,
	fused: true,
	act: func(w *World, e *entity, _ bool) {
		if w.pinched(e) {
			light(w, e)
			e.spawn.until = w.clock // It cannot be seen to wait inside a press.
		}
		if e.Lit && w.clock >= e.spawn.until {
			w.destroy(e)
			w.explode(e)
		}
	},
}

// light starts a short fuse, so that a row of barrels goes off one after another.
func light(w *World, e *entity) {
	const fuse = 6 // ticks
	if !e.Lit {
		e.Lit, e.spawn.until = true, w.clock+fuse
	}
}

func (w *World) explode(barrel *entity) {
	const (
		damage  = 60   // health points
		impulse = 1500 // N·s, at most
		fastest = 28.0 // m/s that anything is thrown at
		lift    = 1.25 // tilts the throw upwards, so that it lifts what it would only slide
	)
	centre := barrel.Position
	w.report(Event{Kind: Exploded, At: centre, Amount: barrelRadius, Class: barrel.Class})
	explosion := blast.Blast{Centre: centre, Impulse: impulse, Layers: Footing | enemyLayer | switchLayer}
	survives := func(met physics.RayHit) bool { return w.ownerOf(met.Body).survives(damage) }
	// The farthest come first, so that no damage changes what shelters another.
	for _, n := range slices.Backward(w.space.Near(centre, barrelRadius, physics.AllLayers&^frameLayer)) {
		e, shelter := w.ownerOf(n.Body), explosion.ShelterAt(w.space, n.Point, survives)
		if e == barrel || shelter == blast.Firm {
			continue
		}
		away := n.Middle.Sub(centre).Unit()
		throw := physics.Vec{X: away.X, Y: max(away.Y, 0) + lift}.Unit().Scale(fastest * (1 - n.Distance/barrelRadius/2))
		switch mass := n.Body.Mass(); {
		case n.Body == w.player.legs.Body:
			w.player.legs.Throw(throw)
		case mass > 0:
			w.check(n.Body.Push(throw.Scale(min(mass, impulse/fastest)), n.Point.Lerp(n.Middle, 0.8)))
		}
		if e != nil && shelter == blast.None {
			w.batter(e, damage)
		}
	}
}
