package weapon

import (
	"cmp"
	"time"

	"kniferunner/internal/core/param"
)

// A Weapon is the numbers that a designer tunes. It is plain data: whoever
// launches the bullets gives meaning to the fields that describe them.
type Weapon struct {
	Name string

	// A weapon whose Kind is one of your own takes from that kind each number of the flight
	// that it leaves at zero, as one in a file does. Explicit says that its zeros are meant.
	Explicit bool

	// How it fires.
	Delay   time.Duration // between shots; under one tick means every tick
	Count   int           // bullets a shot; 0 means 1
	Angle   float64       // degrees above the line of aim
	Spread  float64       // degrees from the first bullet of a shot to the last; 360 is an even ring
	Inherit float64       // share of the shooter's velocity that a bullet keeps
	Burst   int           // shots that one request fires, Delay apart; 0 means 1
	Reload  time.Duration // the wait after the last of those; 0 means Delay
	Charge  time.Duration // of holding the trigger, for a shot of full power
	Jitter  float64       // width of the scatter of each bullet's direction, degrees
	Spin    float64       // degrees added to Angle with each shot of held fire

	// What it fires. A [Gun] reads nothing from here on: a [Launcher] does.
	Speed    float64       // m/s
	Kind     string        // the name of a kind of bullet
	Sprite   string        // the name of its picture
	Size     float64       // a bullet's length, m; 0 for its kind's own
	Gravity  float64       // share of the world's gravity
	Homing   float64       // degrees a second that a bullet turns towards a target
	Lifetime time.Duration // the longest flight
	Recoil   float64       // m/s that a shot pushes the shooter back
	LockOn   float64       // m within which a shot is aimed at the nearest target
	Dash     float64       // m/s at which the player of package world dashes to where a bullet has stuck or struck

	// The shape of a flight. Each is explained at the field of its name in bullet.Flight.
	Accel, Drag, Turn float64
	Wave, Wavelength  float64
	Orbit, Beam       float64
	Return            bool

	// Pattern, if set, is started in place of each bullet, and fires bullets of its own.
	Pattern Pattern

	// What a hit does.
	Damage    float64       // health points
	Knockback float64       // N·s given to what is hit
	Pierce    int           // targets passed through
	Bounces   int           // rebounds from ground
	Rebound   float64       // share of the speed into the ground that a rebound gives back
	Blast     float64       // radius, m, within which a bullet's end does its damage and knockback
	Stick     int           // how many of one shooter's bullets may stay stuck in wood
	Fragile   bool          // the other side's bullets destroy its bullets
	Falloff   float64       // m by which damage has fallen to nothing
	Proximity float64       // m within which a target ends a bullet's lifetime
	Cling     time.Duration // that a bullet stays stuck to whatever stops it
	Parry     bool          // its bullets destroy the other side's, fragile or not
	Gather    int           // how many of the bullets that it cuts its shooter may hold

	// What it does besides. Burn and Chill are for the game to deal with each hit.
	Burn     float64       // health points a second
	Chill    float64       // share of its speed that a target loses
	Duration time.Duration // of those two; see [Weapon.EffectTime]
	Pull     float64       // m/s² towards a bullet
	Chain    int           // times that a hit jumps to another target
	Reach    float64       // m, of those two; 0 means 8

	// Its sockets. Each is empty, or names the weapon that a bullet fires at that moment.
	Impact   string // where it hits
	OnExpire string // where its lifetime ends
	OnKill   string // from each target that it kills
	OnCatch  string // when it is back at its shooter
	Trail    string // along its flight, once in each Delay of that weapon
	Emit     string // "back", "onward", "up" or "nearest"; with none, each socket has a way of its own

	// Where its bodies come from.
	Pool     int    // bodies built ahead; 0 sizes the pool from the numbers above
	WhenFull string // "grow", "refuse", "recycle" or "thin"
}

// A Pattern is BulletML, for package bullet/pattern to play. The zero Pattern is none.
type Pattern struct {
	Name string // for messages: a path, or the name of a built-in one
	Text string // the whole file, in UTF-8
}

// EffectTime returns how long a hit's Burn and Chill last: the Duration, or with none 3 s.
func (w *Weapon) EffectTime() time.Duration { return cmp.Or(w.Duration, param.UsualDuration) }

// Check returns an error if the weapon cannot be fired. It looks only at how the
// weapon fires, and leaves the numbers of its bullets to their maker.
func (w *Weapon) Check() error {
	for _, row := range param.Table {
		if err := row.Check(w); row.Shooter && err != nil {
			return err
		}
	}
	return nil
}
