package screens

import "kniferunner/internal/play/run"

// A Status is what a game is showing, for a page round it to read.
type Status struct {
	Screen string       // title, levels, play, pause, death, results, ending, options, assists, keys or confirm
	Run    *run.Summary // nil unless a level has been chosen
}

// Status returns what is showing now.
func (g *Game) Status() Status {
	status := Status{Screen: g.screen.String()}
	if g.session != nil {
		status.Run = new(g.session.run.Summary())
	}
	return status
}

func (s screen) String() string {
	return [...]string{
		titleScreen: "title", levelScreen: "levels", playScreen: "play", pauseScreen: "pause", deathScreen: "death",
		resultsScreen: "results", endingScreen: "ending", optionsScreen: "options", keysScreen: "keys", confirmScreen: "confirm",
		assistsScreen: "assists",
	}[s]
}
