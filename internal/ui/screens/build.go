package screens

import (
	"fmt"
	"unicode/utf8"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/notice"
)

// A buildScreen lists the cards of a run of the Gauntlet, each with its text and what it did.
type buildScreen struct {
	dialog
	appraisal *appraisal
}

func showBuild(a *app, p *appraisal) { a.screens.push(&buildScreen{dialog{app: a}, p}) }

func (*buildScreen) name() string { return "build" }

func (s *buildScreen) enter() {
	const longestTitle, longestText = 24, 160 // characters
	var rows []gui.Row
	for i := range s.appraisal.cards {
		card := &s.appraisal.cards[i]
		title := fmt.Sprintf("%d. %s", i+1, notice.Shorten(card.title, longestTitle))
		rows = append(rows, gui.Row{Title: title, Help: notice.Shorten(card.text, longestText), Icon: card.icon, Value: card.describe})
	}
	text := "The figures say what each card multiplied, against a crowd and one large target."
	s.open(gui.Menu{Heading: "Your build", Text: text, Rows: append(rows, s.backRow()), Back: s.screens.pop})
}

func (s *buildScreen) tick() {
	s.appraisal.measure()
	s.dialog.tick()
}

// describe takes the same room whatever the figures are, so that they stand in columns.
func (g *cardGain) describe(label *draw.Label) {
	const room = "     "
	add := func(name string, f factor) {
		label.Ink(draw.Ash).Text(name).Ink(f.ink).Text(f.text).Text(room[min(utf8.RuneCountInString(f.text), len(room)):])
	}
	add("damage ", g.damage)
	add(" bullets ", g.bullets)
}
