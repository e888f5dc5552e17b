package world_test

import (
	"math/rand/v2"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// built returns the settings of a built-in weapon with cards on it.
func built(t testing.TB, inHand string, cards ...string) world.Settings {
	t.Helper()
	l := tuning.Stock()
	l.InHand = inHand
	l, err := l.WithCards(cards)
	if err != nil {
		t.Fatal(err)
	}
	chain := weapon.Chain(weapon.Weapon{Impact: inHand}, l.Weapons)[1:]
	if err := tuning.Validate(chain); err != nil {
		t.Fatalf("%s with %v: %v", inHand, cards, err)
	}
	return world.Settings{Weapons: chain, Weapon: inHand}
}

// brawl has wood, metal and stone, a crowd that can be killed, and targets that cannot.
func brawl() *world.Level {
	things := []world.Thing{dummy(18, 1, 1e12), dummy(3, 1, 1e12), standing(world.Crate, 14)}
	for i := range 12 {
		things = append(things, standing(world.Walker, 20+float64(i)/2))
	}
	return of(physics.Metal, of(physics.Wood, plain(things...), block(30, floor, 31, 20)), block(0, 12, 20, 13))
}

func TestAnyStackOfCardsPlays(t *testing.T) {
	const (
		turns, ticks = 12, 15
		mostCards    = 15
		budget       = 16_000 // bodies
		mostEvents   = 100_000
	)
	deck, hands := tuning.BuiltinDeck(), []string{"knife", "knife", "knife", "spear", "darts", "bolt", "star", "grenade", "wasp", "cluster"}
	for seed := range uint64(testenv.Cases(10, 150) * *moreSeeds) {
		dice := rand.New(rand.NewPCG(seed, 1))
		cards := make([]string, max(1+dice.IntN(mostCards), 1+dice.IntN(mostCards)))
		for i := range cards {
			cards[i] = deck[dice.IntN(len(deck))].Name
		}
		settings := built(t, hands[dice.IntN(len(hands))], cards...)
		if len(cards) < 6 && seed%2 == 0 {
			settings.Engine = physics.Pooled
		}
		w, err := world.New(brawl(), settings)
		if err != nil {
			t.Fatalf("seed %d, %s with %v: %v", seed, settings.Weapon, cards, err)
		}
		events := 0
		for turn := range turns {
			c := flail(dice)
			if turn%4 == 3 {
				c.Buttons = 0 // or a charge might never be let go
			}
			c.Buttons |= world.NoDamage
			for range ticks {
				w.Do(c)
				events = max(events, len(w.Events()))
			}
		}
		if c := w.Bullets().Counts(); w.Err() != nil || c.Refused > 0 || c.Late > 0 || c.Fired == 0 || c.Built > budget || events > mostEvents {
			t.Errorf("seed %d, %s with %v: %v, %+v, and %d events in a tick", seed, settings.Weapon, cards, w.Err(), c, events)
		}
	}
}

func TestEachCardChangesWhatTheKnifeDoes(t *testing.T) {
	play := func(cards ...string) (weapon.Weapon, world.Score) {
		g := begin(t, brawl(), built(t, "knife", cards...))
		g.hold(world.Fire|world.NoDamage, 60).hold(world.NoDamage, 60)
		w := g.InHand()
		w.WhenFull = ""
		return w, g.Score()
	}
	usual, _ := play()
	for _, card := range tuning.BuiltinDeck() {
		if w, score := play(card.Name); w == usual || score.Shots == 0 {
			t.Errorf("%s gives %+v, and a score of %+v", card.Name, w, score)
		}
	}
}

// A wall of a dummy takes every bullet, so its damage is that of all that were asked for.
func TestAThinnedWeaponKeepsItsDamage(t *testing.T) {
	const ticks, count, shards = 120, 60, 10
	wall := world.Thing{Class: world.Dummy, Area: area(25, floor, 26, 20), Health: 1e12}
	for name, pools := range map[string][2]int{"the weapon": {300, 0}, "its payload": {0, 300}, "both": {200, 200}} {
		fan := knife(func(w *weapon.Weapon) {
			w.Delay, w.Count, w.Spread, w.Angle, w.Damage, w.Lifetime = 0, count, 10, 6, 0, 200e6
			w.OnExpire, w.WhenFull, w.Pool = "payload", "thin", pools[0]
		})
		shard := payload(func(w *weapon.Weapon) {
			w.Count, w.Spread, w.Damage, w.WhenFull, w.Pool = shards, 2, 1, "thin", pools[1]
		})
		g := begin(t, plain(wall), world.Settings{Weapons: []weapon.Weapon{fan, shard}}).hold(world.Fire, ticks).hold(0, 60)
		c, asked := g.Bullets().Counts(), float64(ticks*count*shards)
		if !near(g.Score().Damage/asked, 1, 0.01) || c.Thinned == 0 || c.Refused+c.Late > 0 {
			t.Errorf("thinning %s: %v damage of %v, with %+v", name, g.Score().Damage, asked, c)
		}
	}
}

func TestAWeaponWithinTheBudgetIsNotThinned(t *testing.T) {
	g := begin(t, brawl(), built(t, "knife", "fan", "frenzy", "twins", "fork")).hold(world.Fire|world.NoDamage, 300)
	if c := g.Bullets().Counts(); c.Thinned > 0 || c.Fired < 200 {
		t.Errorf("%+v", c)
	}
}

func TestTheSerpentsWaveClearsFlatGround(t *testing.T) {
	g := begin(t, plain(dummy(25, 1, 1e12)), built(t, "knife", "serpent")).hold(world.Fire, 1).hold(0, 150)
	if hits := g.Score().Hits; hits != 1 {
		t.Errorf("one throw makes %d hits", hits)
	}
}
