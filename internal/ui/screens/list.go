package screens

import (
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/notice"
)

// longestRow bounds a list's note and the titles of its rows, in characters.
const longestRow = 44

// A listScreen is a menu of any length, such as a folder's files.
type listScreen struct {
	dialog
	heading string
	fill    func() (note string, rows []gui.Row)
}

// showList shows a list that is filled afresh whenever it comes to the top. One list gives way
// to the next, so that going back leaves them all.
func showList(a *app, heading string, fill func() (note string, rows []gui.Row)) {
	s := &listScreen{dialog{app: a}, heading, fill}
	if _, listing := a.screens.top().(*listScreen); listing {
		a.screens.replace(s)
	} else {
		a.screens.push(s)
	}
}

func (*listScreen) name() string { return "list" }

func (s *listScreen) enter() {
	const width = 300 // pixels
	note, rows := s.fill()
	if letters := []rune(note); len(letters) > longestRow { // The end of a path says most.
		note = "…" + string(letters[len(letters)-longestRow:])
	}
	for i := range rows {
		rows[i].Title = notice.Shorten(rows[i].Title, longestRow)
	}
	s.open(gui.Menu{Heading: s.heading, Text: note, Rows: append(rows, s.backRow()), Back: s.screens.pop, Width: width})
}
