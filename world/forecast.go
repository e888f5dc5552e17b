package world

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// A Forecaster shows where the player's next shot would go. It saves the world, fires that
// shot, plays on and restores the world. So the path is the real one, whatever is in its way.
type Forecaster struct {
	world *World
	now   Snapshot
	ours  []bool // By a bullet's body, it says that the shot has led to the present flight.
}

// A Waypoint is where one bullet of a forecast would be at the end of a tick.
type Waypoint struct {
	Tick     int // It counts from 1. A beam takes no time, and has a waypoint of tick 0 every half metre.
	Position physics.Vec
}

// NewForecaster returns a forecaster for a world.
func NewForecaster(w *World) *Forecaster { return &Forecaster{world: w} }

// AppendPath appends the waypoints of a shot fired in the next tick, until its bullets have ended or
// path is at its capacity. A nil path gets room for 4,096. The gun is taken to be ready, a weapon
// that charges is charged in full first, and a burst is fired whole. The world is left as it was.
func (f *Forecaster) AppendPath(path []Waypoint) ([]Waypoint, error) {
	if path == nil {
		path = make([]Waypoint, 0, 4096)
	}
	w := f.world
	w.Save(&f.now)
	clear(f.ours)
	gun := w.player.Gun()
	if wait, _ := gun.Pending(); wait > 0 && gun.Charge() == 0 {
		*gun = weapon.Gun{Weapon: gun.Weapon}
	}
	command := w.player.Aim()
	command.Buttons = Fire | w.sim.Held()&NoDamage
	for tick, busy := 1, true; busy && len(path) < cap(path); tick++ {
		w.Do(command)
		if charge := w.Charge(); charge == 0 || charge == 1 {
			command.Buttons &^= Fire
		}
		path = f.followEvents(path)
		busy = w.mayFireMore()
		for b := range w.weapons.Bullets.All {
			if f.owns(b.Identity().Body) && w.unfinished(b) && len(path) < cap(path) {
				busy = true
				path = append(path, Waypoint{tick, b.Position()})
			}
		}
	}
	fault := w.sim.Err()
	return path, cmp.Or(w.Restore(&f.now), fault)
}

func (f *Forecaster) owns(body int) bool { return body < len(f.ours) && f.ours[body] }

// followEvents notes which of the new bullets are the shot's, and appends waypoints along its beams.
func (f *Forecaster) followEvents(path []Waypoint) []Waypoint {
	for _, e := range f.world.Events() {
		switch {
		case e.Kind == Fired:
			for len(f.ours) <= e.Body {
				f.ours = append(f.ours, false)
			}
			f.ours[e.Body] = !e.Hostile && (e.Parent < 0 || f.owns(e.Parent))
		case e.Kind == Beamed && f.owns(e.Body):
			path = appendBeam(path, e)
		}
	}
	return path
}

// mayFireMore reports whether the player's shot has a burst or a pattern still to come.
func (w *World) mayFireMore() bool {
	gun := w.player.Gun()
	_, requested := gun.Pending()
	return requested > 0 || w.Patterning() && w.Player().SinceFired < firing.LifeTicks(gun.Weapon)-1
}

// appendBeam appends waypoints along a beam, as far as the path has room.
func appendBeam(path []Waypoint, beam Event) []Waypoint {
	const spacing = 0.5 // m
	for along := spacing; along <= beam.Amount && len(path) < cap(path); along += spacing {
		path = append(path, Waypoint{Position: beam.At.Add(beam.Direction.Scale(along))})
	}
	return path
}

// unfinished reports whether a bullet has more of a path to show.
func (w *World) unfinished(b *bullet.Bullet) bool {
	if b.State() != bullet.Stuck {
		return true
	}
	arm := w.weapons.Find(b.Identity().Name)
	return arm.Cling > 0 && (arm.Return || arm.HasPayload())
}
