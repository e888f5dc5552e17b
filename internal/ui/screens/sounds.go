package screens

import (
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// playSounds makes the latest step heard, and keeps the music in step with the place.
func (g *Game) playSounds(r *run.Run) {
	w := r.World()
	middle, events := w.View().Centre().X, w.Events()
	for i := range events {
		if effect, heard := effectOf(&events[i], w); heard {
			g.Speaker.Play(effect, min(max((events[i].At.X-middle)/(world.ViewWidth/2), -1), 1))
		}
	}
	track := sound.ForTheme(r.Level().Name)
	if _, fighting := scene.Boss(w); fighting {
		track = sound.Boss
	}
	g.Speaker.SetMusic(track)
}

func effectOf(e *world.Event, w *world.World) (effect sound.Effect, heard bool) {
	switch e.Kind {
	case world.Fired:
		if e.Hostile {
			return sound.EnemyShot, true
		}
		arm, _ := w.Weapon(e.Weapon)
		return sound.ForSprite(arm.Sprite), true
	case world.Hit: // an enemy's hit is heard as the player's hurt, and its misses not at all
		if e.Amount > 0 {
			return sound.HitTarget, !e.Hostile
		}
		return sound.HitGround, !e.Hostile
	case world.Rebounded:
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
		return effectOfLosing(e.Class), true
	case world.Appeared:
		return sound.Land, true
	case world.Alarmed:
		if e.Class == world.Boss {
			return sound.BossPhase, true
		}
		return sound.WaveAlarm, true
	case world.Finished:
		return sound.Win, true
	case world.Restarted:
		return sound.MenuChoose, true
	}
	return 0, false
}

// effectOfLosing returns the sound of a thing being collected or destroyed.
func effectOfLosing(class world.Class) sound.Effect {
	switch class {
	case world.Coin:
		return sound.Coin
	case world.Health:
		return sound.Health
	case world.Weapon:
		return sound.WeaponPickup
	case world.Checkpoint:
		return sound.Checkpoint
	case world.Player:
		return sound.Die
	case world.Gate:
		return sound.Gate
	case world.Boss:
		return sound.Blast
	case world.Breakable, world.Crate, world.Dummy:
		return sound.BlockBreak
	}
	return sound.EnemyDeath
}
