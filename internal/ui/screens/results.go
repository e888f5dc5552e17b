package screens

import (
	"fmt"
	"image"
	"slices"

	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// A resultsScreen follows a win, or the end of an endless run.
type resultsScreen struct {
	dialog
	sheet *resultsSheet
	ticks int
}

func showResults(a *app) {
	a.screens.push(&resultsScreen{dialog: dialog{app: a}})
	if l := a.session.Run.Level(); l.Trouble != "" && a.session.Records.Challenge == nil { // A race's map comes alone.
		a.Notices.Fail("What comes next is amiss", fmt.Errorf("%s: %s", l.Source, l.Trouble))
	}
}

func (*resultsScreen) name() string { return "results" }

func (s *resultsScreen) enter() {
	s.suspend()
	s.Keys.Interrupt()
	s.sheet = newResultsSheet(s.app)
	heading := "Level clear!"
	if s.session.Run.World().Outcome() != world.Won {
		heading = "Run over"
	}
	body := gui.Body{Size: s.sheet.size(), Draw: func(room image.Rectangle) { s.sheet.draw(room, s.ticks) }}
	s.show(gui.Menu{Heading: heading, Body: body, Beside: true, OnePage: true, Rows: s.rows(), Back: func() { showWorldMapAtNext(s.app) }})
}

func (s *resultsScreen) rows() []gui.Row {
	again := slices.Concat([]gui.Row{s.row("Play again", restart)}, s.sendRows(), s.raceRows())
	last := []gui.Row{s.row("World map", showWorldMapAtNext), s.row("Save this run", saveRun)}
	if s.session.Records.Challenge != nil { // Going on would end the race.
		return slices.Concat(again, s.onwardRows(), last)
	}
	return slices.Concat(s.onwardRows(), again, last)
}

func (s *resultsScreen) onwardRows() []gui.Row {
	switch l := s.session.Run.Level(); {
	case s.session.Run.World().Endless():
	case l.Next != "":
		return []gui.Row{{Title: "Next level", Choose: func() { s.playOrSay(l.Next) }}}
	case l.Trouble == "" && s.levels.EndsACampaign(&l.Card):
		return []gui.Row{s.row("Continue", showEnding)}
	}
	return nil
}

func (s *resultsScreen) tick() {
	s.ticks++
	s.sheet.medals.ring(s.Speaker, s.ticks)
	if s.session.Run.World().Outcome() == world.Playing { // Its map has been saved.
		showPlay(s.app)
		return
	}
	s.tickAfterPlay(s.ticks, restart)
}

// tickAfterPlay works a menu that play has led to some ticks ago. It ignores the buttons at first, as
// those of play may still be held. After that Restart plays again.
func (d *dialog) tickAfterPlay(ticks int, again func(*app)) {
	switch {
	case ticks < deafTicks:
		d.menu.Animate()
	case d.Keys.Input().Has(world.Restart):
		again(d.app)
	default:
		d.tick()
	}
}

func (s *resultsScreen) draw(share float64) {
	s.dialog.draw(share)
	s.session.DrawRestart()
}
