package main

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/gauntlet"
)

// fullSample is how many seeds it takes to judge a share.
const fullSample = 40

func (r *report) checkRuns() {
	isFew := len(r.seeds) < fullSample
	none, random, best := r.playSeeds(gauntlet.PickNone), r.playSeeds(gauntlet.PickRandom), r.playSeeds(gauntlet.PickBest)
	r.require(share(none) == 0, "with no cards: %s", tally(none))
	r.require(isFew || share(random) >= 0.1 && share(random) <= 0.5, "with random cards: %s", tally(random))
	r.require(isFew && share(best) > 0 || share(best) >= 0.7, "with the best cards: %s", tally(best))
	r.checkStanding()

	won := wins(slices.Concat(random, best))
	if len(won) == 0 {
		return
	}
	peaks := sorted(won, func(p *play) float64 { return float64(p.Bullets.PlayerPeak) })
	median, most := peaks[len(peaks)/2], peaks[len(peaks)-1]
	r.require(isFew || median > 1000 && most >= 10_000, "the player's bullets at once in a win: median %.0f, most %.0f", median, most)
	minutes := sorted(won, func(p *play) float64 { return p.Seconds / 60 })
	fmt.Printf("minutes that a win takes: median %.1f, from %.1f to %.1f\n", minutes[len(minutes)/2], minutes[0], minutes[len(minutes)-1])
	if !isFew {
		r.checkCards(won, slices.Concat(best, r.checkFamilies()))
	}
}

func (r *report) playSeeds(pick gauntlet.Pick) (plays []*play) {
	for _, seed := range r.seeds {
		plays = append(plays, newRun(seed, gauntlet.Picker{Pick: pick}))
	}
	r.playAll(plays)
	return plays
}

// checkStanding has the autopilot bring its best build to the first boss, and then stand.
func (r *report) checkStanding() {
	var plays []*play
	for _, seed := range r.seeds {
		p := newRun(seed, gauntlet.Picker{Pick: gauntlet.PickBest})
		p.stands = true
		p.until = level.RoomsInAWorld
		plays = append(plays, p)
	}
	r.playAll(plays)
	r.require(share(plays) == 0, "standing at the first boss: %s", tally(plays))
}

// checkFamilies plays with a taste for each family of cards, until that wins with a build which
// has more of them than of any other. Volleys are in every offer, so they are not counted against another.
func (r *report) checkFamilies() (all []*play) {
	const leastFamilies, tries = 6, 8
	var winners []string
	for _, family := range families() {
		for seeds := range slices.Chunk(r.seeds[:tries], 2) {
			var plays []*play
			for _, seed := range seeds {
				plays = append(plays, newRun(seed, gauntlet.Picker{Pick: gauntlet.PickBest, Family: family}))
			}
			r.playAll(plays)
			all = append(all, plays...)
			if slices.ContainsFunc(wins(plays), func(p *play) bool { return isOfFamily(p.Cards.List(), family) }) {
				winners = append(winners, family)
				break
			}
		}
	}
	r.require(len(winners) >= leastFamilies, "families that have won: %s", strings.Join(winners, ", "))
	return all
}

func families() (names []string) {
	for _, c := range tuning.BuiltinDeck() {
		if !slices.Contains(names, c.Family) {
			names = append(names, c.Family)
		}
	}
	return names
}

func isOfFamily(cards []string, family string) bool {
	counts := map[string]int{}
	for _, name := range cards {
		card, _ := tuning.BuiltinDeck().Find(name) // It has been played with.
		counts[card.Family]++
	}
	for other, n := range counts {
		if n > counts[family] && other != gauntlet.GrowingFamily {
			return false
		}
	}
	return true
}

func wins(plays []*play) []*play {
	return slices.DeleteFunc(slices.Clone(plays), func(p *play) bool { return !p.won() })
}

func share(plays []*play) float64 { return float64(len(wins(plays))) / float64(len(plays)) }

func tally(plays []*play) string {
	stuck := slices.DeleteFunc(slices.Clone(plays), func(p *play) bool { return p.stuck == nil })
	rooms := sorted(plays, func(p *play) float64 { return float64(p.Rooms) })
	return fmt.Sprintf("%d wins of %d, and %d stuck; median %.0f rooms", len(wins(plays)), len(plays), len(stuck), rooms[len(rooms)/2])
}

func sorted(plays []*play, figure func(*play) float64) (figures []float64) {
	for _, p := range plays {
		figures = append(figures, figure(p))
	}
	slices.Sort(figures)
	return figures
}
