package firing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A Stance is how a shooter stands in the view, which bounds how long its
// bullets can stay there. The zero Stance knows no view, and leaves that to their lifetime.
type Stance struct {
	Still   float64 // The edge ahead is this many metres away while the camera rests.
	Running float64 // It is this far while the camera runs after the bullets.
	Pace    float64 // The camera then moves at this many m/s.
}

// A Scene is what bears on the size of pools, besides the weapons.
type Scene struct {
	Kinds       Kinds
	Anywhere    Stance // This is the stance of what a bullet sets off.
	Wood, Metal bool   // Bullets may meet these materials.
}

// A Demand adds up how many bodies each weapon can have in the air at once.
type Demand struct {
	Scene
	weapons []weapon.Weapon
	fires   fireGraph
	bodies  []float64
	// spare is how many more of them aiming, wood and metal may call for.
	spare []float64
	// oneShot is the most of them that a single shot can call for, from any shooter.
	oneShot []float64
	pulls   bool  // Some weapon pulls, and so may keep any bullet in view.
	fault   error // It is from the first pattern that could not be rehearsed.
}

// NewDemand returns a demand with no shooters, for weapons that have passed [CheckChains].
func NewDemand(weapons []weapon.Weapon, scene Scene) *Demand {
	n := len(weapons)
	return &Demand{
		Scene: scene, weapons: slices.Clone(weapons), fires: newFireGraph(weapons),
		pulls:  slices.ContainsFunc(weapons, func(w weapon.Weapon) bool { return w.Pull != 0 }),
		bodies: make([]float64, n), spare: make([]float64, n), oneShot: make([]float64, n),
	}
}

// Add counts some shooters that hold the i'th weapon's trigger down, and all that their
// bullets set off.
func (d *Demand) Add(i, shooters int, s Stance) {
	held := &d.weapons[i]
	chain, streams := d.fires.chain(i), make([]stream, len(d.weapons))
	streams[i] = stream{each: float64(shooters), most: countless}
	for _, i := range chain { // A pattern that nobody fires is never rehearsed.
		d.fault = cmp.Or(d.fault, asFan(&d.weapons[i]))
	}
	for _, i := range chain {
		// A bullet can set off others at any moment of its flight, so the times add up.
		w := &d.weapons[i]
		own := streams[i].times(float64(max(1, w.Count))).lasting(d.longestFlight(w, s)+afterFlight(w), d.longestOuting(w, s)+afterFlight(w))
		usual, atWorst := own.inTheAir(held, own.window), own.inTheAir(held, own.longer)
		d.bodies[i] += usual
		d.spare[i] += atWorst - usual
		if d.Wood {
			d.spare[i] += float64(shooters * w.Stick)
		}
		for _, fired := range d.fires[i] {
			streams[fired.to] = streams[fired.to].join(d.through(fired.socket, w, own, atWorst, s))
		}
		s = d.Anywhere
	}
	d.addOneShot(chain)
}

// AddUpTo is Add for shooters that are known to have no more than some bullets in the air, all together.
func (d *Demand) AddUpTo(bullets, i, shooters int, s Stance) {
	most := d.bodies[i] + float64(bullets)
	d.Add(i, shooters, s)
	d.bodies[i] = min(d.bodies[i], most)
}

// AllowForGathering adds spare bodies for what some shooters may keep from their pools, if they
// hold these weapons. Call it after every Add.
func (d *Demand) AllowForGathering(held []int, shooters int) {
	gather, parries := 0, false
	for _, first := range held {
		for _, i := range d.fires.chain(first) {
			w := &d.weapons[i]
			gather = max(gather, w.Gather)
			parries = parries || w.Parry && w.Gather > 0
		}
	}
	for i := range d.weapons {
		if d.bodies[i] > 0 && (d.weapons[i].Fragile || parries) {
			d.spare[i] += float64(shooters * bullet.MostGathered(gather))
		}
	}
}

// addOneShot follows one shot of a chain's first weapon. A pool that cannot grow lets no more
// bullets go on to set off others than it holds.
func (d *Demand) addOneShot(chain []int) {
	shots := make([]float64, len(d.weapons))
	shots[chain[0]] = 1
	for _, i := range chain {
		w := &d.weapons[i]
		bullets := shots[i] * float64(max(1, w.Count))
		if w.Pool > 0 && whenFull(w) != bullet.Grow {
			bullets = min(bullets, float64(w.Pool))
		}
		d.oneShot[i] = max(d.oneShot[i], bullets)
		for _, fired := range d.fires[i] {
			more := bullets * d.timesFired(fired.socket, w, Stance{})
			if fired.socket == onKill {
				more = min(more, mostVictims)
			}
			shots[fired.to] += more
		}
	}
}

// checkGrowth refuses a pool of a set size that one shot would make grow past the limit.
func (d *Demand) checkGrowth() error {
	for i, bullets := range d.oneShot {
		if w := &d.weapons[i]; w.Pool > 0 && w.Pool <= bullet.MaxBodies && bullets > bullet.MaxBodies {
			const cause = "is %d, but one shot would make it grow to %.0f bodies; the limit is %d; lower a count, or set when-full to thin"
			return &WeaponError{w.Name, "pool", fmt.Sprintf(cause, w.Pool, bullets, bullet.MaxBodies)}
		}
	}
	return nil
}

// mostShots returns how many shots a gun can fire within some seconds.
func mostShots(w *weapon.Weapon, seconds float64) float64 {
	gap, burst := max(w.Delay.Seconds(), physics.Tick), float64(max(1, w.Burst))
	if w.Reload == 0 {
		return math.Floor(seconds/gap + 1)
	}
	reload := max(w.Reload.Seconds(), physics.Tick)
	if reload < gap {
		return math.Floor(seconds/reload + 1)
	}
	round := (burst-1)*gap + reload
	whole := math.Floor(seconds / round)
	return whole*burst + min(burst, math.Floor((seconds-whole*round)/gap+1))
}

// wayBack is the seconds that a recall takes across the whole view.
const wayBack = 1.2

// afterFlight returns the most seconds for which a bullet clings and returns.
func afterFlight(w *weapon.Weapon) (seconds float64) {
	if w.Cling > 0 {
		seconds += w.Cling.Seconds() + wayBack // It may be recalled at the last moment.
	}
	if w.Return {
		seconds += wayBack
	}
	if w.Return && w.Gravity > 0 { // It may be far above the view, and comes back at under half the greatest speed.
		seconds += 3 * w.Lifetime.Seconds()
	}
	return seconds
}

// wanders reports whether a bullet may stay in view for all its life, whatever its speed.
func wanders(w *weapon.Weapon) bool {
	return w.Bounces > 0 || w.Homing > 0 || w.Accel < 0 || w.Drag > 0 || w.Turn != 0 || w.Wave > 0 || w.Orbit > 0 ||
		w.Charge > 0 || w.Spin != 0 || w.LockOn > 0
}

// longestOuting is longestFlight for a bullet that may be aimed anywhere, turned
// back by metal, or recalled.
func (d *Demand) longestOuting(w *weapon.Weapon, s Stance) float64 {
	const slant = 1.25 // A throw across the corner of a moving view takes this many times as long as a level one.
	flight := w.Lifetime.Seconds() + physics.Tick
	if !d.Metal && w.Gravity == 0 {
		flight = min(flight, slant*d.longestFlight(w, s))
	}
	if d.Wood && w.Stick > 0 {
		flight += wayBack
	}
	return flight
}

// longestFlight returns the most seconds before a level throw is reclaimed.
func (d *Demand) longestFlight(w *weapon.Weapon, s Stance) float64 {
	life := w.Lifetime.Seconds() + physics.Tick
	if s == (Stance{}) || d.pulls || wanders(w) || d.Kinds[w.Kind].Steer != nil {
		return life
	}
	steepest := min(math.Abs(w.Angle)+(w.Spread+w.Jitter)/2, 90) * math.Pi / 180
	forward := w.Speed*math.Cos(steepest) - w.Inherit*s.Pace
	if forward <= s.Pace {
		return life
	}
	return min(life, max(s.Still/forward, s.Running/(forward-s.Pace)))
}

// Sizes returns the size of each weapon's pool: 0 if nothing fires it, else its
// own figure or what the demand is. Spare bodies get what room the limit leaves.
func (d *Demand) Sizes() ([]int, error) {
	if err := cmp.Or(d.fault, d.checkGrowth()); err != nil {
		return nil, err
	}
	d.shareBudget()
	total, largest := 0.0, 0
	for i := range d.bodies {
		if pool := d.weapons[i].Pool; pool > 0 && d.bodies[i] > 0 {
			d.bodies[i] = float64(pool)
			d.spare[i] = 0
		}
		total += d.bodies[i]
		if d.bodies[i] > d.bodies[largest] {
			largest = i
		}
	}
	if total > bullet.MaxBodies {
		w := &d.weapons[largest]
		cause := fmt.Sprintf("needs %.0f bodies, which makes %.0f in all pools; the limit is %d", d.bodies[largest], total, bullet.MaxBodies)
		if w.Pool == 0 {
			cause += "; lower its count or lifetime, raise its delay, or set when-full to thin"
		}
		return nil, &WeaponError{w.Name, "pool", cause}
	}
	sizes := make([]int, len(d.bodies))
	for i, n := range d.bodies {
		spare := min(d.spare[i], bullet.MaxBodies-total)
		sizes[i] = int(n + spare)
		total += spare
	}
	return sizes, nil
}

// thinBudget is the most bodies in the pools that thin, all together. Those that are given a size
// may pass it, as they always leave the rest half of it.
const thinBudget = 16_000

// shareBudget sizes that rest. Each that needs less than an even share gets all that it needs.
func (d *Demand) shareBudget() {
	var thin []int
	left := float64(thinBudget)
	for i := range d.weapons {
		switch w := &d.weapons[i]; {
		case !thins(w) || d.bodies[i] == 0:
		case w.Pool > 0:
			left = max(left-float64(w.Pool), thinBudget/2)
		default:
			d.bodies[i] = math.Ceil((d.bodies[i] + d.spare[i]) / bullet.ThinFrom)
			d.spare[i] = 0
			thin = append(thin, i)
		}
	}
	slices.SortStableFunc(thin, func(a, b int) int { return cmp.Compare(d.bodies[a], d.bodies[b]) })
	for n, i := range thin {
		d.bodies[i] = max(1, min(d.bodies[i], math.Floor(left/float64(len(thin)-n))))
		left -= d.bodies[i]
	}
}
