package scene

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// Sounds yields what is heard of a frame, each with its place from −1 on the left to 1 on the right.
// Events that sound alike are heard as one.
func (c *Cast) Sounds(f *frame.Frame) iter.Seq2[sound.Effect, float64] {
	return func(yield func(sound.Effect, float64) bool) {
		if effect, heard := soundOfCharge(f); heard && !yield(effect, 0) {
			return
		}
		if effect, heard := soundOfGathering(f); heard && !yield(effect, 0) {
			return
		}
		if effect, heard := soundOfTaking(f); heard && !yield(effect, 0) {
			return
		}
		if effect, at, heard := soundOfPull(f); heard && !yield(effect, panOf(at, f)) {
			return
		}
		var played [math.MaxUint8 + 1]bool
		once := func(effect sound.Effect, e *world.Event) (more bool) {
			if played[effect] {
				return true
			}
			played[effect] = true
			return yield(effect, panOf(e.At, f))
		}
		for i := range f.Events {
			e := &f.Events[i]
			if effect, heard := c.soundOf(e, f); heard && !once(effect, e) {
				return
			}
			if effect, heard := soundOfElement(e, f); heard && !once(effect, e) {
				return
			}
		}
	}
}

func panOf(at physics.Vec, f *frame.Frame) float64 {
	return min(max((at.X-f.View.Centre().X)/(world.ViewWidth/2), -1), 1)
}

// Song returns the music for a frame of a level: the boss's, the one that the level names,
// or else that of the zone, of the level's world or of its name. In the Gauntlet it goes on
// through a world's rooms and halls, and a boss has the whole of its room.
func Song(f *frame.Frame, c *level.Card) sound.Track {
	if _, fighting := f.Boss(); fighting {
		return sound.Boss
	}
	switch {
	case f.Stage == nil:
	case f.Stage.Kind == level.BossRoom:
		return sound.Boss
	default:
		return sound.ForTheme(cmp.Or(c.World, c.Music))
	}
	return sound.ForTheme(cmp.Or(c.Music, f.Zone(), c.World, c.Name))
}

// soundOfCharge returns the blip, if one is due, that tells how far the player's weapon has charged.
func soundOfCharge(f *frame.Frame) (effect sound.Effect, heard bool) {
	const risingGap, fullGap = 5, 15 // ticks
	rising := [...]sound.Effect{sound.ChargeLow, sound.ChargeMiddle, sound.ChargeHigh}
	switch {
	case f.Charge >= 1:
		return sound.ChargeFull, f.Tick%fullGap == 0
	case f.Charge > 0:
		return rising[int(f.Charge*float64(len(rising)))], f.Tick%risingGap == 0
	}
	return 0, false
}

// soundOfGathering returns the note, if any bullet has just been gathered, that tells how many the player holds.
func soundOfGathering(f *frame.Frame) (effect sound.Effect, heard bool) {
	const bulletsToANote = 9
	if !slices.ContainsFunc(f.Events, func(e world.Event) bool { return e.Kind == world.Gathered }) {
		return 0, false
	}
	held := 0
	for b := range f.Bullets {
		if b.State == bullet.Circling {
			held++
		}
	}
	rising := [...]sound.Effect{sound.Gather1, sound.Gather2, sound.Gather3, sound.Gather4, sound.Gather5}
	return rising[min(held/bulletsToANote, len(rising)-1)], true
}

func soundOfArrival(e *world.Event) sound.Effect {
	switch {
	case e.Class == "":
		return sound.Arrive
	case e.Material == physics.Metal:
		return sound.StrikeArmour
	}
	return sound.Strike
}

// soundOf returns what an event sounds like, if it is heard.
func (c *Cast) soundOf(e *world.Event, f *frame.Frame) (effect sound.Effect, heard bool) {
	switch e.Kind {
	case world.Fired:
		if effect, special := soundOfPayload(e); special {
			return effect, true
		}
		arm, _ := f.Weapon(e.Weapon)
		if e.Hostile && arm.Fragile {
			return sound.Tinkle, true
		}
		if e.Hostile {
			return sound.EnemyShot, true
		}
		return sound.ForSprite(arm.Sprite), true
	case world.Hit: // an enemy's hit is heard as the player's hurt, and its misses not at all
		if e.Amount > 0 {
			return sound.HitTarget, !e.Hostile
		}
		if arm, _ := f.Weapon(e.Weapon); arm.Stick > 0 {
			return sound.Clink, !e.Hostile && !lodges(e, arm)
		}
		return sound.HitGround, !e.Hostile
	case world.Arced:
		return sound.Zap, true
	case world.Stuck:
		return sound.Thunk, true
	case world.Recalled:
		return sound.Recall, true
	case world.Reclaimed:
		return sound.Catch, e.Reason == bullet.Caught
	case world.Cut:
		return sound.Shatter, true
	case world.Rebounded:
		if is := c.traitsOf(e.Class); is.Defends || is.Enemy && e.Material != physics.Metal { // Another may shield it.
			return c.artOf(e.Class).defends, true
		}
		if e.Material == physics.Metal {
			return sound.Ping, true
		}
		return sound.Rebound, true
	case world.Blasted:
		return sound.Blast, true
	case world.Jumped:
		if e.Amount > 0 {
			return sound.JumpOut, true
		}
		return sound.Jump, true
	case world.Dashed:
		return sound.Dash, true
	case world.Arrived:
		return soundOfArrival(e), true
	case world.Released:
		return sound.Release, true
	case world.Landed:
		return sound.Land, true
	case world.Hurt:
		return sound.Hurt, true
	case world.Switched:
		return sound.WeaponSwitch, true
	case world.Collected, world.Destroyed:
		return c.artOf(e.Class).ends, true
	case world.Appeared:
		return sound.Land, true
	case world.Alarmed:
		return c.artOf(e.Class).alarm, true
	case world.Toggled:
		effect = c.artOf(e.Class).on
		if e.Amount == 0 {
			effect = c.artOf(e.Class).off
		}
		return effect, effect != 0 && inSight(e, f)
	case world.Sprang:
		return sound.Boing, inSight(e, f)
	case world.Severed:
		return sound.Snap, true
	case world.Exploded:
		return sound.Boom, true
	case world.Crashed:
		if e.Amount < heavyBlow {
			return sound.Knock, inSight(e, f)
		}
		return sound.Crash, inSight(e, f)
	case world.Finished:
		if f.Stage.GoesOn() {
			return sound.Portal, f.LeavesThePlace()
		}
		return sound.Win, true
	case world.Restarted:
		return sound.MenuChoose, true
	}
	return 0, false
}
