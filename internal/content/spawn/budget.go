// Package spawn fills a level's spawners with enemies, from a budget that rises with the depth of a
// room in the Gauntlet. Call [Fill]. A world only ever sees the enemies that this has placed.
package spawn

import "kniferunner/world"

// A Budget says how a level is filled.
type Budget struct {
	Seed  uint64
	Depth int // It counts the rooms before this one.
	// These are the shares by which there are more enemies than usual, and by which they have more health.
	More, Tougher float64
}

// A rung is the difficulty at one depth.
type rung struct {
	points    float64 // They buy enemies, of which the least costs about 1.
	toughness float64 // It multiplies the health of all but a boss.
}

// ladder has a row for each world. The last rung of each is for the help that its boss has.
var ladder = [...]rung{
	{45, 0.7}, {70, 0.8}, {100, 1}, {130, 1.2}, {60, 1.2},
	{200, 1.7}, {250, 2.1}, {300, 2.5}, {350, 3}, {150, 3},
	{520, 6}, {620, 7.5}, {720, 9}, {820, 11}, {450, 11},
}

func (b Budget) rung() rung { return ladder[min(max(b.Depth, 0), len(ladder)-1)] }

// Toughness returns what the health of an enemy is multiplied by, unless that is a boss.
func (b Budget) Toughness() float64 { return b.rung().toughness * (1 + b.Tougher) }

// A recruit is an enemy that spawners choose from at some depths.
type recruit struct {
	class    world.Class
	from, to int
}

// roster leaves out what only a trick can hurt, as no build is sure to have that. The small ones
// are in it again for the later worlds, which makes the crowds.
var roster = []recruit{
	{"mite", 0, 14}, {world.Walker, 0, 8}, {world.Jumper, 0, 14}, {world.Flyer, 0, 14},
	{"gnat", 1, 14}, {"gelling", 2, 14}, {"gel", 2, 14}, {"swift", 3, 14},
	{"gnat", 5, 14}, {"mite", 5, 14}, {"gnat", 10, 14}, {"gelling", 10, 14},
}
