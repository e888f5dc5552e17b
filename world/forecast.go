package world

import (
	"errors"

	"kniferunner/world/internal/entity"

	"kniferunner/bullet"
	"kniferunner/physics"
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
	Tick     int // It counts from 1. A beam takes no time, and has a waypoint of tick 0 every half metre.
	Position physics.Vec
}

// NewForecaster returns a forecaster for a world that is not endless.
func NewForecaster(w *World) (*Forecaster, error) {
	if w.Endless() {
		return nil, errors.New("shots cannot be forecast in an endless level")
	}
	settings := w.settings
	settings.Weapons = w.Weapons()
	twin, err := New(w.Level(), settings)
	return &Forecaster{source: w, twin: twin, retunes: w.combat.Retunes}, err
}

// AppendPath appends the waypoints of a shot fired in the next tick, until its
// bullets have ended or path is at its capacity. A nil path gets room for 4,096.
// A weapon that charges is charged in full first, and a burst is fired whole.
func (f *Forecaster) AppendPath(path []Waypoint) ([]Waypoint, error) {
	if path == nil {
		path = make([]Waypoint, 0, 4096)
	}
	w := f.twin
	if f.retunes != f.source.combat.Retunes {
		if err := w.Retune(f.source.Weapons()); err != nil {
			return path, err
		}
		f.retunes = f.source.combat.Retunes
	}
	w.mirror(f.source)

	command := w.player.Aim()
	command.Buttons = Fire
	for tick, busy := 1, true; busy && len(path) < cap(path); tick++ {
		w.Do(command)
		if charge := w.Charge(); charge == 0 || charge == 1 {
			command.Buttons = 0
		}
		path = appendBeams(path, w.Events())
		busy = w.mayFireMore()
		for b := range w.weapons.Bullets.All {
			if w.unfinished(b) && len(path) < cap(path) {
				busy = true
				path = append(path, Waypoint{tick, b.Position()})
			}
		}
	}
	return path, w.sim.Err()
}

// mayFireMore reports whether the player's shot has a burst or a pattern still to come.
func (w *World) mayFireMore() bool {
	gun := w.player.Gun()
	_, requested := gun.Pending()
	return requested > 0 || w.Patterning() && w.Player().SinceFired < firing.LifeTicks(gun.Weapon)-1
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
	w.entities.DismissAll()
	originals := source.entities.All()
	for i, e := range w.entities.All() {
		e.Restore(originals[i].State)
	}
	w.entities.Board.CopyGroups(source.entities.Board)
	w.sim.CopyClock(source.sim)
	w.sim.ClearEvents()
	w.respawn.Resume(source.player.Feet())

	w.player.Imitate(source.player, w.weapons.Find(source.InHand().Name))
	*w.camera = *source.camera
	w.stream.Update()
	for i, e := range w.entities.All() {
		if e.Presence == entity.InPlay && originals[i].Presence == entity.InPlay {
			w.sim.Check(e.Imitate(originals[i]))
		}
	}
	*w.sim.RNG() = *source.sim.RNG()
	for i := range w.weapons.Sides {
		w.weapons.Sides[i].RNG = source.weapons.Sides[i].RNG
	}
}
