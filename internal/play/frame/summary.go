package frame

import (
	"fmt"
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// A Summary is how a run stands. Users' scripts read its JSON, so keys may be
// added but never renamed.
type Summary struct {
	Ticks   int           `json:"ticks"`
	Outcome world.Outcome `json:"outcome"`
	Hash    string        `json:"hash"`
	Player  struct {
		X      float64 `json:"x"`
		Y      float64 `json:"y"` // at the feet
		Health float64 `json:"health"`
	} `json:"player"`

	// The player's, since the level began or was restarted.
	Shots  int     `json:"shots"`
	Hits   int     `json:"hits"`
	Damage float64 `json:"damage"`
	Kills  int     `json:"kills"`
	Coins  int     `json:"coins"`
	Deaths int     `json:"deaths"`

	// In every pool, since the level was loaded.
	Bullets struct {
		Built     int `json:"built"`
		Late      int `json:"late"`
		Fired     int `json:"fired"`
		Live      int `json:"live"`
		Peak      int `json:"peak"`
		Refused   int `json:"refused"`
		Reclaimed struct {
			Collision int `json:"collision"`
			Offscreen int `json:"offscreen"`
			Expired   int `json:"expired"`
			Recycled  int `json:"recycled"`
			Caught    int `json:"caught"`
		} `json:"reclaimed"`
		Stuck      int `json:"stuck"` // of the live
		Thinned    int `json:"thinned"`
		PlayerPeak int `json:"player_peak"` // It is the most of the player's that have flown at once.
	} `json:"bullets"`

	Seconds float64 `json:"seconds"` // Ticks as game time
	Level   string  `json:"level"`
	Weapon  string  `json:"weapon"` // in hand

	Accuracy float64 `json:"accuracy"` // the share of the shots that hit
	Secrets  int     `json:"secrets"`
	NoDamage bool    `json:"no_damage,omitempty"` // that assist has been on

	// These are for the Gauntlet, where the figures above are those of all its rooms together.
	Rooms int    `json:"rooms"` // cleared
	Cards Names  `json:"cards"`
	Room  string `json:"room,omitempty"` // The player is in this one.
}

// Summary returns how a run stands at this frame, after so many ticks in all its levels.
// It has no Hash, which only a world can give.
func (f *Frame) Summary(level string, ticks int) Summary {
	score, counts := &f.Score, &f.Counts
	s := Summary{
		Ticks: ticks, Seconds: tidy(float64(ticks) * physics.Tick), Outcome: f.Outcome, Level: level, Weapon: f.InHand,
		Shots: score.Shots, Hits: score.Hits, Damage: tidy(score.Damage), Kills: score.Kills,
		Coins: score.Coins, Deaths: score.Deaths, Secrets: score.Secrets, NoDamage: score.Spared,
		Accuracy: tidy(float64(score.OnTarget) / float64(max(score.Shots, 1))),
	}
	feet := f.Player.Feet()
	s.Player.X = tidy(feet.X)
	s.Player.Y = tidy(feet.Y)
	s.Player.Health = tidy(f.Player.Health)
	b := &s.Bullets
	b.Built = counts.Built
	b.Late = counts.Late
	b.Fired = counts.Fired
	b.Refused = counts.Refused
	b.Thinned = counts.Thinned
	b.Live = counts.Live
	b.Peak = counts.Peak
	b.Stuck = counts.Stuck
	by := &b.Reclaimed
	by.Collision = counts.Collision
	by.Offscreen = counts.Offscreen
	by.Expired = counts.Expired
	by.Recycled = counts.Recycled
	by.Caught = counts.Caught
	b.PlayerPeak = score.InTheAir
	if f.Stage != nil {
		f.Stage.widen(&s, score.OnTarget)
	}
	return s
}

// FormatHash returns a world's hash as a [Summary] has it.
func FormatHash(hash uint64) string { return fmt.Sprintf("%016x", hash) }

// tidy rounds to millionths, so that 2 is not printed as 1.9999999999999998.
func tidy(n float64) float64 {
	const precision = 1e6
	return math.Round(n*precision)/precision + 0 // adding 0 turns −0 into 0
}
