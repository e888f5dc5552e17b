package ai

import (
	"math"
	"slices"

	"kniferunner/physics"
)

const fullTurn = 360 // degrees

const firingGroup = "Firing"

var firingVerbs = []Verb{
	verb("track", "Swings its aim towards a player in sight, at some degrees a second", track, takes("rate", fullTurn, 0, 100*fullTurn)),
	verb("shoot", "Fires its weapon along its aim, once it has watched the player for some seconds", shoot, takes("seconds", 1, 0, longest)),
	verb("fire", "Holds a weapon's trigger. The way is `at-player`, `ahead`, `up` or `down`", fire).taking(AWeaponAndAWay),
	verb("spray", "Fires a gun at each angle, anticlockwise from straight down. It is mirrored while the counter is odd",
		spray, Param{Name: "degrees", Least: -fullTurn, Most: fullTurn, Required: true, Repeats: true}).taking(AWeapon),
	verb("sway", "Swings the sprays that follow to and fro", sway, needs("degrees", 0, fullTurn), needs("period-seconds", 0.1, longest)),
	verb("volleys", "Cuts the sprays that follow into volleys. Each is turned from the last, and curls at some degrees a second", volleys,
		needs("period-seconds", 0.1, longest), needs("open-seconds", 0, longest), takes("turn", 0, -fullTurn, fullTurn), takes("curl", 0, -10*fullTurn, 10*fullTurn)),
	verb("bat", "Faces the player between parries, and answers one on the player's side with its weapon", bat),
}

// ways are those in which an actor can fire. The first is the usual one.
var ways = []string{"at-player", "ahead", "up", "down"}

// FiresOnlyDown reports whether every shot of one of the program's guns surely goes straight down.
func (p *Program) FiresOnlyDown(gun int) bool {
	actions := slices.Concat(p.Always, p.OnDeath)
	for i := range p.States {
		actions = slices.Concat(actions, p.States[i].Enter, p.States[i].Do)
	}
	return !slices.ContainsFunc(actions, func(a Action) bool {
		if a.verb.Takes == AWeaponAndAWay {
			return a.Gun == gun && a.way != "down"
		}
		return a.verb.Group == firingGroup
	})
}

func track(t Turn, a *Action) {
	if !t.SeesPlayer {
		return
	}
	most := a.numbers[0] * math.Pi / 180 * physics.Tick
	off := math.Remainder(t.Player.Sub(t.Position).Angle()-t.Aim.Angle(), 2*math.Pi)
	t.Aim = physics.Heading(t.Aim.Angle() + min(max(off, -most), most))
}

func shoot(t Turn, a *Action) { t.Triggers[0] = Trigger{t.watched > Ticks(a.numbers[0]), t.Aim} }

func fire(t Turn, a *Action) {
	var aim physics.Vec
	switch a.way {
	case "ahead":
		aim.X = t.Facing
	case "up":
		aim.Y = 1
	case "down":
		aim.Y = -1
	default:
		aim = t.Player.Sub(t.Position).Unit()
	}
	t.Triggers[a.Gun] = Trigger{Pulled: true, Aim: aim}
}

func spray(t Turn, a *Action) {
	const down = -90 // degrees
	mirror := float64(1 - 2*(t.count%2))
	for i, degrees := range a.numbers {
		t.Triggers[a.Gun+i] = Trigger{!t.silent, physics.Heading((mirror*(degrees+t.twist) + down) * math.Pi / 180)}
	}
}

func sway(t Turn, a *Action) { t.twist += a.numbers[0] * math.Sin(2*math.Pi*t.seconds()/a.numbers[1]) }

func volleys(t Turn, a *Action) {
	period, open, turn, curl := Ticks(a.numbers[0]), Ticks(a.numbers[1]), a.numbers[2], a.numbers[3]
	volley, age := t.Ticks/period, t.Ticks%period
	t.twist += turn*float64(volley) + curl*float64(age)*physics.Tick
	t.silent = age >= open
}

// swingTicks is how long a parry leaves the other side open.
const swingTicks = 42

// Parry swings at a bullet on one side, −1 or 1. It is false if the actor is still busy with the other.
func (m *Mind) Parry(side float64) bool {
	if m.swing > 0 && side != m.Facing {
		return false
	}
	m.swing = swingTicks
	m.Facing = side
	return true
}

func bat(t Turn, _ *Action) {
	if t.swing <= 0 {
		t.facePlayer()
		return
	}
	way := t.Player.Sub(t.Position).Unit()
	t.Triggers[0] = Trigger{t.swing == swingTicks && way.X*t.Facing > 0, way}
}
