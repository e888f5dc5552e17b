package bullet

import (
	"cmp"
	"time"

	"kniferunner/internal/core/param"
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

	Stick   int  // how many of one shooter's bullets may stay stuck in wood; with 0, wood is as stone
	Fragile bool // it is destroyed by bullets whose shot cuts its layer
}

// MaxPierce is the most targets that one bullet can pass through.
const MaxPierce = param.MaxPierce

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
	for _, row := range param.Table {
		if err := row.Check(f); err != nil {
			return err
		}
	}
	return nil
}

// ticks returns the lifetime in whole ticks, rounded up. A tick is no whole number
// of nanoseconds, so a microsecond over is forgiven.
func (f *Flight) ticks() int {
	return int(((f.Lifetime-time.Microsecond)*physics.TicksPerSecond + time.Second - 1) / time.Second)
}
