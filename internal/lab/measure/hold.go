package measure

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The near target, in metres. Its distance is from the muzzle.
const targetDistance, targetWidth, targetHeight = 2.0, 1.0, 4.0

// Once the air is full and two more presses are due, the trigger stays down this
// long, so that whole ticks put a rate out by less than 0.1%. A weapon that
// floods the screen stops sooner, at a number of bullets.
const (
	holdTicks   = 20 * physics.TicksPerSecond
	holdBullets = 20_000
)

func (f *field) holdFire(figures *Figures) error {
	w, err := f.newWorld()
	if err != nil {
		return err
	}
	steady, _, err := f.hold(w, f.watchBehind)
	figures.Rate = float64(steady.shots) * physics.TicksPerSecond / float64(max(1, steady.ticks))
	figures.Pool = w.Bullets().Counts().Peak
	f.perShot = float64(steady.bullets) / float64(max(1, steady.shots))
	return err
}

func (f *field) holdFireAtTarget(figures *Figures) error {
	corner := physics.Vec{X: f.stand + muzzleReach + targetDistance, Y: floor}
	area := physics.Rect{Min: corner, Max: corner.Add(physics.Vec{X: targetWidth, Y: targetHeight})}
	w, err := f.newWorld(world.Thing{Class: world.Dummy, Area: area, Health: endlessHealth})
	if err != nil {
		return err
	}
	// Not at this trial's own rate: a near target gives a small pool its bullets back sooner.
	_, shots, err := f.hold(w, func(*world.World) {})
	worth := float64(f.counts(w).Fired) / f.perShot // in shots of the open field
	if f.patterned() {
		worth = float64(shots) // a pattern's bullet that hits never fires its own, so bullets are no measure
	}
	if worth > 0 {
		figures.DPS = figures.Rate * w.Score().Damage / worth
	}
	return err
}

// A tally is how much was fired in some ticks that began with the first shot.
type tally struct{ ticks, shots, bullets int }

// hold keeps firing until the air is as full as it gets, and then lets every bullet land.
// It returns the tally of as many whole rounds as it saw, and the number of all its shots.
func (f *field) hold(w *world.World, watch func(*world.World)) (steady tally, shots int, err error) {
	full := f.airborne + ticks(2*f.roundTime())
	enough := func() bool {
		if f.weapon.Charge > 0 && !shot(w) {
			return false // to let go now would fire a weak shot
		}
		return w.Tick() > full && (w.Tick() > full+holdTicks || w.Score().Shots > holdBullets)
	}
	// A round is one press and its reload. A pool that runs dry fires by fits and starts,
	// and then it is from one start to the next.
	var lastRound, lastStart tally
	var before bullet.Counts
	first, tries, dry := 0, 0, false
	err = f.play(w, enough, func() {
		watch(w)
		f.progress(float64(w.Tick()) / float64(full+holdTicks+f.airborne))
		after, fired := f.counts(w), shot(w)
		if fired || after.Refused > before.Refused && !f.patterned() {
			first = cmp.Or(first, w.Tick())
			if tries%f.burst() == 0 {
				lastRound = (tally{w.Tick() - first, shots, before.Fired})
				if dry && fired {
					lastStart = lastRound
				}
			}
			tries++
			dry = !fired
			if fired {
				shots++
			}
		}
		before = after
	})
	return cmp.Or(lastStart, lastRound), shots, err
}

func (f *field) patterned() bool { return f.weapon.Pattern != weapon.Pattern{} }

// counts returns those of the measured weapon's own pool, which is the first.
func (f *field) counts(w *world.World) bullet.Counts { return w.Pools()[0].Counts() }
