package measure

import (
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// A fight is given up this long after the first shot.
const (
	fightTime  = 120 * time.Second
	fightTicks = int(fightTime/time.Second) * physics.TicksPerSecond
)

// A Fight is what held fire did to a target.
type Fight struct {
	Aim     Aim
	Killed  bool
	Seconds float64 // from the first shot to the kill, and 0 with none
	Hit     float64 // the share of those shots' bullets that hit, themselves or by what they set off
}

// A bout is one try at a fight.
type bout struct {
	aim      Aim
	killed   bool
	ticks    int       // It lasted this long from the first shot.
	taken    float64   // The targets lost this much health.
	history  []float64 // They had lost this much after each whole second.
	hurtAt   int       // They last lost some after this many ticks.
	touched  bool      // A bullet hit something that has health.
	lastShot int       // That was fired in this tick.
}

// fight fires at a target until it is destroyed.
func (f *field) fight(target Target, figures *Figures) error {
	a, err := newArena(f.withWholeWaits(), target)
	if err != nil {
		return err
	}
	aim := a.Aim
	if a.BestAim {
		aim, err = a.bestAim()
		if err != nil {
			return err
		}
	}
	b, err := a.try(aim, never)
	if err != nil {
		return err
	}
	fight := Fight{Aim: aim, Killed: b.killed}
	if b.killed {
		fight.Seconds = float64(b.ticks) / physics.TicksPerSecond
	}
	if b.touched {
		fight.Hit, err = a.shareThatHits(b)
	}
	figures.Fights = append(figures.Fights, fight)
	return err
}

func never(*bout) bool { return false }

// try holds fire until the kill, the shooter's death or the time limit. It stops sooner if it is
// told to give up, or if it keeps missing a still target in the same way.
func (a arena) try(aim Aim, giveUp func(*bout) bool) (bout, error) {
	w, err := a.mortal.rewind()
	if err != nil {
		return bout{}, err
	}
	b, misses := bout{aim: aim}, newCycle(a.field)
	kills := 0
	for playing(w) && !b.killed && b.ticks < fightTicks && !giveUp(&b) {
		damage := w.Score().Damage
		w.Do(aim.command(w, pull(w)))
		if b.lastShot > 0 {
			b.ticks++
		}
		if shot(w) {
			b.lastShot = w.Tick()
		}
		if w.Score().Damage > damage {
			b.hurtAt = b.ticks
		}
		kills += a.killsIn(w)
		b.killed = kills >= a.target.count()
		if b.ticks/physics.TicksPerSecond > len(b.history) {
			b.history = append(b.history, a.healthTaken(w, kills))
		}
		b.touched = w.Score().Hits > 0
		a.progress(float64(b.ticks) / float64(fightTicks))
		if a.standsStill() && !b.touched {
			misses.watch(w)
			if misses.found() || !inFlight(w) && a.onlyWaits(w, a.airborne) {
				break
			}
		}
	}
	b.taken = a.healthTaken(w, kills)
	return b, w.Err()
}

// killsIn counts the targets that the last step destroyed.
func (a arena) killsIn(w *world.World) (kills int) {
	for _, e := range w.Events() {
		if a.destroys(e) {
			kills++
		}
	}
	return kills
}

// healthTaken is not the score's damage, which counts overkill.
func (a arena) healthTaken(w *world.World, kills int) float64 {
	taken := float64(kills) * a.kind.Health
	for each := range w.Actors {
		if each.Class == a.target.Class {
			taken += each.FullHealth - each.Health
		}
	}
	return taken
}
