package screens

import (
	"fmt"
	"math"
	"strings"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/save"
	"kniferunner/physics"
)

// countOf returns something like "1 card" or "3 cards".
func countOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// minutes returns a time such as 12:05.
func minutes(ticks int) string {
	const secondsInAMinute = 60
	seconds := ticks / physics.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/secondsInAMinute, seconds%secondsInAMinute)
}

// allOf returns something like "rooms, time and bullets".
func allOf(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// describeEntry says which run of the Gauntlet it is, as in "Seed 7 · tier 2 · darts · assisted".
func describeEntry(e progress.Entry) string {
	parts := []string{fmt.Sprint("Seed ", e.Seed)}
	if e.Daily {
		parts[0] = fmt.Sprint("Daily run ", e.Seed)
	}
	if e.Tier > 0 {
		parts = append(parts, fmt.Sprint("tier ", e.Tier))
	}
	if e.Weapon != "" {
		parts = append(parts, e.Weapon)
	}
	if e.Assisted {
		parts = append(parts, "assisted")
	}
	return strings.Join(parts, " · ")
}

// describeFarthest returns something like "7 of 15 rooms" or "won in 12:05".
func describeFarthest(best save.RunBest) string {
	if best.Seconds > 0 {
		return "won in " + minutes(int(math.Round(best.Seconds*physics.TicksPerSecond)))
	}
	return fmt.Sprintf("%d of %d rooms", best.Rooms, gauntlet.Length)
}

// describeReward ends a sentence with what a win opens. It returns "" if that is nothing.
func describeReward(beginning string, r progress.Reward) string {
	var parts []string
	if r.Weapon != "" {
		parts = append(parts, "the "+r.Weapon, countOf(len(r.Cards), "new card"))
	}
	if r.Tier > 0 {
		parts = append(parts, fmt.Sprint("tier ", r.Tier))
	}
	if len(parts) == 0 {
		return ""
	}
	return beginning + " " + allOf(parts) + "."
}
