package bullet

import (
	"cmp"
	"fmt"
	"time"

	"kniferunner/physics"
)

// A Manufacturer is all that is particular to one kind of bullet: the body that
// is built for it, and how that body flies.
type Manufacturer struct {
	Shape   physics.Shape // pointing along +x
	Density float64       // kg/m²
	Flight  Flight

	// Steer, if set, is called for each flying bullet once a tick, after the step.
	// It may change the bullet's velocity and angle.
	Steer func(*Bullet)
}

// A Flight is how a bullet travels and what it does on arrival.
type Flight struct {
	Speed    float64       // m/s
	Angle    float64       // degrees above the line of aim
	Gravity  float64       // share of the world's
	Homing   float64       // degrees a second that it turns towards what its shot seeks
	Lifetime time.Duration // the longest flight

	Damage    float64 // reported in each hit, for the game to deal
	Knockback float64 // N·s given to what is hit
	Pierce    int     // targets passed through, up to MaxPierce
	Bounces   int     // rebounds from terrain
	Rebound   float64 // share of the speed into the terrain that a rebound gives back
	Blast     float64 // radius, m, within which its end does its damage and knockback
}

// MaxPierce is the most targets that one bullet can pass through.
const MaxPierce = 16

// Kinds returns the manufacturers that come with the package, by name.
func Kinds() map[string]Manufacturer {
	return map[string]Manufacturer{"knife": Knife(), "spear": Spear(), "ball": Ball()}
}

// Check returns the error that [Factory.Register] would give for the manufacturer.
func (m *Manufacturer) Check() error {
	return cmp.Or(m.Flight.check(), m.def().Check())
}

func (m *Manufacturer) def() physics.ProjectileDef {
	return physics.ProjectileDef{Shape: m.Shape, Density: m.Density}
}

func (f *Flight) check() error {
	const plenty = 1e6
	for _, n := range []struct {
		name               string
		value, least, most float64
	}{
		{"speed", f.Speed, 0, physics.MaxSpeed},
		{"angle", f.Angle, -180, 180},
		{"gravity", f.Gravity, -plenty, plenty},
		{"homing", f.Homing, 0, plenty},
		{"lifetime in seconds", f.Lifetime.Seconds(), time.Millisecond.Seconds(), plenty},
		{"damage", f.Damage, 0, plenty},
		{"knockback", f.Knockback, 0, plenty},
		{"pierce", float64(f.Pierce), 0, MaxPierce},
		{"bounces", float64(f.Bounces), 0, plenty},
		{"rebound", f.Rebound, 0, 1},
		{"blast", f.Blast, 0, plenty},
	} {
		if !(n.value >= n.least && n.value <= n.most) {
			return fmt.Errorf("%s is %v; it must be from %v to %v", n.name, n.value, n.least, n.most)
		}
	}
	return nil
}

// ticks returns the lifetime in whole ticks, rounded up. A tick is no whole number
// of nanoseconds, so a microsecond over is forgiven.
func (f *Flight) ticks() int {
	return int(((f.Lifetime-time.Microsecond)*physics.TicksPerSecond + time.Second - 1) / time.Second)
}
