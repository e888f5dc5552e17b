package measure

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

const (
	// MaxDistance is the farthest that a target may stand, in metres.
	MaxDistance = 100
	// fightTicks is how long after the first shot a fight is given up.
	fightTicks = 120 * physics.TicksPerSecond
)

// A Target stands on the ground ahead of the shooter. It moves and stings as it does in
// play, but holds its fire, as a shooter who never dodges would soon be dead.
type Target struct {
	Class    world.Class // one of [Targets]
	Distance float64     // m from the muzzle to its near side, at first
}

// Targets lists the classes that have health, with those of some changed or added actors. It
// leaves out the built-in bosses that held fire cannot beat.
func Targets(actors ...actor.Type) []world.Class {
	classes := (&world.Level{Actors: actors}).Catalogue()
	return slices.DeleteFunc(classes.Classes(), func(c world.Class) bool {
		return classes.Kind(c).Health == 0 || c.Traits().Staged && actor.Find(actors, string(c)) == nil
	})
}

func (f *field) targetKind() *world.Kind {
	return (&world.Level{Actors: f.Actors}).Catalogue().Kind(f.Target.Class)
}

// A Fight is what held fire did to a target.
type Fight struct {
	Killed  bool
	Seconds float64 // from the first shot to the kill, the shooter's death or the time limit
	Hit     float64 // the share of those shots' bullets that hit, themselves or by what they set off

	lastShot int // its tick
}

// fightToKill fires at the target until it is destroyed.
func (f *field) fightToKill(figures *Figures) error {
	w, err := f.newArena(f.targetKind().Health)
	if err != nil {
		return err
	}
	fight, elapsed := &Fight{}, 0
	for playing(w) && !fight.Killed && elapsed < fightTicks {
		w.Step(pull(w))
		if fight.lastShot > 0 {
			elapsed++
		}
		if shot(w) {
			fight.lastShot = w.Tick()
		}
		fight.Killed = slices.ContainsFunc(w.Events(), f.destroys)
		f.progress(float64(elapsed) / fightTicks)
	}
	fight.Seconds = float64(elapsed) / physics.TicksPerSecond
	figures.Fight = fight
	return w.Err()
}

// countHits fires the same shots at a target that cannot die, and lets them land.
// Otherwise whatever was in the air at the kill would count as a miss.
func (f *field) countHits(figures *Figures) error {
	w, err := f.newArena(endlessHealth)
	if err != nil {
		return err
	}
	fight, destroyed := figures.Fight, false
	var throws []throw
	cameOf := map[int]int{} // a throw's index, by the body of a bullet in the air
	err = f.play(w, func() bool { return w.Tick() >= fight.lastShot }, func() {
		f.progress(float64(w.Tick()) / float64(fight.lastShot+f.airborne))
		for _, e := range w.Events() {
			switch {
			case e.Kind == world.Fired && e.Parent >= 0:
				cameOf[e.Body] = cameOf[e.Parent]
			case e.Kind == world.Fired:
				cameOf[e.Body] = len(throws)
				throws = append(throws, throw{tick: w.Tick()})
			case e.Kind == world.Hit && e.Class == f.Target.Class:
				throws[cameOf[e.Body]].hit = true
			case f.destroys(e):
				destroyed = true
			}
		}
	})
	hits, lastHit := 0, 0
	for _, t := range throws {
		if t.hit {
			hits++
			lastHit = t.tick
		}
	}
	if destroyed { // as what explodes is, whatever its health; later shots had nothing to hit
		throws = slices.DeleteFunc(throws, func(t throw) bool { return t.tick > lastHit })
	}
	fight.Hit = float64(hits) / float64(max(1, len(throws)))
	return err
}

// A throw is one of the shooter's bullets, together with all that it sets off.
type throw struct {
	tick int
	hit  bool
}

func (f *field) destroys(e world.Event) bool {
	return e.Kind == world.Destroyed && e.Class == f.Target.Class
}

// newArena returns the field with the target on it.
func (f *field) newArena(health float64) (*world.World, error) {
	feet := physics.Vec{X: f.stand + muzzleReach + f.Target.Distance + f.targetKind().Size.X/2, Y: floor}
	arena := *f
	arena.weapons = disguise(f.weapons)
	return arena.newWorld(world.Thing{Class: f.Target.Class, Area: physics.Rect{Min: feet, Max: feet}, Health: health})
}

// disguise renames weapons, so that an enemy goes unarmed even when its own is measured.
func disguise(weapons []weapon.Weapon) []weapon.Weapon {
	weapons = slices.Clone(weapons)
	for i := range weapons {
		w := &weapons[i]
		for _, name := range []*string{&w.Name, &w.Impact, &w.OnExpire, &w.OnKill, &w.OnCatch, &w.Trail} {
			if *name != "" {
				*name = "the player's " + *name
			}
		}
	}
	return weapons
}
