package tuning

import (
	"cmp"
	"errors"
	"flag"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/core/param"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// Flags is the tuning that a command line asks for. Its zero value asks for none.
type Flags struct {
	Weapon  string // -weapon as typed, or ""
	Configs Paths  // of the -config files, in the order that they apply
	NoFiles bool   // a pattern must be a built-in one or in From, as in a link

	From  fs.FS    // holds the weapon files and patterns; the default is [fileio.Disk]
	Added []string // names of weapons to begin as plain knives, after the files
	Owned []string // see [Loadout]

	settings  []setting         // in the order given, so that the last wins
	filed     []weapon.Weapon   // as the files last gave them, before the flags
	filedHand string            // the weapon that the files put in hand, or ""
	named     []string          // the files that they and the flags last named
	ofLevels  map[string]bool   // the weapons, and each actor.NAME, of the levels that the flags have been laid over
	kept      Loadout           // see [Keeping]
	piped     map[string][]byte // holds the -config files that can be read only once.
}

// A setting is a -set flag, a -card or a parameter's own flag, as typed.
type setting struct{ flag, text string }

const setFlag, configFlag, sweepFlag, cardFlag, newWeaponFlag = "set", "config", "sweep", "card", "new-weapon"

// Paths is a flag that may be given once for each of several files.
type Paths []string

// Set adds a path.
func (p *Paths) Set(path string) error {
	*p = append(*p, path)
	return nil
}

func (p *Paths) String() string { return strings.Join(*p, " ") }

// Slot names what a flag with a value sets. Of two with the same slot the later wins;
// others add up, as each -config does, and each -set or -sweep of another parameter. It is "" for
// a -card, which adds up even with itself.
func Slot(name, value string) string {
	switch name {
	case cardFlag:
		return ""
	case configFlag, newWeaponFlag:
		return name + " " + value
	case setFlag, sweepFlag:
		target, _, _ := strings.Cut(value, "=")
		dot := strings.LastIndex(target, ".") + 1
		return name + " " + fold(target[:dot]) + foldKey(target[dot:])
	}
	return name
}

// IsOfValue reports whether a [Slot] is that of a parameter's flag or of a -set.
func IsOfValue(slot string) bool {
	return strings.HasPrefix(slot, setFlag+" ") || slices.ContainsFunc(param.Table, func(row param.Row) bool { return row.Name == slot })
}

// NewFlags adds -weapon, -config, -set, -card, -new-weapon and a flag for each parameter to set.
// Their values are checked later, by [Flags.Resolve].
func NewFlags(set *flag.FlagSet) *Flags {
	f := NewFileFlags(set)
	set.StringVar(&f.Weapon, "weapon", "", "`name` of the weapon in hand, which the parameters' flags tune (default: a -config file's in-hand, or knife):\n"+suggest.List(namesOf(Builtin())))
	set.Func(cardFlag, "put the card of this `name` on the weapon in hand, or as weapon.name on another; may be repeated, and the order matters\n(runner cards lists them; example: -card fan -card seeker)", f.collect(cardFlag))
	set.Func(newWeaponFlag, "add a plain knife of this `name`, for -set to tune and a socket or -weapon to name; may be repeated", func(name string) error {
		f.Added = append(f.Added, fold(name))
		return nil
	})
	for _, p := range Params() {
		define := set.Func
		if p.takes == aSwitch {
			define = set.BoolFunc
		}
		define(p.Name, p.usage(), f.collect(p.Name))
	}
	return f
}

// NewFileFlags adds only -config and -set, for a command that has no weapon in hand.
func NewFileFlags(set *flag.FlagSet) *Flags {
	f := &Flags{}
	set.Var(&f.Configs, configFlag, "TOML `file` with a table for each weapon or actor to change or add; later files win over it, and so do flags")
	set.Func(setFlag, "tune any weapon with `weapon.param=value`, or an actor with actor.name.key=value; may be repeated\n(examples: -set spear.speed=30, -set actor.player.speed=14)", f.collect(setFlag))
	return f
}

func (f *Flags) collect(flag string) func(string) error {
	return func(text string) error {
		f.settings = append(f.settings, setting{flag, text})
		return nil
	}
}

// Given reports whether the command line had any of these flags.
func (f *Flags) Given() bool {
	return f.Weapon != "" || len(f.Configs)+len(f.settings)+len(f.Added)+len(f.Owned) > 0
}

// SetPattern is the flag -pattern.
func (f *Flags) SetPattern(file string) {
	f.settings = append(f.settings, setting{"pattern", asPath(file)})
}

// ForHand returns a flag, such as "-speed", that tunes whichever weapon is in hand,
// or "" if there is none.
func (f *Flags) ForHand() string {
	for _, s := range f.settings {
		if s.flag != setFlag && (s.flag != cardFlag || !strings.Contains(s.text, ".")) {
			return "-" + s.flag
		}
	}
	return ""
}

// Resolve returns the weapons in force and the name of the one in hand. Each
// call reads the -config files again. The error is a [*FlagError], or has a line
// for each of a file's mistakes and wraps a [*FileError] for each.
func (f *Flags) Resolve() (weapons []weapon.Weapon, inHand string, err error) {
	return f.Apply(builtin(), builtin()[0].Name)
}

// Apply is [Flags.Over] for just some weapons and the one in hand.
func (f *Flags) Apply(weapons []weapon.Weapon, inHand string) ([]weapon.Weapon, string, error) {
	l, err := f.Over(Loadout{Weapons: weapons, InHand: inHand})
	return l.Weapons, l.InHand, err
}

// Over is [Flags.Resolve] on top of another loadout than the built-in one, such as a level's or a
// replay's, which it leaves as it is. A flag may name a weapon or an actor that only a level
// has. In later levels that lack it, the flag is passed over.
func (f *Flags) Over(base Loadout) (Loadout, error) {
	a := f.arsenalOf(base)
	filed, inHand, err := f.tune(a, base.InHand)
	f.named = a.named // a bad one too, so that fixing it is noticed
	if err == nil {
		err = a.check()
	}
	if err != nil {
		return Loadout{}, err
	}
	f.filed = filed
	f.noteNames(base)
	l := Loadout{Weapons: a.weapons, Actors: a.actors, InHand: inHand, Owned: slices.Concat(base.Owned, f.Owned), OwnCards: a.deck, Builds: a.builds}
	return l.WithoutUnusedPayloads(), nil // A later flag may have emptied a card's socket.
}

func (f *Flags) noteNames(level Loadout) {
	if f.ofLevels == nil {
		f.ofLevels = map[string]bool{}
	}
	for i := range level.Weapons {
		f.ofLevels[level.Weapons[i].Name] = true
	}
	for i := range level.Actors {
		f.ofLevels[actorKey+"."+level.Actors[i].Name] = true
	}
}

// isElsewhere reports whether a weapon is missing only because it belongs to another level.
func (f *Flags) isElsewhere(a *arsenal, name string) bool {
	return indexOf(a.weapons, name) < 0 && f.ofLevels[name]
}

func (f *Flags) arsenalOf(base Loadout) *arsenal {
	if base.Actors == nil {
		base.Actors = actor.Builtin()
	}
	return &arsenal{weapons: slices.Clone(base.Weapons), actors: base.Actors, deck: base.OwnCards, builds: base.Builds, noFiles: f.NoFiles, from: f.from()}
}

func (f *Flags) from() fs.FS { return cmp.Or(f.From, fileio.Disk) }

// HasPipedConfig reports whether a -config file is a pipe or a device.
func (f *Flags) HasPipedConfig() bool {
	return slices.ContainsFunc(f.Configs, func(path string) bool { return fileio.IsSpecial(f.from(), path) })
}

// tune applies the files and then the flags. It returns the weapons as the files left them before
// any card, and the one in hand.
func (f *Flags) tune(a *arsenal, usual string) (filed []weapon.Weapon, inHand string, err error) {
	assignments, err := f.assignments()
	if err != nil {
		return nil, "", err
	}
	if err := a.applyKept(f.kept); err != nil {
		return nil, "", err
	}
	if err := a.applyFiles(f); err != nil {
		return nil, "", err
	}
	filed = slices.Clone(plainWeapons(a.weapons, a.builds))
	inHand = f.hand(a, usual)
	if err := a.add(f.Added); err != nil {
		return nil, "", err
	}
	ofPlayer, mistakes := a.applyActors(f.actorSettings(a.actors))
	if len(mistakes) > 0 {
		return nil, "", errors.Join(mistakes...)
	}
	inHand = cmp.Or(fold(f.Weapon), ofPlayer, inHand)
	if indexOf(a.weapons, inHand) < 0 && !f.isElsewhere(a, inHand) {
		return nil, "", flagError("-weapon", ": "+a.unknownWeaponOrPayload(inHand))
	}
	for _, name := range f.Owned {
		if indexOf(a.weapons, name) < 0 {
			return nil, "", flagError("-own", ": "+a.unknownWeapon(name))
		}
	}
	for _, s := range assignments {
		if s.flag != "-"+setFlag && s.weapon == "" {
			s.weapon = inHand
		}
		if f.isElsewhere(a, s.weapon) {
			continue
		}
		if err := a.assign(s); err != nil {
			return nil, "", err
		}
	}
	if f.isElsewhere(a, inHand) {
		inHand = usual
	}
	return filed, inHand, nil
}

// readConfig reads a -config file anew, unless it is a pipe, which would be empty or block.
func (f *Flags) readConfig(path string) ([]byte, error) {
	if data, known := f.piped[path]; known {
		return data, nil
	}
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("this is a zip; unpack it and name its .toml file, or give it to -level if it has a map")}
	}
	data, err := fileio.Read(f.from(), path)
	if err == nil && fileio.IsSpecial(f.from(), path) {
		if f.piped == nil {
			f.piped = map[string][]byte{}
		}
		f.piped[path] = data
	}
	return data, err
}

// An assignment is a card, or a setting whose parameter and value are good.
type assignment struct {
	flag, weapon, value string
	param               Param
}

func (a *arsenal) assign(s assignment) error {
	switch i := indexOf(a.weapons, s.weapon); {
	case i >= 0 && s.flag == "-"+cardFlag:
		return a.addCard(s.weapon, s.value, change{flag: s.flag})
	case i >= 0:
		return a.set(&a.weapons[i], s.param, s.value, change{flag: s.flag})
	case s.flag != "-"+cardFlag && actor.Find(a.actors, s.weapon) != nil:
		return flagError(s.flag, ": "+s.weapon+" is an actor; write actor."+s.weapon+"."+s.param.Name)
	}
	return flagError(s.flag, ": "+a.unknownWeaponOrPayload(s.weapon))
}

func (f *Flags) assignments() ([]assignment, error) {
	var all []assignment
	params := Params()
	for _, s := range f.settings {
		if _, isAboutAnActor := s.ofActor(); isAboutAnActor {
			continue
		}
		a := assignment{flag: "-" + s.flag, value: s.text}
		if s.flag == cardFlag {
			a.weapon, a.value = splitCard(s.text)
			all = append(all, a)
			continue
		}
		key, subject := s.flag, " "
		if s.flag == setFlag {
			target, value, found := strings.Cut(s.text, "=")
			dot := strings.LastIndex(target, ".")
			if !found || dot < 0 {
				return nil, flagError(a.flag, " is "+suggest.Quote(s.text)+"; write weapon.param=value, such as spear.speed=30, or actor.name.key=value")
			}
			a.weapon = fold(target[:dot])
			key = target[dot+1:]
			a.value = value
			subject = " " + unquoted(target) + " "
		}
		var err error
		if a.param, err = findParam(params, key); err != nil {
			return nil, flagError(a.flag, ": "+err.Error())
		}
		if err := a.param.set(&weapon.Weapon{}, a.value); err != nil {
			return nil, flagError(a.flag, subject+err.Error())
		}
		all = append(all, a)
	}
	return all, nil
}
