package frame

import (
	"encoding/json"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A Stage says where in a run of the Gauntlet a world stands. It does not change while that world
// lasts. Replays store its JSON, so keys may be added but never renamed.
type Stage struct {
	Kind  level.RoomKind `json:"kind"`
	Rooms int            `json:"rooms"` // These were cleared before it.
	Of    int            `json:"of"`    // A whole run has this many.
	Tier  int            `json:"tier"`
	Cards Names          `json:"cards"`
	Purse int            `json:"purse"` // The player has these coins to spend, and any that this world gives.

	// News says what has just been gained, as by clearing a room unhurt.
	News    []string `json:"news,omitempty"`
	Taken   *Choice  `json:"taken,omitempty"`   // This has led here. It is nil after a room.
	Choices []Choice `json:"choices,omitempty"` // These hang in a hall.

	Before Totals `json:"before"`
}

// A ChoiceKind says what a [Choice] gives.
type ChoiceKind string

// These are the kinds.
const (
	CardChoice ChoiceKind = "card"
	WareChoice ChoiceKind = "ware" // It is anything else that is had at once, and may have a price.
	DoorChoice ChoiceKind = "door"
)

// A Choice is something that a hall offers. Unless it is Shut, the level has a [world.Offer] in its Area.
type Choice struct {
	Kind  ChoiceKind   `json:"kind"`
	Name  string       `json:"name"` // It is that of a card, a ware or a kind of room.
	Title string       `json:"title"`
	Text  string       `json:"text"`
	Area  physics.Rect `json:"area"`
	Price int          `json:"price,omitempty"`
	Shut  bool         `json:"shut,omitempty"`  // The player cannot afford it, or has no use for it.
	Prize string       `json:"prize,omitempty"` // It names what a door's room gives.

	// These are for a card.
	Family  string   `json:"family,omitempty"`
	Rare    bool     `json:"rare,omitempty"`
	Changes []string `json:"changes,omitempty"` // They say in a few words each what it would do to this weapon.
	// Weapons are those that the player would then have, with the one in hand first. A replay has none.
	Weapons []weapon.Weapon `json:"-"`
}

// Totals are the figures of all the worlds of a run so far.
type Totals struct {
	Summary
	OnTarget int `json:"on_target"`
}

// GoesOn reports whether another world follows when this one is won.
func (s *Stage) GoesOn() bool { return s != nil && (s.Kind == level.Hall || s.Rooms+1 < s.Of) }

// FollowsOn reports whether this world was come to by winning another, and not by beginning a run or taking one up.
func (s *Stage) FollowsOn() bool { return s != nil && (s.Taken != nil || len(s.News) > 0) }

// LeavesThePlace reports whether a world of the Gauntlet that has been won is followed by one in another room or hall.
func (f *Frame) LeavesThePlace() bool {
	taken := f.Chosen()
	return taken == nil || taken.Kind == DoorChoice
}

// Chosen returns the choice that a hall has been left by, or nil.
func (f *Frame) Chosen() *Choice {
	for i := range f.Actors {
		a := &f.Actors[i]
		for k := range f.Stage.Choices {
			if c := &f.Stage.Choices[k]; a.Traits.Goal && a.Reached && c.Area.Contains(a.Position) {
				return c
			}
		}
	}
	return nil
}

// Totals returns those of the run up to this frame, after so many ticks.
func (f *Frame) Totals(ticks int) Totals {
	return Totals{f.Summary("", ticks), f.Stage.Before.OnTarget + f.Score.OnTarget}
}

// widen makes the summary of one world that of the whole run.
func (s *Stage) widen(sum *Summary, onTarget int) {
	before := &s.Before
	sum.Room = sum.Level
	sum.Level = level.Gauntlet
	sum.Cards = s.Cards
	sum.Rooms = s.Rooms
	if sum.Outcome == world.Won && s.Kind != level.Hall {
		sum.Rooms++
	}
	if sum.Outcome == world.Won && s.GoesOn() {
		sum.Outcome = world.Playing
	}

	earlier := before.counts()
	for i, count := range sum.counts() {
		*count += *earlier[i]
	}
	sum.Damage = tidy(sum.Damage + before.Damage)
	sum.Accuracy = tidy(float64(onTarget+before.OnTarget) / float64(max(sum.Shots, 1)))
	sum.NoDamage = sum.NoDamage || before.NoDamage
	sum.Bullets.Peak = max(sum.Bullets.Peak, before.Bullets.Peak)
	sum.Bullets.PlayerPeak = max(sum.Bullets.PlayerPeak, before.Bullets.PlayerPeak)
}

// counts returns the figures that add up from one world to the next.
func (s *Summary) counts() [16]*int {
	b, by := &s.Bullets, &s.Bullets.Reclaimed
	return [...]*int{
		&s.Shots, &s.Hits, &s.Kills, &s.Coins, &s.Deaths, &s.Secrets, &b.Built, &b.Late, &b.Fired, &b.Refused, &b.Thinned,
		&by.Collision, &by.Offscreen, &by.Expired, &by.Recycled, &by.Caught,
	}
}

// Names is a list of words with spaces between, so that what holds it can be compared. Its JSON is an array.
type Names string

// NamesOf returns a list of words that have no spaces in them.
func NamesOf(words []string) Names { return Names(strings.Join(words, " ")) }

// List returns the words.
func (n Names) List() []string { return strings.Fields(string(n)) }

// MarshalJSON writes an array, which may be empty.
func (n Names) MarshalJSON() ([]byte, error) { return json.Marshal(n.List()) }

// UnmarshalJSON reads one.
func (n *Names) UnmarshalJSON(text []byte) error {
	var words []string
	err := json.Unmarshal(text, &words)
	*n = NamesOf(words)
	return err
}
