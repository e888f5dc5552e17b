package measure

import (
	"slices"
	"testing"
	"time"
)

func TestTheFiguresOfAPoolThatRunsDryAgree(t *testing.T) {
	for _, c := range []struct {
		pool, count   int
		lifetime      time.Duration
		rate, bullets float64 // a second, in the open
	}{
		{3, 1, 1900 * time.Millisecond, 1.5, 1.5}, // three, and three more once they are back after 2 s
		{2, 1, 29900 * time.Millisecond, 2.0 / 30, 2.0 / 30},
		{7, 5, 1900 * time.Millisecond, 1, 3.5}, // a fan of five, and the two that are left
		{99, 2, 1900 * time.Millisecond, 5, 10},
	} {
		f := measured(t, func(w *arms) {
			w.Pool, w.Count, w.WhenFull, w.Lifetime, w.Speed = c.pool, c.count, "refuse", c.lifetime, 20/c.lifetime.Seconds()
			w.Pierce = 1 // So the near target gives none back sooner.
		})
		near(t, "shots a second", f.Rate, c.rate, 1e-9)
		near(t, "damage a second", f.DPS, 10*c.bullets, 1e-9)
	}
}

func TestProgressRisesInSmallSteps(t *testing.T) {
	var shares []float64
	if _, err := Weapon(ball(func(w *arms) { w.Jitter = 5 }), nil, Options{}, func(share float64) { shares = append(shares, share) }); err != nil {
		t.Fatal(err)
	}
	if last := shares[len(shares)-1]; !slices.IsSorted(shares) || len(slices.Compact(shares)) < holdTicks || last < 0.9 || last > 1 {
		t.Errorf("%d reports, up to %v", len(shares), last)
	}
}
