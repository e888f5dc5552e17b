package progress

import (
	"slices"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
	"kniferunner/world"
)

// A Scorekeeper follows a run, and saves its records and its ghost.
type Scorekeeper struct {
	Attempt
	Gauntlet *Runkeeper // It is nil outside the Gauntlet.

	Ghost          ghost.Track // It is the player's own.
	GhostIsEarlier bool        // It ran in an earlier layout of the level.
	expert         ghost.Track // It is none until the player has gold.

	Challenge     *challenge.Challenge // It is nil outside a race with a friend.
	FriendWasHere bool                 // They played the present map, as it is laid out now.
	friend        ghost.Track

	levels   *Levels
	store    *save.Store
	run      *run.Run
	unfair   string
	name     string // This is the level's name in the save, or "" if it keeps no records.
	recorder *ghost.Recorder
}

// Follow returns the scorekeeper of a run that has just begun. If there is a reason why the run
// may set no record, unfair gives it in a few words.
func (l *Levels) Follow(r *run.Run, unfair string) *Scorekeeper {
	k := &Scorekeeper{Attempt: newAttempt(), levels: l, store: l.store, run: r, unfair: unfair, recorder: ghost.NewRecorder()}
	k.open()
	return k
}

// LevelChanged begins another attempt, in a map that has been read again. A run of the Gauntlet is
// one attempt in all its rooms.
func (k *Scorekeeper) LevelChanged() {
	k.findFriend()
	if k.Gauntlet != nil {
		return
	}
	k.reset()
	k.Helped = true
	k.open()
}

// open finds what the save has on the level. One that has a config or was sent to the player is
// taken to be finished, and keeps records with no medal or campaign.
func (k *Scorekeeper) open() {
	card := &k.run.Level().Card
	k.name = ""
	isWhole := len(k.run.Level().Config.Files) > 0 || k.levels.isInMemory(card.Source)
	isRoom := card.Room != "" || k.run.Gauntlet() != nil
	// The save has one best distance, which another endless map must not take.
	if !isRoom && (isWhole || k.levels.keepsRecords(card)) && (!k.run.World().Endless() || card.Source == level.Endless) {
		k.name = recordName(card)
		k.levels.ledTo[card.Next] = true
	}
	k.recorder.Observe(k.run.World())
	k.LoadGhost()
}

// LoadGhost takes the ghost of the level as it is, or else that of its latest layout to have one.
func (k *Scorekeeper) LoadGhost() {
	k.Ghost = ghost.Track{}
	k.GhostIsEarlier = false
	if k.name == "" {
		return
	}
	k.loadExpert()
	l := k.run.Level()
	layouts := append([]save.Level{k.Layout()}, k.levels.earlierLayouts(&l.Card, l.Layout)...)
	i := slices.IndexFunc(layouts, func(each save.Level) bool { return len(k.store.Ghost(each)) > 0 })
	if i < 0 {
		return
	}
	track, err := ghost.Decode(k.store.Ghost(layouts[i]))
	if err != nil {
		k.levels.notices.WarnOnce("the ghost of " + l.Title + " is damaged; your next win takes its place")
		return
	}
	k.Ghost = track
	k.GhostIsEarlier = i > 0
}

// Observe takes in the step that the run has just made.
func (k *Scorekeeper) Observe() {
	if k.Gauntlet != nil {
		k.Gauntlet.Assisted = k.Assisted
		k.Gauntlet.observe()
		return
	}
	k.observe(k.run.World())
	k.recorder.Observe(k.run.World())
}

// KeepsRecords reports whether the level does, for a run that is fair.
func (k *Scorekeeper) KeepsRecords() bool { return k.name != "" }

// Unranked says in a few words why the run sets no record, or is "" if it may. That takes a
// person who plays from the level's start, with the weapons as they come.
func (k *Scorekeeper) Unranked() string {
	switch {
	case k.run.Driven() || k.Helped:
		return "not kept for this run"
	case !k.KeepsRecords():
		return "not kept for this level"
	}
	return k.unfair
}

// Layout returns the level as the save knows it.
func (k *Scorekeeper) Layout() save.Level {
	return save.Level{Name: k.name, Layout: k.run.Level().Layout}
}

// Standing returns the best that has been done in the level, as the world map shows it.
func (k *Scorekeeper) Standing() medal.Feats {
	if k.name == "" {
		return medal.Feats{}
	}
	feats, _ := k.levels.standingIn(&k.run.Level().Card, k.run.Level().Layout)
	return feats
}

// category returns where the attempt's records go.
func (k *Scorekeeper) category() save.Level {
	l := k.Layout()
	l.Assisted = k.Assisted
	return l
}

// BestTime returns the time that the attempt has to beat.
func (k *Scorekeeper) BestTime() time.Duration {
	best, _ := k.store.BestTime(k.category())
	return best
}

// BestDistance is [Scorekeeper.BestTime] for the endless run, in metres.
func (k *Scorekeeper) BestDistance() float64 {
	if k.Assisted {
		return k.store.BestAssistedDistance()
	}
	return k.store.BestDistance()
}

// Record saves what the attempt has achieved so far, if that is a new best. A distance or a secret
// counts from the moment it is reached, so call this before every way of ending or leaving play.
func (k *Scorekeeper) Record() {
	if k.Gauntlet != nil {
		k.Gauntlet.record()
		return
	}
	w := k.run.World()
	k.Feats = featsOf(w).Judged(&k.run.Level().Card)
	switch {
	case k.Unranked() != "":
	case w.Endless():
		k.recordDistance(w.Score().Distance)
	case k.Feats.Won || k.Feats.Secrets.Got > 0:
		k.recordFeats(w)
	}
}

func (k *Scorekeeper) recordDistance(distance float64) {
	record := k.store.RecordDistance
	if k.Assisted {
		record = k.store.RecordAssistedDistance
	}
	improved := record(distance)
	k.noteBest(improved, distance == k.BestDistance())
}

func (k *Scorekeeper) recordFeats(w *world.World) {
	card := &k.run.Level().Card
	had := medal.Of(card, k.Standing())
	for kind, m := range medal.Of(card, k.Feats) {
		k.NewMedals[kind] = k.NewMedals[kind] || m.Rank > had[kind].Rank
	}
	k.store.Note(k.category(), k.store.Record(k.category()).Best(k.Feats.Record)) // Old medals are written down with it.
	if !k.Feats.Won {
		return
	}
	improved := k.store.RecordTime(k.category(), k.Feats.Time)
	k.noteBest(improved, k.BestTime() == k.Feats.Time)
	k.store.Note(k.category(), k.store.Record(k.category()).Judged(card, k.BestTime())) // The best may be older than its medals.
	if track := k.recorder.Bytes(); track != nil && !k.Assisted {
		k.store.RecordGhost(k.Layout(), w.Score().Ticks, track)
	}
	k.LoadGhost()
}
