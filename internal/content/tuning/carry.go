package tuning

import (
	"reflect"
	"slices"

	"kniferunner/weapon"
)

// Copy gives one weapon another's value of the parameter. It allocates nothing.
func (p Param) Copy(to, from *weapon.Weapon) { p.In(to).Set(p.In(from)) }

// Carry returns a copy of weapons with the changes that lead from before to after.
// A value that is the same in those two stays as weapons has it, and a weapon that has been taken out stays out.
func Carry(weapons, before, after []weapon.Weapon) []weapon.Weapon {
	weapons, params := slices.Clone(weapons), Params()
	for _, now := range after {
		switch i, old := indexOf(weapons, now.Name), indexOf(before, now.Name); {
		case i < 0 && old >= 0:
		case i < 0:
			weapons = append(weapons, now)
		case old < 0:
			weapons[i] = now
		case before[old] != now:
			for _, p := range differences(params, &before[old], &now) {
				p.Copy(&weapons[i], &now)
			}
		}
	}
	return weapons
}

// Carried returns the loadout with the changes to weapons and their cards that lead from before to after, as by [Carry].
func (l Loadout) Carried(before, after Loadout) Loadout {
	l.Builds = l.carriedBuilds(before, after)
	l.Weapons = Carry(l.Weapons, before.Weapons, after.Weapons)
	l.OwnCards = l.OwnCards.with(after.OwnCards...)
	return l
}

func (l Loadout) carriedBuilds(before, after Loadout) (builds []Build) {
	var seen []string
	for _, each := range slices.Concat(l.Builds, after.Builds) {
		name := each.Plain.Name
		if slices.Contains(seen, name) {
			continue
		}
		seen = append(seen, name)
		own, was, now := l.BuildOf(name), before.BuildOf(name), after.BuildOf(name)
		b := own
		if !slices.Equal(was.Cards, now.Cards) || !slices.Equal(was.Made, now.Made) {
			b = now
		}
		if own.Plain.Name == name && now.Plain.Name == name {
			b.Plain = Carry([]weapon.Weapon{own.Plain}, []weapon.Weapon{was.Plain}, []weapon.Weapon{now.Plain})[0]
		}
		if len(b.Cards) > 0 {
			builds = append(builds, b)
		}
	}
	return builds
}

// Reloaded is [Loadout.Carried] for what the same files and flags gave before and give now. The loadout's own cards
// go on top of a value that has changed, and a card that has changed is applied afresh. If a weapon's list of cards
// has changed there, it takes the place of the loadout's.
func (l Loadout) Reloaded(before, after Loadout) Loadout {
	if slices.Equal(before.Weapons, after.Weapons) && reflect.DeepEqual(before.Builds, after.Builds) && reflect.DeepEqual(before.OwnCards, after.OwnCards) {
		return l
	}
	filedBefore, filedAfter := before, after
	for _, b := range slices.Concat(l.Builds, before.Builds) {
		name := b.Plain.Name
		cards := l.BuildOf(name).Cards
		was, wasErr := before.withCardsOn(name, cards)
		if filed := filedAfter.BuildOf(name).Cards; !slices.Equal(filedBefore.BuildOf(name).Cards, filed) {
			cards = filed
		}
		now, nowErr := after.withCardsOn(name, cards)
		if wasErr == nil && nowErr == nil { // Otherwise the files lack the weapon or a card, so only values can be carried.
			before = was
			after = now
		}
	}
	return l.Carried(before, after).withoutUnfired(slices.Concat(l.made(), after.made()))
}

func (l Loadout) withCardsOn(name string, cards []string) (Loadout, error) {
	if slices.Equal(l.BuildOf(name).Cards, cards) {
		return l, nil
	}
	l.InHand = name
	return l.WithCards(cards)
}

// Without returns the loadout less whatever before has and after lacks. If that was in hand,
// after's weapon takes its place.
func (l Loadout) Without(before, after Loadout) Loadout {
	isGone := func(name string) bool { return indexOf(before.Weapons, name) >= 0 && indexOf(after.Weapons, name) < 0 }
	if isGone(l.InHand) {
		l.InHand = after.InHand
	}
	return l.without(isGone)
}

func (l Loadout) without(isGone func(name string) bool) Loadout {
	l.Weapons = slices.DeleteFunc(slices.Clone(l.Weapons), func(w weapon.Weapon) bool { return isGone(w.Name) })
	l.Owned = slices.DeleteFunc(slices.Clone(l.Owned), isGone)
	l.Builds = slices.DeleteFunc(slices.Clone(l.Builds), func(b Build) bool { return isGone(b.Plain.Name) })
	return l
}
