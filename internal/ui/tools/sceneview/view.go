// Package sceneview shows a physics test as it plays: its bodies, contacts and joints, and a plot of
// the measurement over the formula. The watcher can pause, step and rewind it, drag its bodies, and
// throw knives into it.
//
// Make a [View] with [New]. Call [View.Tick] once a tick and [View.Draw] once a frame. A [Suite]
// gives the verdicts for a list of scenes.
package sceneview

import (
	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/physics"
	"kniferunner/world"
)

// A View is one scene in the window.
type View struct {
	ui        *gui.Context
	play      *scenes.Playback
	clock     timescale.Clock
	transport *timescale.Transport
	hand      hand
	moving    bool // The picture is on its way from one step to the next.

	panel   gui.Panel[control]
	layout  layout
	pen     pen
	picture scenes.Picture
	formula string
	digits  []byte
}

type control uint8

const (
	previousButton control = iota + 1
	nextButton
	stageArea
)

func (c control) String() string {
	return [...]string{previousButton: "previous", nextButton: "next", stageArea: "stage"}[c]
}

// A Request is where the watcher has asked to go.
type Request uint8

// The requests.
const (
	Stay Request = iota
	Leave
	Previous
	Next
)

// New starts a scene. A short one plays in slow motion.
func New(ui *gui.Context, scene scenes.Scene, settings scenes.Settings) (*View, error) {
	const leastTicks = 2 * physics.TicksPerSecond
	play, err := scene.Play(settings)
	if err != nil {
		return nil, err
	}
	v := &View{ui: ui, play: play, clock: timescale.SlowTo(float64(play.Length()) / leastTicks), pen: pen{canvas: ui.Canvas}}
	v.transport = timescale.NewTransport(&v.clock, ui)
	v.formula = "= " + play.Claim.Formula
	v.hand.at = scenes.Stage.Centre()
	v.arrange()
	return v, nil
}

// Scene returns the one that is showing.
func (v *View) Scene() scenes.Scene { return v.play.Scene }

// Targets lists what can be pressed.
func (v *View) Targets() []gui.Target {
	v.arrange()
	return append(v.panel.Targets(control.String), v.transport.Targets()...)
}

// Tick obeys the devices, and lets time pass.
func (v *View) Tick() Request {
	event := v.panel.Point(v.ui.Keys.Pointer())
	v.transport.MenuLent = v.hand.steered
	asked := v.transport.Tick(v.position())
	poke := v.moveHand(event)
	switch keys := v.ui.Keys; {
	case asked.Seeks:
		v.seek(asked.Tick)
	case keys.Rewinding() && keys.Device() == controls.Gamepad: // Its key is the transport's own.
		v.seek(v.play.Tick() - 1)
	default:
		v.advance(poke)
	}
	v.arrange()

	fresh := v.ui.Keys.Fresh()
	switch {
	case asked.Menu:
		return Leave
	case event.Clicked && event.ID == previousButton, fresh.Has(world.Prev):
		return Previous
	case event.Clicked && event.ID == nextButton, fresh.Has(world.Next):
		return Next
	}
	return Stay
}

func (v *View) position() timescale.Position {
	return timescale.Position{Tick: v.play.Tick(), Length: v.play.End()}
}

func (v *View) seek(tick int) {
	v.play.Seek(tick)
	v.moving = false
	v.hand.grip = scenes.Grip{}
}

// advance takes this tick's steps. A poke takes effect at once, even while the clock is slow or paused.
// But keys and a pad can hold a body with no button down, and that leaves a paused clock alone.
func (v *View) advance(poke scenes.Poke) {
	waits := v.hand.steered && v.clock.Paused()
	if poke.Throws || poke.Grip.Holds() && !waits {
		v.clock.Hurry()
	}
	for range v.clock.Tick() {
		v.moving = poke.Acts() || v.play.Tick() < v.play.End()
		if v.moving {
			v.play.Step(poke)
		}
		poke.Throws = false
	}
}

// Draw draws the whole screen, at a share of the way through the latest tick.
func (v *View) Draw(share float64) {
	v.arrange()
	stepShare := 1.0
	if v.moving {
		stepShare = v.clock.Share(share)
	}
	v.play.Look(&v.picture, stepShare)
	plot := v.newPlot()

	c := v.ui.Canvas
	c.Rect(draw.Bounds(), draw.Ink)
	room := c.BeginPane(v.layout.finePane())
	v.drawStage()
	v.coverOutsideStage(room)
	v.drawCurves(plot)
	c.EndPane()

	c.BeginPane(v.panel.Pane)
	v.drawWords(plot)
	c.EndPane()
	v.transport.Draw(v.position(), "")
}

// A Status is how a scene stands, for a test or a page to read.
type Status struct {
	Name     string  `json:"name"`
	Tick     int     `json:"tick"`
	Verdict  string  `json:"verdict"` // It is running, poked, ok or FAIL.
	Measured float64 `json:"measured"`
	Bullets  int     `json:"bullets"`
}

// Status returns how the scene stands now.
func (v *View) Status() Status {
	verdict, _ := v.verdict()
	status := Status{Name: v.Scene().Name, Tick: v.play.Tick(), Verdict: verdict, Measured: v.play.Measured()[v.play.Tick()]}
	v.play.Look(&v.picture, 1)
	for _, f := range v.picture.Figures {
		if f.Kind == scenes.Bullet {
			status.Bullets++
		}
	}
	return status
}

// verdict says how the claim stands. Once the scene is poked, its formula no longer applies.
func (v *View) verdict() (string, draw.Color) {
	result := v.play.Result()
	switch _, poked := v.play.FirstPoke(); {
	case poked:
		return "poked", draw.Amber
	case v.play.Err() != nil, result.Tick >= v.play.FirstJudged() && !result.OK():
		return "FAIL", draw.Flame
	case v.play.Tick() < v.play.Length():
		return "running", draw.Steel
	}
	return "ok", draw.Lime
}
