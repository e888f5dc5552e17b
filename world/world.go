package world

import (
	"cmp"

	"kniferunner/internal/core/hash"
	"kniferunner/world/internal/act"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/combat"
	"kniferunner/world/internal/crush"
	"kniferunner/world/internal/dash"
	"kniferunner/world/internal/endless"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
	"kniferunner/world/internal/motion"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/respawn"
	"kniferunner/world/internal/rigging"
	"kniferunner/world/internal/sim"
	"kniferunner/world/internal/stream"
	"kniferunner/world/internal/wave"
)

// A World is one level being played.
type World struct {
	settings Settings
	hooks    *entity.Context

	// Each of these owns a part of the state.
	sim      *sim.Sim
	player   *player.Player
	entities *entity.Set
	camera   *camera.Camera
	weapons  *firing.Set
	combat   *combat.System
	dash     *dash.System
	respawn  *respawn.System
	endless  *endless.Level // It is nil in any other level.

	// These have none of their own.
	motion *motion.System
	act    *act.System
	ropes  *rigging.Cutter
	crush  *crush.System
	waves  *wave.System
	stream *stream.System
}

// Step is [World.Do] with no aim.
func (w *World) Step(in Input) { w.Do(Command{Buttons: in}) }

// Do is the only way that time passes: one tick, with this command.
func (w *World) Do(c Command) {
	pressed := w.sim.BeginTick(c.Buttons)
	if w.respawn.StartOver(pressed) {
		return
	}
	w.sim.AdvanceClock()

	w.motion.FollowRoutes()
	w.controlPlayer(c, pressed)
	w.act.Think()
	w.combat.Fire()

	w.motion.Step()

	w.ropes.CutByBullets()
	w.combat.ApplyHits()
	w.ropes.CutByBeams()
	w.dash.Arrive()
	w.crush.Apply()
	w.act.Touch()
	w.waves.Run()
	w.act.Act()
	w.combat.FireLastShots()
	w.waves.FetchStrays()

	w.moveCamera()
	w.respawn.Restock(w.hooks)
	w.stream.Update()
	w.respawn.NoteCheckpoints()
	w.combat.Reclaim()
}

func (w *World) controlPlayer(c Command, pressed Input) {
	if !w.sim.Playing() {
		c = Command{}
		pressed = 0
	}
	if c.Buttons.Has(Recall) {
		w.combat.Recall()
	}
	w.player.Control(c, pressed)
	w.dash.Control(c.Buttons, pressed)
	w.player.Move(c.Buttons)
}

func (w *World) moveCamera() {
	if w.sim.Outcome() == Died {
		w.camera.Hold()
		return
	}
	p := w.player
	arena, locked := w.Arena()
	subject := camera.Subject{Position: p.Position(), Feet: p.Feet(), Grounded: p.Grounded() || w.dash.Hanging(), Running: p.Running(), Arena: arena, Locked: locked}
	if p.Legs().Rushing() {
		subject.Rush = p.Velocity()
	}
	w.camera.Follow(subject)
	if w.endless != nil {
		w.camera.Scroll(w.endless.ScrollSpeed(w.camera.View()))
		w.endless.Update(w.camera.View())
	}
}

// Hash sums up the state: all that can be seen, and all that the player, the enemies, the bullets
// and the level remember. Two runs that have diverged almost surely differ in it.
func (w *World) Hash() uint64 {
	h := hash.Empty
	w.sim.Hash(&h)
	w.player.Hash(&h)
	w.entities.Hash(&h)
	w.camera.Hash(&h)
	w.combat.Hash(&h)
	w.dash.Hash(&h)
	w.respawn.Hash(&h)
	if w.endless != nil {
		w.endless.Hash(&h)
	}
	return uint64(h)
}

// Err returns the first value that physics refused in play, which is a fault in the game, or else
// a [kniferunner/bullet/pattern.Error] that showed only in play. The world plays on regardless.
func (w *World) Err() error { return cmp.Or(w.sim.Err(), w.weapons.PatternErr) }
