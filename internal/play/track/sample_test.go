package track

import (
	"testing"
	"time"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// spray returns the frames of a player who throws rings of slow knives, beside a turret that does the same.
func spray(t *testing.T, count int) *frame.Live {
	ring := weapon.Weapon{Name: "ring", Kind: "ball", Delay: 100 * time.Millisecond, Count: count, Spread: 120, Angle: 90, Speed: 2, Lifetime: 3 * time.Second}
	theirs := ring
	theirs.Name = "theirs"
	theirs.Count = 20
	turret := world.Thing{Class: world.Turret, Area: physics.RectAt(physics.Vec{X: 30, Y: 2}, physics.Vec{}), Weapon: theirs.Name}
	level := &world.Level{
		Size: physics.Vec{X: 40, Y: 23}, Start: physics.Vec{X: 15, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 40}, {X: 40, Y: 2}, {Y: 2}}}, Things: []world.Thing{turret},
	}
	w, err := world.New(level, world.Settings{Weapons: []weapon.Weapon{ring, theirs}})
	must(t, err)
	return frame.NewLive(w)
}

func sides(f *frame.Frame) (players map[int32]int32, hostile int) {
	players = map[int32]int32{}
	for b := range f.Bullets {
		if b.Hostile {
			hostile++
		} else {
			players[b.Body] = b.Age
		}
	}
	return players, hostile
}

func TestASampleKeepsAllEnemyBulletsAndWholeFlightsOfSomeOfThePlayers(t *testing.T) {
	var s Sampler
	var kept, all map[int32]int32
	live, hostile := spray(t, 300), 0
	for range 400 {
		live.World().Step(world.Fire | world.NoDamage)
		var keptHostile int
		before, sample := kept, s.Of(live.Frame())
		all, hostile = sides(live.Frame())
		kept, keptHostile = sides(sample)
		if keptHostile != hostile || sample.Counts != live.Frame().Counts {
			t.Fatalf("%d of %d enemy bullets are kept", keptHostile, hostile)
		}
		for body, age := range all {
			_, was := before[body]
			if _, is := kept[body]; age > 1 && was != is {
				t.Fatalf("bullet %d comes or goes at the age of %d ticks", body, age)
			}
		}
	}
	if len(all) < 8000 || len(kept) < 1500 || len(kept) > 2500 || hostile == 0 {
		t.Errorf("%d of %d are kept, beside %d", len(kept), len(all), hostile)
	}
}

func TestFewerAreKeptWhileTheTrackIsLarge(t *testing.T) {
	var s Sampler
	live := spray(t, 300)
	keptAfter := func(bytes int) int {
		for tick := range 1500 {
			live.World().Step(world.Fire | world.NoDamage)
			s.Of(live.Frame())
			if tick%60 == 0 {
				s.Weigh(Chunk{Frames: 60, Data: make([]byte, bytes)})
			}
		}
		live.World().Step(world.NoDamage)
		kept, _ := sides(s.Of(live.Frame()))
		return len(kept)
	}
	if few, many := keptAfter(200_000), keptAfter(1000); few < 200 || few > 400 || many < 1500 {
		t.Errorf("%d are kept, and then %d", few, many)
	}
}

func TestAFewHundredBulletsAreAllKept(t *testing.T) {
	var s Sampler
	live := spray(t, 30)
	for range 400 {
		live.World().Step(world.Fire | world.NoDamage)
		if s.Of(live.Frame()) != live.Frame() {
			t.Fatalf("it leaves some of %d out", live.Frame().Counts.Live)
		}
	}
}
