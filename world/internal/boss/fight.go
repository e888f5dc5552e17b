package boss

import (
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A fight is what a stance works with. Its methods are the moves that bosses share.
type fight struct {
	ctx *entity.Context
	*entity.Entity
	*machine
}

// Both of these stances are taken by more than one boss.
const (
	Rising  def.Stance = "rising"
	Stunned def.Stance = "stunned"
)

// ring returns where the boss fights: from its floor up, as wide as the area that has locked the
// player in, or else as the view.
func (f fight) ring() physics.Rect {
	home := f.Home()
	area, locked := f.ctx.Arena()
	if !locked || !area.Contains(home) {
		area = camera.ViewAt(home)
	}
	area.Min.Y = home.Y - f.Size.Y/2
	return area
}

func (f fight) player() physics.Vec { return f.ctx.Player.Position() }

// nearPlayer returns where the boss would stand to be nearest to the player, with its middle some
// metres inside its ring.
func (f fight) nearPlayer(margin float64) physics.Vec {
	ring := f.ring()
	middle, reach := ring.Centre().X, max(0, ring.Size().X/2-margin)
	return physics.Vec{X: middle + min(max(f.player().X-middle, -reach), reach), Y: f.Home().Y}
}

// playerIsBehind reports whether the player is beyond the back of a boss that stood at some x.
func (f fight) playerIsBehind(x float64) bool { return (x-f.player().X)*f.Facing > f.Size.X/2 }

func (f fight) facePlayer() { f.Facing = f.ctx.SideOfPlayer(f.Entity) }

// moveTo has the boss reach a point in this tick.
func (f fight) moveTo(point physics.Vec) {
	f.ctx.Check(f.Body.SetVelocity(point.Sub(f.Position).Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed)))
}

// leap takes the boss through its move, in an arc of some height.
func (f fight) leap(height float64) {
	t := f.progress()
	f.moveTo(f.from.Lerp(f.to, t).Add(physics.Vec{Y: 4 * height * t * (1 - t)}))
}

// threaten marks an area on the boss's floor, between two places and of some height.
func (f fight) threaten(x0, x1, height float64) {
	floor := f.ring().Min.Y
	f.threat = physics.Rect{Min: physics.Vec{X: min(x0, x1), Y: floor}, Max: physics.Vec{X: max(x0, x1), Y: floor + height}}
}

// fire pulls the trigger of one of the boss's guns for this tick.
func (f fight) fire(gun int, aim physics.Vec) { f.Triggers[gun] = ai.Trigger{Pulled: true, Aim: aim} }

func (f fight) fireAtPlayer(gun int) { f.fire(gun, f.player().Sub(f.Position).Unit()) }

// throwDebris fires the first gun upwards, in every phase but the first.
func (f fight) throwDebris() {
	if f.phase > 0 {
		f.fire(0, physics.Vec{Y: 1})
	}
}

// thud tells of the boss's whole weight meeting the floor.
func (f fight) thud() {
	const momentum = 1200 // N·s
	at := physics.Vec{X: f.Position.X, Y: f.ring().Min.Y}
	f.ctx.Report(def.Event{Kind: def.Crashed, At: at, Direction: physics.Vec{Y: -1}, Amount: momentum, Class: f.Class()})
}

func (f fight) stunIfBattered() {
	if f.battered {
		f.enter(Stunned)
	}
}

// shatterWeight breaks what has just fallen on the boss, or it would lie in the way of every throw.
func (f fight) shatterWeight() { f.ctx.DestroyCrusher(f.Entity) }
