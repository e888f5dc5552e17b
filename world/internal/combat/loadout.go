package combat

import (
	"cmp"
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/weapon"
	"kniferunner/world/actor"
	"kniferunner/world/internal/firing"
)

// A Loadout is the weapons that a world is made with.
type Loadout struct {
	Weapons []weapon.Weapon
	InHand  string
	Kinds   firing.Kinds
}

func (l Loadout) withDefaults(playersOwn string) Loadout {
	if len(l.Weapons) == 0 {
		knife := bullet.Knife().Flight
		l.Weapons = []weapon.Weapon{{
			Name: "knife", Kind: "knife", Sprite: "knife", Stick: 3, Dash: 26, Gather: 40, Delay: 200 * time.Millisecond, Count: 1,
			Speed: knife.Speed, Damage: knife.Damage, Lifetime: knife.Lifetime,
		}}
	}
	// The built-in player's knife gives way to whichever weapon is first.
	if l.InHand == "" && playersOwn != actor.Builtin()[0].Weapon && firing.Index(l.Weapons, playersOwn) >= 0 {
		l.InHand = playersOwn
	}
	l.InHand = cmp.Or(l.InHand, l.Weapons[0].Name)
	return l
}

// Check returns an error if the weapons could not be played in any level.
func (l Loadout) Check() error {
	weapons := firing.Complete(l.Weapons, l.Kinds)
	if _, err := firing.Manufacturers(weapons, l.Kinds); err != nil {
		return err
	}
	if err := firing.CheckChains(weapons); err != nil {
		return err
	}
	demand := firing.NewDemand(weapons, firing.Scene{Kinds: l.Kinds, Anywhere: byAnyone})
	for i := range weapons {
		demand.Add(i, 1, byPlayer)
	}
	_, err := demand.Sizes()
	return err
}

// Weapons returns a copy of those in force.
func (s *System) Weapons() []weapon.Weapon {
	all := make([]weapon.Weapon, len(s.weapons.All))
	for i, each := range s.weapons.All {
		all[i] = *each
	}
	return all
}

// Retune changes weapons or adds new ones, and sizes their pools. On an error nothing changes.
func (s *System) Retune(weapons []weapon.Weapon) error {
	all := s.Weapons()
	for _, each := range firing.Complete(weapons, s.loadout.Kinds) {
		if i := firing.Index(all, each.Name); i >= 0 {
			all[i] = each
		} else {
			all = append(all, each)
		}
	}
	makers, err := firing.Manufacturers(all, s.loadout.Kinds)
	if err != nil {
		return err
	}
	if err := firing.CheckChains(all); err != nil {
		return err
	}
	issued, err := s.startingWeapons(all)
	if err != nil {
		return err
	}
	sizes, err := s.poolSizes(all, issued)
	if err != nil {
		return err
	}
	if err := s.weapons.Stock(all, makers, sizes); err != nil {
		return err
	}
	s.retunes++
	s.reserve()
	s.issued = s.issued[:0]
	for _, i := range issued {
		s.issued = append(s.issued, s.weapons.All[i])
		s.ctx.Player.Own(s.weapons.All[i])
	}
	return nil
}

// reserve takes the memory that play would otherwise take.
func (s *System) reserve() {
	const otherEvents = 256
	bodies := s.weapons.Bullets.Counts().Built
	s.onTarget = slices.Grow(s.onTarget, bodies)
	s.weapons.KeepLog(bodies + otherEvents)
	s.sim.ReserveEvents(bodies + otherEvents)
	s.ctx.Player.ReserveWeapons(len(s.weapons.All))
}
