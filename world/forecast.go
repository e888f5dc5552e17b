package world

import (
	"errors"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// A Forecaster shows where the player's next shot would go. It fires that shot in
// a twin of the world, so the path is the real one: rebounds, homing, bursts and all.
type Forecaster struct {
	source, twin *World
	retunes      int
}

// A Waypoint is where one bullet of a forecast would be at the end of a tick.
type Waypoint struct {
	Tick     int // from 1; or 0 along a beam, which takes no time and has one every half metre
	Position physics.Vec
}

// NewForecaster returns a forecaster for a world that is not endless.
func NewForecaster(w *World) (*Forecaster, error) {
	if w.road != nil {
		return nil, errors.New("shots cannot be forecast in an endless level")
	}
	settings := w.settings
	settings.Weapons = w.Weapons()
	twin, err := New(w.level, settings)
	return &Forecaster{source: w, twin: twin, retunes: w.weapons.retunes}, err
}

// AppendPath appends the waypoints of a shot fired in the next tick, until its
// bullets have ended or path is at its capacity. A nil path gets room for 4,096.
// A weapon that charges is charged in full first, and a burst is fired whole.
func (f *Forecaster) AppendPath(path []Waypoint) ([]Waypoint, error) {
	if path == nil {
		path = make([]Waypoint, 0, 4096)
	}
	w := f.twin
	if f.retunes != f.source.weapons.retunes {
		if err := w.Retune(f.source.Weapons()); err != nil {
			return path, err
		}
		f.retunes = f.source.weapons.retunes
	}
	w.mirror(f.source)

	aim := Command{Aimed: w.player.Aiming, Aim: f.source.player.degrees}
	for tick, in, busy := 1, Fire, true; busy && len(path) < cap(path); tick++ {
		aim.Buttons = in
		w.Do(aim)
		path = appendBeams(path, w.events)
		if charge := w.Charge(); charge == 0 || charge == 1 {
			in = 0
		}
		_, requested := w.player.gun.Pending()
		busy = requested > 0 || w.Patterning() && w.player.SinceFired < firing.LifeTicks(w.player.gun.Weapon)-1
		for b := range w.weapons.Bullets.All {
			if w.unfinished(b) && len(path) < cap(path) {
				busy, path = true, append(path, Waypoint{tick, b.Position()})
			}
		}
	}
	return path, w.fault
}

// appendBeams appends waypoints along the player's beams, as far as the path has room.
func appendBeams(path []Waypoint, events []Event) []Waypoint {
	const spacing = 0.5 // m
	for _, e := range events {
		if e.Kind != Beamed || e.Hostile {
			continue
		}
		for along := spacing; along <= e.Amount && len(path) < cap(path); along += spacing {
			path = append(path, Waypoint{Position: e.At.Add(e.Direction.Scale(along))})
		}
	}
	return path
}

// unfinished reports whether one of the player's bullets has more of a path to show.
func (w *World) unfinished(b *bullet.Bullet) bool {
	if id := b.Identity(); Hostile(id) || b.State() != bullet.Stuck {
		return !Hostile(id)
	}
	arm := w.weapons.Find(b.Identity().Name)
	return arm.Cling > 0 && (arm.Return || arm.Fires() != [2]string{})
}

// mirror puts the player and every thing where they are in a world of the same level.
func (w *World) mirror(source *World) {
	w.dismiss(nil)
	for i, s := range w.stage.sections {
		from := source.stage.sections[i]
		s.bounds = from.bounds
		for j := range s.spawns {
			p, q := &s.spawns[j], &from.spawns[j]
			p.lit, p.until, p.acted = q.lit, q.until, q.acted
			p.turn(q.on)
			if p.state, p.pose, p.health = q.state, q.pose, q.health; p.state == playing {
				p.state = resting
				s.bounds = s.bounds.Union(p.bounds())
			}
		}
	}
	for i, g := range w.wiring.groups {
		g.began = source.wiring.groups[i].began
		g.setLeft(source.wiring.groups[i].left)
	}
	w.clock, w.events = source.clock, w.events[:0]
	w.resume(source.player.Feet())
	if source.arena != nil {
		w.arena = w.wiring.groups[slices.Index(source.wiring.groups, source.arena)]
	}

	p, q := &w.player, &source.player
	w.camera, p.Actor, p.legs.Velocity = source.camera, q.Actor, q.legs.Velocity
	p.gun = weapon.Gun{Weapon: w.weapons.Find(q.gun.Weapon.Name)}
	w.recycleThings() // for the camera as it now is
	for _, e := range w.stage.active {
		if i := slices.IndexFunc(source.stage.active, func(o *entity) bool { return o.Thing == e.Thing }); i >= 0 {
			w.imitate(e, source.stage.active[i])
		}
	}
	w.dice = source.dice
	copy(w.weapons.Sides, source.weapons.Sides) // for their dice
}

// imitate gives an entity the motion and the mind of its original.
func (w *World) imitate(e, original *entity) {
	triggers := e.mind.Triggers
	e.Actor, e.mind = original.Actor, original.mind
	e.mind.Triggers = triggers
	if e.body == nil {
		return
	}
	if e.kind.gait == walks {
		e.legs.Velocity, e.legs.Grounded = original.legs.Velocity, e.legs.Grounded && original.legs.Grounded
		w.check(e.body.Place(e.Position, 0))
	} else {
		w.check(e.body.SetVelocity(original.body.Velocity()))
	}
}
