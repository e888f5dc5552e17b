package timescale

import (
	"math"
	"testing"
)

func TestThePictureMovesEvenlyAtEverySlowSpeed(t *testing.T) {
	for gear := slowest; gear <= 0; gear++ {
		c, steps, speed := Clock{gear: gear}, 0, math.Pow(2, float64(gear))
		for tick := range 40 {
			steps += c.Tick()
			for _, frame := range []float64{0, 0.25, 1} {
				if shown, want := float64(steps-1)+c.Share(frame), (float64(tick)+frame)*speed; shown != want {
					t.Fatalf("at %v×, real time %v shows world time %v, want %v", speed, float64(tick)+frame, shown, want)
				}
			}
		}
	}
}

func TestAPausedPictureIsStillAndAStepShowsTheWholeTick(t *testing.T) {
	c := Clock{gear: -2}
	c.Tick()
	c.paused = true
	if steps := c.Tick(); steps != 0 || c.Share(0) != 0.25 || c.Share(1) != 0.25 {
		t.Errorf("paused a quarter in: %d steps, shares %v to %v", steps, c.Share(0), c.Share(1))
	}
	c.Hurry()
	if first, second := c.Tick(), c.Tick(); first != 1 || second != 0 || c.Share(0) != 1 {
		t.Errorf("a single step took %d and %d, and shows %v", first, second, c.Share(0))
	}
}

func TestASlowdownTakesItsShareOfStepsEvenly(t *testing.T) {
	c, steps := Clock{Slowdown: 0.3}, 0
	for tick := range 101 {
		steps += c.Tick()
		if shown, want := float64(steps-1)+c.Share(0.5), (float64(tick)+0.5)*0.7; math.Abs(shown-want) > 1e-9 {
			t.Fatalf("real time %v shows world time %v, want %v", float64(tick)+0.5, shown, want)
		}
	}
	if steps != 71 {
		t.Errorf("101 ticks took %d steps", steps)
	}
}
