package world

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A WeaponError is a fault in how weapons fit together.
type WeaponError struct {
	Weapon string
	Param  string // the parameter to change
	Cause  string // a phrase that follows "weapon.param"
}

func (e *WeaponError) Error() string { return fmt.Sprintf("%s.%s %s", e.Weapon, e.Param, e.Cause) }

// CheckWeapons returns a [*WeaponError] if a weapon fires an unknown one on
// impact, if weapons fire each other in a loop, or if their pools together would
// pass [bullet.MaxBodies]. A number out of range gives a plain error.
func CheckWeapons(weapons []weapon.Weapon) error {
	if _, err := manufacturers(weapons); err != nil {
		return err
	}
	if err := checkImpacts(weapons); err != nil {
		return err
	}
	need := newDemand(weapons)
	for i := range weapons {
		need.add(i, 1, byPlayer)
	}
	_, err := need.sizes()
	return err
}

func checkImpacts(weapons []weapon.Weapon) error {
	for i := range weapons {
		if err := followImpacts(weapons, &weapons[i]); err != nil {
			return err
		}
	}
	return nil
}

func followImpacts(weapons []weapon.Weapon, w *weapon.Weapon) error {
	chain := []string{w.Name}
	for w.Impact != "" {
		next := indexOf(weapons, w.Impact)
		if next < 0 {
			return &WeaponError{w.Name, "impact", fmt.Sprintf("is %q, which is no weapon", w.Impact)}
		}
		if start := slices.Index(chain, w.Impact); start >= 0 {
			loop := strings.Join(append(chain[start:], w.Impact), " fires ")
			return &WeaponError{w.Name, "impact", "makes a loop that would never end: " + loop}
		}
		chain, w = append(chain, w.Impact), &weapons[next]
	}
	return nil
}

func indexOf(weapons []weapon.Weapon, name string) int {
	for i := range weapons {
		if weapons[i].Name == name {
			return i
		}
	}
	return -1
}

// A stance is how a shooter stands in the view, which bounds how long its
// bullets can stay there.
type stance struct {
	still   float64 // m to the edge ahead while the camera rests
	running float64 // the same while the camera runs after the bullets
	pace    float64 // m/s at which it does
}

var (
	byPlayer = stance{still: ViewWidth + bullet.Margin, running: ViewWidth/2 + 2*lookAhead + bullet.Margin, pace: runSpeed}
	// Enemies fire in any direction, and from just outside the view.
	byAnyone = stance{still: ViewWidth + ViewHeight, running: ViewWidth + ViewHeight, pace: runSpeed}
)

// demand adds up how many bodies each weapon can have in the air at once.
type demand struct {
	weapons []weapon.Weapon
	bodies  []float64
	// spare is how many more of them aiming, wood and metal may call for.
	spare       []float64
	wood, metal bool // in the level
}

func newDemand(weapons []weapon.Weapon) *demand {
	return &demand{weapons: asFans(weapons), bodies: make([]float64, len(weapons)), spare: make([]float64, len(weapons))}
}

// add counts some shooters that hold a weapon's trigger down, and the bursts that
// their bullets set off. The weapons must not form a loop.
func (d *demand) add(i, shooters int, s stance) {
	w := &d.weapons[i]
	gap := max(w.Delay.Seconds(), physics.Tick)
	window, longer, each := 0.0, 0.0, float64(shooters)
	for i >= 0 {
		w = &d.weapons[i]
		// A burst can come at any moment of its parent's flight, so the times add up.
		window += longestFlight(w, s)
		longer += d.longestOuting(w, s)
		each *= float64(max(1, w.Count))
		d.bodies[i] += each * math.Floor(window/gap+1)
		d.spare[i] += each * (math.Floor(longer/gap) - math.Floor(window/gap))
		if d.wood {
			d.spare[i] += float64(shooters * w.Stick)
		}
		if w.Impact == "" {
			return
		}
		i, s = indexOf(d.weapons, w.Impact), byAnyone
	}
}

// longestOuting is [longestFlight] for a bullet that may be aimed anywhere, turned
// back by metal, or recalled.
func (d *demand) longestOuting(w *weapon.Weapon, s stance) float64 {
	const (
		slant   = 1.25 // times as long as a level throw, across the corner of a moving view
		wayBack = 1.2  // s for a recall across the whole view
	)
	flight := w.Lifetime.Seconds() + physics.Tick
	if !d.metal && w.Gravity == 0 {
		flight = min(flight, slant*longestFlight(w, s))
	}
	if d.wood && w.Stick > 0 {
		flight += wayBack
	}
	return flight
}

// longestFlight returns the most seconds before a level throw is reclaimed.
func longestFlight(w *weapon.Weapon, s stance) float64 {
	life := w.Lifetime.Seconds() + physics.Tick
	if w.Bounces > 0 || w.Homing > 0 {
		return life
	}
	steepest := min(math.Abs(w.Angle)+w.Spread/2, 90) * math.Pi / 180
	forward := w.Speed*math.Cos(steepest) - w.Inherit*s.pace
	if forward <= s.pace {
		return life
	}
	return min(life, max(s.still/forward, s.running/(forward-s.pace)))
}

// sizes returns the size of each weapon's pool: 0 if nothing fires it, else its
// own figure or what the demand is. Spare bodies get what room the limit leaves.
func (d *demand) sizes() ([]int, error) {
	total, largest := 0.0, 0
	for i := range d.bodies {
		if pool := d.weapons[i].Pool; pool > 0 && d.bodies[i] > 0 {
			d.bodies[i], d.spare[i] = float64(pool), 0
		}
		if total += d.bodies[i]; d.bodies[i] > d.bodies[largest] {
			largest = i
		}
	}
	if total > bullet.MaxBodies {
		w := &d.weapons[largest]
		cause := fmt.Sprintf("needs %.0f bodies, which makes %.0f in all pools; the limit is %d", d.bodies[largest], total, bullet.MaxBodies)
		if w.Pool == 0 {
			cause += "; lower its count or lifetime, raise its delay, or set a pool"
		}
		return nil, &WeaponError{w.Name, "pool", cause}
	}
	sizes := make([]int, len(d.bodies))
	for i, n := range d.bodies {
		spare := min(d.spare[i], bullet.MaxBodies-total)
		sizes[i], total = int(n+spare), total+spare
	}
	return sizes, nil
}
