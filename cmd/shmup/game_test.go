package main

import (
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const minute = 60 * physics.TicksPerSecond

// dodge takes the move that keeps clearest of bullets, and otherwise gets under an enemy.
func dodge(g *game) input {
	at, goal := g.ship.Position(), physics.Vec{Y: -8}
	for _, e := range g.enemies {
		if e.body.Active() && e.body.Position().Y > at.Y+4 {
			goal.X = e.body.Position().X
		}
	}
	g.near = g.arms.Bullets().AppendNear(g.near[:0], at, 3, enemyShots)
	best, least := input{}, math.Inf(1)
	for way := range 9 {
		in := input{move: physics.Vec{X: float64(way%3 - 1), Y: float64(way/3 - 1)}, fire: true, creep: true}
		velocity := in.move.Unit().Scale(slow)
		cost := at.Add(velocity.Scale(0.1)).Sub(goal).Len()
		for _, b := range g.near {
			const ahead = 0.25 // s
			miss := at.DistanceTo(b.Position(), b.Position().Add(b.Velocity().Sub(velocity).Scale(ahead)))
			cost += 100 * max(0, 0.5-miss)
		}
		if cost < least {
			best, least = in, cost
		}
	}
	return best
}

func TestADodgerWinsWithNoBombAndNoNewBody(t *testing.T) {
	g := newGame()
	for !g.over() && g.tick < 3*minute {
		g.step(dodge(g))
	}
	if counts := g.arms.Bullets().Counts(); !g.won || counts.Late != 0 {
		t.Errorf("won: %v, at tick %d; %+v", g.won, g.tick, counts)
	}
}

func TestAShipThatDoesNothingIsLost(t *testing.T) {
	g := newGame()
	for g.tick < minute { // and with no enemy killed, their pools must still do
		g.step(input{})
	}
	if g.lives != 0 || g.won {
		t.Errorf("%d lives, won: %v", g.lives, g.won)
	}
}

// drop sends an enemy's bullet down at 6 m/s, from a place relative to the ship.
func drop(g *game, from physics.Vec) bullet.Handle {
	return must(g.arms.Bullets().Launch("peck", bullet.Shot{
		Position: g.ship.Position().Add(from), Aim: physics.Vec{Y: -1}, Speed: 6, Layer: enemyShots, Tag: theirs,
	}))
}

func TestABulletIsGrazedOnceOrHitsOrMisses(t *testing.T) {
	for _, c := range []struct {
		aside         float64
		grazes, lives int
	}{{0, 1, 2}, {0.5, 1, 3}, {1.5, 0, 3}} {
		g := newGame()
		drop(g, physics.Vec{X: c.aside, Y: 3})
		for range physics.TicksPerSecond {
			g.step(input{})
		}
		if grazes := g.charge - 2*grazesPerBomb; grazes != c.grazes || g.lives != c.lives {
			t.Errorf("%v m aside: %d grazes, %d lives", c.aside, grazes, g.lives)
		}
	}
}

func TestABombCancelsBulletsAsItsWaveReachesThem(t *testing.T) {
	g := newGame()
	near, far := drop(g, physics.Vec{X: 3}), drop(g, physics.Vec{X: 8, Y: 19})
	for range 10 {
		g.step(input{bomb: true})
	}
	if !near.Ended() || far.Ended() || g.charge != grazesPerBomb {
		t.Errorf("the near ended: %v, the far: %v; a charge of %d", near.Ended(), far.Ended(), g.charge)
	}
	for range physics.TicksPerSecond {
		g.step(input{})
	}
	if !far.Ended() {
		t.Error("the far one flies on")
	}
}
