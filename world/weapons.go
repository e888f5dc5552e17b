package world

import (
	"cmp"
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// A weaponSet holds the weapons in force, and says which the player starts with.
type weaponSet struct {
	*firing.Set
	issued  []*weapon.Weapon
	inHand  *weapon.Weapon
	retunes int
}

func plainKnife() weapon.Weapon {
	knife := bullet.Knife()
	return weapon.Weapon{
		Name: "knife", Kind: "knife", Sprite: "knife", Stick: 3, Delay: 200 * time.Millisecond, Count: 1,
		Speed: knife.Flight.Speed, Damage: knife.Flight.Damage, Lifetime: knife.Flight.Lifetime,
	}
}

func (w *World) loadWeapons() error {
	a := &w.weapons
	a.Set = firing.NewSet(w.space, sides(), firing.Host{Launch: w.launch, Target: w.nearestFoe, Rand: w.chance})
	a.Bullets.ShieldWith(w.survives)
	a.Bullets.DefendWith(w.defend)
	if len(w.settings.Weapons) == 0 {
		w.settings.Weapons = []weapon.Weapon{plainKnife()}
	}
	w.settings.Weapon = cmp.Or(w.settings.Weapon, w.settings.Weapons[0].Name)
	return w.Retune(w.settings.Weapons)
}

// survives reports whether a hit would leave its target standing.
func (w *World) survives(hit bullet.Hit) bool {
	return Hostile(hit.Identity) || w.ownerOf(hit.Target).survives(hit.Damage)
}

// Weapons returns a copy of the weapons in force.
func (w *World) Weapons() []weapon.Weapon {
	all := make([]weapon.Weapon, len(w.weapons.All))
	for i, each := range w.weapons.All {
		all[i] = *each
	}
	return all
}

// Retune changes weapons, or adds new ones, between two steps. Those not given
// stay as they are. Bullets in the air fly on as they were fired, unless their
// size or kind changes or their pool shrinks: then they are reclaimed. What they
// fire on impact follows the new numbers. On an error nothing changes.
func (w *World) Retune(weapons []weapon.Weapon) error {
	a, all := &w.weapons, w.Weapons()
	for _, each := range firing.Complete(weapons, w.settings.Kinds) {
		if i := firing.Index(all, each.Name); i >= 0 {
			all[i] = each
		} else {
			all = append(all, each)
		}
	}
	makers, err := firing.Manufacturers(all, w.settings.Kinds)
	if err != nil {
		return err
	}
	issued, sizes, err := w.plan(all)
	if err == nil {
		err = a.Stock(all, makers, sizes)
	}
	if err != nil {
		return err
	}

	a.issued, a.inHand = a.issued[:0], a.Find(w.settings.Weapon)
	w.player.owned = slices.Grow(w.player.owned, len(all))
	for _, i := range issued {
		a.issued = append(a.issued, a.All[i])
		w.player.own(a.All[i])
	}
	a.retunes++
	const otherEvents = 256
	built := a.Bullets.Counts().Built
	w.scored, w.events = slices.Grow(w.scored, built), slices.Grow(w.events, built+otherEvents)
	return nil
}
