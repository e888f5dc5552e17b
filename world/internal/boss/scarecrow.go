package boss

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// The scarecrow is a wooden giant. It stamps, and sows the floor with thorns that only a stuck knife
// lifts the player out of. Then it tires, and recalling knives from its head pulls it over. It can
// be hurt only as it lies, from beyond its foot.
const (
	Crouching def.Stance = "crouching"
	Hopping   def.Stance = "hopping"
	Stamping  def.Stance = "stamping"
	Sowing    def.Stance = "sowing"
	Reaping   def.Stance = "reaping"
	Tired     def.Stance = "tired"
	Tottering def.Stance = "tottering"
	Falling   def.Stance = "falling"
	Crashing  def.Stance = "crashing"
	Fallen    def.Stance = "fallen"
)

var scarecrowStances = []stance{
	{name: Rising, seconds: 1.4, begin: func(f fight) { f.count = 0 }, during: standUp, then: always(Crouching)},
	{name: Crouching, seconds: 0.5, begin: aimHop, then: always(Hopping)},
	{name: Hopping, seconds: 0.9, begin: threatenLanding, during: hop, then: always(Stamping)},
	{name: Stamping, seconds: 0.25, strikes: true, begin: fight.thud, during: scatterSeeds, then: hopAgainOrSow},
	{name: Sowing, seconds: 3.5, begin: threatenFloor, during: fight.facePlayer, then: always(Reaping)},
	{name: Reaping, seconds: 2.5, strikes: true, then: always(Tired)},
	{name: Tired, seconds: 6, during: totterIfStuck, then: always(Rising)},
	{name: Tottering, seconds: 4, during: fallIfPulled, then: always(Rising)},
	{name: Falling, seconds: 1.2, begin: threatenFall, during: topple, then: always(Crashing)},
	{name: Crashing, seconds: 0.15, strikes: true, begin: fight.thud, during: func(f fight) { tilt(f, math.Pi/2) }, then: always(Fallen)},
	{name: Fallen, seconds: 7, during: exposeFoot, then: always(Rising)},
}

func standUp(f fight) { tilt(f, min(math.Abs(f.Angle), math.Pi/2*(1-f.progress()))) }

// aimHop picks a landing near the player that leaves room to fall either way.
func aimHop(f fight) {
	const longest, room = 9, 3 // m
	f.facePlayer()
	f.to = f.Position.Add(f.nearPlayer(f.Size.Y + room).Sub(f.Position).Limit(longest))
	threatenLanding(f)
}

func threatenLanding(f fight) { f.threaten(f.to.X-f.Size.X, f.to.X+f.Size.X, f.Size.X) }

func hop(f fight) {
	const height = 4 // m
	f.leap(height)
}

func scatterSeeds(f fight) {
	f.moveTo(f.to)
	f.throwDebris()
}

// hopAgainOrSow has it hop twice, and once more in each later phase.
func hopAgainOrSow(f fight) def.Stance {
	f.count++
	if f.count < f.phase+2 {
		return Crouching
	}
	return Sowing
}

func threatenFloor(f fight) {
	const thornHeight = 1.5 // m
	f.threaten(f.ring().Min.X, f.ring().Max.X, thornHeight)
}

// totterIfStuck needs one knife in its head, and one more in each later phase.
func totterIfStuck(f fight) {
	const headHeight = 2.6 // m
	f.facePlayer()
	knives := 0
	for b := range f.ctx.Bullets {
		if b.State() == bullet.Stuck && b.Body().Host() == f.Body && b.Position().Y > f.Area().Max.Y-headHeight {
			knives++
		}
	}
	if knives > f.phase {
		f.enter(Tottering)
	}
}

func fallIfPulled(f fight) {
	f.facePlayer()
	pulled := func(e def.Event) bool { return e.Kind == def.Recalled && e.Class == def.Scarecrow }
	if slices.ContainsFunc(f.ctx.Events(), pulled) {
		f.enter(Falling)
	}
}

func threatenFall(f fight) { f.threaten(f.Position.X, f.Position.X+f.Facing*f.Size.Y, f.Size.X) }

func topple(f fight) {
	t := f.progress()
	tilt(f, math.Pi/2*t*t*t)
}

func exposeFoot(f fight) {
	if f.playerIsBehind(f.to.X) {
		f.damageScale = 1
	}
}

// tilt leans the scarecrow on its foot by some radians, the way that it faces.
func tilt(f fight, radians float64) {
	angle := -f.Facing * radians
	foot := f.to.Sub(physics.Vec{Y: f.Size.Y/2 - f.Size.X/2*math.Sin(radians)})
	f.ctx.Check(f.Body.Place(foot.Add(physics.Vec{Y: f.Size.Y / 2}.Rotate(angle)), angle))
}
