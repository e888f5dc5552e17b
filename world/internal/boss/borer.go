package boss

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// The borer is an armoured drill. It bursts up under the player, and charges from wall to wall.
// A weight or a barrel stuns it, which opens the hatch in its roof.
const (
	Digging  def.Stance = "digging"
	Rumbling def.Stance = "rumbling"
	Bursting def.Stance = "bursting"
	Landing  def.Stance = "landing"
	Revving  def.Stance = "revving"
	Charging def.Stance = "charging"
	Jammed   def.Stance = "jammed"
)

// These are in metres.
const (
	burstHeight = 7.0
	digDepth    = 3.0
)

var borerStances = []stance{
	{name: Digging, seconds: 2, during: dig, then: always(Rumbling)},
	{name: Rumbling, seconds: 1, begin: aimBurst, during: lurk, then: always(Bursting)},
	{name: Bursting, seconds: 0.9, strikes: true, begin: fight.thud, during: burst, then: always(Landing)},
	{name: Landing, seconds: 0.4, harmful: true, begin: fight.thud, during: land, then: digAgainOrRev},
	{name: Revving, seconds: 1.2, harmful: true, restocks: true, begin: aimCharge, during: fight.stunIfBattered, then: always(Charging)},
	{name: Charging, seconds: 3, harmful: true, during: chargeToWall, then: always(Jammed)},
	{name: Jammed, seconds: 3, harmful: true, begin: hitWall, during: fight.stunIfBattered, then: revAgainOrDig},
	{name: Stunned, seconds: 7, begin: openHatch, during: func(f fight) { f.damageScale = 1 }, then: always(Digging)},
}

func defendBorer(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	onItsRoof := hit.Normal.Y > math.Abs(hit.Normal.X)
	if machineOf(e).in(Stunned) && onItsRoof && !e.HitFromWithin(hit) {
		return bullet.Undefended
	}
	return bullet.Deflect
}

// dig sinks the borer, and then follows the player under the floor.
func dig(f fight) {
	const sinking, following = 5, 22 // m/s
	way := f.nearPlayer(f.Size.X / 2).Sub(physics.Vec{Y: digDepth}).Sub(f.Position)
	step := physics.Vec{Y: way.Y}.Limit(sinking * physics.Tick)
	if math.Abs(way.Y) < sinking*physics.Tick {
		step = way.Limit(following * physics.Tick)
	}
	f.moveTo(f.Position.Add(step))
}

func aimBurst(f fight) {
	f.to = f.nearPlayer(f.Size.X / 2)
	f.threaten(f.to.X-f.Size.X/2, f.to.X+f.Size.X/2, burstHeight)
}

func lurk(f fight) { f.moveTo(f.to.Sub(physics.Vec{Y: digDepth})) }

func burst(f fight) { f.leap(burstHeight - f.Size.Y/2) }

func land(f fight) { f.moveTo(f.to) }

// digAgainOrRev has it burst up once more in each later phase.
func digAgainOrRev(f fight) def.Stance {
	f.count++
	if f.count <= f.phase {
		return Digging
	}
	f.count = 0
	return Revving
}

// aimCharge faces the farther wall.
func aimCharge(f fight) {
	const shortOfWall = 5.0 // Its middle stops this many metres from the side of the ring.
	ring := f.ring()
	f.Facing = math.Copysign(1, ring.Centre().X-f.Position.X)
	f.to.X = ring.Centre().X + f.Facing*max(0, ring.Size().X/2-shortOfWall)
	f.threaten(f.Position.X, f.to.X+f.Facing*f.Size.X/2, f.Size.Y)
}

func chargeToWall(f fight) {
	const speed, gainPerPhase = 13, 3 // m/s
	way := f.to.Sub(f.Position)
	step := way.Limit((speed + gainPerPhase*float64(f.phase)) * physics.Tick)
	f.moveTo(f.Position.Add(step))
	if step == way {
		f.enter(Jammed)
	}
	f.stunIfBattered()
}

func hitWall(f fight) {
	f.thud()
	f.throwDebris()
}

func revAgainOrDig(f fight) def.Stance {
	const chargesBetweenDigs = 4
	f.count++
	if f.count < chargesBetweenDigs {
		return Revving
	}
	f.count = 0
	return Digging
}

func openHatch(f fight) {
	f.count = 0
	f.shatterWeight()
}
