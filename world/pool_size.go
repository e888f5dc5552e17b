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
}

func newDemand(weapons []weapon.Weapon) *demand {
	return &demand{weapons, make([]float64, len(weapons))}
}

// add counts some shooters that hold a weapon's trigger down, and the bursts that
// their bullets set off. The weapons must not form a loop.
func (d *demand) add(i, shooters int, s stance) {
	w := &d.weapons[i]
	gap := max(w.Delay.Seconds(), physics.Tick)
	window, each := 0.0, float64(shooters)
	for i >= 0 {
		w = &d.weapons[i]
		// A burst can come at any moment of its parent's flight, so the times add up.
		window += longestFlight(w, s)
		each *= float64(max(1, w.Count))
		d.bodies[i] += each * math.Floor(window/gap+1)
		if w.Impact == "" {
			return
		}
		i, s = indexOf(d.weapons, w.Impact), byAnyone
	}
}

// longestFlight returns the most seconds before a bullet is reclaimed.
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
// own figure or what the demand is.
func (d *demand) sizes() ([]int, error) {
	total, largest := 0.0, 0
	for i := range d.bodies {
		if pool := d.weapons[i].Pool; pool > 0 && d.bodies[i] > 0 {
			d.bodies[i] = float64(pool)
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
		sizes[i] = int(n)
	}
	return sizes, nil
}
