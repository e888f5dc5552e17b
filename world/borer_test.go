package world_test

import (
	"slices"
	"testing"

	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

func (d duel) isBehind(b world.Actor) bool {
	return (b.Position.X-d.Player().Position.X)*b.Facing > b.Size.X/2
}

// vault meets each charge from the middle of the ring with a throw and a dash, and then strikes from behind.
func (d duel) vault() world.Command {
	const near = 12 // m
	b := d.boss()
	switch {
	case b.Stance == "revving", b.Stance == "surfaced":
		return world.Command{Buttons: d.towards(d.ring.Centre().X)}
	case b.Stance != "charging" || d.isBehind(b):
		return d.cunning()
	case b.Position.Sub(d.Player().Position).Len() > near:
		return d.throwAt(b.Position)
	}
	return d.pressing(world.Dash, d.throwAt(b.Position))
}

func (d duel) barrels() (centres []physics.Vec) {
	for a := range d.Actors {
		if a.Class == world.Barrel {
			centres = append(centres, a.Position)
		}
	}
	return centres
}

// lure waits under a barrel until the borer has come up into it.
func (d duel) lure() {
	d.t.Helper()
	x := d.barrels()[0].X
	d.await("stunned", func() world.Command { return world.Command{Buttons: d.towards(x)} })
}

func TestADashVaultsTheBorerUnhurtAndGathersGlassForItsBack(t *testing.T) {
	d := challenge(t, "caverns")
	d.await("jammed", idle)
	d.await("charging", func() world.Command { return world.Command{Buttons: d.towards(d.ring.Centre().X)} })
	before, start := d.boss().Health, d.Tick()
	for d.boss().Stance == "charging" {
		d.Do(d.vault())
	}
	const knivesPerSecond = 50 // health points
	byKnives := knivesPerSecond * float64(d.Tick()-start) * physics.Tick
	if lost := before - d.boss().Health; lost < 2*byKnives || d.Player().Health < d.Player().FullHealth {
		t.Errorf("it lost %g, where knives alone take %g, and the player has %g health", lost, byKnives, d.Player().Health)
	}
}

func TestTheBorersFrontTurnsEveryThrow(t *testing.T) {
	d := challenge(t, "caverns")
	for d.Player().Position.X < d.boss().Position.X-4 {
		d.Do(spared(d.pressing(world.Recall, d.throwAt(d.boss().Position))))
	}
	if b := d.boss(); b.Health < b.FullHealth || d.Score().Shots == 0 {
		t.Errorf("%d throws left it %g health", d.Score().Shots, b.Health)
	}
}

func TestTheBorerIsLuredIntoABarrelWhichThenComesBack(t *testing.T) {
	d := challenge(t, "caverns")
	hung := len(d.barrels())
	d.lure()
	if left := len(d.barrels()); left != hung-1 {
		t.Errorf("%d of %d barrels are left", left, hung)
	}
	if lost := d.holdOut(d.boss().Position.X+d.boss().Facing*6, world.NoDamage, 2); lost == 0 {
		t.Error("stunned, it took no harm from in front")
	}
	d.await("rumbling", idle)
	if back := len(d.barrels()); back != hung {
		t.Errorf("when it has dug again, there are %d of %d barrels", back, hung)
	}
}

func TestNoThrowFromInsideTheBorerHurtsIt(t *testing.T) {
	for stance, reach := range map[world.Stance]func(duel){"stunned": duel.lure, "jammed": func(d duel) { d.await("jammed", idle) }} {
		d := challenge(t, "caverns")
		reach(d)
		for tick := 0; d.boss().Stance == stance; tick++ {
			c, b := world.Command{Buttons: d.towards(d.boss().Position.X)}, d.boss()
			if b.Area().Grow(-0.5).Contains(d.Player().Position) && b.StanceLeft > 0.5 {
				c = world.Fire.Aiming(float64(tick * 47 % 180))
			}
			d.Do(spared(c))
		}
		if b := d.boss(); b.Health != b.FullHealth || d.Score().Shots == 0 {
			t.Errorf("%s: %d throws left it %g health", stance, d.Score().Shots, b.Health)
		}
	}
}

func TestNoSpotIsSafeFromTheBorer(t *testing.T) {
	testenv.Slow(t)
	for _, across := range []float64{0.5, 10, 20, 30, 39.5} {
		d := challenge(t, "caverns")
		if lost := d.holdOut(d.ring.Min.X+across, 0, 60); lost == 1 || d.Outcome() != world.Died {
			t.Errorf("%g m across: %s, with the borer down by %g", across, d.Outcome(), lost)
		}
	}
}

func TestTheBorerCanBeHurtForHalfOfItsFight(t *testing.T) {
	testenv.Slow(t)
	d := challenge(t, "caverns")
	closed := []world.Stance{"digging", "rumbling", "revving"} // It is under the floor, or has its back to a wall.
	start, open := d.Tick(), 0
	for d.boss().Class != "" && d.Tick() < start+120*physics.TicksPerSecond {
		if !slices.Contains(closed, d.boss().Stance) {
			open++
		}
		d.Do(spared(d.vault()))
	}
	if ticks := d.Tick() - start; d.boss().Class != "" || 2*open < ticks {
		t.Errorf("it could be hurt for %d of %d ticks, and it has %g health", open, ticks, d.boss().Health)
	}
}
