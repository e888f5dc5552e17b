package screens

import (
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/sceneview"
)

// A Status is what a game is showing, for a page round it to read.
type Status struct {
	// Screen is title, levels, play, replay, pause, death, results, ending, options, assists,
	// keys, take over, confirm, files, list, topics, scenes, scene, gauntlet, run over, build or invitation.
	Screen string         `json:"screen"`
	Run    *frame.Summary `json:"run"` // It is nil unless a level or a replay has been chosen.
	Notice string         `json:"notice"`

	Scene *sceneview.Status `json:"scene"` // It is nil unless a physics test is being watched.

	Controls map[string]Box `json:"controls"` // These are all that can be pressed, by name.
	Rows     map[string]int `json:"rows"`     // These are the y of their middles, in the picture's pixels.
}

// A Box is a part of the window, in device-independent pixels.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Status returns what is showing now.
func (g *Game) Status() Status {
	a, top := g.app, g.app.screens.top()
	status := Status{Screen: top.name(), Notice: a.Notices.Text(), Controls: map[string]Box{}, Rows: map[string]int{}}
	scale := func(pixels int) float64 { return float64(pixels) / a.Density }
	for _, target := range top.targets() {
		r := target.Area
		status.Controls[target.Name] = Box{scale(r.Min.X), scale(r.Min.Y), scale(r.Dx()), scale(r.Dy())}
		status.Rows[target.Name] = draw.FromWindow(gui.Middle(r), a.Window).Y
	}
	if s, watching := top.(*sceneScreen); watching {
		status.Scene = new(s.view.Status())
	}
	switch {
	case a.session != nil:
		status.Run = new(a.session.Run.Summary())
	case a.replay != nil:
		status.Run = new(a.replay.Viewer.Summary())
	}
	return status
}
