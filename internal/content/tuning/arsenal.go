package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"kniferunner/assets"
	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/internal/fileio"
	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// What a new weapon has where neither its table nor its kind says otherwise.
const (
	defaultKind    = "knife"
	defaultDelay   = 200 * time.Millisecond
	defaultRebound = 0.5
	defaultSprite  = "orb" // for a kind with no picture of its own name
)

// Builtin returns a new copy of the weapons in assets/weapons.toml, in that
// file's order. The knife is first.
func Builtin() []weapon.Weapon { return slices.Clone(builtin()) }

var builtin = sync.OnceValue(func() []weapon.Weapon {
	var a arsenal
	if mistakes := a.applyTables(parseDocument("assets/weapons.toml", assets.Weapons())); len(mistakes) > 0 {
		panic("tuning: the embedded weapons are broken:\n" + errors.Join(mistakes...).Error())
	}
	return a.weapons
})

// Load returns the built-in weapons with some files applied to them in order. The files
// may also name a caller's own kinds of bullet. The error is as that of [Flags.Resolve].
func Load(own map[string]bullet.Manufacturer, paths ...string) ([]weapon.Weapon, error) {
	a := arsenal{from: fileio.Disk, weapons: Builtin(), own: own}
	if err := a.applyFiles(&Flags{Configs: paths}); err != nil {
		return nil, err
	}
	for i := range a.weapons {
		// A file's weapon began with its kind's flight, so a zero that it has now is meant.
		_, a.weapons[i].Explicit = own[a.weapons[i].Kind]
	}
	if err := a.check(); err != nil {
		return nil, err
	}
	return a.weapons, nil
}

// An arsenal is a list of weapons, with the actors that hold them, that is being tuned, layer upon layer. It
// remembers where each change came from, to say so if the result cannot be played.
type arsenal struct {
	weapons []weapon.Weapon
	inHand  string // as the latest file to name one says, or ""
	changes []change
	bases   []string                       // name the weapons that others have been copied from.
	own     map[string]bullet.Manufacturer // kinds of bullet besides the usual

	actors    []actor.Type // Nil stands for the built-in ones.
	deck      Deck         // It has the cards that files have given.
	builds    []Build
	coming    []string // These name the weapons of later files and flags, which an actor may hold.
	patterned int      // This counts towards mostPatterned.
	pictured  int      // This counts towards mostPictured.

	from    fs.FS
	named   []string // the files that changes have named
	noFiles bool     // a pattern must be a built-in one, or in from
}

// A change is the setting of one parameter by a flag or by a line of a file.
type change struct {
	weapon, param string
	flag          string // or
	path          string
	line          int
	isCard        bool // It is a card on the weapon, and has no param.
}

func (c change) fail(cause string) error {
	if c.flag != "" {
		return flagError(c.flag, ": "+cause)
	}
	return &FileError{c.path, c.line, cause}
}

func (a *arsenal) kinds() map[string]bullet.Manufacturer {
	kinds := bullet.Kinds()
	maps.Copy(kinds, a.own)
	return kinds
}

// newWeapon returns a weapon with the numbers of a kind of bullet.
func newWeapon(params []Param, name, kind string) weapon.Weapon {
	return weaponFrom(bullet.Kinds()[kind], params, name, kind)
}

func weaponFrom(m bullet.Manufacturer, params []Param, name, kind string) weapon.Weapon {
	w := weapon.Weapon{
		Name: name, Kind: kind, Sprite: defaultSprite, Size: m.Shape.Size().X,
		Delay: defaultDelay, Count: 1, Angle: m.Flight.Angle, WhenFull: string(bullet.Grow),
	}
	param.CopyFlight(&w, &m.Flight)
	if w.Bounces == 0 && w.Rebound == 0 {
		w.Rebound = defaultRebound
	}
	if sprite, _ := findParam(params, "sprite"); slices.Contains(sprite.Choices, kind) {
		w.Sprite = kind
	}
	return w
}

// add begins a plain knife under each name that is not yet a weapon's.
func (a *arsenal) add(names []string) error {
	if len(names) > maxWeapons {
		return flagError("-"+newWeaponFlag, fmt.Sprintf(" is given %d times; the most is %d", len(names), maxWeapons))
	}
	params := Params()
	for _, name := range names {
		if err := checkName(name); err != nil {
			return flagError("-"+newWeaponFlag, ": "+err.Error())
		}
		if indexOf(a.weapons, name) < 0 {
			a.weapons = append(a.weapons, newWeapon(params, name, defaultKind))
		}
	}
	return nil
}

// applyFiles applies the -config files in order, and stops at the first that has mistakes.
func (a *arsenal) applyFiles(f *Flags) error {
	a.coming = f.laterWeapons()
	for _, path := range f.Configs {
		if mistakes := a.applyFile(f, path); len(mistakes) > 0 {
			return errors.Join(mistakes...)
		}
	}
	return nil
}

// laterWeapons names those that come after the first -config file.
func (f *Flags) laterWeapons() []string {
	names := slices.Clone(f.Added)
	for _, path := range f.Configs[min(1, len(f.Configs)):] {
		data, _ := f.readConfig(path) // Its own turn reports any error.
		for _, t := range parseDocument(path, data).tables {
			names = append(names, t.name)
		}
	}
	return names
}

func (a *arsenal) applyFile(f *Flags, path string) []error {
	data, err := f.readConfig(path)
	if err != nil {
		return []error{&FileError{Path: path, Cause: errors.Unwrap(err).Error()}}
	}
	return a.apply(parseWith(paramsWith(a.kinds()), path, data))
}

// apply lays a file over the weapons and the actors, and returns all the file's mistakes.
func (a *arsenal) apply(d *document) []error {
	a.applyTables(d)
	a.takeBuilds(d)
	sortByLine(d.mistakes)
	return d.mistakes
}

// applyTables is all of that which needs no built-in card, so the built-in files are read with it.
func (a *arsenal) applyTables(d *document) []error {
	for _, t := range d.tables {
		if indexOf(a.weapons, t.name) < 0 {
			kind := defaultKind
			if e, ok := t.entry("kind"); ok {
				kind = fold(e.value)
			}
			a.weapons = append(a.weapons, weaponFrom(a.kinds()[kind], d.params, t.name, kind))
		}
		a.changes = append(a.changes, change{weapon: t.name, path: d.path, line: t.line})
	}
	done := map[*table]bool{}
	for _, t := range d.tables {
		a.applyTable(d, t, done, nil)
	}
	inHand, mistakes := a.applyActors(d.actors)
	d.mistakes = append(d.mistakes, mistakes...)
	a.inHand = cmp.Or(inHand, a.inHand)
	a.takeInHand(d)
	a.takeCards(d)
	return d.mistakes
}

// applyTable applies t once, after the table of its base. Heirs are the weapons
// that wait for it.
func (a *arsenal) applyTable(d *document, t *table, done map[*table]bool, heirs []string) {
	if done[t] {
		return
	}
	done[t] = true
	w := &a.weapons[indexOf(a.weapons, t.name)]
	if e, ok := t.entry(baseKey); ok {
		heirs = append(heirs, t.name)
		base := fold(e.value)
		if loop := slices.Index(heirs, base); loop >= 0 {
			d.fail(e.line, "the bases go round in a loop (%s -> %s); remove one of them", strings.Join(heirs[loop:], " -> "), base)
		} else if i := indexOf(a.weapons, base); i < 0 {
			d.fail(e.line, "%s.base: %s", t.name, a.unknownWeapon(e.value))
		} else {
			if parent := d.byName[base]; parent != nil {
				a.applyTable(d, parent, done, heirs)
			}
			*w = a.weapons[i]
			w.Name = t.name
			a.bases = append(a.bases, base)
		}
	}
	for _, e := range t.entries {
		if e.key == baseKey {
			continue
		}
		p, _ := findParam(d.params, e.key) // an entry holds only a good key and value
		if err := a.set(w, p, e.value, change{path: d.path, line: e.line}); err != nil {
			d.mistakes = append(d.mistakes, err)
		}
	}
}

// set makes one change, whose value is known to be a good one unless it names a
// weapon or a pattern.
func (a *arsenal) set(w *weapon.Weapon, p Param, value string, c change) error {
	c.weapon = w.Name
	c.param = p.Name
	if name := fold(value); p.namesWeapon() && name != "" && name != noWeapon && indexOf(a.weapons, name) < 0 {
		return c.fail(fmt.Sprintf("%s.%s: %s", w.Name, p.Name, a.unknownWeapon(value)))
	}
	a.changes = append(a.changes, c)
	if err := p.set(w, value); err != nil || p.takes != aPattern {
		return err
	}
	return a.readPattern(w, c)
}

// addCard puts a card on a weapon.
func (a *arsenal) addCard(name, card string, c change) error {
	if i := slices.IndexFunc(a.builds, func(b Build) bool { return slices.Contains(b.Made, name) }); i >= 0 {
		return c.fail(fmt.Sprintf("%s is a payload that the cards of %s have made; put the card on %[2]s, after a socket card", name, a.builds[i].Plain.Name))
	}
	l, err := Loadout{Weapons: a.weapons, InHand: name, OwnCards: a.deck, Builds: a.builds}.withCard(card)
	if err != nil {
		return c.fail(err.Error())
	}
	a.weapons = l.Weapons
	a.builds = l.Builds
	c.weapon = name
	c.isCard = true
	a.changes = append(a.changes, c)
	return nil
}
