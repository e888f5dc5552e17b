package tuning

import (
	"reflect"
	"slices"

	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// A Difference is one value in which a loadout is not as it comes. It is of a weapon, or of
// something such as actor.player. It may instead be a card on a weapon.
type Difference struct{ Of, Param, Value string }

// IsCard reports whether the difference's Value names a card.
func (d Difference) IsCard() bool { return d.Param == cardFlag }

// CardFlag returns the value of the -card that gives a card, when some weapon is in hand.
func (d Difference) CardFlag(inHand string) string {
	if d.Of == inHand {
		return d.Value
	}
	return d.Of + "." + d.Value
}

// Differences returns the weapons that are not built in, for [Flags.Added], and what -set and -card must then
// give, in order: the plain weapons' values, the cards, and what was tuned after those. A weapon that has a card
// from a file is given by its values alone.
func (l Loadout) Differences() (added []string, values []Difference) {
	added, values = l.stepsFrom(Loadout{Weapons: builtin()})
	for _, s := range l.actorSettings() {
		values = append(values, Difference{actor.Setting{Actor: s.Actor, State: s.State}.Name(), s.Key, s.Value})
	}
	return added, values
}

// stepsFrom returns what turns the weapons of base into the loadout's. It uses only base's cards.
func (l Loadout) stepsFrom(base Loadout) (added []string, steps []Difference) {
	builds := slices.DeleteFunc(slices.Clone(l.Builds), func(b Build) bool { return !hasSameCards(l, base, b.Cards) })
	added, steps, isExact := l.stepsWith(base, builds)
	if !isExact { // Weapons have come to share payloads. The cards in hand matter most.
		added, steps, isExact = l.stepsWith(base, slices.DeleteFunc(builds, func(b Build) bool { return b.Plain.Name != l.InHand }))
	}
	if !isExact {
		added, steps, _ = l.stepsWith(base, nil)
	}
	return added, steps
}

func hasSameCards(a, b Loadout, names []string) bool {
	ofA, ofB := a.AllCards(), b.AllCards()
	return !slices.ContainsFunc(names, func(name string) bool {
		i, j := ofA.index(name), ofB.index(name)
		return i < 0 || j < 0 || !reflect.DeepEqual(ofA[i], ofB[j])
	})
}

// stepsWith reports false if the builds' cards would not make the payloads that the loadout has.
func (l Loadout) stepsWith(base Loadout, builds []Build) (added []string, steps []Difference, isExact bool) {
	params := Params()
	built := Loadout{Weapons: plainWeapons(l.Weapons, builds), OwnCards: base.OwnCards}
	for _, w := range built.Weapons {
		usual := newWeapon(params, w.Name, defaultKind)
		if i := indexOf(base.Weapons, w.Name); i >= 0 {
			usual = base.Weapons[i]
		} else {
			added = append(added, w.Name)
		}
		steps = appendValues(steps, params, &usual, &w)
	}
	for _, name := range append([]string{l.InHand}, l.Owned...) { // These are looked for before any card is applied.
		if len(builds) > 0 && indexOf(built.Weapons, name) < 0 {
			return nil, nil, false
		}
	}
	for _, b := range builds {
		built.InHand = b.Plain.Name
		for _, card := range b.Cards {
			var err error
			if built, err = built.withCard(card); err != nil {
				return nil, nil, false
			}
			steps = append(steps, Difference{b.Plain.Name, cardFlag, card})
		}
	}
	if slices.ContainsFunc(built.made(), func(name string) bool { return indexOf(base.Weapons, name) >= 0 }) {
		return nil, nil, false
	}
	for _, w := range l.Weapons {
		i := indexOf(built.Weapons, w.Name)
		if i < 0 {
			return nil, nil, false
		}
		steps = appendValues(steps, params, &built.Weapons[i], &w)
	}
	return added, steps, true
}

func appendValues(values []Difference, params []Param, from, to *weapon.Weapon) []Difference {
	if *from == *to {
		return values
	}
	for _, p := range differences(params, from, to) {
		values = append(values, Difference{to.Name, p.Name, p.Text(to)})
	}
	return values
}

// plainWeapons returns some weapons as they are before some builds' cards. A socket is left empty
// if one of those cards has yet to make its payload.
func plainWeapons(weapons []weapon.Weapon, builds []Build) []weapon.Weapon {
	if len(builds) == 0 {
		return weapons
	}
	before := Loadout{Weapons: weapons, Builds: builds}
	made, sockets := before.made(), socketParams()
	plain := slices.DeleteFunc(before.Plain(), func(w weapon.Weapon) bool { return slices.Contains(made, w.Name) })
	for i := range plain {
		for _, p := range sockets {
			if indexOf(plain, p.word(&plain[i])) < 0 {
				p.setWord(&plain[i], "")
			}
		}
	}
	return plain
}
