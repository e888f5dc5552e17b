package horde

import (
	"math/rand/v2"
	"strconv"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// The floor, the sides and the roof are this many metres thick.
const wall = 1.0

// A troop is the enemies of one class, which come in between two heights.
type troop struct {
	class       world.Class
	count       int
	health      float64 // With their own, all would die where they come in.
	least, most float64 // m above the floor
}

// There are a few more than [Enemies], to make up for those that have just been killed.
var troops = [...]troop{
	{"mite", 150, 100, 0, 10},
	{"gelling", 150, 100, 0, 10},
	{world.Flyer, 100, 100, 4, 18},
	{"swift", 100, 100, 4, 18},
	{world.Jumper, 20, 4000, 0, 10},
}

// room returns a closed room as large as the view, with the player in the middle of its floor. Each
// enemy is a wave of its own, which comes again as soon as it is cleared.
func room(seed uint32) *world.Level {
	const width, height = world.ViewWidth, world.ViewHeight
	const clearing = 15 // No enemy comes in within so many metres to the side of the player.
	level := &world.Level{
		Size: physics.Vec{X: width, Y: height}, Start: physics.Vec{X: width / 2, Y: wall},
		Ground: [][]physics.Vec{
			box(0, 0, width, wall), box(0, height-wall, width, height), box(0, 0, wall, height), box(width-wall, 0, width, height),
		},
	}
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	between := func(least, most float64) float64 { return least + (most-least)*rng.Float64() }
	for _, t := range troops {
		for i := range t.count {
			side := float64(i%2*2 - 1)
			feet := physics.Vec{X: width/2 + side*between(clearing, width/2-2*wall), Y: wall + between(t.least, t.most)}
			group := string(t.class) + strconv.Itoa(i)
			level.Things = append(level.Things,
				world.Thing{Class: t.class, Area: physics.Rect{Min: feet, Max: feet}, Health: t.health, Group: group},
				world.Thing{Class: world.Wave, Area: physics.Rect{Max: level.Size}, Group: group, Period: time.Millisecond},
			)
		}
	}
	return level
}

func box(left, bottom, right, top float64) []physics.Vec {
	return []physics.Vec{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}}
}
