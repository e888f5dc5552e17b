package stage

import (
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// A Demo is the autopilot playing the title's map over and over, in silence.
type Demo struct {
	view   *View
	rounds uint64   // This many have begun.
	run    *run.Run // It is nil until the first [Demo.Start].
	scene  *scene.Scene

	overFor int // The level ended this many ticks ago.
}

// NewDemo returns a demo that has yet to load its level.
func NewDemo(view *View) *Demo { return &Demo{view: view} }

// Start loads the level, unless it is being played.
func (d *Demo) Start() {
	if d.run != nil {
		return
	}
	r, err := run.Demo(level.TitleScene, d.rounds)
	if !d.view.Notices.Succeeded("There is no demo", err) {
		return
	}
	d.rounds++
	d.run = r
	if d.scene == nil {
		d.scene = scene.New(d.view.Canvas, d.view.Keys, r.Frame(), r.Level())
	} else {
		d.scene = d.scene.Next(r.Frame(), r.Level())
	}
	d.scene.Calm = true
}

// Tick plays a tick.
func (d *Demo) Tick() {
	if d.run == nil {
		return
	}
	d.run.Do(world.Command{})
	d.scene.Observe(d.run.Frame())
	d.view.move()
	if d.run.World().Outcome() != world.Playing {
		d.overFor++
	}
	if d.overFor == run.LeavingTicks {
		d.overFor = 0
		d.run = nil
		d.Start()
	}
}

// DrawBackdrop draws the level, at a share of the way through the latest tick.
func (d *Demo) DrawBackdrop(share float64) {
	if d.run == nil {
		d.view.Canvas.Rect(draw.Bounds(), draw.Night)
		return
	}
	d.scene.Draw(share)
	switch { // A curtain hides the cut from the end of one round to the start of the next.
	case d.overFor > 0:
		d.view.drawCurtain((float64(d.overFor)+share)/run.LeavingTicks - 1)
	case d.rounds > 1:
		d.view.drawCurtain((float64(d.run.Frame().Tick) + share) / arrivingTicks)
	}
}
