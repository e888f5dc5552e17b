package progress

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/ghost"
)

// A Rival is whose ghost is raced.
type Rival int

// These are the rivals.
const (
	Self Rival = iota
	Expert
	Friend // They have sent a challenge.
)

// loadExpert takes the ghost of a built-in level's expert run, once the player has gold there.
func (k *Scorekeeper) loadExpert() {
	if k.Standing().TimeMedal < level.Gold {
		return
	}
	track, err := ghost.Decode(k.levels.ExpertGhost(k.run.Level().Source))
	if err != nil {
		k.levels.notices.WarnOnce("the expert's ghost of " + k.run.Level().Title + " is damaged")
	}
	k.expert = track
}

// Rivals lists those that can be raced here.
func (k *Scorekeeper) Rivals() []Rival {
	return slices.DeleteFunc([]Rival{Self, Expert, Friend}, func(r Rival) bool { return !k.Offers(r) })
}

// Offers reports whether a rival can be raced here.
func (k *Scorekeeper) Offers(r Rival) bool {
	return r == Self || r == Expert && k.expert.Ticks() > 0 || r == Friend && k.friend.Ticks() > 0
}

// Race chooses a rival, here and in any later level that offers them.
func (k *Scorekeeper) Race(r Rival) { k.levels.rival = r }

// Rival returns the one that is being raced.
func (k *Scorekeeper) Rival() Rival {
	if k.Offers(k.levels.rival) {
		return k.levels.rival
	}
	return Self
}

// RivalsGhost returns that one's track, which may be none.
func (k *Scorekeeper) RivalsGhost() ghost.Track {
	return [...]ghost.Track{Self: k.Ghost, Expert: k.expert, Friend: k.friend}[k.Rival()]
}
