package def

// An Outcome is how a run stands.
type Outcome string

// These are the outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Died    Outcome = "died"
)

// A Score is what the player has done since the level began or was restarted.
type Score struct {
	Ticks    int // The count stops when the level is won.
	Shots    int // Each bullet that is launched counts.
	Hits     int // Only those on things that have health count.
	OnTarget int // These are the shots that made at least one such hit.
	Damage   float64
	Kills    int // Enemies and dummies count.
	Coins    int
	Deaths   int
	Spared   bool    // NoDamage has been held in play.
	Distance float64 // It is the most metres right of the start that the player has been.
	Secrets  int
	InTheAir int // It is the most of the player's bullets that have flown at once.
}
