package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/act"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/combat"
	"kniferunner/world/internal/crush"
	"kniferunner/world/internal/dash"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/endless"
	"kniferunner/world/internal/enemy"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/motion"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/props"
	"kniferunner/world/internal/respawn"
	"kniferunner/world/internal/rigging"
	"kniferunner/world/internal/sim"
	"kniferunner/world/internal/stream"
	"kniferunner/world/internal/terrain"
	"kniferunner/world/internal/wave"
)

// Settings are what a run depends on besides its level and its inputs.
type Settings struct {
	// Weapons are all that exist. With none, there is a plain knife. An enemy
	// whose usual weapon is missing goes unarmed.
	Weapons []weapon.Weapon
	Weapon  string // It names the one in hand at the start, which is the first if it is empty.
	Seed    uint64
	Engine  physics.Engine
	// Resume, if set, is where the player's feet are at first. A restart still
	// goes to the level's start.
	Resume *physics.Vec
	Stakes Stakes
	// Kinds are kinds of bullet of your own, which a weapon's Kind may name besides
	// [bullet.Kinds]. Each gives a shape, a density, a Steer function, and what the weapon
	// leaves at zero of its flight; see [weapon.Weapon.Explicit].
	Kinds map[string]bullet.Manufacturer
}

func (s Settings) loadout() combat.Loadout {
	return combat.Loadout{Weapons: s.Weapons, InHand: s.Weapon, Kinds: s.Kinds}
}

// CheckWeapons returns a [*WeaponError] if a weapon fires an unknown one or an unknown
// kind of bullet, if weapons fire each other in a loop, or if their pools together would
// pass [bullet.MaxBodies]. A number out of range gives a plain error.
func (s Settings) CheckWeapons() error { return s.loadout().Check() }

// behaviourOf finds that of a kind among the topics.
func behaviourOf(k *def.Kind) *entity.Behaviour {
	if k.Traits.Enemy {
		return enemy.BehaviourOf(k)
	}
	return cmp.Or(props.Behaviours[k.Class], rigging.Behaviours[k.Class], respawn.Behaviours[k.Class], &entity.Behaviour{})
}

// New loads a level, and builds every body that playing it will need.
func New(level *Level, settings Settings) (*World, error) {
	if level == nil {
		return nil, errors.New("there is no level")
	}
	if stakes := settings.Stakes; !(stakes.Wounds >= 0 && stakes.FallDamage >= 0) {
		return nil, fmt.Errorf("the wounds are %g and the fall damage is %g; neither may be negative", stakes.Wounds, stakes.FallDamage)
	}
	classes := level.Catalogue()
	if err := def.CheckLevel(level, classes); err != nil {
		return nil, err
	}
	s, err := sim.New(level, classes, settings.Engine)
	if err != nil {
		return nil, err
	}
	w := &World{settings: settings, sim: s, player: player.New(s, settings.Stakes), camera: camera.New(level.Size, s.Endless), weapons: combat.NewWeapons(s)}
	// What is quick to refuse comes before what is slow to build.
	for _, load := range []func() error{w.defineThings, w.buildBullets, w.buildGround, w.buildThings, w.player.Build} {
		if err := load(); err != nil {
			return nil, err
		}
	}
	w.joinSystems()
	s.Space.OnSave(w.save)
	w.respawn.Restart(*cmp.Or(settings.Resume, &level.Start))
	s.ClearEvents()
	if err := s.Err(); err != nil {
		return nil, err
	}
	return w, nil
}

func (w *World) defineThings() error {
	definitions, err := entity.Define(w.sim.Level, w.sim.Classes, behaviourOf)
	if err != nil {
		return err
	}
	w.entities, err = entity.NewSet(w.sim, definitions)
	w.hooks = entity.NewContext(w.sim, w.player, w.entities, w.weapons, w.camera)
	return err
}

func (w *World) buildBullets() (err error) {
	w.combat, err = combat.New(w.sim, w.hooks, w.entities, w.weapons, w.settings.loadout())
	return err
}

func (w *World) buildGround() (err error) {
	if w.sim.Endless {
		w.endless, err = endless.New(w.sim, w.entities)
	} else {
		err = terrain.BuildWithSides(w.sim.Space, w.sim.Level)
	}
	if err != nil {
		return fmt.Errorf("the ground: %w", err)
	}
	return nil
}

func (w *World) buildThings() (err error) {
	if w.sim.Endless {
		err = w.endless.Populate()
	} else {
		err = stream.LayAll(w.sim.Space, w.entities)
	}
	if err != nil {
		return err
	}
	w.stream, err = stream.New(w.sim, w.hooks, w.entities)
	return err
}

func (w *World) joinSystems() {
	w.motion = &motion.System{Sim: w.sim, Player: w.player, Entities: w.entities, Camera: w.camera}
	w.act = act.New(w.sim, w.hooks, w.entities)
	w.ropes = &rigging.Cutter{Sim: w.sim, Entities: w.entities, Weapons: w.weapons}
	w.crush = &crush.System{Context: w.hooks, Entities: w.entities}
	w.waves = &wave.System{Sim: w.sim, Player: w.player, Entities: w.entities, Camera: w.camera}
	w.dash = &dash.System{Sim: w.sim, Player: w.player, Entities: w.entities, Camera: w.camera, Weapons: w.weapons, Combat: w.combat}
	w.respawn = respawn.New(respawn.Parts{
		Sim: w.sim, Player: w.player, Entities: w.entities, Camera: w.camera,
		Combat: w.combat, Dash: w.dash, Stream: w.stream, Endless: w.endless, Seed: w.settings.Seed,
	})
}

// Warnings returns what will probably not play as the level's maker meant, such as a checkpoint
// with no footing near it. Each is a [ThingError].
func (w *World) Warnings() (warnings []error) {
	const most = 50
	board := w.entities.Board
	if w.endless != nil {
		board = entity.NewBoard(w.entities.Definitions)
		warnings = slices.Clone(w.endless.Warnings)
	}
	for err := range board.Mistakes {
		if len(warnings) >= most {
			break
		}
		warnings = append(warnings, err)
	}
	for _, d := range w.entities.Definitions {
		if len(warnings) >= most {
			break
		}
		if err := cmp.Or(d.Mistake, w.respawn.CheckCheckpoint(d)); err != nil {
			warnings = append(warnings, def.Errorf(d.Thing, "%w", err))
		}
	}
	return warnings
}
