package main

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A survey is the work of runner weapons: some rows, and how to measure them.
type survey struct {
	weapons  []weapon.Weapon // all that are in force
	grid     tuning.Grid
	goal     *goal // nil with no -solve
	options  measure.Options
	showsAim bool
	plotPath string
	rows     []weaponRow
}

// choose makes a row of each weapon in a list with commas. If that is empty, a matrix has the
// player's weapons, and a table all but the stock patterns.
func (s *survey) choose(only string) (err error) {
	var all, names []string
	for _, w := range s.weapons {
		all = append(all, w.Name)
		if !tuning.IsStockPattern(w) {
			names = append(names, w.Name)
		}
	}
	if only != "" {
		names = strings.Split(only, ",")
	} else if s.isMatrix() {
		names, err = s.playersWeapons()
	}
	for _, name := range names {
		folded := strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(all, folded) {
			return usagef("-only: there is no weapon %s; %s", suggest.Quote(name), suggest.Fix(name, all))
		}
		s.rows = append(s.rows, newWeaponRow(chainOf(folded, s.weapons)))
	}
	return err
}

// playersWeapons names those that the range would give.
func (s *survey) playersWeapons() (names []string, err error) {
	bare := &world.Level{Size: physics.Vec{X: 10, Y: 10}, Start: physics.Vec{X: 5, Y: 5}, Arsenal: []string{world.AllWeapons}, Actors: s.options.Actors}
	w, err := world.New(bare, world.Settings{Weapons: s.weapons})
	if err != nil {
		return nil, err
	}
	for each := range w.Arsenal {
		names = append(names, each.Name)
	}
	return names, nil
}

// sweep makes a row of one weapon for each point of the grid.
func (s *survey) sweep(inHand string, tunes *tuning.Flags) error {
	const label = "checking the grid"
	show, finish := showProgress(label)
	defer finish()
	log, name := newProgressLog(), s.measuredFor(inHand, tunes)
	err := s.grid.Visit(s.weapons, inHand, func(at tuning.Point) error {
		share := float64(len(s.rows)) / s.grid.Rows()
		show(share)
		log.note(label, share)
		row := newWeaponRow(chainOf(name, at.Weapons))
		for i, each := range s.grid {
			row.vary(each.Subject, at.Swept[i])
		}
		if err := tuning.CheckTogether(at.Weapons); err != nil {
			return usagef("-sweep: at%s, %v", strings.TrimPrefix(row.label, name), err)
		}
		s.rows = append(s.rows, row)
		return nil
	})
	if err != nil {
		return err
	}
	for _, each := range s.grid {
		if each.Weapon != "" && !s.fires(each.Weapon) {
			return neverFires("-sweep", s.rows[0].chain, each.Weapon)
		}
	}
	return nil
}

// subjects returns the parameters that differ from those in force.
func (s *survey) subjects() (subjects []tuning.Subject) {
	if s.goal != nil {
		return []tuning.Subject{s.goal.span.Subject}
	}
	for _, each := range s.grid {
		subjects = append(subjects, each.Subject)
	}
	return subjects
}

// measuredFor names the weapon to measure while the subjects vary. That is the one in hand,
// unless nobody chose it and it has nothing to do with them.
func (s *survey) measuredFor(inHand string, tunes *tuning.Flags) string {
	subjects, chain := s.subjects(), chainOf(inHand, s.weapons)
	chosen := tunes.Weapon != "" || tunes.ForHand() != ""
	if chosen || slices.ContainsFunc(subjects, func(each tuning.Subject) bool { return each.Weapon == "" || hasWeapon(chain, each.Weapon) }) {
		return inHand
	}
	return subjects[0].Weapon
}

// neverFires refuses to vary a weapon that is not in the measured one's chain. It names the payloads, as cards rename those.
func neverFires(flag string, chain []weapon.Weapon, varied string) error {
	fix := "give -weapon " + varied + ", or a weapon that fires it"
	if len(chain) > 1 {
		var payloads []string
		for _, w := range chain[1:] {
			payloads = append(payloads, w.Name)
		}
		fix = "vary its payload " + suggest.List(payloads) + ", or give -weapon " + varied
	}
	return usagef("%s: %s is measured, and it never fires %s; %s", flag, chain[0].Name, varied, fix)
}

// chainOf returns the named weapon, and then all that it sets off.
func chainOf(name string, weapons []weapon.Weapon) []weapon.Weapon {
	i := slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })
	return weapon.Chain(weapons[i], weapons)
}

func hasWeapon(weapons []weapon.Weapon, name string) bool {
	return slices.ContainsFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })
}

// fires reports whether one of the rows is the named weapon, or sets it off.
func (s *survey) fires(name string) bool {
	return slices.ContainsFunc(s.rows, func(r weaponRow) bool { return hasWeapon(r.chain, name) })
}

func (s *survey) hasTarget() bool { return len(s.options.Targets) > 0 }

func (s *survey) isMatrix() bool { return len(s.options.Targets) > 1 }

// measure fills in each row's figures and hands it on. It does so at once, as one can take
// minutes, except in a matrix, whose marks depend on all rows. If there is a path, it then
// draws the plot.
func (s *survey) measure(done func(*weaponRow) error) error {
	chains := make([][]weapon.Weapon, len(s.rows))
	for i := range s.rows {
		chains[i] = s.rows[i].chain
	}
	batch := measure.StartBatch(chains, s.options, s.plotPath != "" && !s.plotsHeat())
	defer batch.Stop()
	log, handed := newProgressLog(), 0
	for i := range s.rows {
		if err := s.awaitRow(i, batch, log); err != nil {
			return err
		}
		if s.isMatrix() {
			if i < len(s.rows)-1 {
				continue
			}
			s.rank()
		}
		for ; handed <= i; handed++ {
			if err := done(&s.rows[handed]); err != nil {
				return err
			}
		}
	}
	if s.plotPath == "" {
		return nil
	}
	return fileio.Write(s.plotPath, s.plot())
}

func (s *survey) awaitRow(i int, batch *measure.Batch, log *progressLog) error {
	r := &s.rows[i]
	label := fmt.Sprintf("%s, %d of %d", r.label, i+1, len(s.rows))
	show, finish := showProgress(label)
	defer finish()
	f, err := batch.Await(i, func(share float64) {
		show(share)
		log.note(label, (float64(i)+share)/float64(len(s.rows)))
	})
	if err != nil {
		return err
	}
	r.fill(f, s.showsAim)
	r.paths = f.Paths
	return nil
}
