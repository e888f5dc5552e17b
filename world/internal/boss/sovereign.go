package boss

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// The sovereign is a queen of glass. From on high she weaves storms with no gap in them, and then
// comes down: first bare, then behind a mirror, and last in mirrors all round, which only a weight
// or a barrel cracks, and only at her back.
const (
	Weaving  def.Stance = "weaving"
	Sinking  def.Stance = "sinking"
	Bare     def.Stance = "bare"
	Guarding def.Stance = "guarding"
	Armoured def.Stance = "armoured"
)

// These are her guns. Each phase has a storm.
const (
	lanceGun = iota
	sprayGun
	firstStormGun
)

var sovereignStances = []stance{
	{name: Rising, seconds: 2.5, begin: aimAloft, during: glide, then: always(Weaving)},
	{name: Weaving, seconds: 9, during: weave, then: always(Sinking)},
	{name: Sinking, seconds: 4, begin: func(f fight) { f.to = f.Home() }, during: glide, then: restOfPhase},
	{name: Bare, seconds: 6, during: sprayGlass, then: always(Rising)},
	{name: Guarding, seconds: 9, during: guard, then: always(Rising)},
	{name: Armoured, seconds: 9, restocks: true, during: standArmoured, then: always(Rising)},
	{name: Stunned, seconds: 7, begin: fight.shatterWeight, during: exposeBack, then: always(Rising)},
}

func defendSovereign(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	if m := machineOf(e); m.damageScale > 0 && (m.in(Bare) || e.HitFromBehind(hit, 0)) {
		return bullet.Undefended
	}
	return bullet.Deflect
}

func aimAloft(f fight) {
	const height = 9 // m
	f.to = f.Home().Add(physics.Vec{Y: height})
}

// glide takes her through her move, slowly at both ends.
func glide(f fight) {
	t := f.progress()
	f.facePlayer()
	f.moveTo(f.from.Lerp(f.to, t*t*(3-2*t)))
}

func weave(f fight) {
	f.facePlayer()
	f.fire(firstStormGun+f.phase, physics.Vec{Y: -1})
	f.fireAtPlayer(lanceGun)
}

func restOfPhase(f fight) def.Stance { return [phases]def.Stance{Bare, Guarding, Armoured}[f.phase] }

func sprayGlass(f fight) {
	f.facePlayer()
	f.fireAtPlayer(sprayGun)
	f.damageScale = 1
}

func guard(f fight) {
	f.facePlayer()
	f.damageScale = 4 // Six knives end the phase.
}

func standArmoured(f fight) {
	f.facePlayer()
	f.stunIfBattered()
}

func exposeBack(f fight) {
	if f.playerIsBehind(f.Position.X) {
		f.damageScale = 1.5
	}
}
