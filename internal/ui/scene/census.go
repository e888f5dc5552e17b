package scene

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
)

// A census counts a frame's bullets once, so that drawing need only go through the weapons that have
// something to show.
type census struct {
	of      []tally // There is one for each of the frame's weapons.
	all     tally
	nearest float64 // The nearest enemy bullet in flight is this many metres from the player's middle.
}

// A tally is of some bullets.
type tally struct {
	live, stuck int
	out         int // These are the player's, and are stuck or coming back.

	// These are in the air.
	hostile, own, circling, released int
}

func (c *census) take(f *frame.Frame) {
	c.of = slices.Grow(c.of[:0], len(f.Weapons))[:len(f.Weapons)]
	c.all = tally{}
	least, player := math.Inf(1), f.Player.Position
	for i := range f.Weapons {
		bullets := f.Weapons[i].Bullets
		t := tally{live: len(bullets)}
		for k := range bullets {
			b := &bullets[k]
			t.count(b)
			if b.Hostile && b.State != bullet.Stuck {
				to := b.Position.Sub(player)
				if square := to.Dot(to); square < least { // This is quicker than min, which looks out for NaN.
					least = square
				}
			}
		}
		c.of[i] = t
		c.all.own += t.own
		c.all.hostile += t.hostile
		c.all.circling += t.circling
		c.all.released += t.released
	}
	c.nearest = math.Sqrt(least)
}

func (t *tally) count(b *frame.Bullet) {
	if !b.Hostile && (b.State == bullet.Stuck || b.State == bullet.Returning) {
		t.out++
	}
	switch {
	case b.State == bullet.Stuck:
		t.stuck++
	case b.Hostile:
		t.hostile++
	case b.State == bullet.Circling:
		t.circling++
	case b.Gathered:
		t.released++
	default:
		t.own++
	}
}

// refresh counts again if the frame has changed with no step, as it does when weapons are retuned.
func (c *census) refresh(f *frame.Frame) {
	same := len(c.of) == len(f.Weapons)
	for i := range c.of {
		same = same && c.of[i].live == len(f.Weapons[i].Bullets)
	}
	if !same {
		c.take(f)
	}
}
