package assist_test

import (
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/world"
)

// timbered is a yard whose floor ends at an x, with blocks of wood.
func timbered(t *testing.T, edge float64, wood [][]physics.Vec, things ...world.Thing) *world.World {
	t.Helper()
	l := &world.Level{Size: physics.Vec{X: 40, Y: 40}, Start: physics.Vec{X: 10, Y: 2}, Ground: [][]physics.Vec{block(0, 0, edge, 2)}, Things: things}
	for _, points := range wood {
		l.Ground = append(l.Ground, points)
		l.Patches = append(l.Patches, physics.Patch{Material: physics.Wood, Points: points})
	}
	w, err := world.New(l, world.Settings{Weapons: tuning.Builtin()})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

var (
	post    = [][]physics.Vec{block(22, 2, 23, 12)}
	rafter  = [][]physics.Vec{block(16, 8, 19, 9)}
	ceiling = [][]physics.Vec{block(0, 10, 40, 11)}
)

// A helped player plays through something that changes their commands, and counts what happens.
type helped struct {
	*world.World
	apply                          func(world.Command, *world.World) world.Command
	dashes, jumps, jumpsOut, fired int
}

func (h *helped) do(ticks int, c world.Command) {
	for range ticks {
		h.Do(h.apply(c, h.World))
		for _, e := range h.Events() {
			switch {
			case e.Kind == world.Dashed:
				h.dashes++
			case e.Kind == world.Jumped && e.Amount > 0:
				h.jumpsOut++
			case e.Kind == world.Jumped:
				h.jumps++
			case e.Kind == world.Fired && !e.Hostile:
				h.fired++
			}
		}
	}
}

func (h *helped) hold(ticks int, in world.Input) { h.do(ticks, world.Command{Buttons: in}) }

// holdUntil holds buttons until something is so of the player, or for five seconds.
func (h *helped) holdUntil(in world.Input, so func(world.Actor) bool) {
	for i := 0; i < 300 && !so(h.Player()); i++ {
		h.hold(1, in)
	}
}

func TestHelpWithAimFindsWoodForAThrowThatWouldBeWasted(t *testing.T) {
	level := world.Command{Buttons: world.Fire}
	for name, c := range map[string]struct {
		w     *world.World
		given world.Command
		finds bool
	}{
		"a level throw":       {timbered(t, 40, rafter), level, true},
		"a near miss":         {timbered(t, 40, rafter), world.Fire.Aiming(24), true},
		"a wide one":          {timbered(t, 40, rafter), world.Fire.Aiming(10), false},
		"a throw at a rope":   {timbered(t, 40, rafter, rope(20, 7, 2)), level, false},
		"a throw at an enemy": {timbered(t, 40, rafter, at(world.Dummy, 26, hand)), level, false},
	} {
		h := helped{World: c.w, apply: assist.Assists{Aim: true}.Apply}
		h.do(1, c.given)
		h.hold(40, 0)
		if anchor, found := h.Anchor(); c.finds != (found && !anchor.Enemy) {
			t.Errorf("after %s the anchor is %+v, %v", name, anchor, found)
		}
	}
}

func TestAssistsLeaveTheChoiceOfAnchorToThePlayer(t *testing.T) {
	for _, fire := range []world.Input{0, world.Fire} {
		h := helped{World: timbered(t, 40, post, at(world.Dummy, 15, hand+6)), apply: assist.Assists{}.Apply}
		h.hold(1, world.Fire)
		h.hold(40, 0)
		h.apply = assist.Assists{Aim: true, HeldFire: true}.Apply
		h.hold(60, fire) // The dummy is now marked too.
		h.hold(1, fire|world.Right|world.Dash)
		if anchor, _ := h.Anchor(); !h.Player().Dashing || anchor.Enemy || h.Score().Hits == 0 {
			t.Errorf("with %d hits, a dash straight on goes to %+v", h.Score().Hits, anchor)
		}
	}
}

func TestHeldFireSparesTheAnchor(t *testing.T) {
	h := helped{World: timbered(t, 40, nil, at(world.Dummy, 22, hand)), apply: assist.Assists{HeldFire: true}.Apply}
	h.hold(40, 0)
	h.fired = 0
	h.hold(1, world.Dash)
	h.holdUntil(0, func(p world.Actor) bool { return !p.Dashing })
	if h.dashes != 1 || h.fired != 0 {
		t.Errorf("in %d dashes to an enemy there were %d throws", h.dashes, h.fired)
	}

	h = helped{World: timbered(t, 40, append(ceiling, block(30, 2, 31, 10)), at(world.Dummy, 20, 8.2)), apply: assist.Assists{HeldFire: true}.Apply}
	h.do(1, world.Fire.Aiming(90))
	h.do(45, world.Dash.Aiming(90))
	h.fired = 0
	h.hold(120, 0)
	if !h.Player().Hanging || h.fired != 0 {
		t.Errorf("hanging is %v after %d throws that could miss and stick", h.Player().Hanging, h.fired)
	}
}

// thumbs has thrown a knife into some wood, and has no dash button.
func thumbs(t *testing.T, edge float64, wood [][]physics.Vec) *helped {
	t.Helper()
	h := &helped{World: timbered(t, edge, wood), apply: new(assist.AirJump).Apply}
	h.hold(1, world.Fire)
	h.hold(40, 0)
	return h
}

func TestASecondJumpDashesAndAThirdFliesOn(t *testing.T) {
	h := thumbs(t, 40, post)
	tally := garbage.Count(func() {
		for range 3 {
			h.hold(8, world.Jump)
			h.hold(2, 0)
		}
	})
	if h.jumps != 1 || h.dashes != 1 || h.jumpsOut != 1 || tally.Ours != 0 {
		t.Errorf("%d jumps, %d dashes and %d jumps out, with allocations at %v", h.jumps, h.dashes, h.jumpsOut, tally.Where)
	}
}

func TestAJumpInTheAirWaitsForTheKnife(t *testing.T) {
	h := &helped{World: timbered(t, 40, [][]physics.Vec{block(18, 2, 19, 12)}), apply: new(assist.AirJump).Apply}
	h.hold(8, world.Jump)
	h.hold(6, world.Jump|world.Fire)
	h.hold(2, 0)
	h.hold(20, world.Jump)
	if h.dashes != 1 || h.jumpsOut != 0 {
		t.Errorf("%d dashes and %d jumps out", h.dashes, h.jumpsOut)
	}
}

func TestAJumpThatIsOfUseStaysAJump(t *testing.T) {
	h := thumbs(t, 12, post)
	h.holdUntil(world.Right, func(p world.Actor) bool { return !p.Grounded })
	h.hold(3, world.Right)
	h.hold(5, world.Right|world.Jump)
	if h.jumps != 1 || h.dashes != 0 {
		t.Errorf("just off an edge: %d jumps and %d dashes", h.jumps, h.dashes)
	}

	h = thumbs(t, 40, post)
	h.hold(20, world.Jump)
	h.holdUntil(0, func(p world.Actor) bool { return p.Feet().Y < 3 })
	h.hold(10, world.Jump)
	if h.jumps != 2 || h.dashes != 0 {
		t.Errorf("just before landing: %d jumps and %d dashes", h.jumps, h.dashes)
	}
}

func TestMashingClimbsAWallAtLeastAsFast(t *testing.T) {
	climb := func(period int, apply func(world.Command, *world.World) world.Command) float64 {
		h := thumbs(t, 40, [][]physics.Vec{block(11, 2, 12, 40)})
		h.apply = apply
		for range 240 / period {
			h.hold(period-2, world.Right|world.Fire|world.Jump)
			h.hold(2, world.Right|world.Fire)
		}
		return h.Player().Feet().Y
	}
	for period := 4; period < 30; period++ {
		if with, without := climb(period, new(assist.AirJump).Apply), climb(period, assist.Assists{}.Apply); with < without {
			t.Errorf("a jump in every %d ticks climbs to %.1f m, and to %.1f m with no dash", period, with, without)
		}
	}
}
