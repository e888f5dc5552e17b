package scene

import (
	"kniferunner/bullet"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// Sound returns what an event sounds like, if it is heard.
func Sound(e *world.Event, w *world.World) (effect sound.Effect, heard bool) {
	switch e.Kind {
	case world.Fired:
		arm, _ := w.Weapon(e.Weapon)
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
		if arm, _ := w.Weapon(e.Weapon); arm.Stick > 0 {
			return sound.Clink, !e.Hostile && !lodges(e, &arm)
		}
		return sound.HitGround, !e.Hostile
	case world.Stuck:
		return sound.Thunk, true
	case world.Recalled:
		return sound.Recall, true
	case world.Reclaimed:
		return sound.Catch, e.Reason == bullet.Caught
	case world.Cut:
		return sound.Shatter, true
	case world.Rebounded:
		if e.Class.Traits().Defends {
			return artOf[e.Class].defends, true
		}
		if e.Material == physics.Metal {
			return sound.Ping, true
		}
		return sound.Rebound, true
	case world.Blasted:
		return sound.Blast, true
	case world.Jumped:
		return sound.Jump, true
	case world.Landed:
		return sound.Land, true
	case world.Hurt:
		return sound.Hurt, true
	case world.Switched:
		return sound.WeaponSwitch, true
	case world.Collected, world.Destroyed:
		return artOf[e.Class].ends, true
	case world.Appeared:
		return sound.Land, true
	case world.Alarmed:
		return artOf[e.Class].alarm, true
	case world.Toggled:
		if effect = artOf[e.Class].on; e.Amount == 0 {
			effect = artOf[e.Class].off
		}
		return effect, effect != 0 && inSight(e, w)
	case world.Sprang:
		return sound.Boing, inSight(e, w)
	case world.Severed:
		return sound.Snap, true
	case world.Exploded:
		return sound.Boom, true
	case world.Crashed:
		if e.Amount < heavyBlow {
			return sound.Knock, inSight(e, w)
		}
		return sound.Crash, inSight(e, w)
	case world.Finished:
		return sound.Win, true
	case world.Restarted:
		return sound.MenuChoose, true
	}
	return 0, false
}
