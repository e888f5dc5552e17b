package launch

import (
	"fmt"
	"path/filepath"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/link"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
)

// Weapons are those that go with the player from level to level. The weapons of a link or a
// command line become the player's own, and so are saved, only once they are changed in the game.
type Weapons struct {
	launcher *Launcher
	flags    *run.Flags
	store    *save.Store
	notices  *notice.Board
	port     *exchange.Port

	carried  tuning.Loadout
	own      bool
	stored   string // This is the tuning in the save that they were made from, or "".
	greeting string
	inRange  rangeWatch
	giveBack func() // It is nil unless they are borrowed.
}

// OpenWeapons takes up the saved weapons, unless the command line gives others or asks for a
// run that can be repeated.
func OpenWeapons(l *Launcher, store *save.Store, notices *notice.Board, port *exchange.Port) *Weapons {
	w := &Weapons{launcher: l, flags: l.flags, store: store, notices: notices, port: port, carried: tuning.Stock()}
	if w.flags.Tuning.Given() {
		if given, err := w.flags.Loadout(); err == nil { // Otherwise they are a replay's, or the first run will say.
			w.carried = given
		}
	}
	if stored := store.Tuning(); stored != "" && !l.mustRepeat() {
		w.takeUp(stored)
	}
	return w
}

func (w *Weapons) takeUp(stored string) {
	saved, err := link.Decode(stored)
	switch {
	case err != nil:
		w.greeting = fmt.Sprintf("Your tuned weapons cannot be played, and stay in the save as they are: %v", err)
		return
	case w.launcher.racesALevel() && storedForm(w.carried) != stored:
		w.greeting = fmt.Sprintf("A race has the sender's weapons. Your tuned %s is kept under %q.", TunedNames(saved), notice.FilesMenu)
		return
	case !w.flags.Tuning.Given():
		w.flags.Equip(saved)
		w.carried = saved
		w.greeting = fmt.Sprintf("You have your tuned %s, so no records are kept. Reset under %q.", TunedNames(saved), notice.FilesMenu)
	case storedForm(w.carried) != stored:
		w.greeting = fmt.Sprintf("These weapons come from %s. Your tuned %s is kept under %q.", exchange.Origin, TunedNames(saved), notice.FilesMenu)
		return
	}
	w.own = true
	w.stored = stored
}

// Greet tells the player which weapons the game has opened with, if that needs saying.
func (w *Weapons) Greet() {
	if w.greeting != "" {
		w.notices.TellFirst("%s", w.greeting)
	}
}

// SetAside goes back to the built-in weapons after the first level has refused to start. It
// reports false if the saved ones cannot be the cause.
func (w *Weapons) SetAside(refusal error) bool {
	if !w.own || w.flags.Tuning.Given() {
		return false
	}
	w.carried = tuning.Stock()
	w.own = false
	w.stored = ""
	w.flags.Equip(w.carried)
	w.greeting = fmt.Sprintf("Your tuned weapons cannot be played here, and are kept under %q: %v", notice.FilesMenu, refusal)
	return true
}

// Loadout returns the weapons as they are in the range, or else as the next level gets them.
func (w *Weapons) Loadout() tuning.Loadout {
	if r := w.inRange.run; r != nil {
		return r.Loadout()
	}
	if l, err := w.flags.Loadout(); err == nil {
		return l
	}
	return w.carried // A file is in the middle of an edit.
}

// CanReset reports whether the weapons are anything but the built-in ones with the knife in hand.
func (w *Weapons) CanReset() bool { return len(w.Loadout().Tuned()) > 0 || w.flags.Tuning.Given() }

// Unfair says in a few words why the weapons or the command line keep a run from setting a
// record. It is "" if they do not.
func (w *Weapons) Unfair() string {
	switch f := w.flags; {
	case w.launcher.repeatable:
		return "not kept for this run"
	case len(w.Loadout().Tuned()) > 0:
		return "not kept: tuned weapons"
	case f.Tuning.Given():
		return "not kept: weapon chosen"
	case w.launcher.StartsElsewhere():
		return "not kept: start or scale set"
	}
	return ""
}

// Replace takes other weapons, and then starts a level unless begin is nil. If that fails, nothing
// changes. The weapons that it replaces become earlier ones, wherever they came from.
func (w *Weapons) Replace(l tuning.Loadout, begin func() error) error {
	w.Keep()
	configs, replaced := w.flags.Tuning.Configs, w.tunedForm()
	undo, giveBack := w.flags.Equip(l), w.giveBack
	w.giveBack = nil // Leaving the range must not undo this.
	if begin != nil {
		if err := begin(); err != nil {
			undo()
			w.giveBack = giveBack
			return err
		}
	}
	if len(configs) > 0 {
		w.notices.Tell("The game no longer follows %s.", BaseNames(configs))
	}
	if replaced != "" && replaced != storedForm(l) {
		w.store.ShelveTuning(replaced)
		w.tellOfShelved(replaced)
	}
	w.carried = l
	w.stored = replaced
	w.save()
	return nil
}

// save stores the carried weapons, and tells of any others that make way for them.
func (w *Weapons) save() {
	text := storedForm(w.carried)
	if shelved := w.store.SetTuning(w.stored, text); shelved != "" {
		w.tellOfShelved(shelved)
	}
	w.own = true
	w.stored = text
	w.giveBack = nil
	if !w.store.Failing() { // Otherwise a link is all that brings its weapons back.
		w.port.ForgetLoadout()
	}
}

// SaveInHand adds the weapon in hand to a weapon file that a run has just saved.
func (w *Weapons) SaveInHand(path string) error {
	configs := w.flags.Tuning.Configs
	return tuning.SaveInHand(path, w.Loadout().InHand, configs[:max(len(configs)-1, 0)]...)
}

// tunedForm returns the weapons that the player has now, as the save would have them.
func (w *Weapons) tunedForm() string {
	l := w.Loadout()
	return storedForm(l.Wielding(l.InHand, w.carried.InHand))
}

// storedForm returns a loadout as the save has it, which is "" if nothing is tuned.
func storedForm(l tuning.Loadout) string {
	if len(l.Tuned()) == 0 {
		return ""
	}
	return link.Encode(l)
}

// longestLine bounds what is said of weapons in a line, in characters.
const longestLine = 44

// TunedNames returns something like "spear and wasp", or "" if nothing is tuned.
func TunedNames(l tuning.Loadout) string {
	names := l.Tuned()
	if len(names) <= 2 {
		return notice.Shorten(strings.Join(names, " and "), longestLine/2)
	}
	return fmt.Sprintf("%s and %d more", notice.Shorten(names[0], longestLine/2), len(names)-1)
}

// BaseNames lists some files without their folders.
func BaseNames(files []string) string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = filepath.Base(file)
	}
	return notice.Shorten(strings.Join(names, ", "), 2*longestLine)
}
