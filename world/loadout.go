package world

import (
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

var (
	byPlayer = firing.Stance{Still: ViewWidth + bullet.Margin, Running: ViewWidth/2 + 2*lookAhead + bullet.Margin, Pace: runSpeed}
	// Enemies fire in any direction, and from just outside the view.
	byAnyone = firing.Stance{Still: ViewWidth + ViewHeight, Running: ViewWidth + ViewHeight, Pace: runSpeed}
)

// plan returns which of some weapons the player starts this level with, and how
// many bodies each needs in it.
func (w *World) plan(weapons []weapon.Weapon) (issued, sizes []int, err error) {
	if err := firing.CheckChains(weapons); err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Concat([]string{w.settings.Weapon}, w.level.Arsenal) {
		switch i := firing.Index(weapons, name); {
		case i >= 0:
			issued = append(issued, i)
		case name == AllWeapons:
			issued = append(issued, fitForPlayer(weapons)...)
		default:
			return nil, nil, fmt.Errorf("the player is to start with %w", &UnknownWeaponError{name, weapons})
		}
	}

	need := firing.NewDemand(weapons, firing.Scene{
		Kinds: w.settings.Kinds, Anywhere: byAnyone, Wood: w.level.Has(physics.Wood), Metal: w.level.Has(physics.Metal),
	})
	held := slices.Clone(issued)
	armed := make([][]*blueprint, len(weapons))
	for _, r := range w.stage.blueprints {
		own := firing.Index(weapons, r.thing.Weapon)
		if r.thing.Weapon != "" && own < 0 {
			return nil, nil, r.thing.errorf("it has %w", &UnknownWeaponError{r.thing.Weapon, weapons})
		}
		need.Metal = need.Metal || r.kind.traits.Defends
		if r.kind.traits.Arms {
			held = append(held, own)
		}
		for gun := range r.kind.guns() {
			if i := firing.Index(weapons, r.weaponOf(gun)); i >= 0 {
				armed[i] = append(armed[i], r)
			}
		}
	}
	for i, blueprints := range armed {
		if slices.Contains(held, i) {
			need.Add(i, 1, w.playerStance())
		}
		if len(blueprints) > 0 {
			slices.SortStableFunc(blueprints, byLeftEdge)
			need.Add(i, min(w.mostAtOnce(blueprints), maxShooters), byAnyone)
		}
	}
	sizes, err = need.Sizes()
	return issued, sizes, err
}

// maxShooters is the most enemies with one weapon that its pool is filled for.
const maxShooters = 100

func (w *World) playerStance() firing.Stance {
	s := byPlayer
	if w.road != nil { // the player may be at the very back of a scrolling view
		s.Running = s.Still
	}
	for _, r := range w.stage.blueprints { // or be running along a ferry
		if r.kind.traits.Solid && r.moves {
			s.Pace = max(s.Pace, runSpeed+r.route.topSpeedX())
		}
	}
	return s
}

// fitForPlayer returns the weapons that are neither an enemy's own nor another's burst.
func fitForPlayer(weapons []weapon.Weapon) (fit []int) {
	var taken []string
	for _, k := range kinds {
		taken = append(taken, k.weapons...)
	}
	for i := range weapons {
		fired := weapons[i].Fires()
		taken = append(taken, fired[:]...)
	}
	for i := range weapons {
		if !slices.Contains(taken, weapons[i].Name) && !weapons[i].Fragile {
			fit = append(fit, i)
		}
	}
	return fit
}

// guns returns how many weapons an enemy of the kind holds. A level may arm
// one that has none of its own.
func (k *kind) guns() int {
	if !k.traits.Enemy {
		return 0
	}
	return max(1, len(k.weapons))
}

// weaponOf names the weapon in one of an enemy's guns. The level may choose the first.
func (r *blueprint) weaponOf(gun int) string {
	if gun == 0 && r.thing.Weapon != "" || len(r.kind.weapons) == 0 {
		return r.thing.Weapon
	}
	return r.kind.weapons[gun]
}

func (w *World) arm(e *entity) {
	for i := range e.guns {
		e.guns[i] = weapon.Gun{Weapon: w.weapons.Find(e.spawn.weaponOf(i))}
	}
}

// issueWeapons leaves the player with the weapons that the level starts with.
func (w *World) issueWeapons() {
	p := &w.player
	p.owned, p.gun.Weapon = p.owned[:0], w.weapons.inHand
	for _, each := range w.weapons.issued {
		p.own(each)
	}
}

func (p *player) own(w *weapon.Weapon) {
	if !slices.Contains(p.owned, w) {
		p.owned = append(p.owned, w)
	}
}

func (w *World) switchWeapon(by int) {
	if p := &w.player; len(p.owned) > 1 {
		p.gun.Weapon = p.owned[(slices.Index(p.owned, p.gun.Weapon)+by+len(p.owned))%len(p.owned)]
		w.report(Event{Kind: Switched, At: p.Position, Weapon: p.gun.Weapon.Name})
	}
}

// InHand returns the player's weapon.
func (w *World) InHand() weapon.Weapon { return *w.player.gun.Weapon }

// Charge returns how much of a full charge the player's weapon holds, from 0 to 1.
func (w *World) Charge() float64 { return w.player.gun.Charge() }

// Reloading returns the share of the player's reload that is still to come, or 0.
func (w *World) Reloading() float64 { return w.player.gun.Reloading() }

// Weapon returns the weapon of a name, such as a pool's or an event's.
func (w *World) Weapon(name string) (weapon.Weapon, bool) {
	if found := w.weapons.Find(name); found != nil {
		return *found, true
	}
	return weapon.Weapon{}, false
}

// Arsenal yields the weapons that the player owns, in the order that Next takes them.
func (w *World) Arsenal(yield func(weapon.Weapon) bool) {
	for _, each := range w.player.owned {
		if !yield(*each) {
			return
		}
	}
}
