package ai

import (
	"math"
	"slices"
	"testing"

	"kniferunner/physics"
)

func inArena(phase int) *Mind {
	m := watching(physics.Vec{X: 5, Y: 4})
	m.Arena, m.Position = physics.Rect{Max: physics.Vec{X: 40, Y: 22.5}}, physics.Vec{X: 28, Y: 11}
	m.Phase, m.Health = phase, 1-float64(phase)/phases
	return m
}

// firing names the weapon of the first gun whose trigger is pulled, if any is.
func (m *Mind) firing() string {
	if gun := slices.IndexFunc(m.Triggers, func(t Trigger) bool { return t.Pulled }); gun >= 0 {
		return BossWeapons()[gun]
	}
	return ""
}

func TestBossWarnsFiresItsPatternAndRestsInReach(t *testing.T) {
	for phase, p := range bossPhases() {
		m, boss := inArena(phase), Boss()
		for range 2 { // rounds
			for _, weapon := range []string{p.weapon, "boss-fan"} {
				warned := 0
				for waited := 0; m.firing() != weapon; waited++ {
					m.live(physics.Tick, boss)
					if m.Windup {
						warned++
					}
					if waited > int(ticks(30)) {
						t.Fatalf("phase %d never fired %s", phase, weapon)
					}
				}
				if warned < int(ticks(bossWarning))-2 {
					t.Errorf("%s came after only %d ticks of warning", weapon, warned)
				}
			}
			const radius, dartRange = 1.75, 10.5 // m
			if off := m.Position.Sub(m.Player); math.Abs(off.Y) > radius || off.X < 3*radius || off.X > dartRange {
				t.Errorf("phase %d rests at %.1f from the player", phase, off)
			}
		}
	}
}

func TestADyingBossStillShowsEveryPatternWithAPauseBetween(t *testing.T) {
	m, boss := inArena(0), Boss()
	m.Health = 0.01
	var shown []string
	for tick, last := 0, 0; len(shown) < phases && tick < int(ticks(60)); tick++ {
		m.live(physics.Tick, boss)
		weapon := m.firing()
		if weapon == "" {
			continue
		}
		if !slices.Contains(shown, weapon) {
			shown = append(shown, weapon)
			if last > 0 && tick-last < int(ticks(bossTruce))-2 {
				t.Errorf("%s began only %d ticks after the pattern before", weapon, tick-last)
			}
		}
		last = tick
	}
	if want := []string{"boss-spiral", "boss-rain", "boss-ring"}; !slices.Equal(shown, want) {
		t.Errorf("it fired %v; want %v", shown, want)
	}
}

func TestLanesSwingSlowerThanAWalk(t *testing.T) {
	const farthest, walk = 22.0, 5.0 // m from the boss to a corner of the floor; m/s
	for tick := range int(ticks(10)) {
		before, _ := lanes(0, float64(tick)*physics.Tick)
		after, _ := lanes(0, float64(tick+1)*physics.Tick)
		if speed := math.Abs(after-before) * math.Pi / 180 * farthest / physics.Tick; speed > walk {
			t.Fatalf("a lane moves at %.1f m/s", speed)
		}
	}
}
