package world

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// Scarecrow is a wooden giant. It stamps, and sows the floor with thorns that only a
// stuck knife lifts the player out of. Then it tires, and recalling knives from its head
// pulls it over. It can be hurt only as it lies, from beyond its foot.
const Scarecrow Class = "scarecrow"

// The scarecrow's stances.
const (
	Rising    Stance = "rising"
	Crouching Stance = "crouching"
	Hopping   Stance = "hopping"
	Stamping  Stance = "stamping"
	Sowing    Stance = "sowing"
	Reaping   Stance = "reaping"
	Tired     Stance = "tired"
	Tottering Stance = "tottering" // enough knives are in its head
	Falling   Stance = "falling"
	Crashing  Stance = "crashing"
	Fallen    Stance = "fallen"
)

const (
	scarecrowHead = 2.6 // m of its height
	thornHeight   = 1.5 // m
)

var scarecrowKind = boss(kind{
	class: Scarecrow, help: "A wooden boss. Stand on a knife above its thorns; when it tires, recall knives from its head to fell it, and strike from beyond its foot",
	size: physics.Vec{X: 2, Y: 7}, health: 300, sting: 12, material: physics.Wood, weapons: []string{"boss-seeds"},
	stances: []stanceDef{
		{name: Rising, seconds: 1.4, then: always(Crouching),
			begin:  func(_ *World, e *entity) { e.bout.count = 0 },
			during: func(w *World, e *entity) { w.tilt(e, min(math.Abs(e.Angle), math.Pi/2*(1-e.bout.progress()))) }},
		{name: Crouching, seconds: 0.5, begin: aimHop, then: always(Hopping)},
		{name: Hopping, seconds: 0.9, then: always(Stamping), begin: threatenLanding,
			during: func(w *World, e *entity) { w.leap(e, 4) }},
		{name: Stamping, seconds: 0.25, strikes: true, begin: (*World).thud, during: scatterSeeds,
			then: func(e *entity) Stance {
				if e.bout.count++; e.bout.count < e.Phase+2 {
					return Crouching
				}
				return Sowing
			}},
		{name: Sowing, seconds: 3.5, then: always(Reaping), during: (*World).facePlayer,
			begin: func(w *World, e *entity) { w.threaten(e, w.ring(e).Min.X, w.ring(e).Max.X, thornHeight) }},
		{name: Reaping, seconds: 2.5, strikes: true, then: always(Tired)},
		{name: Tired, seconds: 6, then: always(Rising), during: func(w *World, e *entity) {
			if w.facePlayer(e); w.knivesInHead(e) > e.Phase {
				w.take(e, Tottering)
			}
		}},
		{name: Tottering, seconds: 4, then: always(Rising), during: func(w *World, e *entity) {
			pulled := func(event Event) bool { return event.Kind == Recalled && event.Class == Scarecrow }
			if w.facePlayer(e); slices.ContainsFunc(w.events, pulled) {
				w.take(e, Falling)
			}
		}},
		{name: Falling, seconds: 1.2, then: always(Crashing),
			begin:  func(w *World, e *entity) { w.threaten(e, e.Position.X, e.Position.X+e.Facing*e.Size.Y, e.Size.X) },
			during: func(w *World, e *entity) { t := e.bout.progress(); w.tilt(e, math.Pi/2*t*t*t) }},
		{name: Crashing, seconds: 0.15, strikes: true, begin: (*World).thud, then: always(Fallen),
			during: func(w *World, e *entity) { w.tilt(e, math.Pi/2) }},
		{name: Fallen, seconds: 7, then: always(Rising), during: func(w *World, e *entity) {
			if (e.bout.to.X-w.player.Position.X)*e.Facing > e.Size.X/2 {
				e.bout.frailty = 1
			}
		}},
	},
})

// aimHop picks a landing near the player that leaves room to fall either way.
func aimHop(w *World, e *entity) {
	const longest, room = 9, 3 // m
	w.facePlayer(e)
	e.bout.to = e.Position.Add(w.nearPlayer(e, e.Size.Y+room).Sub(e.Position).Limit(longest))
	threatenLanding(w, e)
}

func threatenLanding(w *World, e *entity) {
	x := e.bout.to.X
	w.threaten(e, x-e.Size.X, x+e.Size.X, e.Size.X)
}

func scatterSeeds(w *World, e *entity) {
	w.moveTo(e, e.bout.to)
	e.pull(0, physics.Vec{Y: 1}, e.Phase > 0)
}

// tilt leans the scarecrow on its foot by some radians, the way that it faces.
func (w *World) tilt(e *entity, radians float64) {
	angle, foot := -e.Facing*radians, e.bout.to.Sub(physics.Vec{Y: e.Size.Y/2 - e.Size.X/2*math.Sin(radians)})
	w.check(e.body.Place(foot.Add(physics.Vec{Y: e.Size.Y / 2}.Rotate(angle)), angle))
}

func (w *World) knivesInHead(e *entity) (n int) {
	for b := range w.weapons.Bullets.All {
		if b.State() == bullet.Stuck && b.Body().Host() == e.body && b.Position().Y > e.Area().Max.Y-scarecrowHead {
			n++
		}
	}
	return n
}
