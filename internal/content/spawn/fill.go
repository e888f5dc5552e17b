package spawn

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"kniferunner/internal/core/deal"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	// A rift lets out a pack of one kind of enemy this often, each over a part of that time.
	packEvery = 4 * time.Second
	packLasts = 1500 * time.Millisecond

	// Enemies that are there from the start all meet the player at once, so they get this share of their points.
	standingShare = 0.5

	mostSpawners = 100
)

type filler struct {
	kinds  *world.Catalogue
	roster []world.Class
	rng    *rand.Rand
	dealt  map[world.Class]int
	things []world.Thing
}

// Fill returns a level's things with the enemies of its spawners after them, and every enemy as tough
// as the budget says. Its error is a [world.ThingError].
func Fill(level *world.Level, b Budget) ([]world.Thing, error) {
	kinds := level.Catalogue()
	f := filler{
		kinds: kinds, roster: rosterAt(b.Depth, kinds), rng: rand.New(rand.NewPCG(b.Seed, uint64(b.Depth))),
		dealt: map[world.Class]int{}, things: slices.Clone(level.Things),
	}
	spawners := slices.DeleteFunc(slices.Clone(level.Things), func(t world.Thing) bool { return t.Class != world.Spawner })
	shares := 0.0
	for i := range spawners {
		shares += shareOf(&spawners[i])
	}
	for i := range spawners {
		s := &spawners[i]
		foes, err := f.foesOf(s)
		if i == mostSpawners {
			err = fmt.Errorf("the level has more than the limit of %d spawners", mostSpawners)
		}
		if err != nil {
			return nil, &world.ThingError{Class: s.Class, Area: s.Area, Err: err}
		}
		f.fill(s, foes, b.rung().points*(1+b.More)*shareOf(s)/max(shares, 1))
	}
	handOutCoins(f.things[len(level.Things):])
	f.toughen(b)
	return f.things, nil
}

func shareOf(spawner *world.Thing) float64 { return cmp.Or(spawner.Share, 1) }

// fill spends some points at one spawner. Its packs grow, so that the last is twice the first.
func (f *filler) fill(spawner *world.Thing, foes []world.Class, points float64) {
	const mostPacks = 100
	if spawner.Period == 0 {
		f.addPack(spawner, foes, points*standingShare, spawner.Delay, 0)
		return
	}
	packs := min(1+int(spawner.Period/packEvery), mostPacks)
	for i := range packs {
		through := 0.5
		start := spawner.Delay
		if packs > 1 {
			through = float64(i) / float64(packs-1)
			start += time.Duration(through * float64(spawner.Period))
		}
		f.addPack(spawner, foes, points/float64(packs)*(1+through)/1.5, start, packLasts)
	}
}

// addPack buys at least one enemy. They appear one after another, from a time and for a time.
func (f *filler) addPack(spawner *world.Thing, foes []world.Class, points float64, start, lasts time.Duration) {
	const mostPerSquareMetre = 3
	cheapest := slices.MinFunc(foes, func(a, b world.Class) int { return cmp.Compare(f.cost(a), f.cost(b)) })
	timesDealt := func(c world.Class) int { return f.dealt[c] * len(foes) / count(foes, c) }
	isAffordable := func(c world.Class) bool { return c == cheapest || f.cost(c) <= points }
	class, _ := deal.Next(foes, timesDealt, isAffordable, f.rng.IntN)
	f.dealt[class]++

	area := f.kinds.Kind(world.Spawner).AreaOf(spawner)
	room := (area.Size().X + 1) * (area.Size().Y + 1) * mostPerSquareMetre
	members := max(1, int(min(points/f.cost(class)+0.5, room)))
	for i := range members {
		feet := f.placeIn(area, f.kinds.Kind(class).Size)
		enemy := world.Thing{Class: class, Area: physics.Rect{Min: feet, Max: feet}, Group: spawner.Group}
		enemy.Delay = start + lasts*time.Duration(i+1)/time.Duration(members)
		f.things = append(f.things, enemy)
	}
}

func count(classes []world.Class, class world.Class) (n int) {
	for _, each := range classes {
		if each == class {
			n++
		}
	}
	return n
}

// placeIn returns a place for the feet of a body, inside an area as far as it fits.
func (f *filler) placeIn(area physics.Rect, body physics.Vec) physics.Vec {
	const steps = 16 // Places are whole sixteenths of the room, so that every build rounds them alike.
	spare := area.Size().Sub(body)
	across := float64(f.rng.IntN(steps+1))/steps - 0.5
	up := float64(f.rng.IntN(steps+1)) / steps
	return physics.Vec{X: area.Centre().X + across*max(0, spare.X), Y: area.Min.Y + up*max(0, spare.Y)}
}

// handOutCoins gives one each to some of the enemies, evenly among them. A player has to go and get those.
func handOutCoins(enemies []world.Thing) {
	const coins = 8
	for i := range min(coins, len(enemies)) {
		enemies[i*len(enemies)/min(coins, len(enemies))].Coins = 1
	}
}

func (f *filler) toughen(b Budget) {
	for i := range f.things {
		t := &f.things[i]
		switch kind := f.kinds.Kind(t.Class); {
		case kind.Traits.Boss:
			t.Health = cmp.Or(t.Health, kind.Health) * (1 + b.Tougher)
		case kind.Traits.Enemy:
			t.Health = cmp.Or(t.Health, kind.Health) * b.Toughness()
		}
	}
}
