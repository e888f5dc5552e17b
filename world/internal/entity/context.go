package entity

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/firing"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/sim"
)

// A Context is all that a kind's hooks get of the world. They can query physics, look at the player
// and at other entities, hurt them, and report events. They cannot bring anything into play, reset
// it, move the camera or launch a bullet.
type Context struct {
	Space  *physics.World
	Player *player.Player

	sim      *sim.Sim
	entities *Set
	weapons  *firing.Set
	camera   *camera.Camera
}

// NewContext returns the context of a world's hooks.
func NewContext(s *sim.Sim, p *player.Player, entities *Set, weapons *firing.Set, c *camera.Camera) *Context {
	return &Context{Space: s.Space, Player: p, sim: s, entities: entities, weapons: weapons, camera: c}
}

// Laid yields every entity that the level has laid out, in play or not.
func (c *Context) Laid(yield func(*Entity) bool) { c.entities.Laid(yield) }

// Clock returns the ticks since the level was restarted.
func (c *Context) Clock() int { return c.sim.Clock() }

// Roll returns a seeded whole number from 0 to n−1.
func (c *Context) Roll(n int) int { return c.sim.Roll(n) }

// Playing reports whether the level is neither won nor lost.
func (c *Context) Playing() bool { return c.sim.Playing() }

// Score returns the score, for a pickup to add to.
func (c *Context) Score() *def.Score { return c.sim.Score() }

// Check keeps the first error that physics gives in play.
func (c *Context) Check(err error) { c.sim.Check(err) }

// Report adds an event to this tick's.
func (c *Context) Report(e def.Event) { c.sim.Report(e) }

// Events returns this tick's events so far.
func (c *Context) Events() []def.Event { return c.sim.Events() }

// ReportToggle tells that an entity has come on or opened, or has gone off or closed.
func (c *Context) ReportToggle(e *Entity, on bool) {
	e.SinceActed = 0
	event := def.Event{Kind: def.Toggled, At: e.Position, Class: e.Class()}
	if on {
		event.Amount = 1
	}
	c.Report(event)
}

// View returns what the camera shows.
func (c *Context) View() physics.Rect { return c.camera.View() }

// Arena returns the area that a wave has locked the player into, if one has.
func (c *Context) Arena() (area physics.Rect, locked bool) { return c.entities.Board.Arena() }

// LockedIn reports whether an entity belongs to that wave.
func (c *Context) LockedIn(e *Entity) bool {
	return e.Group != nil && e.Group == c.entities.Board.Locker()
}

// BeyondSides reports whether a value of x lies outside a level that has sides.
func (c *Context) BeyondSides(x float64) bool {
	return !c.sim.Endless && (x < 0 || x > c.sim.Level.Size.X)
}

// OwnerOf returns the entity that a body serves, or nil for ground, planks and the player.
func (c *Context) OwnerOf(body *physics.Body) *Entity { return c.entities.OwnerOf(body) }

// Active yields the entities that are in play.
func (c *Context) Active(yield func(*Entity) bool) {
	for _, e := range c.entities.Active {
		if !yield(e) {
			return
		}
	}
}

// Bullets yields those that are live.
func (c *Context) Bullets(yield func(*bullet.Bullet) bool) { c.weapons.Bullets.All(yield) }

// StopPatterns ends every pattern that is being played.
func (c *Context) StopPatterns() { c.weapons.StopPatterns() }

// ClearHostileBullets ends the flight of all that enemies have fired, within some metres of a point.
func (c *Context) ClearHostileBullets(centre physics.Vec, radius float64) {
	for b := range c.Bullets {
		if off := b.Position().Sub(centre); b.Identity().Tag == def.EnemySide && off.Dot(off) < radius*radius {
			b.Stop()
		}
	}
}

// GiveWeapon puts the weapon of a name in the player's hand.
func (c *Context) GiveWeapon(name string) { c.Player.Take(c.weapons.Find(name)) }

// Collect takes a pickup that is within the player's reach, and reports whether it was.
func (c *Context) Collect(e *Entity) bool {
	const reach = 0.2 // m
	if !e.Area().Overlaps(c.Player.Area().Grow(reach)) {
		return false
	}
	e.setPresence(Gone)
	c.Report(def.Event{Kind: def.Collected, At: e.Position, Class: e.Class(), Weapon: e.Thing.Weapon})
	return true
}
