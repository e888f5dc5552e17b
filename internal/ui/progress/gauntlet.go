package progress

import (
	"encoding/json"
	"errors"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/save"
	"kniferunner/world"
)

// An Entry is a run of the Gauntlet, new or saved, with what bears on its records.
type Entry struct {
	gauntlet.State
	Assisted bool
	Custom   bool // It has files or flags of the player's own, and so sets no record and opens nothing.

	legs []save.Leg
}

// ErrNoRun is [SavedRun]'s error if the save holds none.
var ErrNoRun = errors.New("no run is saved")

var errDamagedRun = errors.New("the saved run is damaged")

// SavedRun returns the run that a save holds.
func SavedRun(store *save.Store) (Entry, error) {
	saved, found := store.Run()
	if !found {
		return Entry{}, ErrNoRun
	}
	entry := Entry{Assisted: saved.Assisted, Custom: saved.Custom, legs: saved.Legs}
	if json.Unmarshal(saved.State, &entry.State) != nil || entry.Rooms < 0 || entry.Rooms >= gauntlet.Length {
		return Entry{}, errDamagedRun
	}
	return entry, nil
}

// BoardOf returns the board that a run competes on.
func BoardOf(setup gauntlet.Setup, assisted bool) save.Board {
	if setup.Daily {
		return save.Board{Day: setup.Seed, Assisted: assisted}
	}
	return save.Board{Tier: setup.Tier, Assisted: assisted}
}

func resultOf(totals *frame.Totals) save.RunBest {
	result := save.RunBest{Rooms: totals.Rooms, Bullets: totals.Bullets.PlayerPeak}
	if totals.Outcome == world.Won {
		result.Seconds = totals.Seconds
	}
	return result
}

// RetireSavedRun lets the saved run count for as far as it got, before another takes its place.
func RetireSavedRun(store *save.Store) {
	if entry, err := SavedRun(store); err == nil && !entry.Custom {
		store.NoteRun(BoardOf(entry.Setup, entry.Assisted), save.RunBest{Rooms: entry.Rooms, Bullets: entry.Totals.Bullets.PlayerPeak})
	}
}

// StartingWeapons lists those that some wins have opened. The first is "", which stands for the knife.
func StartingWeapons(wins int) []string {
	names, unlocks := []string{""}, gauntlet.Unlocks()
	for _, u := range unlocks[:min(wins, len(unlocks))] {
		names = append(names, u.Weapon)
	}
	return names
}

// A Reward is what a win opens.
type Reward struct {
	gauntlet.Unlock     // It is empty once all are open.
	Tier            int // It is 0 if the win opens none.
}

// RewardFor returns what the next win on a tier would open.
func RewardFor(store *save.Store, tier int) (r Reward) {
	if unlocks := gauntlet.Unlocks(); store.Wins() < len(unlocks) {
		r.Unlock = unlocks[store.Wins()]
	}
	if next := min(tier+1, gauntlet.TopTier); next > store.TopTier() {
		r.Tier = next
	}
	return r
}
