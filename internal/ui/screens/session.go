package screens

import (
	"errors"

	"kniferunner/internal/fileio/watch"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/tempo"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/world"
)

// A stage is a run and its look.
type stage struct {
	run   *run.Run
	scene *scene.Scene
	shows *world.World // the run takes another when its level is read again
}

func (g *Game) newStage(r *run.Run) stage {
	return stage{r, scene.New(g.canvas, g.keys, r.World(), r.Level()), r.World()}
}

// A session is a level that the player has chosen, from its start until it is left.
type session struct {
	stage
	source string // what it was started with

	clock  tempo.Clock
	bar    *tempo.Bar       // in the range or a replay
	bench  *workbench.Bench // in the range
	parted bool             // the replay differs from its recording

	held    world.Input // in the latest step
	stop    int         // ticks of hit-stop to go
	pressed world.Input // between steps, and owed to the next
	moved   bool        // the clock ran in the latest tick
	after   int         // steps since the level was won or lost
	newBest bool

	config, level       *watch.Watcher
	badConfig, badLevel error
}

// begin starts a level, or with no name the one that the flags ask for.
func (g *Game) begin(name string) error {
	r, err := g.Flags.Start(name)
	if err != nil {
		return err
	}
	g.endSession()
	g.session, g.notice = &session{stage: g.newStage(r), source: name}, notice{}
	g.Warn(r.Warnings()...)
	g.equip(g.session)
	g.watchFiles()
	g.show(playScreen)
	return nil
}

// beginOrSay is begin for a menu, which stays open if the level cannot start.
func (g *Game) beginOrSay(name string) {
	if err := g.begin(name); err != nil {
		g.notice.fail(err)
	}
}

func (s *session) close() error {
	s.scene.Close()
	return errors.Join(s.run.Close(), s.run.Err(), s.config.Close(), s.level.Close())
}

// taps are the buttons whose press must not be lost between two steps.
const taps = world.Jump | world.Fire | world.Next | world.Prev | world.Restart | world.Retry

// step plays one tick, unless a hit-stop holds it back. The world cannot tell: it
// gets the same steps, only later, and a button tapped meanwhile is not lost.
func (g *Game) step(in world.Input) {
	s := g.session
	if s.stop > 0 {
		s.stop, s.pressed = s.stop-1, s.pressed|in&taps
		g.ticks--
		return
	}
	if g.Overlay {
		g.overlay.Begin()
	}
	s.held = in | s.pressed
	s.run.Step(s.held)
	if g.Overlay {
		g.overlay.End()
	}
	g.followWorld()
	g.move()
	s.scene.Calm = !g.options.Shake || g.unwatched || !s.clock.Usual()
	s.stop, s.pressed = s.scene.Observe(), 0
	if s.bench != nil {
		s.bench.Observe(s.held)
	}
	g.playSounds(s.run)

	if s.after++; s.run.World().Outcome() == world.Playing {
		s.after, s.newBest = 0, false
	} else if s.after == 1 {
		s.newBest = g.record()
	}
}

// move notes, once in a tick, that the picture moves on.
func (g *Game) move() {
	if s := g.session; !s.moved {
		s.moved = true
		g.pacer.Tick()
	}
}

// followWorld makes a new scene if the run has gone on to another world.
func (g *Game) followWorld() {
	if s := g.session; s.shows != s.run.World() {
		s.scene.Close()
		s.stage = g.newStage(s.run)
	}
}

// startOver goes back to play with [world.Restart] or [world.Retry].
func (g *Game) startOver(button world.Input) {
	s := g.session
	if s.run.Driven() { // it hears no buttons
		g.beginOrSay(s.source)
		return
	}
	s.stop = 0
	g.step(button)
	g.show(playScreen)
}

// ranked reports whether the run may set a record: a person plays a built-in level
// from its start, with the weapons as they come.
func (g *Game) ranked() bool {
	r, f := g.session.run, g.Flags
	name := r.Level().Name
	return len(r.Level().Files) == 0 && (storyIndex(name) >= 0 || name == endlessLevel) &&
		!r.Driven() && !g.unwatched && !f.Tuning.Given() && !f.Given("start") && !f.Given("scale")
}

// record saves a run that has just been decided, and reports whether it is a new best.
func (g *Game) record() bool {
	w := g.session.run.World()
	switch {
	case !g.ranked():
		return false
	case w.Endless():
		return g.Store.RecordDistance(w.Score().Distance)
	}
	return w.Outcome() == world.Won && g.Store.RecordTime(g.session.run.Level().Name, scene.Duration(w.Score().Ticks))
}

func (g *Game) paintSession(share float64) {
	s := g.session
	if !s.moved {
		share = 1
	}
	if s.scene.Covered = 0; g.Overlay {
		s.scene.Covered = g.overlay.Covers(s.run.World().Pools())
	}
	bottom := draw.Height - s.scene.Covered
	if s.bar != nil {
		s.scene.Covered += tempo.Height
	}
	camera, w := s.scene.Draw(s.clock.Share(share)), s.run.World()
	if g.Overlay {
		g.overlay.DrawShapes(w.Physics(), camera)
	}
	if g.screen == playScreen && !g.tuning() || g.screen == deathScreen {
		s.scene.DrawHUD()
	}
	if s.bar != nil {
		g.paintTools(bottom)
	}
	switch {
	case g.Overlay:
		g.overlay.DrawPanel(w.Pools(), string(s.run.Engine()))
	case g.screen == playScreen && !s.run.Driven() && s.bar == nil:
		s.scene.DrawKeys()
	}
}
