package screens

import (
	"fmt"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/address"
	"kniferunner/internal/ui/exchange"
)

// settleTicks is how long the range's weapons must rest before they are saved.
const settleTicks = 20

// A kit is the weapons that go with the player from level to level. Those of a link or a
// command line become the player's own, and so are saved, only once they are changed here.
type kit struct {
	tuning.Loadout
	own    bool
	stored string // the tuning in the save that they were made from, or ""
}

// A rangeState is what must change for the range's weapons to be worth keeping again.
type rangeState struct {
	retunes int
	inHand  string
}

// openKit takes up the saved weapons, unless the flags give others or ask for a run that can
// be repeated.
func (g *Game) openKit() {
	f, stored := g.Flags, g.Store.Tuning()
	if g.kit.Loadout = tuning.Stock(); f.Tuning.Given() {
		if l, err := f.Loadout(); err == nil { // otherwise they are a replay's, or the first run will say
			g.kit.Loadout = l
		}
	}
	if stored == "" || f.Driven() || f.Given("screenshot") {
		return
	}
	switch l, err := address.Decode(stored); {
	case err != nil:
		g.tell("Your tuned weapons cannot be played, and stay in the save as they are: %v", err)
	case !f.Tuning.Given():
		f.Equip(l)
		g.kit = kit{l, true, stored}
		g.tell("You have your tuned %s, so no records are kept. Reset under \"%s\".", tunedNames(l), rowFiles)
	case storedForm(g.kit.Loadout) == stored:
		g.kit.own, g.kit.stored = true, stored
	default:
		g.tell("These weapons come from %s. Your tuned %s is kept under \"%s\".", exchange.Origin, tunedNames(l), rowFiles)
	}
}

// beginAsAsked starts the level that the flags ask for, without the saved weapons if it
// cannot be played with them.
func (g *Game) beginAsAsked() error {
	err := g.begin("")
	if err == nil || !g.kit.own || g.Flags.Tuning.Given() {
		return err
	}
	g.kit, g.news = kit{Loadout: tuning.Stock()}, nil
	g.Flags.Equip(g.kit.Loadout)
	g.tell("Your tuned weapons cannot be played here, and are kept under \"%s\": %v", rowFiles, err)
	return g.begin("")
}

// followTuning keeps the range's weapons soon after they change, as a page may be closed at
// any moment.
func (g *Game) followTuning() {
	s := g.session
	if s == nil || s.bench == nil {
		return
	}
	if s.rested++; s.run.Retunes() != s.seenRetunes {
		s.seenRetunes, s.rested = s.run.Retunes(), 0
	}
	if s.rested == settleTicks && s.seenRetunes != s.kept.retunes {
		g.keepWeapons()
	}
}

// keepWeapons takes the range's weapons as they are now into the kit.
func (g *Game) keepWeapons() {
	s := g.session
	if s == nil || s.bench == nil {
		return
	}
	now := rangeState{s.run.Retunes(), s.run.World().InHand().Name}
	if now == s.kept {
		return
	}
	changed, l := now.retunes != s.kept.retunes, s.run.Loadout().Wielding(now.inHand, g.kit.InHand)
	if s.kept = now; !changed && (s.run.Driven() || len(l.Tuned()) == 0) {
		return
	}
	g.Flags.Carry(l, s.run)
	if g.kit.Loadout = l; changed || g.kit.own && storedForm(l) != g.kit.stored {
		g.storeKit()
	}
}

// rearm replaces the kit, and with it the flags that tune, and then starts a level unless
// that is nil. If it cannot start, nothing changes. In the range, Undo takes it back.
func (g *Game) rearm(l tuning.Loadout, begin func() error) error {
	before, left := g.loadout(), g.session
	if err := g.replaceKit(l, begin); err != nil {
		return err
	}
	if now := g.session; left != nil && left.bench != nil && now.bench != nil {
		now.bench.Continue(left.bench)
		now.bench.NoteRearming(before)
	}
	return nil
}

// replaceKit is [Game.rearm] with no undo. The weapons that it replaces become earlier ones,
// wherever they came from.
func (g *Game) replaceKit(l tuning.Loadout, begin func() error) error {
	g.keepWeapons()
	configs, replaced := g.Flags.Tuning.Configs, g.tunedForm()
	undo := g.Flags.Equip(l)
	if begin != nil {
		if err := begin(); err != nil {
			undo()
			return err
		}
	}
	if len(configs) > 0 {
		g.tell("The game no longer follows %s.", baseNames(configs))
	}
	if replaced != "" && replaced != storedForm(l) {
		g.Store.ShelveTuning(replaced)
		g.tellOfShelved(replaced)
	}
	g.kit = kit{Loadout: l, stored: replaced}
	g.storeKit()
	return nil
}

// storeKit saves the kit, and tells of any other weapons that make way for it.
func (g *Game) storeKit() {
	text := storedForm(g.kit.Loadout)
	if shelved := g.Store.SetTuning(g.kit.stored, text); shelved != "" {
		g.tellOfShelved(shelved)
	}
	g.kit.own = true
	g.kit.stored = text
	if !g.Store.Failing() { // Otherwise a link is all that brings its weapons back.
		g.port.ForgetLoadout()
	}
}

// tunedForm returns the weapons that the player has now, as the save would have them.
func (g *Game) tunedForm() string {
	l := g.loadout()
	return storedForm(l.Wielding(l.InHand, g.kit.InHand))
}

// storedForm returns a loadout as the save has it, which is "" if nothing is tuned.
func storedForm(l tuning.Loadout) string {
	if len(l.Tuned()) == 0 {
		return ""
	}
	return address.Encode(l)
}

// longestName bounds what is said of weapons in a line, in characters.
const longestName = 44

// tunedNames returns something like "spear and wasp", or "" if nothing is tuned.
func tunedNames(l tuning.Loadout) string {
	names := l.Tuned()
	switch len(names) {
	case 0:
		return ""
	case 1:
		return shorten(names[0], longestName/2)
	case 2:
		return shorten(names[0]+" and "+names[1], longestName/2)
	}
	return fmt.Sprintf("%s and %d more", shorten(names[0], longestName/2), len(names)-1)
}

func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
