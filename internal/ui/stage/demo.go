package stage

import (
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// A Demo is the autopilot playing a level over and over, in silence.
type Demo struct {
	view  *View
	seed  uint64
	run   *run.Run // It is nil until the first [Demo.Start].
	scene *scene.Scene
}

// NewDemo returns a demo that has yet to load its level.
func NewDemo(view *View) *Demo { return &Demo{view: view} }

// Start loads the level, unless it is being played.
func (d *Demo) Start() {
	if d.run != nil {
		return
	}
	r, err := run.Demo(run.DefaultLevel, d.seed)
	if !d.view.Notices.Succeeded("There is no demo", err) {
		return
	}
	d.seed++
	d.run = r
	d.scene = scene.New(d.view.Canvas, d.view.Keys, r.Frame(), r.Level())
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
	if d.run.World().Outcome() == world.Won {
		d.scene.Close()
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
}
