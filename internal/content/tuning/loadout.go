package tuning

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A Loadout is the weapons and the actors as a player has them, to take from one level to the next.
type Loadout struct {
	Weapons  []weapon.Weapon // all, the enemies' too
	Actors   []actor.Type    // all; nil stands for the built-in ones
	InHand   string
	Owned    []string // by the player, besides the one in hand and what a level gives
	OwnCards Deck     // those that files add or change
	Builds   []Build  // of the weapons that have cards
}

// Stock returns the built-in weapons and actors, with the knife in hand.
func Stock() Loadout {
	return Loadout{Weapons: Builtin(), Actors: actor.Builtin(), InHand: builtin()[0].Name}
}

// Holding returns the loadout of a player who holds some of the weapons. It owns those
// that a level would not give back as they are: the ones that are tuned, fire a tuned one,
// or are another's burst.
func (l Loadout) Holding(held []string) Loadout {
	weapons := l.Weapons
	l.Owned = nil
	for _, w := range weapons {
		firesIt := func(other weapon.Weapon) bool { fired := other.Fires(); return slices.Contains(fired[:], w.Name) }
		if slices.Contains(held, w.Name) && (slices.ContainsFunc(weapon.Chain(w, weapons), isTuned) || slices.ContainsFunc(weapons, firesIt)) {
			l.Owned = append(l.Owned, w.Name)
		}
	}
	return l
}

// Issued is [Loadout.Holding] for weapons that nobody holds yet, such as a file's. The player
// has what the range would give, of these or of the built-in ones.
func (l Loadout) Issued() (Loadout, error) {
	var held []string
	bare := &world.Level{Size: physics.Vec{X: 10, Y: 10}, Start: physics.Vec{X: 5, Y: 5}, Arsenal: []string{world.AllWeapons}}
	for _, set := range []Loadout{Stock(), l} {
		bare.Actors = set.TunedActors()
		w, err := world.New(bare, world.Settings{Weapons: set.Weapons})
		if err != nil {
			return Loadout{}, err
		}
		for each := range w.Arsenal {
			held = append(held, each.Name)
		}
	}
	l.InHand = ""
	return l.Holding(held).Wielding(), nil
}

// Wielding returns the loadout with a weapon of the player's own in hand: the first of
// these that is owned, or else the one in hand, any that is owned, or the one in the player's row.
func (l Loadout) Wielding(preferred ...string) Loadout {
	for _, name := range slices.Concat(preferred, []string{l.InHand}, l.Owned) {
		if slices.Contains(l.Owned, name) {
			l.InHand = name
			return l
		}
	}
	l.InHand = cmp.Or(weaponOfPlayer(l.Actors), builtin()[0].Name)
	return l
}

// isTuned reports whether a weapon is other than a built-in one as it comes.
func isTuned(w weapon.Weapon) bool { return !slices.Contains(builtin(), w) }

// Tuned returns the names of the weapons and the actors that are changed or added. A card's payload counts as part of its weapon.
func (l Loadout) Tuned() (names []string) {
	made := l.made()
	for _, w := range l.Weapons {
		if isTuned(w) && !slices.Contains(made, w.Name) || len(l.BuildOf(w.Name).Made) > 0 {
			names = append(names, w.Name)
		}
	}
	for _, t := range l.TunedActors() {
		names = append(names, t.Name)
	}
	return names
}

// Portable returns the loadout as it is sent to another computer, and the patterns and pictures
// that must go with it. Each of those has a file name of its own, with no folder.
func (l Loadout) Portable() (Loadout, []weapon.Pattern, []actor.Picture) {
	var originals, patterns []weapon.Pattern
	l.Weapons = slices.Clone(l.Weapons)
	l.Builds = slices.Clone(l.Builds)
	rename := func(p *weapon.Pattern) {
		if !isPatternFile(p.Name) {
			return
		}
		if !slices.Contains(originals, *p) {
			originals = append(originals, *p)
			patterns = append(patterns, weapon.Pattern{Name: unusedFileName(p.Name, patterns), Text: p.Text})
		}
		*p = patterns[slices.Index(originals, *p)]
	}
	for i := range l.Weapons {
		rename(&l.Weapons[i].Pattern)
	}
	for i := range l.Builds {
		rename(&l.Builds[i].Plain.Pattern)
	}
	actors, pictures := portableActors(l.Actors)
	l.Actors = actors
	return l, patterns, pictures
}

func unusedFileName(file string, taken []weapon.Pattern) string {
	base := path.Base(strings.ReplaceAll(filepath.ToSlash(file), `\`, "/"))
	stem := strings.TrimSpace(strings.TrimSuffix(base, path.Ext(base)))
	name := stem + patternExtension
	for n := 2; slices.ContainsFunc(taken, func(p weapon.Pattern) bool { return strings.EqualFold(p.Name, name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, patternExtension)
	}
	return name
}

// PatternFile returns the bytes of a file that gives a pattern's text. They have a
// byte-order mark, which overrules any encoding that the text still declares.
func PatternFile(text string) []byte { return []byte("\uFEFF" + text) }

// WeaponFile returns the text of a weapon file that gives the loadout's weapons and their cards, the one in hand, and its actors.
func (l Loadout) WeaponFile() []byte {
	cards, plain := l.buildLines()
	text, params := []byte(newFileHeader+inHandLine(l.InHand)+cards), Params()
	for _, w := range plain {
		if keys := keysFor(params, &w, builtin()); len(keys) > 0 {
			text = append(text, newTable(&w, keys)...)
		}
	}
	return append(text, l.ActorTables()...)
}

// Untuned returns the weapons with every value put back to what is built in, or to what the
// -config files last gave. A weapon that neither has stays as it is.
func (f *Flags) Untuned(weapons []weapon.Weapon) []weapon.Weapon {
	return Carry(Carry(weapons, nil, builtin()), nil, f.filed)
}
