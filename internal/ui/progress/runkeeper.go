package progress

import (
	"crypto/rand"
	"encoding/json"

	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/physics"
	"kniferunner/world"
)

// woundTicks is the least time between two saves that only a wound calls for, as each waits for the disk.
const woundTicks = 2 * physics.TicksPerSecond

// A Runkeeper follows a run of the Gauntlet. It keeps the run in the save for as long as that
// lasts, and then saves its records.
type Runkeeper struct {
	Entry // Its State is the one that the run was begun or taken up with.

	// These are set when the run is over.
	Final           frame.Totals // The world goes on for a moment, which must not count.
	Result, Earlier save.RunBest // Earlier is what the result had to beat.
	Reward          Reward

	run     *run.Run
	store   *save.Store // It is nil if the run must leave the save alone.
	notices *notice.Board
	holder  string // It is "" with no store, and once another window has the save's place for a run.

	recorder *ghost.Recorder
	room     *world.World // This is the latest that has been entered, and not a hall.
	place    challenge.Place

	isOver      bool
	gaveUp      bool
	notedOn     *save.Board // It is nil until the run has had a result.
	savedWorld  *world.World
	savedHealth float64
	savedAt     int // This is the run's tick.
}

// FollowGauntlet is [Levels.Follow] for a run of the Gauntlet. If it is kept, it takes the place of any saved run.
func (l *Levels) FollowGauntlet(r *run.Run, entry Entry, isKept bool) *Scorekeeper {
	keeper := &Runkeeper{Entry: entry, run: r, notices: l.notices, recorder: ghost.NewRecorder()}
	keeper.legs = make([]save.Leg, entry.Rooms, gauntlet.Length) // A run from an older save has no ghosts.
	copy(keeper.legs, entry.legs)
	keeper.traceRoom()
	if isKept {
		keeper.store = l.store
		keeper.holder = rand.Text()
		l.store.SetRun(keeper.snapshot())
	}
	k := l.Follow(r, "")
	k.Gauntlet = keeper
	k.Assisted = entry.Assisted
	return k
}

// IsOver reports whether the run has been won, lost or given up.
func (k *Runkeeper) IsOver() bool { return k.gaveUp || k.run.Decided() }

// IsSaved reports whether the run could be taken up again, were it left now.
func (k *Runkeeper) IsSaved() bool { return k.holder != "" && !k.IsOver() }

// GiveUp ends the run.
func (k *Runkeeper) GiveUp() {
	k.gaveUp = true
	k.record()
}

// Unranked says in a few words why the run sets no record and opens nothing, or is "" if it may.
func (k *Runkeeper) Unranked() string {
	switch {
	case k.store == nil:
		return "No records are kept for this run."
	case k.holder == "":
		return "Another window has taken this run up or begun another, so it is not saved and sets no record."
	case k.Custom:
		return "With your own files or flags, a run sets no record and opens nothing."
	}
	return ""
}

// observe takes in the step that the run has just made.
func (k *Runkeeper) observe() {
	k.traceRoom()
	w := k.run.World()
	woundIsDue := w.Player().Health != k.savedHealth && k.run.Ticks() >= k.savedAt+woundTicks
	if k.IsOver() != k.isOver || w != k.savedWorld || woundIsDue {
		k.record()
	}
}

// record brings the save up to date.
func (k *Runkeeper) record() {
	wasOver := k.isOver
	k.isOver = k.IsOver()
	switch {
	case k.isOver && !wasOver:
		k.finish()
	case k.isOver || k.holder == "":
	case wasOver:
		k.revive()
	case !k.store.UpdateRun(k.snapshot()):
		k.holder = ""
		k.notices.Tell("%s", k.Unranked())
	}
}

// snapshot returns the run as the save is to have it, and notes that it has been taken.
func (k *Runkeeper) snapshot() save.Run {
	w, totals := k.run.World(), k.run.GauntletTotals()
	k.savedWorld = w
	k.savedHealth = w.Player().Health
	k.savedAt = k.run.Ticks()

	state := k.run.Gauntlet().Interrupted(w.Player())
	state.Totals.Ticks = totals.Ticks // The room begins again, but the clock does not go back.
	state.Totals.Bullets.PlayerPeak = totals.Bullets.PlayerPeak
	text, _ := json.Marshal(state) // Its numbers are all finite.
	return save.Run{Holder: k.holder, Assisted: k.Assisted, Custom: k.Custom, State: text, Legs: k.legs}
}

// revive saves a run whose death has been rewound, unless another has been begun meanwhile.
func (k *Runkeeper) revive() {
	k.store.Refresh()
	if _, found := k.store.Run(); !found {
		k.store.SetRun(k.snapshot())
	}
}

func (k *Runkeeper) finish() {
	k.Final = k.run.GauntletTotals()
	if k.holder != "" && !k.store.EraseRun(k.holder) {
		k.holder = ""
	}
	if k.Unranked() != "" {
		return
	}
	k.Result = resultOf(&k.Final)
	board := BoardOf(k.Setup, k.Assisted)
	earlier := k.store.NoteRun(board, k.Result)
	if k.notedOn == nil || *k.notedOn != board { // A death that was rewound has left this run's own result there.
		k.Earlier = earlier
	}
	k.notedOn = &board
	if k.Final.Outcome == world.Won {
		k.Reward = RewardFor(k.store, k.Tier)
		k.store.RecordWin(k.Tier)
	}
}
