package measure

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The near target, in metres. Its distance is from the muzzle.
const targetDistance, targetWidth, targetHeight = 2.0, 1.0, 4.0

// Fire that never repeats itself is held for this long once the air is full and two more
// presses are due, so that whole ticks put a rate out by less than 0.1%. A weapon that
// floods the screen stops sooner, at a number of bullets.
const (
	holdTicks   = 20 * physics.TicksPerSecond
	holdBullets = 20_000
)

// longWait is the ticks with nothing in the air that are worth skipping.
const longWait = 3 * physics.TicksPerSecond

// A pace is what held fire does in a second.
type pace struct{ shots, damage float64 }

func (f *field) paceOf(t tally, secondsPerRound float64) pace {
	seconds := float64(t.rounds) * (secondsPerRound + f.cutTime().Seconds())
	return pace{float64(t.shots) / seconds, t.damage / seconds}
}

func (t tally) secondsPerRound() float64 {
	return float64(t.ticks) / physics.TicksPerSecond / float64(t.rounds)
}

func (f *field) holdFire(figures *Figures) error {
	w, err := f.newWorld()
	if err != nil {
		return err
	}
	steady := f.hold(w, f.airborne, f.watchBehind)
	figures.Rate = steady.shots
	figures.Pool = w.Bullets().Counts().Peak
	return w.Err()
}

// holdFireAtTarget has a pace of its own, as a near target gives a small pool its bullets back sooner.
func (f *field) holdFireAtTarget(figures *Figures) error {
	corner := physics.Vec{X: f.stand + muzzleReach + targetDistance, Y: floor}
	area := physics.Rect{Min: corner, Max: corner.Add(physics.Vec{X: targetWidth, Y: targetHeight})}
	w, err := f.newWorld(world.Thing{Class: world.Dummy, Area: area, Health: endlessHealth})
	if err != nil {
		return err
	}
	r := newRewinder(w)
	lasting, err := f.pressOnce(w)
	if err != nil {
		return err
	}
	w, err = r.rewind()
	if err != nil {
		return err
	}
	figures.DPS = f.hold(w, lasting, func(*world.World) {}).damage
	return w.Err()
}

// pressOnce returns the ticks from one press until all that comes of it is over.
func (f *field) pressOnce(w *world.World) (lasting int, err error) {
	if err := f.play(w, Aim{}, func() bool { return shot(w) }, f.burstTime(), func() { f.progress(0) }); err != nil {
		return 0, err
	}
	lasting = w.Tick()
	for playing(w) && w.Tick() < lasting+confirmTicks { // A burn outlasts its bullet.
		damage := w.Score().Damage
		w.Step(0)
		if w.Score().Damage > damage || inFlight(w) {
			lasting = w.Tick()
		}
	}
	return lasting, w.Err()
}

// hold keeps firing until the pace is known. All that comes of one press is over after lasting ticks.
func (f *field) hold(w *world.World, lasting int, watch func(*world.World)) pace {
	full := lasting + ticks(2*f.roundTime())
	c, watchWaits := newCycle(f), f.watchWaits()
	for playing(w) && (w.Tick() <= full || w.Tick() <= full+holdTicks && w.Score().Shots <= holdBullets) {
		w.Step(pull(w))
		watch(w)
		watchWaits(w)
		c.watch(w)
		f.progress(float64(w.Tick()) / float64(full+holdTicks))
		if c.found() {
			return f.paceOf(c.once(), c.once().secondsPerRound())
		}
		if f.onlyWaits(w, lasting) {
			return f.paceOf(tally{rounds: 1, shots: c.now.shots, damage: c.now.damage}, f.roundTime().Seconds())
		}
	}
	return f.averagePace(c.starts, lasting)
}

// onlyWaits reports whether the first round is over but for a long reload, and every round
// will be the same. Waiting for the next would then cost many ticks, and show nothing.
func (f *field) onlyWaits(w *world.World, lasting int) bool {
	if w.Tick() != lasting || ticks(f.roundTime()) < lasting+longWait {
		return false
	}
	scatters := slices.ContainsFunc(f.weapons, func(each weapon.Weapon) bool { return each.Jitter > 0 })
	return !scatters && !f.hasPattern() && f.weapon.Spin == 0 && w.Bullets().Counts().Stuck == 0
}

// averagePace is that of the whole rounds after the air has filled. A pool that runs dry fires
// by fits and starts, and then it is from one of those starts to another.
func (f *field) averagePace(starts []start, lasting int) pace {
	if len(starts) < 2 {
		return pace{}
	}
	first, last := starts[0], starts[len(starts)-1]
	secondsPerRound := last.since(first.tally).secondsPerRound()
	resumptions := slices.DeleteFunc(slices.Clone(starts), func(s start) bool { return !s.resumes })
	if len(resumptions) > 0 {
		starts = append([]start{first}, resumptions...)
		last = starts[len(starts)-1]
	}
	if i := slices.IndexFunc(starts, func(s start) bool { return s.ticks > lasting }); i >= 0 && i < len(starts)-1 {
		first = starts[i]
	}
	return f.paceOf(last.since(first.tally), secondsPerRound)
}
