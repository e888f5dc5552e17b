package ai

import "math"

// A Condition is something that an actor can ask.
type Condition struct {
	Word
	holds func(t Turn, numbers []float64) bool
}

func condition(name, help string, holds func(Turn, []float64) bool, params ...Param) Condition {
	return Condition{Word{Name: name, Help: help, Params: params}, holds}
}

const mostCounted = 1000

// Conditions has every one.
var Conditions = []Condition{
	condition("on-screen", "It is in view, and the player is alive", func(t Turn, _ []float64) bool { return t.OnScreen }),
	condition("sees-player", "That, with nothing solid between them", func(t Turn, _ []float64) bool { return t.SeesPlayer }),
	condition("player-within", "The player is nearer than some metres across, and up or down", playerWithin,
		needs("across", 0, farthest), takes("up", farthest, 0, farthest)),
	condition("player-behind", "The player is beyond its back, or beyond its foot if it has fallen over", playerBehind),
	condition("grounded", "It stands on something", func(t Turn, _ []float64) bool { return t.Grounded }),
	condition("wall-ahead", "It has walked up to a wall", func(t Turn, _ []float64) bool { return t.WallAhead }),
	condition("edge-ahead", "It has walked up to a drop", func(t Turn, _ []float64) bool { return t.EdgeAhead }),
	condition("arrived", "Its flight, dive or rush has got there", func(t Turn, _ []float64) bool { return t.arrived }),
	condition("after", "It has been in its state for some seconds", func(t Turn, n []float64) bool { return t.Ticks >= Ticks(n[0]) }, needs("seconds", 0, longest)),
	condition("hurt", "It has just lost health", func(t Turn, _ []float64) bool { return t.Hurt }),
	condition("health-below", "It has less than a share of its health", func(t Turn, n []float64) bool { return t.Health < n[0] }, needs("share", 0, 1)),
	condition("battered", "A weight or a barrel has just struck it", func(t Turn, _ []float64) bool { return t.Battered }),
	condition("knives-stuck", "The top metres of it hold as many knives as the number of its phase", knivesStuck, takes("top", farthest, 0, farthest)),
	condition("pulled", "A knife has just been recalled out of it", func(t Turn, _ []float64) bool { return t.World.Pulled() }),
	condition("player-dashing", "The player is in a dash, or has just ended one", func(t Turn, _ []float64) bool { return t.World.PlayerDashing() }),
	condition("dashed-at", "A dash has just brought the player to it, or to a knife in it", func(t Turn, _ []float64) bool { return t.World.DashedAt() }),
	condition("phase", "It is in this phase or a later one. The first is 1", func(t Turn, n []float64) bool { return float64(t.Phase+1) >= n[0] }, needs("number", 1, mostCounted).whole()),
	condition("phase-over", "It has lost the health of its phase, and there is another", func(t Turn, _ []float64) bool { return t.phaseByHealth() > t.Phase }),
	condition("counted", "Its counter has reached a number, which may rise with each phase", counted, needs("number", 0, mostCounted), takes("rise", 0, 0, mostCounted)),
	condition("chance", "A seeded draw, from 0 for never to 1 for always", chance, needs("odds", 0, 1)),
}

func playerWithin(t Turn, n []float64) bool {
	off := t.Player.Sub(t.Position)
	return math.Abs(off.X) < n[0] && math.Abs(off.Y) < n[1]
}

func playerBehind(t Turn, _ []float64) bool {
	x := t.Position.X
	if t.Angle != 0 { // It lies on its face, and its back is where its foot is.
		x = t.spot.X
	}
	return (x-t.Player.X)*t.Facing > t.Size.X/2
}

func knivesStuck(t Turn, n []float64) bool {
	return t.World.KnivesAbove(t.Position.Y+t.Size.Y/2-n[0]) > t.Phase
}

func counted(t Turn, n []float64) bool { return float64(t.count) >= n[0]+n[1]*float64(t.Phase) }

func chance(t Turn, n []float64) bool {
	const sides = 1_000_000
	return float64(t.World.Roll(sides)) < n[0]*sides
}
