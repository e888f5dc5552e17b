package combat

import (
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
)

var (
	byPlayer = firing.Stance{Still: def.ViewWidth + bullet.Margin, Running: def.ViewWidth/2 + 2*camera.LookAhead + bullet.Margin, Pace: walk.RunSpeed}
	// Enemies fire in any direction, and from just outside the view.
	byAnyone = firing.Stance{Still: def.ViewWidth + def.ViewHeight, Running: def.ViewWidth + def.ViewHeight, Pace: walk.RunSpeed}
)

// startingWeapons returns the indexes of those that the player starts the level with.
func (s *System) startingWeapons(weapons []weapon.Weapon) (issued []int, err error) {
	for _, name := range slices.Concat([]string{s.loadout.InHand}, s.sim.Level.Arsenal) {
		switch i := firing.Index(weapons, name); {
		case i >= 0:
			issued = append(issued, i)
		case name == def.AllWeapons && len(issued) > 0:
			issued = append(issued, s.fitForPlayer(weapons)...)
		default:
			return nil, fmt.Errorf("the player is to start with %w", def.UnknownWeapon(name, weapons))
		}
	}
	return issued, nil
}

// fitForPlayer returns the weapons that are neither an enemy's own nor another's burst.
func (s *System) fitForPlayer(weapons []weapon.Weapon) (fit []int) {
	var taken []string
	for _, t := range s.sim.Classes.Actors() {
		if k := s.sim.Classes.Kind(def.Class(t.Name)); k.Traits.Enemy {
			taken = append(append(taken, t.Weapon), k.Guns[1:]...)
		}
	}
	taken = slices.DeleteFunc(taken, func(name string) bool { return name == s.ctx.Player.Type().Weapon })
	for i := range weapons {
		for _, name := range weapons[i].Fires() {
			taken = append(taken, name, originalOf(name, weapons))
		}
	}
	for i := range weapons {
		if !slices.Contains(taken, weapons[i].Name) && !weapons[i].Fragile {
			fit = append(fit, i)
		}
	}
	return fit
}

// originalOf returns "shard" for a payload such as cluster-shard, which is the cluster's own copy of that. It
// returns "" for a name that is not made of two weapons' names.
func originalOf(payload string, weapons []weapon.Weapon) string {
	for at := len(payload) - 1; at > 0; at-- {
		if payload[at] == '-' && firing.Index(weapons, payload[:at]) >= 0 && firing.Index(weapons, payload[at+1:]) >= 0 {
			return payload[at+1:]
		}
	}
	return ""
}

// poolSizes returns how many bodies each weapon needs in this level.
func (s *System) poolSizes(weapons []weapon.Weapon, issued []int) ([]int, error) {
	const mostShooters = 100 // A pool is filled for no more enemies.
	level := s.sim.Level
	demand := firing.NewDemand(weapons, firing.Scene{
		Kinds: s.loadout.Kinds, Anywhere: byAnyone, Wood: level.Has(physics.Wood), Metal: level.Has(physics.Metal),
	})
	held := slices.Clone(issued)
	shooters := make([][]*entity.Definition, len(weapons))
	for _, d := range s.entities.Definitions {
		named := firing.Index(weapons, d.Thing.Weapon)
		if d.Thing.Weapon != "" && named < 0 {
			return nil, def.Errorf(d.Thing, "it has %w", def.UnknownWeapon(d.Thing.Weapon, weapons))
		}
		demand.Metal = demand.Metal || d.Is().Defends || d.Is().Shields
		if d.Is().Arms {
			held = append(held, named)
		}
		for gun := range d.Kind.Guns {
			if i := firing.Index(weapons, d.WeaponOf(gun)); i >= 0 {
				shooters[i] = append(shooters[i], d)
			}
		}
	}
	for i, armed := range shooters {
		if slices.Contains(held, i) {
			demand.Add(i, 1, s.playerStance(weapons, held))
		}
		if len(armed) == 0 {
			continue
		}
		entity.SortByX(armed)
		atOnce := min(entity.MostAtOnce(armed, s.sim.Endless), mostShooters)
		if bullets, known := s.mostInView(demand, &weapons[i], armed); known {
			demand.AddUpTo(bullets, i, atOnce, byAnyone)
		} else {
			demand.Add(i, atOnce, byAnyone)
		}
	}
	demand.AllowForGathering(held, 1)
	return demand.Sizes()
}

// playerStance allows for a player who is at the very back of a scrolling view, is running along a ferry,
// or dashes after their own bullets with any of the weapons that they may hold.
func (s *System) playerStance(weapons []weapon.Weapon, held []int) firing.Stance {
	stance, run := byPlayer, s.ctx.Player.Type().Speed
	stance.Pace = run
	if s.sim.Endless {
		stance.Running = stance.Still
	}
	for _, d := range s.entities.Definitions {
		if d.Is().Solid && d.Carried {
			stance.Pace = max(stance.Pace, run+d.Route.TopSpeedX())
		}
	}
	for _, i := range held {
		stance.Pace = max(stance.Pace, weapons[i].Dash)
	}
	return stance
}
