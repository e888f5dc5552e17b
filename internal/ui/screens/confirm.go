package screens

import (
	"cmp"

	"kniferunner/internal/ui/gui"
)

// A question stands before what cannot be undone.
type question struct {
	outcome   string // It says what agreeing does.
	refusal   string // It is the title of the row that refuses, or "" for the usual one.
	agreement string // It is the title of the row that agrees.
	do        func()
}

type confirmScreen struct {
	dialog
	question
}

// ask puts a question, in the place of any that is being put.
func ask(a *app, q question) {
	s := &confirmScreen{dialog{app: a}, q}
	if _, asking := a.screens.top().(*confirmScreen); asking {
		a.screens.replace(s)
	} else {
		a.screens.push(s)
	}
}

// rowThatAsks returns a row that puts a question.
func (a *app) rowThatAsks(title string, q question) gui.Row {
	return gui.Row{Title: title, Choose: func() { ask(a, q) }}
}

func (*confirmScreen) name() string { return "confirm" }

// enter puts the focus on the answer that changes nothing.
func (s *confirmScreen) enter() {
	const width = 220 // pixels
	s.open(gui.Menu{Heading: "Are you sure?", Text: s.outcome, Width: width, Back: s.screens.pop, Rows: []gui.Row{
		{Title: cmp.Or(s.refusal, "No, keep them"), Choose: s.screens.pop},
		{Title: s.agreement, Choose: s.agree},
	}})
}

func (s *confirmScreen) agree() {
	s.do()
	if s.screens.top() == s { // What was agreed may have led elsewhere.
		s.screens.pop()
	}
}
