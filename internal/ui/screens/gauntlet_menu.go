package screens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/progress"
)

// A gauntletScreen offers the saved run, a new one and today's. It shows only the choices that wins have opened.
type gauntletScreen struct {
	dialog
	revision int // This is the save's, when the menu was made.
}

func showGauntlet(a *app) {
	a.store.Refresh()
	a.screens.push(&gauntletScreen{dialog: dialog{app: a}})
}

func (*gauntletScreen) name() string { return "gauntlet" }

func (s *gauntletScreen) enter() { s.open(s.makeMenu()) }

func (s *gauntletScreen) refresh() { s.show(s.makeMenu()) }

func (s *gauntletScreen) tick() {
	if s.revision != s.store.Revision() { // Another tab may have ended the run.
		s.refresh()
	}
	s.dialog.tick()
}

func (s *gauntletScreen) makeMenu() gui.Menu {
	const width = 290 // pixels
	s.revision = s.store.Revision()
	var rows []gui.Row
	if saved, err := progress.SavedRun(s.store); !errors.Is(err, progress.ErrNoRun) && s.gauntlets.AreKept() {
		rows = append(rows, s.continueRow(saved, err))
	}
	rows = append(rows, s.newRunRow(), s.dailyRow())
	if weapons := progress.StartingWeapons(s.store.Wins()); len(weapons) > 1 {
		rows = append(rows, s.weaponRow(weapons))
	}
	if top := max(s.store.TopTier(), s.gauntlets.Tier); top > 0 {
		rows = append(rows, s.tierRow(top))
	}
	if s.gauntlets.HasOwnFiles() {
		row := gui.Toggle("Your own files", &s.gauntlets.UsesOwnFiles, s.refresh)
		row.Help = "Your rooms, cards, enemies and flags join a new run. It then sets no record and opens nothing."
		rows = append(rows, row)
	}
	return gui.Menu{Heading: "The Gauntlet", Text: s.describeWins(), Rows: append(rows, s.backRow()), Back: s.screens.pop, Width: width}
}

// fixedValue returns a row's Value that does not change.
func fixedValue(ink draw.Color, text string) func(*draw.Label) {
	return func(label *draw.Label) { label.Ink(ink).Text(text) }
}

func (s *gauntletScreen) continueRow(saved progress.Entry, damage error) gui.Row {
	row := s.row("Continue", continueRun)
	if damage != nil {
		row.Value = fixedValue(draw.Flame, "damaged")
		row.Help = "The saved run cannot be read. Your wins and bests are safe."
		return row
	}
	row.Value = fixedValue(draw.Sky, fmt.Sprintf("room %d of %d", saved.Rooms+1, gauntlet.Length))
	row.Help = fmt.Sprintf("In the %s · %s · %s\n%s",
		level.Worlds()[saved.Rooms/level.RoomsInAWorld], countOf(len(saved.Cards), "card"), minutes(saved.Totals.Ticks), describeEntry(saved))
	return row
}

func (s *gauntletScreen) newRunRow() gui.Row {
	setup := gauntlet.Setup{Tier: s.gauntlets.Tier}
	outlook := describeReward("A win opens", progress.RewardFor(s.store, setup.Tier))
	if s.gauntlets.IsCustom(setup) {
		outlook = "With your own files, it sets no record."
	}
	return s.runRow("New run", cmp.Or(outlook, s.describeWins()), setup, s.newSetup)
}

func (s *gauntletScreen) dailyRow() gui.Row {
	return s.runRow("Today's run", "It is the same for everyone until midnight UTC.", todaysSetup(), todaysSetup)
}

// runRow returns a row that begins a run, and tells of the best among those like some setup.
func (s *gauntletScreen) runRow(title, outlook string, like gauntlet.Setup, setup func() gauntlet.Setup) gui.Row {
	row := gui.Row{Title: title, Choose: func() { askToBeginRun(s.app, setup()) }}
	own, assisted := s.store.RunBest(progress.BoardOf(like, false)), s.store.RunBest(progress.BoardOf(like, true))
	best, name := own.Best(assisted), "Best"
	if best != own {
		name = "Assisted best"
	}
	if best.Rooms == 0 {
		row.Help = "One life, fifteen rooms, and a knife that you build as you go.\n" + outlook
		return row
	}
	farthest := describeFarthest(best)
	row.Value = fixedValue(draw.Lime, "best: "+farthest)
	row.Help = fmt.Sprintf("%s: %s, and %s bullets at once.\n%s", name, farthest, s.Canvas.Label().Int(best.Bullets).String(), outlook)
	return row
}

func (s *gauntletScreen) weaponRow(weapons []string) gui.Row {
	chosen := &s.gauntlets.Weapon
	row := s.cyclingRow("Starting weapon", max(slices.Index(weapons, *chosen), 0), len(weapons), func(i int) { *chosen = weapons[i] })
	row.Value = fixedValue(draw.Sky, cmp.Or(*chosen, tuning.Stock().InHand))
	row.Help = "A new run's cards go on this weapon. The plain knife is always beside it."
	return row
}

func (s *gauntletScreen) tierRow(top int) gui.Row {
	tier := s.gauntlets.Tier
	row := s.cyclingRow("Tier", tier, top+1, func(i int) { s.gauntlets.Tier = i })
	row.Value = fixedValue(draw.Sky, strconv.Itoa(tier))
	row.Help = "This is the Gauntlet at its gentlest. Each tier has its own bests."
	if percent := 100 * float64(tier); tier > 0 {
		row.Help = fmt.Sprintf("There are %.0f%% more enemies, with %.0f%% more health.", percent*gauntlet.MorePerTier, percent*gauntlet.TougherPerTier)
	}
	return row
}

// cyclingRow returns a row that goes round some choices. Choosing it takes the next, as a finger has no other way.
func (s *gauntletScreen) cyclingRow(title string, chosen, choices int, set func(int)) gui.Row {
	adjust := func(way int) {
		set((chosen + way + choices) % choices)
		s.refresh()
	}
	return gui.Row{Title: title, Adjust: adjust, Choose: func() { adjust(1) }}
}

func (s *gauntletScreen) describeWins() string {
	if s.store.Wins() == 0 {
		return "You have not won a run yet."
	}
	return "You have won " + countOf(s.store.Wins(), "run") + "."
}
