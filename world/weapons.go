package world

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

// A weaponSet holds the weapons in force and the pools of their bullets.
type weaponSet struct {
	all      []*weapon.Weapon      // guns point at these, so retuning changes them in place
	makers   []bullet.Manufacturer // one to each weapon
	factory  *bullet.Factory
	bullets  *bullet.Manager
	launcher launcher
	issued   []*weapon.Weapon // to the player at the start
	inHand   *weapon.Weapon   // at the start
	retunes  int
	// Each side scatters its shots with dice of its own, so that it disturbs nothing else.
	scatter [sides]rand.PCG
}

func (a *weaponSet) find(name string) *weapon.Weapon {
	for _, w := range a.all {
		if w.Name == name {
			return w
		}
	}
	return nil
}

func (a *weaponSet) seed(seed uint64, tick int) {
	for side := range a.scatter {
		a.scatter[side].Seed(seed+uint64(side)+1, uint64(tick))
	}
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
	a.factory = bullet.NewFactory(w.space)
	a.bullets = bullet.NewManager(a.factory)
	a.bullets.ShieldWith(w.survives)
	a.bullets.DefendWith(w.defend)
	if len(w.settings.Weapons) == 0 {
		w.settings.Weapons = []weapon.Weapon{plainKnife()}
	}
	w.settings.Weapon = cmp.Or(w.settings.Weapon, w.settings.Weapons[0].Name)
	return w.Retune(w.settings.Weapons)
}

// survives reports whether a hit would leave its target standing.
func (w *World) survives(hit bullet.Hit) bool {
	target := w.ownerOf(hit.Target)
	return target == nil || target.FullHealth == 0 || Hostile(hit.Identity) || target.Health > hit.Damage
}

// Weapons returns a copy of the weapons in force.
func (w *World) Weapons() []weapon.Weapon {
	all := make([]weapon.Weapon, len(w.weapons.all))
	for i, each := range w.weapons.all {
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
	for _, each := range weapons {
		if i := indexOf(all, each.Name); i >= 0 {
			all[i] = each
		} else {
			all = append(all, each)
		}
	}
	makers, err := manufacturers(all)
	if err != nil {
		return err
	}
	issued, sizes, err := w.plan(all)
	if err == nil {
		err = a.checkRoom(all, makers, sizes)
	}
	if err != nil {
		return err
	}

	for i := range all {
		if i == len(a.all) {
			a.all = append(a.all, new(weapon.Weapon))
		}
		*a.all[i] = all[i]
	}
	a.issued, a.inHand = a.issued[:0], a.find(w.settings.Weapon)
	w.player.owned = slices.Grow(w.player.owned, len(all))
	for _, i := range issued {
		a.issued = append(a.issued, a.all[i])
		w.player.own(a.all[i])
	}
	a.retunes++
	return w.stock(makers, sizes)
}

// manufacturers returns, for each weapon, its kind of bullet with its numbers.
func manufacturers(weapons []weapon.Weapon) ([]bullet.Manufacturer, error) {
	kinds, makers := bullet.Kinds(), make([]bullet.Manufacturer, len(weapons))
	for i := range weapons {
		w := &weapons[i]
		m, known := kinds[w.Kind]
		if !known {
			names := strings.Join(slices.Sorted(maps.Keys(kinds)), ", ")
			return nil, &WeaponError{w.Name, "kind", fmt.Sprintf("is %q; it must be one of %s", w.Kind, names)}
		}
		if w.Size != 0 {
			m.Shape = m.Shape.Scaled(w.Size / m.Shape.Size().X)
		}
		param.CopyFlight(&m.Flight, w)
		m.Flight.Angle = 0 // the weapon's fan has seen to that
		m.ReportsExpiry = w.OnExpire != ""
		if err := cmp.Or(w.Check(), m.Check(), whenFull(w).Check()); err != nil {
			return nil, fmt.Errorf("the weapon %s: %w", w.Name, err)
		}
		makers[i] = m
	}
	return makers, nil
}

func whenFull(w *weapon.Weapon) bullet.WhenFull {
	return cmp.Or(bullet.WhenFull(w.WhenFull), bullet.Grow)
}

// shrinks reports whether a pool must be cleared to take a new size. One that has
// only grown past its size in play keeps its bodies.
func shrinks(pool *bullet.Pool, size int) bool {
	return pool.Counts().Built > size && pool.Size() != size
}

// checkRoom returns an error if pools of these sizes, with the bodies that they have
// grown in play, would pass the limit.
func (a *weaponSet) checkRoom(all []weapon.Weapon, makers []bullet.Manufacturer, sizes []int) error {
	total := 0
	for i, size := range sizes {
		pool := a.factory.Pool(all[i].Name)
		if pool != nil && !shrinks(pool, size) && a.makers[i].Shape == makers[i].Shape && a.makers[i].Density == makers[i].Density {
			size = max(size, pool.Counts().Built)
		}
		total += size
	}
	if total <= bullet.MaxBodies {
		return nil
	}
	most := slices.Max(sizes)
	cause := fmt.Sprintf("needs %d bodies, which makes %d with those that pools have grown in play; the limit is %d", most, total, bullet.MaxBodies)
	return &WeaponError{all[slices.Index(sizes, most)].Name, "pool", cause}
}

// stock gives a filled pool to each weapon that can be fired in this level.
func (w *World) stock(makers []bullet.Manufacturer, sizes []int) error {
	a := &w.weapons
	a.makers = makers
	for i, each := range a.all { // clear first, to make room under the limit
		if sizes[i] == 0 && a.factory.Pool(each.Name) == nil {
			continue
		}
		pool, err := a.factory.Register(each.Name, makers[i])
		if err != nil {
			return err
		}
		if shrinks(pool, sizes[i]) {
			pool.Clear()
		}
	}
	for i, each := range a.all {
		if pool := a.factory.Pool(each.Name); pool != nil {
			if err := pool.Fill(sizes[i], whenFull(each)); err != nil {
				return err
			}
		}
	}
	w.scored = slices.Grow(w.scored, a.bullets.Counts().Built)
	const otherEvents = 256
	w.events = slices.Grow(w.events, a.bullets.Counts().Built+otherEvents)
	return w.loadPatterns()
}
