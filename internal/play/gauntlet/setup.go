package gauntlet

import (
	"slices"
	"time"
)

// A Setup is what is settled before a run begins. The same setup and the same buttons give the same run.
type Setup struct {
	Seed   uint64 `json:"seed,string"`
	Daily  bool   `json:"daily,omitempty"`
	Tier   int    `json:"tier"`
	Weapon string `json:"weapon,omitempty"` // The player starts with it, if not with the knife.
	// Locked is how many of the [Unlocks] are still to be won. Their cards are left out.
	Locked int `json:"locked"`
}

// Daily returns everyone's run of a day, which begins at midnight UTC. Its seed is the date, such as 20270131.
func Daily(now time.Time) Setup {
	year, month, day := now.UTC().Date()
	return Setup{Seed: uint64(year*10_000 + int(month)*100 + day), Daily: true}
}

// TopTier is the hardest. The first is 0, and a win opens the next.
const TopTier = 5

// Each tier adds these shares to the number of enemies, and to their health.
const (
	MorePerTier    = 0.15
	TougherPerTier = 0.3
)

// An Unlock is what one win opens. Its cards are the odder ones, and not the stronger.
type Unlock struct {
	Weapon string
	Cards  []string
}

// Unlocks lists them in the order that they are won.
func Unlocks() []Unlock {
	return []Unlock{
		{"darts", []string{"braid", "loop", "harpoon", "pinball"}},
		{"star", []string{"black-hole", "juggler", "kite", "gale"}},
		{"wasp", []string{"bloom", "leaf-shield", "mine", "maelstrom"}},
		{"spear", []string{"banana", "kickback", "snare", "fusion"}},
	}
}

// LockedAfter returns [Setup.Locked] for a player who has won so many runs.
func LockedAfter(wins int) int { return max(0, len(Unlocks())-wins) }

func (s Setup) isLocked(card string) bool {
	all := Unlocks()
	hasCard := func(u Unlock) bool { return slices.Contains(u.Cards, card) }
	return slices.ContainsFunc(all[max(0, len(all)-s.Locked):], hasCard)
}
