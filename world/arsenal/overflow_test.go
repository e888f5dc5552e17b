package arsenal_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/arsenal"
)

// fork returns weapons of which each bullet bursts into a ring of the next after one tick.
// All but the first have a pool of a set size.
func fork(pool int, whenFull string, counts ...int) (weapons []weapon.Weapon) {
	for i, count := range counts {
		w := plain(fmt.Sprint("w", i))
		w.Count, w.Spread, w.Lifetime = count, 360, time.Second/60
		if i > 0 {
			w.Pool, w.WhenFull = pool, whenFull
			weapons[i-1].OnExpire = w.Name
		}
		weapons = append(weapons, w)
	}
	return weapons
}

func newArsenal(weapons ...weapon.Weapon) (*arsenal.Arsenal, error) {
	return arsenal.New(must(physics.NewWorld(physics.WorldDef{})), arsenal.Def{Weapons: weapons})
}

// busiestTick holds a trigger down, and returns the most launches that were tried in a tick.
func busiestTick(arms *arsenal.Arsenal, name string, ticks int) (most int) {
	gun, before := weapon.Gun{Weapon: arms.Weapon(name)}, 0
	for range ticks {
		gun.Request()
		arms.Update(&gun, weapon.Shooter{}, 0, nil)
		must(arms.Step())
		arms.Bullets().Reclaim(physics.Rect{}.Grow(100))
		counts := arms.Bullets().Counts()
		most = max(most, counts.Fired+counts.Refused-before)
		before = counts.Fired + counts.Refused
	}
	return most
}

func TestAPoolThatOneShotWouldGrowPastTheLimitIsRefused(t *testing.T) {
	for want, counts := range map[string][]int{
		"w2.pool is 1, but one shot would make it grow to 46656000 bodies": {360, 360, 360},
		"w5.pool is 1, but one shot would make it grow to 262144 bodies":   {8, 8, 8, 8, 8, 8},
	} {
		if _, err := newArsenal(fork(1, "grow", counts...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	narrowed := fork(1, "grow", 360, 360, 360)
	narrowed[1].WhenFull = "refuse"
	if _, err := newArsenal(narrowed...); err != nil {
		t.Errorf("one bullet bursts into only 360, but got %v", err)
	}
}

func TestWhatBulletsSetOffCostsLittleMoreThanItsPoolHolds(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		pool, rule := rapid.IntRange(1, 200).Draw(rt, "pool"), rapid.SampledFrom([]string{"refuse", "recycle"}).Draw(rt, "rule")
		counts := rapid.SliceOfN(rapid.IntRange(40, 360), 2, 4).Draw(rt, "counts")
		const waste, lastFan = 1000, 360
		most := busiestTick(must(newArsenal(fork(pool, rule, counts...)...)), "w0", 4)
		if most > pool+waste+2*lastFan {
			rt.Fatalf("%d launches were tried in a tick", most)
		}
	})
}

func TestASmallOverflowIsStillCountedInFull(t *testing.T) {
	arms := must(newArsenal(fork(5, "refuse", 10, 20)...))
	busiestTick(arms, "w0", 3)
	if c := arms.Bullets().Counts(); c.Fired != 10+5 || c.Refused != 10*20-5 {
		t.Errorf("got %+v", c)
	}
}

func TestAPatternCostsLittleMoreThanItsPoolHolds(t *testing.T) {
	const stream = `<bulletml><action label="top"><repeat><times>100</times>
		<action><fire><bullet/></fire><wait>1</wait></action></repeat></action></bulletml>`
	for _, rule := range []string{"refuse", "recycle"} {
		w := plain("stream")
		w.Pattern, w.Count, w.Delay, w.Pool, w.WhenFull = weapon.Pattern{Text: stream}, 360, 0, 50, rule
		if most := busiestTick(must(newArsenal(w)), "stream", 20); most > 50+1000 || most < 360 {
			t.Errorf("%s: %d launches were tried in a tick", rule, most)
		}
	}
}

func TestStartsOfAPatternAreBoundedAndMakeRoomAsTheyEnd(t *testing.T) {
	const slow = `<bulletml><action label="top"><wait>30</wait><fire><bullet/></fire></action></bulletml>`
	w := plain("slow")
	w.Pattern, w.Count, w.Delay, w.Pool, w.WhenFull = weapon.Pattern{Text: slow}, 100, 0, 200, "recycle"
	arms := must(newArsenal(w))
	gun, shots := weapon.Gun{Weapon: arms.Weapon("slow")}, [2]int{}
	for tick := range 60 {
		gun.Request()
		if arms.Update(&gun, weapon.Shooter{}, 0, nil) {
			shots[tick/30]++
		}
		must(arms.Step())
	}
	if want := (200 + 1000) / 100; shots != [2]int{want, want} {
		t.Errorf("%v shots began in each half second, want %d", shots, want)
	}
}
