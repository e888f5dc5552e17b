package world

import (
	"math"

	"kniferunner/physics"
)

// A lifeline is what it takes to bring back a player who cannot die.
type lifeline struct {
	ground physics.Vec // where the feet last were on fixed ground
	stood  int         // ticks on such ground since the last rescue
	taut   bool        // a rescue is due
}

// lose kills a player who is crushed, in a pit or left behind, unless [NoDamage] is held.
func (w *World) lose() {
	if w.held.Has(NoDamage) && w.outcome == Playing {
		w.player.lifeline.taut = true
	} else {
		w.die()
	}
}

// noteGround follows the player's footing, so that the assist works from mid-fall too.
func (p *player) noteGround() {
	if under := p.legs.Ground(); under != nil && under.Tag == 0 && under.Mass() == 0 {
		p.lifeline.ground = p.Feet()
		p.lifeline.stood++
	}
}

// rescue sets the player down on safe ground, and leaves all else as it is. One who is
// lost again before finding their feet goes back to the flag, which mends what trapped them.
func (w *World) rescue() {
	const (
		runUp  = 2.5 // m back from where they left the ground
		steady = 5   // ticks
	)
	p := &w.player
	near := p.lifeline.ground
	if near.X -= math.Copysign(runUp, p.Position.X-near.X); w.road != nil {
		near.X = w.View().Centre().X
	}
	feet, found := w.footingNear(near)
	switch {
	case found && (w.road != nil || p.lifeline.stood >= steady):
	case w.road != nil:
		feet = physics.Vec{X: near.X, Y: w.View().Max.Y}
	default:
		w.retry()
		return
	}
	health, gun := p.Health, p.gun // pools are sized for guns that keep their delay
	w.placePlayer(feet)
	w.climbOut()
	p.Health, p.gun = health, gun
	w.report(Event{Kind: Appeared, At: p.Position, Class: Player})
}
