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

	// ReportsExpiry asks for a [TimedOut] hit when a bullet's time runs out.
	ReportsExpiry bool
	// ReportsCatch asks for a [CameBack] hit when a bullet is back at its shooter.
	ReportsCatch bool
	// ReportsEvery asks for a [Passed] hit this often during a flight, and at most once a tick.
	ReportsEvery time.Duration

	homingTurn physics.Vec // It is the most that homing turns in a tick, as a heading.
}

// A Flight is how a bullet travels and what it does on arrival.
type Flight struct {
	Speed    float64       // m/s
	Angle    float64       // degrees above the line of aim
	Gravity  float64       // share of the world's
	Homing   float64       // degrees a second that it turns towards what its shot seeks
	Lifetime time.Duration // the longest flight

	Accel      float64 // m/s² along the path; a negative one stops the bullet and brings it back
	Drag       float64 // 1/s; it gets no farther than Speed / Drag
	Turn       float64 // degrees a second; positive curves a level shot upwards
	Wave       float64 // m that it swings to each side of its line
	Wavelength float64 // m; 0 means 8
	Orbit      float64 // m at which it circles its shooter, through terrain; only Speed, Accel and Drag then move it
	Beam       float64 // m that it covers at once, at its launch
	Return     bool    // when it has hit or expired it flies back to its shooter, as if recalled

	Damage    float64 // reported in each hit, for the game to deal
	Knockback float64 // N·s given to what is hit; a negative one is against the flight
	Pierce    int     // targets passed through, up to MaxPierce
	Bounces   int     // rebounds from terrain
	Rebound   float64 // share of the speed into the terrain that a rebound gives back
	Blast     float64 // radius, m, within which its end does its damage and knockback
	Falloff   float64 // m from where it was fired, by which its damage has fallen evenly to nothing
	Proximity float64 // m within which what its shot seeks ends its lifetime

	Pull  float64 // m/s² with which it draws in bodies that it can hurt, and bullets of the layers that its shot cuts
	Chain int     // times that a hit jumps to the nearest other target that its shot seeks, up to MaxChain
	Reach float64 // m over which Pull and Chain work; 0 means 8

	Stick   int  // how many of one shooter's bullets may stay stuck in wood; with 0, wood is as stone
	Fragile bool // it is destroyed by bullets whose shot cuts its layer
	Parry   bool // it destroys all bullets of the layers that its shot cuts, fragile or not
	Gather  int  // how many of the bullets that it cuts its shooter may hold, until [Manager.Recall]

	Cling time.Duration // it sticks to whatever stops it, and expires this much later
}

// MaxPierce is the most targets that one bullet can pass through.
const MaxPierce = param.MaxPierce

// MaxChain is the most times that one hit can jump.
const MaxChain = param.MaxChain

// Range returns the metres over which Pull and Chain work.
func (f *Flight) Range() float64 { return cmp.Or(f.Reach, param.UsualReach) }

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

// ticks returns a time in whole ticks, rounded up. A tick is no whole number
// of nanoseconds, so a microsecond over is forgiven.
func ticks(d time.Duration) int {
	return int(((d-time.Microsecond)*physics.TicksPerSecond + time.Second - 1) / time.Second)
}
