package stage

import (
	"errors"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/hall"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/physics"
	"kniferunner/world"
)

// patience is how long a tick may spend on playing a replay's inputs to catch up.
const patience = 12 * time.Millisecond

// A Replay is a recording that is being watched.
type Replay struct {
	Viewer *run.Viewer

	// Inspected is the world behind the frame, while the overlay is open and that can be had.
	Inspected *world.World

	view      *View
	scene     *scene.Scene
	hall      *hall.Hall
	shows     *level.Level // A replay may go on to another level.
	clock     timescale.Clock
	transport *timescale.Transport

	seeking   bool
	target    int // This is the tick that is being sought.
	hitStop   int // ticks
	toldOfErr bool

	engine     physics.Engine // This is the engine of the inspected world.
	inspectErr error
}

// NewReplay returns a replay at its start.
func NewReplay(view *View, viewer *run.Viewer) *Replay {
	r := &Replay{Viewer: viewer, view: view, hall: hall.New(view.Canvas, view.Keys)}
	r.transport = timescale.NewTransport(&r.clock, view.Context)
	r.shows = r.Viewer.Level()
	r.scene = scene.New(r.view.Canvas, r.view.Keys, r.Viewer.Frame(), r.shows)
	r.scene.Furniture = r.hall.Draw
	r.hall.Show(r.Viewer.Frame())
	return r
}

// Close finishes any trace and recording.
func (r *Replay) Close() error {
	r.scene.Close()
	return errors.Join(r.Viewer.Close(), r.Viewer.Err())
}

func (r *Replay) position() timescale.Position {
	return timescale.Position{Tick: r.Viewer.Tick(), Length: r.Viewer.Length()}
}

// Ended reports whether the last tick is showing.
func (r *Replay) Ended() bool { return r.Viewer.Tick() == r.Viewer.Length() }

// Seek sets out for a tick. If inputs must be played to get there, that may take a while.
func (r *Replay) Seek(tick int) {
	r.seeking = true
	r.target = tick
}

// Seeking reports whether the replay is still on its way to that tick.
func (r *Replay) Seeking() bool { return r.seeking }

// Targets lists the timeline and the buttons.
func (r *Replay) Targets() []gui.Target { return r.transport.Targets() }

// Advance is a real tick of watching. It reports whether the menu has been asked for.
func (r *Replay) Advance() (wantsMenu bool) {
	r.place(true)
	request := r.transport.Tick(r.position())
	if request.Menu {
		return true
	}
	if request.Seeks {
		r.Seek(request.Tick)
	}
	r.view.spend(0)
	if r.seeking {
		r.jump()
	} else {
		r.runOn()
	}
	r.inspect()
	if err := r.Viewer.Err(); err != nil && !r.toldOfErr {
		r.toldOfErr = true
		r.view.Notices.Fail("This replay has a fault", err)
	}
	return false
}

func (r *Replay) jump() {
	v := r.Viewer
	if r.target != v.Tick() {
		r.goTo(r.target, patience)
		r.scene.Cut(v.Frame())
		r.hall.Show(v.Frame())
		r.view.Speaker.SetMusic(scene.Song(v.Frame(), &r.shows.Card))
	}
	r.hitStop = 0
	r.seeking = v.Tick() < min(r.target, v.Length())
}

func (r *Replay) runOn() {
	if !r.clock.Usual() {
		r.hitStop = 0
	}
	if r.Ended() || r.hitStop > 0 {
		r.hitStop = max(r.hitStop-1, 0)
		return
	}
	r.view.move()
	for range r.clock.Tick() {
		if r.Ended() || r.view.Expired() {
			return
		}
		r.view.spend(1)
		r.goTo(r.Viewer.Tick()+1, 0)
		r.hitStop = r.view.present(r.scene, r.hall, r.Viewer.Frame(), &r.shows.Card, &r.clock)
	}
}

// goTo moves the viewer, and makes a new scene if that brings it to another level.
func (r *Replay) goTo(tick int, patience time.Duration) {
	r.Viewer.Seek(tick, patience)
	if r.shows != r.Viewer.Level() {
		r.shows = r.Viewer.Level()
		r.scene = r.scene.Next(r.Viewer.Frame(), r.shows)
	}
}

// inspect brings the world that the overlay looks into up to the frame.
func (r *Replay) inspect() {
	if !r.view.OverlayOpen || r.transport.Dragging() {
		r.Inspected = nil
		return
	}
	if r.view.moved {
		r.view.overlay.Begin()
		defer r.view.overlay.End()
	}
	r.Inspected, r.engine, r.inspectErr = r.Viewer.Inspect(patience)
}

// place stands the controls on any panel of the overlay's, and lifts the scene clear of both.
func (r *Replay) place(mayFold bool) {
	panel := 0
	if r.view.OverlayOpen && r.Inspected != nil {
		r.view.overlay.Folded = mayFold && fillsThePicture(r.Viewer.Frame())
		panel = r.view.overlay.Covers(r.Inspected.Pools())
	}
	r.transport.Place(draw.Height - panel)
	r.scene.Covered = panel + r.transport.Covers()
}

// DrawBackdrop draws the replay as it is seen behind a menu.
func (r *Replay) DrawBackdrop(share float64) {
	r.place(false)
	r.drawLevel(share)
}

// Draw draws the replay with its controls, at a share of the way through the latest tick.
func (r *Replay) Draw(share float64) {
	r.place(true)
	r.drawLevel(share)
	r.scene.DrawAim()
	r.scene.DrawHUD()
	r.transport.Draw(r.position(), r.Viewer.Caveat())
	if r.Viewer.Frame().Score.Spared {
		r.view.drawTag(Tag{Remark: "Assisted"}, tagTop)
	}
}

func (r *Replay) drawLevel(share float64) {
	if r.view.moved {
		share = r.clock.Share(share)
	} else {
		share = 1
	}
	camera := r.scene.Draw(share)
	r.view.drawWipe(r.Viewer.Frame(), share)
	if r.view.OverlayOpen {
		r.drawOverlay(camera)
	}
}

func (r *Replay) drawOverlay(camera draw.Camera) {
	const top, wrap = 90, 400 // pixels
	r.scene.DrawWiring()
	if r.Inspected != nil {
		r.view.overlay.DrawShapes(r.Inspected.Physics(), camera)
		r.view.overlay.DrawPanel(r.Inspected.Pools(), string(r.engine))
		return
	}
	label := r.view.Canvas.Label()
	if r.inspectErr != nil {
		label.Text("The shapes and pools of this run cannot be shown: ").Text(r.inspectErr.Error())
	} else {
		label.Text("Playing the run up to here, for its shapes and pools…")
	}
	label.Draw(draw.Width/2, top, draw.Style{Align: draw.Centre, Wrap: wrap, Outline: true})
}
