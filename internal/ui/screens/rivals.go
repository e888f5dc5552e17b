package screens

import (
	"slices"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/progress"
)

// rivalWords gives each rival's name in the pause menu, and the row of the results that races them.
var rivalWords = map[progress.Rival]struct{ name, row string }{
	progress.Self:   {"Yours", "Race your best"},
	progress.Expert: {"Expert's", "Race the expert"},
	progress.Friend: {"Friend's", "Race your friend"},
}

// nextRival returns the one that is some steps after the present one, among those that the level offers.
func (a *app) nextRival(steps int) progress.Rival {
	rivals := a.session.Records.Rivals()
	return rivals[(slices.Index(rivals, a.session.Records.Rival())+steps+len(rivals))%len(rivals)]
}

// raceRows returns one that plays the level again with another ghost, if there is another.
func (a *app) raceRows() []gui.Row {
	rival := a.nextRival(1)
	if rival == progress.Self && !a.session.HasOwnGhost() {
		rival = a.nextRival(2)
	}
	if rival == a.session.Records.Rival() {
		return nil
	}
	return []gui.Row{{Title: rivalWords[rival].row, Choose: func() {
		a.session.Records.Race(rival)
		restart(a)
	}}}
}

// ghostRows returns one that goes round the ghosts, if there is more than one.
func (a *app) ghostRows() []gui.Row {
	records := a.session.Records
	if len(records.Rivals()) == 1 {
		return nil
	}
	adjust := func(way int) { records.Race(a.nextRival(way)) }
	value := func(label *draw.Label) { label.Ink(draw.Sky).Text(rivalWords[records.Rival()].name) }
	return []gui.Row{{Title: "Ghost", Value: value, Adjust: adjust, Choose: func() { adjust(1) }}}
}
