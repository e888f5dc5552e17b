package screens

import (
	"errors"
	"fmt"
	"io"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/stage"
	"kniferunner/internal/ui/worldmap"
	"kniferunner/physics"
)

// An app is what all screens share. Its methods change what is on the stage behind them.
type app struct {
	*stage.View
	screens stack

	store       *save.Store
	preferences *preferences
	levels      *progress.Levels
	launcher    *launch.Launcher
	weapons     *launch.Weapons
	gauntlets   *launch.Gauntlets
	port        *exchange.Port
	worldMap    *worldmap.Map // It keeps its pictures from one visit to the next.

	// There may be a session or a replay. The demo shows when there is neither.
	session *stage.Session
	replay  *stage.Replay
	demo    *stage.Demo

	output    io.Writer
	watched   func(*run.Viewer) error
	pickedIn  string // This is the folder that was last listed.
	unfocused bool
	quit      bool
	faults    error // These are from runs that are over.
}

func newApp(config Config) (*app, error) {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return nil, err
	}
	ui := gui.NewContext(canvas, controls.New())
	ui.Speaker = config.Speaker
	notices := notice.NewBoard(config.Warn, config.Inbox)
	a := &app{
		store:       config.Store,
		preferences: &preferences{store: config.Store, ui: ui},
		launcher:    launch.New(config.Flags, config.Unwatched, config.Challenge),
		port:        exchange.Open(config.Output, config.Desktop),
		worldMap:    worldmap.New(ui),
		output:      config.Output,
		watched:     config.Watched,
	}
	request := a.launcher.Request()
	a.View = stage.NewView(ui, notices, &a.preferences.options, request.Ticks)
	a.OverlayOpen = config.Overlay
	a.Unwatched = config.Unwatched
	a.demo = stage.NewDemo(a.View)
	a.gauntlets = launch.OpenGauntlets(a.launcher, a.store.RoomFolder())
	a.weapons = launch.OpenWeapons(a.launcher, a.store, notices, a.port)
	if err := a.preferences.load(); err != nil {
		notices.Warn(err.Error())
	}
	a.levels, err = progress.NewLevels(a.store, notices, request.Level, request.Opened)
	return a, err
}

// playing reports whether a level is being played, with no screen over it.
func (a *app) playing() bool {
	_, is := a.screens.top().(*playScreen)
	return is
}

// play starts a level, or with no source the one that the game was started with.
func (a *app) play(source string) error {
	a.weapons.Keep()
	r, err := a.launcher.Start(source, a.levels.Opened())
	if err == nil {
		a.enter(r)
	}
	return err
}

// playOrSay is [app.play] for a menu, which stays open if the level cannot start.
func (a *app) playOrSay(source string) { a.Notices.Succeeded("Not started", a.play(source)) }

// playAgain starts the session's level afresh.
func (a *app) playAgain() error { return a.play(a.session.Run.Source()) }

// playAsAsked starts the first level, without the saved weapons if it cannot be played with them.
func (a *app) playAsAsked() error {
	err := a.play("")
	if err != nil && a.weapons.SetAside(err) {
		return a.play("")
	}
	return err
}

// enter makes a session of a run that has just begun.
func (a *app) enter(r *run.Run) {
	a.leaveStage()
	a.Notices.Dismiss()
	a.Notices.Warn(r.Warnings()...)
	loadout := a.weapons.Loadout()
	if r.HasPlainKnife() && r.Level().Rules.Has(physics.Wood) {
		a.Notices.Tell("The plain knife is beside your tuned one. Change weapon to climb with it.")
	}
	records := a.levels.Follow(r, a.weapons.Unfair())
	records.Accept(a.launcher.ChallengeIn(r))
	a.session = stage.NewSession(a.View, r, records, launch.TunedNames(loadout))
	a.Keys.OverTools = a.session.OverTools
	if bench := a.session.Bench; bench != nil {
		bench.BeforeReplacing = a.weapons.Shelve
		a.weapons.FollowRange(r)
	}
	showPlay(a)
}

// enterTakenOver makes a session of a run that a replay has led up to.
func (a *app) enterTakenOver(r *run.Run) {
	a.leaveStage()
	a.Notices.Dismiss()
	a.session = stage.NewSession(a.View, r, a.levels.Follow(r, "not kept for a replay's run"), "")
	showPlay(a)
}

// watch shows a recording.
func (a *app) watch(recording *run.Recording) error {
	viewer, err := recording.Watch()
	if err != nil {
		return err
	}
	a.leaveStage()
	a.Notices.Dismiss()
	a.Notices.Warn(viewer.Warnings()...)
	a.replay = stage.NewReplay(a.View, viewer)
	showReplay(a)
	return nil
}

func (a *app) watchAsAsked() error {
	recording, err := a.launcher.OpenReplay()
	if err != nil {
		return err
	}
	return a.watch(recording)
}

// leaveStage ends the session or the replay, if there is one.
func (a *app) leaveStage() {
	if a.replay != nil {
		if a.watched != nil {
			a.faults = errors.Join(a.faults, a.watched(a.replay.Viewer))
		}
		a.faults = errors.Join(a.faults, a.replay.Close())
		a.replay = nil
	}
	if a.session != nil {
		a.weapons.FollowRange(nil)
		a.faults = errors.Join(a.faults, a.printCommandLine(), a.session.Close())
		a.session = nil
		a.Keys.OverTools = nil
	}
}

// printCommandLine gives the command that opens the range as it is now, if that is being played.
func (a *app) printCommandLine() error {
	if a.session.Bench == nil || a.output == nil || a.Unwatched {
		return nil
	}
	flags := a.session.Run.CommandLine()
	if flags == "" {
		return nil
	}
	_, err := fmt.Fprintln(a.output, "runner -level", level.Range, flags)
	return err
}

// suspend stops play for a screen that comes over it. All is saved, as play may never be resumed.
func (a *app) suspend() {
	if a.session != nil {
		a.session.Suspend()
		a.session.Records.Record()
	}
	a.weapons.Keep()
}

// tickBackdrop runs the demo, if that is what shows behind a menu.
func (a *app) tickBackdrop() {
	if a.session == nil && a.replay == nil {
		a.demo.Tick()
	}
}

func (a *app) drawBackdrop(share float64) {
	switch {
	case a.session != nil:
		a.session.DrawBackdrop(share)
	case a.replay != nil:
		a.replay.DrawBackdrop(share)
	default:
		a.demo.DrawBackdrop(share)
	}
}
