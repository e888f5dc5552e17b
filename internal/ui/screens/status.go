package screens

import (
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
)

// A Status is what a game is showing, for a page round it to read.
type Status struct {
	Screen string         // title, levels, play, replay, pause, death, results, ending, options, assists, keys, confirm, files or list
	Run    *frame.Summary // nil unless a level or a replay has been chosen

	Rows   map[string]int // of any menu: the y of the middle of each, in the picture's pixels
	Notice string
}

// Status returns what is showing now.
func (g *Game) Status() Status {
	status := Status{Screen: g.screen.String(), Rows: map[string]int{}}
	for i, title := range g.menu.rows {
		status.Rows[title] = g.menu.textTop(i) + draw.GlyphHeight/2
	}
	if n := g.notice; n.left > 0 || n.stays {
		status.Notice = n.heading + n.text
	}
	if g.session != nil {
		status.Run = new(g.session.run.Summary())
	}
	if g.viewing != nil {
		status.Run = new(g.viewing.Summary())
	}
	return status
}

func (s screen) String() string {
	return [...]string{
		titleScreen: "title", levelScreen: "levels", playScreen: "play", pauseScreen: "pause", deathScreen: "death",
		resultsScreen: "results", endingScreen: "ending", optionsScreen: "options", keysScreen: "keys", confirmScreen: "confirm",
		assistsScreen: "assists", filesScreen: "files", listScreen: "list", replayScreen: "replay",
	}[s]
}
