package screens

import (
	"errors"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/tempo"
	"kniferunner/physics"
	"kniferunner/world"
)

// patience is how long a tick may spend on playing a replay's inputs to catch up.
const patience = 12 * time.Millisecond

// A viewing is a replay being watched.
type viewing struct {
	*run.Viewer
	scene     *scene.Scene
	shows     *level.Level // A replay may go on to another level.
	clock     tempo.Clock
	transport *tempo.Transport

	seeking bool
	target  int  // the tick that is being sought
	stop    int  // ticks of hit-stop to go
	moved   bool // the clock ran in the latest tick
	told    bool // of the viewer's error

	// The overlay looks into the world behind the frame, where that can be had.
	inspected *world.World
	engine    physics.Engine
	hidden    error // why it cannot
}

// watch leaves any level or replay for a recording.
func (g *Game) watch(recording *run.Recording) error {
	viewer, err := recording.Watch()
	if err != nil {
		return err
	}
	g.endSession()
	v := &viewing{Viewer: viewer, shows: viewer.Level()}
	v.scene = scene.New(g.canvas, g.keys, v.Frame(), v.shows)
	v.transport = tempo.NewTransport(&v.clock, g.keys)
	g.viewing, g.notice = v, notice{}
	g.warn(v.Warnings()...)
	g.show(replayScreen)
	return nil
}

// watchAsAsked watches the replay that the flags name. Levels that are chosen later are the player's.
func (g *Game) watchAsAsked() error {
	recording, err := g.Flags.OpenReplay()
	if err != nil {
		return err
	}
	err = g.watch(recording)
	g.Flags.Replay = ""
	return err
}

func (g *Game) endViewing() {
	v := g.viewing
	if v == nil {
		return
	}
	g.viewing = nil
	v.scene.Close()
	if g.Watched != nil {
		g.fault = errors.Join(g.fault, g.Watched(v.Viewer))
	}
	g.fault = errors.Join(g.fault, v.Close(), v.Err())
}

func (v *viewing) position() tempo.Position {
	return tempo.Position{Tick: v.Tick(), Length: v.Length()}
}

func (v *viewing) ended() bool { return v.Tick() == v.Length() }

func (v *viewing) seek(tick int) { v.seeking, v.target = true, tick }

func (g *Game) tickReplay() {
	v := g.viewing
	g.placeTransport()
	request := v.transport.Tick(v.position())
	if request.Menu {
		g.show(pauseScreen)
		return
	}
	if request.Seeks {
		v.seek(request.Tick)
	}
	g.ticks-- // -ticks counts the replay's own.
	if v.seeking {
		g.seekReplay()
	} else {
		g.runReplay()
	}
	g.inspectReplay()
	if err := v.Err(); err != nil && !v.told {
		v.told = true
		g.notice = notice{heading: "This replay has a fault.\n", text: err.Error(), bad: true, left: longTicks}
	}
}

func (g *Game) seekReplay() {
	v := g.viewing
	if v.target != v.Tick() {
		v.Seek(v.target, patience)
		g.followChapter()
		v.scene.Cut(v.Frame())
		g.Speaker.SetMusic(scene.Song(v.Frame(), &v.shows.Card))
	}
	v.stop = 0
	v.seeking = v.Tick() < min(v.target, v.Length())
}

func (g *Game) runReplay() {
	v := g.viewing
	if !v.clock.Usual() {
		v.stop = 0
	}
	if v.ended() || v.stop > 0 {
		v.stop = max(v.stop-1, 0)
		return
	}
	v.moved = true
	g.pacer.Tick()
	for range v.clock.Tick() {
		if v.ended() || g.Done() {
			return
		}
		g.ticks++
		v.Seek(v.Tick()+1, 0)
		g.followChapter()
		v.scene.Calm = !g.options.Shake || g.unwatched || !v.clock.Usual()
		v.stop = v.scene.Observe(v.Frame())
		g.playSounds(v.Frame(), v.shows)
	}
}

// followChapter makes a new scene if the replay has come to another level.
func (g *Game) followChapter() {
	v := g.viewing
	if v.shows != v.Level() {
		v.scene.Close()
		v.shows = v.Level()
		v.scene = scene.New(g.canvas, g.keys, v.Frame(), v.shows)
	}
}

// inspectReplay brings the world that the overlay looks into up to the frame.
func (g *Game) inspectReplay() {
	v := g.viewing
	if !g.Overlay || v.transport.Dragging() {
		v.inspected = nil
		return
	}
	if v.moved {
		g.overlay.Begin()
		defer g.overlay.End()
	}
	v.inspected, v.engine, v.hidden = v.Inspect(patience)
}

// placeTransport stands the controls on any panel of the overlay's, and lifts the scene clear of both.
func (g *Game) placeTransport() {
	v, panel := g.viewing, 0
	if g.Overlay && v.inspected != nil {
		g.overlay.Folded = g.screen != pauseScreen && fillsThePicture(v.Frame())
		panel = g.overlay.Covers(v.inspected.Pools())
	}
	v.transport.Place(g.window, g.density, draw.Height-panel)
	v.scene.Covered = panel + v.transport.Covers()
}

func (g *Game) paintReplay(share float64) {
	v := g.viewing
	g.placeTransport()
	if v.moved {
		share = v.clock.Share(share)
	} else {
		share = 1
	}
	camera := v.scene.Draw(share)
	if g.Overlay {
		g.paintReplayOverlay(camera)
	}
	if g.screen == replayScreen {
		v.scene.DrawAim()
		v.scene.DrawHUD()
		v.transport.Draw(g.canvas, v.position(), v.Caveat())
	}
	if v.Frame().Score.Spared && g.screen == replayScreen {
		g.paintTag("", "Assisted")
	}
}

func (g *Game) paintReplayOverlay(camera draw.Camera) {
	const top, wrap = 90, 400 // pixels
	v, label := g.viewing, g.canvas.Label()
	v.scene.DrawWiring()
	switch {
	case v.inspected != nil:
		g.overlay.DrawShapes(v.inspected.Physics(), camera)
		g.overlay.DrawPanel(v.inspected.Pools(), string(v.engine))
		return
	case v.hidden != nil:
		label.Text("The shapes and pools of this run cannot be shown: ").Text(v.hidden.Error())
	default:
		label.Text("Playing the run up to here, for its shapes and pools…")
	}
	label.Draw(draw.Width/2, top, draw.Style{Align: draw.Centre, Wrap: wrap, Outline: true})
}
