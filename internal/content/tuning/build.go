package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/weapon"
)

// MaxStack is the most cards that one weapon can have.
const MaxStack = 32

// maxWithPayloads bounds the copies that cards make, as a file or a link may come from anyone.
const maxWithPayloads = 2 * maxWeapons

// A Build says how cards have made one of a loadout's weapons. Their changes are in the weapons'
// own values, so nothing that plays needs to know of cards.
type Build struct {
	Plain weapon.Weapon // This is the weapon before any card.
	Cards []string
	Made  []string // These payloads exist only for this build.
	Focus string   // The next card changes this one of the weapons.
}

// AllCards returns the built-in cards, as the loadout's own change them and add to them.
func (l Loadout) AllCards() Deck { return BuiltinDeck().with(l.OwnCards...) }

// BuildOf returns how a weapon was built. It has no Cards if none has changed that.
func (l Loadout) BuildOf(name string) Build {
	if i := slices.IndexFunc(l.Builds, func(b Build) bool { return b.Plain.Name == name }); i >= 0 {
		return l.Builds[i]
	}
	if i := indexOf(l.Weapons, name); i >= 0 {
		return Build{Plain: l.Weapons[i], Focus: name}
	}
	return Build{}
}

func (l Loadout) withoutBuild(name string) []Build {
	return slices.DeleteFunc(slices.Clone(l.Builds), func(b Build) bool { return b.Plain.Name == name })
}

// withCard returns the loadout with one more card on the weapon in hand.
func (l Loadout) withCard(name string) (Loadout, error) {
	card, err := l.AllCards().Find(name)
	if err != nil {
		return l, err
	}
	b := builder{weapons: slices.Clone(l.Weapons), Build: l.BuildOf(l.InHand)}
	if err := b.add(card); err != nil {
		return l, err
	}
	l.Weapons = b.weapons
	l.Builds = append(l.withoutBuild(l.InHand), b.Build)
	return l, nil
}

// WithCards returns the loadout with other cards in the place of those on the weapon in hand. A value
// that was tuned after the cards stays, unless the change of cards changes it.
func (l Loadout) WithCards(names []string) (Loadout, error) {
	old, params := l.BuildOf(l.InHand), Params()
	before, err := l.rebuilt(old, old.Cards)
	if err != nil {
		return l, err
	}
	// What no card has touched becomes part of the plain weapon, for the new cards to build on.
	built, now := &before.Weapons[indexOf(before.Weapons, l.InHand)], &l.Weapons[indexOf(l.Weapons, l.InHand)]
	for _, p := range differences(params, built, now) {
		if p.Text(built) == p.Text(&old.Plain) && !slices.Contains(old.Made, p.Text(now)) {
			p.Copy(&old.Plain, now)
		}
	}
	after, err := l.rebuilt(old, names)
	if err != nil {
		return l, err
	}
	for _, name := range append(slices.Clone(old.Made), l.InHand) {
		was, is, tuned := indexOf(before.Weapons, name), indexOf(after.Weapons, name), indexOf(l.Weapons, name)
		if min(was, is, tuned) < 0 {
			continue
		}
		for _, p := range differences(params, &before.Weapons[was], &l.Weapons[tuned]) {
			if !p.namesWeapon() && p.Text(&before.Weapons[was]) == p.Text(&after.Weapons[is]) {
				p.Copy(&after.Weapons[is], &l.Weapons[tuned])
			}
		}
	}
	return after, nil
}

// rebuilt takes a build's cards off, and puts some on. A payload stays if another weapon has come to fire it.
func (l Loadout) rebuilt(old Build, names []string) (_ Loadout, err error) {
	if indexOf(l.Weapons, l.InHand) < 0 {
		return l, errors.New(unknownWeapon(l.InHand, namesOf(l.Weapons)))
	}
	l.Weapons = slices.Clone(l.Weapons)
	l.Weapons[indexOf(l.Weapons, l.InHand)] = old.Plain
	unused := slices.Clone(old.Made)
	for _, w := range l.Weapons {
		if !slices.Contains(old.Made, w.Name) && w.HasPayload() {
			fired := namesOf(weapon.Chain(w, l.Weapons))
			unused = slices.DeleteFunc(unused, func(name string) bool { return slices.Contains(fired, name) })
		}
	}
	l.Weapons = slices.DeleteFunc(l.Weapons, func(w weapon.Weapon) bool { return slices.Contains(unused, w.Name) })
	l.Owned = slices.DeleteFunc(slices.Clone(l.Owned), func(name string) bool { return slices.Contains(unused, name) })
	l.Builds = l.withoutBuild(l.InHand)
	for _, name := range names {
		if l, err = l.withCard(name); err != nil {
			return l, err
		}
	}
	return l, nil
}

// A builder puts cards on one of some weapons.
type builder struct {
	Build
	weapons []weapon.Weapon
}

func (b *builder) find(name string) *weapon.Weapon { return &b.weapons[indexOf(b.weapons, name)] }

func (b *builder) add(card *Card) error {
	hand := b.Plain.Name
	switch {
	case indexOf(b.weapons, hand) < 0:
		return fmt.Errorf("there is no weapon in hand for the card %s", card.Name)
	case len(b.Cards) == MaxStack:
		return fmt.Errorf("%s has %d cards, which is the most", hand, MaxStack)
	case len(b.weapons) >= maxWithPayloads:
		return fmt.Errorf("there are too many weapons for another card; the most is %d, with all payloads", maxWithPayloads)
	case card.socket != nil && card.socket.base != "" && indexOf(b.weapons, card.socket.base) < 0:
		return fmt.Errorf("the card %s needs the weapon %s, which is missing", card.Name, card.socket.base)
	}
	b.Made = slices.Clone(b.Made)
	if len(b.Cards) == 0 {
		b.adopt(hand, map[string]string{hand: hand})
	}
	if !slices.Contains(namesOf(weapon.Chain(*b.find(hand), b.weapons)), b.Focus) {
		b.Focus = hand // The payload has since been taken out of its socket.
	}
	for i := range card.changes {
		c := &card.changes[i]
		if c.param.Held || card.Rare {
			c.apply(b.find(hand))
		} else {
			c.apply(b.find(b.Focus))
		}
	}
	if card.socket != nil {
		b.fill(card)
	}
	b.Cards = append(slices.Clone(b.Cards), card.Name)
	return nil
}

// adopt lets a weapon thin, so that no cards can ask too much of its pool. It gives the weapon copies of its
// payloads, so that cards change nobody else's. Copies has the name of each that has been made.
func (b *builder) adopt(name string, copies map[string]string) {
	if w := b.find(name); w.WhenFull == "" || w.WhenFull == string(bullet.Grow) || name != b.Plain.Name && w.Pool == 0 {
		w.WhenFull = string(bullet.Thin)
		w.Pool = 0
	}
	for _, p := range socketParams() {
		fired := p.word(b.find(name))
		if fired == "" || indexOf(b.weapons, fired) < 0 {
			continue
		}
		if copies[fired] == "" {
			copies[fired] = b.make(*b.find(fired), fired)
			b.adopt(copies[fired], copies)
		}
		p.setWord(b.find(name), copies[fired])
	}
}

func socketParams() []Param {
	return slices.DeleteFunc(Params(), func(p Param) bool { return !p.namesWeapon() })
}

// make adds a payload, and returns the name that it has been given.
func (b *builder) make(w weapon.Weapon, after string) string {
	const roomForANumber = 4
	stem := []rune(b.Plain.Name + "-" + after)
	stem = stem[:min(len(stem), maxNameLength-roomForANumber)]
	w.Name = string(stem)
	for n := 2; indexOf(b.weapons, w.Name) >= 0; n++ {
		w.Name = fmt.Sprintf("%s-%d", string(stem), n)
	}
	b.weapons = append(b.weapons, w)
	b.Made = append(b.Made, w.Name)
	return w.Name
}

// fill puts a card's payload in its socket, and turns the focus on that. If the socket is taken, the
// payload goes in the same socket of the weapon that is there.
func (b *builder) fill(card *Card) {
	s := card.socket
	payload := *b.find(cmp.Or(s.base, b.Focus))
	if s.base == b.Plain.Name {
		payload = b.Plain
	}
	plain := weapon.Weapon{Delay: defaultDelay}
	for _, p := range Params() {
		if s.base == "" && (p.Held || p.namesWeapon() || p.Name == "emit" || p.Name == "pool") {
			p.Copy(&payload, &plain)
		}
	}
	for i := range s.changes {
		s.changes[i].apply(&payload)
	}
	name := b.make(payload, card.Name)
	b.adopt(name, map[string]string{})

	carrier := b.Focus
	for range b.weapons { // Flags may have made a loop, which is refused later.
		if next := s.param.word(b.find(carrier)); slices.Contains(b.Made, next) {
			carrier = next
		}
	}
	s.param.setWord(b.find(carrier), name)
	b.Focus = name
}
