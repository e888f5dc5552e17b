package screens

import (
	"errors"
	"fmt"
	"time"

	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/stage"
)

// runkeeper returns the session's, or nil unless a run of the Gauntlet is on the stage.
func (a *app) runkeeper() *progress.Runkeeper {
	if a.session == nil {
		return nil
	}
	return a.session.Records.Gauntlet
}

func (a *app) newSetup() gauntlet.Setup { return a.gauntlets.NewSetup(a.store.Wins()) }

func todaysSetup() gauntlet.Setup { return gauntlet.Daily(time.Now()) }

// isRace reports whether a run is the one that a friend has sent.
func (a *app) isRace(setup gauntlet.Setup) bool {
	c := a.launcher.Challenge()
	return c != nil && c.Contest == challenge.Rooms && c.Setup == setup
}

// playGauntletAsAsked starts the run that the command line names. If that would cost a saved one,
// it opens the Gauntlet's menu instead.
func playGauntletAsAsked(a *app) error {
	if _, isSaved := a.store.Run(); isSaved && a.gauntlets.AreKept() {
		showTitle(a)
		showGauntlet(a)
		return nil
	}
	if a.gauntlets.DailyIsAsked() {
		return beginRun(a, todaysSetup())
	}
	return beginRun(a, a.newSetup())
}

// askToBeginRun begins one at once, unless a saved run that has got anywhere would be lost.
func askToBeginRun(a *app, setup gauntlet.Setup) {
	begin := func() { a.Notices.Succeeded("Not started", beginRun(a, setup)) }
	a.store.Refresh()
	saved, err := progress.SavedRun(a.store)
	isWorthless := err == nil && saved.Rooms == 0 && (!a.isRace(setup) || saved.Setup == setup) // A link takes nothing unasked.
	if errors.Is(err, progress.ErrNoRun) || isWorthless || !a.gauntlets.AreKept() {
		begin()
		return
	}
	outcome := "The saved run, which is damaged, is gone for good."
	if err == nil {
		outcome = fmt.Sprintf("Your unfinished run ends, with %d of %d rooms cleared.", saved.Rooms, gauntlet.Length)
	}
	ask(a, question{outcome: outcome, refusal: "No, keep it", agreement: "Yes, start a new run", do: begin})
}

// runAgain starts another run like the session's.
func runAgain(a *app) {
	last := a.runkeeper().Setup
	if a.isRace(last) {
		askToBeginRun(a, last)
		return
	}
	if last.Daily {
		askToBeginRun(a, todaysSetup())
		return
	}
	a.gauntlets.Tier = last.Tier
	a.gauntlets.Weapon = last.Weapon
	askToBeginRun(a, a.newSetup())
}

func beginRun(a *app, setup gauntlet.Setup) error {
	entry := progress.Entry{State: gauntlet.Begin(setup), Custom: a.gauntlets.IsCustom(setup) && !a.isRace(setup)}
	r, err := a.gauntlets.Start(entry.State, entry.Custom)
	if err != nil {
		return err
	}
	a.leaveStage()
	if a.gauntlets.AreKept() {
		progress.RetireSavedRun(a.store)
	}
	enterGauntlet(a, r, entry)
	return nil
}

// continueRun takes up the saved run. One that cannot be played stays in the save as it is.
func continueRun(a *app) {
	a.store.Refresh()
	entry, err := progress.SavedRun(a.store)
	if !a.Notices.Succeeded("Not continued", err) {
		return
	}
	r, err := a.gauntlets.Start(entry.State, entry.Custom)
	if err != nil && entry.Custom {
		err = fmt.Errorf("%w\nThe run was begun with files or flags of your own. Give it the same ones again", err)
	}
	if a.Notices.Succeeded("Not continued", err) {
		a.leaveStage()
		enterGauntlet(a, r, entry)
	}
}

// enterGauntlet is [app.enter] for a run of the Gauntlet, on an empty stage.
func enterGauntlet(a *app, r *run.Run, entry progress.Entry) {
	a.Notices.Dismiss()
	a.Notices.Warn(r.Warnings()...)
	records := a.levels.FollowGauntlet(r, entry, a.gauntlets.AreKept())
	if !entry.Custom {
		records.Accept(a.launcher.ChallengeIn(r))
	}
	if entry.Custom && a.gauntlets.AreKept() {
		a.Notices.Tell("%s", records.Gauntlet.Unranked())
	}
	a.session = stage.NewSession(a.View, r, records, "")
	showPlay(a)
}

func askToGiveUp(a *app) {
	ask(a, question{outcome: "The run ends here, and counts for as far as it has got.", refusal: "No, play on", agreement: "Yes, give up", do: func() {
		a.runkeeper().GiveUp()
		showRunOver(a)
	}})
}
