package tuning

import (
	"errors"
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
	"kniferunner/world"
)

// Check returns the mistakes in one weapon file by itself, each a [*FileError], in the
// order of their lines.
func (f *Flags) Check(path string) []error {
	a := f.arsenalOf(Stock())
	mistakes := a.applyFile(f, path)
	if err := a.check(); err != nil {
		mistakes = append(mistakes, err)
		sortByLine(mistakes)
	}
	return mistakes
}

// Warnings returns what is allowed in the files and flags, but was probably not meant: those
// of [Flags.MistypedTables], and each value that can have no effect.
func (f *Flags) Warnings() []error { return f.WarningsOver(Stock()) }

// WarningsOver is [Flags.Warnings] for what [Flags.Over] gives.
func (f *Flags) WarningsOver(base Loadout) []error {
	warnings := f.MistypedTables(base)
	a := f.arsenalOf(base)
	if _, inHand, err := f.tune(a, base.InHand); err == nil { // Resolve reports any mistake.
		warnings = append(warnings, a.inertChanges(append([]string{inHand}, f.Owned...))...)
	}
	return warnings
}

// MistypedTables warns of each table in the -config files that makes a new weapon only
// because its name is mistyped.
func (f *Flags) MistypedTables(base Loadout) []error {
	var warnings []error
	known := namesOf(base.Weapons)
	for _, path := range f.Configs {
		data, err := f.readConfig(path)
		if err != nil {
			continue // Check reports it
		}
		earlier := known
		for _, t := range parseDocument(path, data).tables {
			_, hasBase := t.entry(baseKey)
			_, hasKind := t.entry("kind")
			known = append(known, t.name)
			if hasBase || hasKind || slices.Contains(earlier, t.name) {
				continue
			}
			if near, ok := suggest.Nearest(t.name, earlier); ok {
				warnings = append(warnings, &FileError{path, t.line,
					fmt.Sprintf("%s is a new weapon that starts as a %s; did you mean [%s], or base = %q?", t.name, defaultKind, near, near)})
			}
		}
	}
	return warnings
}

// Validate returns an error unless the weapons can be played: every value is in
// its range, and the world accepts them together. It is for weapons that did
// not come from [Flags], such as a replay's, a sweep's or a slider's.
func Validate(weapons []weapon.Weapon) error {
	params := Params()
	for i := range weapons {
		w := &weapons[i]
		for _, p := range params {
			if err := p.set(&weapon.Weapon{}, p.Text(w)); err != nil {
				return fmt.Errorf("%s.%s %w", unquoted(w.Name), p.Name, err)
			}
		}
	}
	return CheckTogether(weapons)
}

// IsStockPattern reports whether a weapon is a built-in one with a pattern, unchanged.
// Those are the enemies', known to be good, and slow to rehearse or measure.
func IsStockPattern(w weapon.Weapon) bool {
	return w.Pattern.Text != "" && slices.Contains(builtin(), w)
}

// CheckTogether is [world.Settings.CheckWeapons], which takes stock patterns on trust.
func CheckTogether(weapons []weapon.Weapon) error { return checkTogether(weapons, nil) }

func checkTogether(weapons []weapon.Weapon, own map[string]bullet.Manufacturer) error {
	weapons = slices.Clone(weapons)
	for i := range weapons {
		if w := &weapons[i]; IsStockPattern(*w) {
			w.Pattern = weapon.Pattern{}
		}
	}
	return world.Settings{Weapons: weapons, Kinds: own}.CheckWeapons()
}

// check asks the world whether it can play the weapons together, and gives a
// refusal the place of the change that is most to blame.
func (a *arsenal) check() error {
	err := checkTogether(a.weapons, a.own)
	refusal, ok := errors.AsType[*world.WeaponError](err)
	if !ok || len(a.changes) == 0 {
		return err
	}
	culprit, most := change{}, 0
	loop := a.loopLinks(refusal.Weapon)
	for _, c := range a.changes {
		if n := a.blame(c, refusal, loop); n >= most { // of equals, the last had the last word
			culprit = c
			most = n
		}
	}
	if loop != nil {
		return culprit.fail(fmt.Sprintf("%v; set the %s of one to %q", err, refusal.Param, noWeapon))
	}
	return culprit.fail(err.Error())
}

// blame ranks a change as the cause of a refusal. The world may well name a
// weapon that the user never touched: another link of a loop, or the pool that
// took the total past the limit.
func (a *arsenal) blame(c change, refusal *world.WeaponError, loop []string) int {
	const (
		unrelated = iota
		sizesAPool
		sameWeapon
		sizesItsPool
		direct
	)
	sizes := slices.Contains([]string{"pool", "count", "delay", "reload", "lifetime", "cling", "impact", "on-expire", "on-kill", "on-catch", "trail", "pattern"}, c.param)
	switch same := c.weapon == refusal.Weapon; {
	case same && c.param == refusal.Param, slices.Contains(loop, c.weapon+"."+c.param):
		return direct
	case same && sizes:
		return sizesItsPool
	case same:
		return sameWeapon
	case sizes:
		return sizesAPool
	}
	return unrelated
}

// loopLinks returns the parameters, as weapon.param, that are part of a loop through a weapon.
func (a *arsenal) loopLinks(name string) (links []string) {
	// Only the weapons that it leads to can be in the loop, and of those only the ones that lead back.
	reached := weapon.Chain(a.weapons[indexOf(a.weapons, name)], a.weapons)
	firers := map[string][]string{}
	for _, w := range reached {
		for _, fired := range w.Fires() {
			firers[fired] = append(firers[fired], w.Name)
		}
	}
	leadsBack := map[string]bool{}
	var mark func(string)
	mark = func(name string) {
		if leadsBack[name] {
			return
		}
		leadsBack[name] = true
		for _, firer := range firers[name] {
			mark(firer)
		}
	}
	mark(name)
	params := socketParams()
	for _, w := range reached {
		for _, p := range params {
			if leadsBack[p.word(&w)] {
				links = append(links, w.Name+"."+p.Name)
			}
		}
	}
	return links
}
