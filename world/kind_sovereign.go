package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// Sovereign is a queen of glass. From on high she weaves storms with no gap in them, and
// then comes down: first bare, then behind a mirror, and last in mirrors all round,
// which only a weight or a barrel cracks, and only at her back.
const Sovereign Class = "sovereign"

// The sovereign's stances, besides Rising and Stunned.
const (
	Weaving  Stance = "weaving"
	Sinking  Stance = "sinking"
	Bare     Stance = "bare"
	Guarding Stance = "guarding"
	Armoured Stance = "armoured"
)

// Her guns. Each phase has a storm.
const (
	lanceGun = iota
	sprayGun
	firstStormGun
)

var sovereignKind = boss(kind{
	class: Sovereign, help: "A boss that weaves storms to carve through. As she rests, throw at her; then recall through her back; then drop a weight on her and get behind",
	size: physics.Vec{X: 2.6, Y: 4.4}, health: 720, sting: 20,
	weapons: []string{"boss-lance", "glass-spray", "boss-veil", "boss-crown", "boss-whorl"},
	defend: func(e *entity, hit bullet.Hit) bullet.Defence {
		if e.bout.frailty > 0 && (e.Stance == Bare || fromBehind(e, hit, 0)) {
			return bullet.Undefended
		}
		return bullet.Deflect
	},
	stances: []stanceDef{
		{name: Rising, seconds: 2.5, during: glide, then: always(Weaving),
			begin: func(_ *World, e *entity) { e.bout.to = e.spawn.home().Add(physics.Vec{Y: 9}) }},
		{name: Weaving, seconds: 9, then: always(Sinking), during: func(w *World, e *entity) {
			w.facePlayer(e)
			e.pull(firstStormGun+e.Phase, physics.Vec{Y: -1}, true)
			e.pull(lanceGun, w.player.Position.Sub(e.Position).Unit(), true)
		}},
		{name: Sinking, seconds: 4, during: glide,
			begin: func(_ *World, e *entity) { e.bout.to = e.spawn.home() },
			then:  func(e *entity) Stance { return [bossPhases]Stance{Bare, Guarding, Armoured}[e.Phase] }},
		{name: Bare, seconds: 6, then: always(Rising), during: func(w *World, e *entity) {
			sprayGlass(w, e)
			e.bout.frailty = 1
		}},
		{name: Guarding, seconds: 9, then: always(Rising), during: func(w *World, e *entity) {
			w.facePlayer(e)
			e.bout.frailty = 4 // six knives end the phase
		}},
		{name: Armoured, seconds: 9, restocks: true, then: always(Rising), during: func(w *World, e *entity) {
			w.facePlayer(e)
			stunIfBattered(w, e)
		}},
		{name: Stunned, seconds: 7, begin: (*World).shatterWeight, then: always(Rising), during: func(w *World, e *entity) {
			if (e.Position.X-w.player.Position.X)*e.Facing > e.Size.X/2 {
				e.bout.frailty = 1.5
			}
		}},
	},
})

// glide takes her through her move, slowly at both ends.
func glide(w *World, e *entity) {
	b := &e.bout
	t := b.progress()
	w.facePlayer(e)
	w.moveTo(e, b.from.Lerp(b.to, t*t*(3-2*t)))
}

func sprayGlass(w *World, e *entity) {
	w.facePlayer(e)
	e.pull(sprayGun, w.player.Position.Sub(e.Position).Unit(), true)
}
