package screens

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/fileio/watch"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/ghost"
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
	return stage{r, scene.New(g.canvas, g.keys, r.Frame(), r.Level()), r.World()}
}

// A session is a level that the player has chosen, from its start until it is left.
type session struct {
	stage
	attempt attempt
	source  string // what it was started with

	tuned string // says that the weapons are, or is ""

	kept                rangeState // when its weapons last went into the kit
	seenRetunes, rested int        // and the ticks since that count changed

	name           string // of the level in the save, or "" if it keeps no records
	track          *ghost.Recorder
	ghost          ghost.Track
	ghostIsEarlier bool // It ran in an earlier layout of the level.

	clock tempo.Clock
	bar   *tempo.Bar       // in the range
	bench *workbench.Bench // in the range
	told  *pattern.Error   // the latest fault in a pattern that has been shown

	held    world.Input   // in the latest step
	stop    int           // ticks of hit-stop to go
	owed    world.Command // to the next step: what was tapped since the last
	moved   bool          // the clock ran in the latest tick
	after   int           // steps since the level was won or lost
	yielded int           // pixels of the room for thumbs that a fight has taken back

	config, level       *watch.Watcher
	badConfig, badLevel error
}

// begin starts a level, or with no name the one that the flags ask for.
func (g *Game) begin(name string) error {
	g.keepWeapons()
	r, err := g.start(name)
	if err == nil {
		g.enter(r, name)
	}
	return err
}

// enter leaves any session for one of a run.
func (g *Game) enter(r *run.Run, name string) {
	g.endSession()
	g.session, g.notice = &session{stage: g.newStage(r), attempt: newAttempt(), source: name, track: ghost.NewRecorder()}, notice{}
	g.warn(r.Warnings()...)
	g.equip(g.session)
	g.openRecords()
	g.markTuned()
	g.watchFiles()
	g.show(playScreen)
}

// start gives each visit to the endless run a seed of its own, unless the flags ask for a
// run that can be repeated. Outside the range the player has a plain knife beside a tuned one,
// which might not climb or reach what the level asks.
func (g *Game) start(name string) (*run.Run, error) {
	f := g.Flags
	if cmp.Or(name, f.Level) == endlessLevel && !f.Given("seed") && !f.Given("screenshot") && !f.Driven() {
		defer func(usual uint64) { f.Seed = usual }(f.Seed)
		f.Seed = rand.Uint64()
	}
	if l, err := f.Loadout(); err == nil && cmp.Or(name, f.Level) != rangeLevel && !f.Driven() { // Start reports any error.
		undo := f.Tuning.IssuePlainKnife(l.Weapons)
		defer undo()
	}
	return f.Start(name)
}

// beginOrSay is begin for a menu, which stays open if the level cannot start.
func (g *Game) beginOrSay(name string) {
	if err := g.begin(name); err != nil {
		g.notice.fail(err)
	}
}

func (s *session) close() error {
	s.scene.Close()
	s.config.Close()
	s.level.Close()
	return errors.Join(s.run.Close(), s.run.Err())
}

// taps are the buttons whose press must not be lost between two steps.
const taps = world.Jump | world.Fire | world.Recall | world.Next | world.Prev | startsOver

const startsOver = world.Restart | world.Retry | world.Respawn

// owe keeps a command's taps for the next step, and with a throw its aim.
func (s *session) owe(c world.Command) {
	if c.Buttons.Has(world.Fire) {
		s.owed.Aimed, s.owed.Aim = c.Aimed, c.Aim
	}
	s.owed.Buttons |= c.Buttons & taps
}

// pay adds what is owed to a command.
func (s *session) pay(c world.Command) world.Command {
	if s.owed.Buttons.Has(world.Fire) && !c.Buttons.Has(world.Fire) {
		c.Aimed, c.Aim = s.owed.Aimed, s.owed.Aim
	}
	c.Buttons |= s.owed.Buttons
	s.owed = world.Command{}
	return c
}

// step plays one tick, unless a hit-stop holds it back. The world cannot tell: it
// gets the same steps, only later, and a button tapped meanwhile is not lost.
func (g *Game) step(c world.Command) {
	s := g.session
	if s.stop > 0 {
		s.stop--
		s.owe(c)
		g.ticks--
		return
	}
	c = s.pay(c)
	if s.held = c.Buttons; s.held.Has(startsOver) {
		g.record()
	}
	if g.Overlay {
		g.overlay.Begin()
	}
	assists := g.assists()
	s.attempt.assisted = s.attempt.assisted || assists.Any() && s.run.World().Outcome() == world.Playing
	s.run.Do(assists.Apply(c, s.run.World()))
	if g.Overlay {
		g.overlay.End()
	}
	g.followWorld()
	s.attempt.observe(s.run.World())
	s.track.Observe(s.run.World())
	g.move()
	s.scene.Calm = !g.options.Shake || g.unwatched || !s.clock.Usual()
	s.stop = s.scene.Observe(s.run.Frame())
	if fillsThePicture(s.run.Frame()) { // a pixel a step, so that the picture does not jump
		s.yielded = min(s.yielded+1, g.thumbRoom())
	} else {
		s.yielded = max(s.yielded-1, 0)
	}
	if s.bench != nil {
		s.bench.Observe(s.held)
	}
	g.playSounds(s.run.Frame(), s.run.Level())

	if s.after++; s.run.World().Outcome() == world.Playing {
		s.after = 0
	} else if s.after == 1 {
		g.record()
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
		s.attempt.reset()
		s.attempt.helped = true
		g.openRecords()
	}
}

// startOver goes back to play with one of the buttons that start over.
func (g *Game) startOver(button world.Input) {
	s := g.session
	if s.run.Driven() { // it hears no buttons
		g.beginOrSay(s.source)
		return
	}
	s.stop, s.owed = 0, world.Command{}
	g.step(world.Command{Buttons: button})
	g.show(playScreen)
}

// cover tells the scene how much of it lies under panels and touch buttons. It returns
// the row of pixels at which the overlay's panel begins.
func (g *Game) cover() (bottom int) {
	s := g.session
	g.overlay.Folded = g.screen != pauseScreen && fillsThePicture(s.run.Frame())
	if s.scene.Covered = 0; g.Overlay {
		s.scene.Covered = g.overlay.Covers(s.run.World().Pools())
	}
	bottom = draw.Height - s.scene.Covered
	if g.barShows() {
		s.scene.Covered += tempo.Height
	}
	s.scene.Covered = max(s.scene.Covered, g.thumbRoom()-s.yielded)
	return bottom
}

func (g *Game) paintSession(share float64) {
	s, bottom := g.session, g.cover()
	if !s.moved {
		share = 1
	}
	if s.scene.Ghost = (ghost.Track{}); g.options.Ghost {
		s.scene.Ghost = s.ghost
	}
	camera, w := s.scene.Draw(s.clock.Share(share)), s.run.World()
	if g.Overlay {
		g.overlay.DrawShapes(w.Physics(), camera)
		s.scene.DrawWiring()
	}
	if g.screen == playScreen {
		s.scene.DrawAim()
		g.paintCaption()
	}
	if g.screen == playScreen && !g.tuning() || g.screen == deathScreen {
		s.scene.DrawHUD()
	}
	if g.screen == playScreen || g.screen == deathScreen {
		g.paintTag(g.driver())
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
	if at, shown := g.reticle(); shown {
		s.scene.DrawReticle(at)
	}
}

// fillsThePicture reports whether a fight needs the picture's whole height, and so
// leaves none for the overlay's panel.
func fillsThePicture(f *frame.Frame) bool {
	_, boss := f.Boss()
	return f.Locked || boss
}
