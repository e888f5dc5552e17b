package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// A Stacked is a card on a weapon.
type Stacked struct {
	*Card
	Payload string // The card has made this weapon, and later cards change it. It is "" if the card has no socket.
}

// Stack returns the cards on the weapon in hand, and their payloads as they were before any tuning of their own.
func (l Loadout) Stack() (stack []Stacked, payloads []weapon.Weapon, err error) {
	build, deck := l.BuildOf(l.InHand), l.AllCards()
	if len(build.Cards) == 0 {
		return nil, nil, nil
	}
	l, err = l.rebuilt(build, nil)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range build.Cards {
		l, err = l.WithCard(name)
		if err != nil {
			return nil, nil, err
		}
		each := Stacked{Card: &deck[deck.index(name)]}
		if each.socket != nil {
			each.Payload = l.BuildOf(l.InHand).Focus
		}
		stack = append(stack, each)
	}
	for _, name := range l.BuildOf(l.InHand).Made {
		payloads = append(payloads, l.Weapons[indexOf(l.Weapons, name)])
	}
	return stack, payloads, nil
}

// Plain returns a copy of the weapons, in which each that has cards is as it was before them.
func (l Loadout) Plain() []weapon.Weapon {
	weapons := slices.Clone(l.Weapons)
	for _, b := range l.Builds {
		if i := indexOf(weapons, b.Plain.Name); i >= 0 {
			weapons[i] = b.Plain
		}
	}
	return weapons
}

// Replacing returns the loadout with a weapon that has no cards in the place of the one of its name.
func (l Loadout) Replacing(w weapon.Weapon) Loadout {
	made := l.BuildOf(w.Name).Made
	l.Weapons = Carry(l.Weapons, nil, []weapon.Weapon{w})
	l.Builds = l.withoutBuild(w.Name)
	return l.withoutUnfired(made)
}
