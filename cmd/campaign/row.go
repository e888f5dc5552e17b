package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/physics"
)

const (
	handicapSeeds = 3
	// dearestDeath is the seconds that a stretch between flags must take less than.
	dearestDeath = 30
	// A level with this many bullets in the air at once is a storm level.
	stormBullets = 500
	mostStill    = 1.0 / 3 // of a run
)

// A row is what the trials of one level showed.
type row struct {
	name              string
	wins, seeds       int
	quickest, slowest float64 // s, of the wins
	stretch           float64 // s: the longest, but for a boss's fight
	bullets           int     // in the air at once, on the seed with fewest
	gold, thrifty     bool    // some win earned that medal
	pace              float64 // s from one dash or recall to the next, over all the wins
	still             float64 // This is the greatest share of a win that was spent standing still.
	expert            float64 // This share of the autopilot's time earns that medal, on the seed that people play.
	needsSight        bool
	needsDash         bool
	needsHints        bool
	needsStick        bool
	deaths            []string // of the handicapped pilot on each seed, or "lost"
	faults            []string
}

// examine plays a level in every way.
func examine(source string, seeds int) (row, error) {
	var plain, handicapped []*trial
	for seed := 1; seed <= seeds; seed++ {
		plain = append(plain, newTrial(source, seed))
		if seed <= handicapSeeds {
			handicapped = append(handicapped, newTrial(source, seed, "-handicap"))
		}
	}
	unhinted, blind := newTrial(source, 1, "-no-hints"), newTrial(source, 1, "-blind")
	blunt, dashless := newTrial(source, 1, "-set", "knife.stick=0"), newTrial(source, 1, "-set", "knife.dash=0")
	all := slices.Concat([]*trial{unhinted, blunt, dashless, blind}, handicapped, plain) // the longest first
	playAll(all)
	for _, t := range all {
		if t.err != nil {
			return row{}, fmt.Errorf("%s: %w", t, t.err)
		}
	}
	r := judge(strings.TrimSuffix(filepath.Base(source), filepath.Ext(source)), plain, handicapped)
	r.needsHints = !unhinted.won
	r.needsStick = !blunt.won
	r.needsDash = !dashless.won
	r.judgeBlind(blind)
	r.expert = plain[0].card.Expert.Seconds() / seconds(plain[0].ticks)
	return r, nil
}

func judge(name string, plain, handicapped []*trial) row {
	r := row{name: name, seeds: len(plain), bullets: math.MaxInt}
	var dearest, idlest *trial
	ticks, moves := 0, 0
	for _, t := range plain {
		r.bullets = min(r.bullets, t.bullets)
		if !t.won {
			r.lose(t)
			continue
		}
		r.wins++
		if r.wins == 1 || seconds(t.ticks) < r.quickest {
			r.quickest = seconds(t.ticks)
		}
		r.slowest = max(r.slowest, seconds(t.ticks))
		r.gold = r.gold || t.gold
		r.thrifty = r.thrifty || t.thrifty
		ticks += t.ticks
		moves += t.moves
		if still := float64(t.still) / float64(t.ticks); still > r.still {
			r.still = still
			idlest = t
		}
		short := t.stretches
		if t.endsInBoss {
			short = short[:max(1, len(short)-1)]
		}
		if longest := seconds(slices.Max(short)); longest > r.stretch {
			r.stretch = longest
			dearest = t
		}
	}
	r.pace = seconds(ticks) / float64(moves)
	if r.still > mostStill {
		r.faults = append(r.faults, fmt.Sprintf("%s: it stood still for %.0f%% of the time", idlest, 100*r.still))
	}
	if r.stretch >= dearestDeath {
		var each []float64
		for _, ticks := range dearest.stretches {
			each = append(each, seconds(ticks))
		}
		r.faults = append(r.faults, fmt.Sprintf("%s: a death could cost %.1f s; the stretches between flags took %.1f", dearest, r.stretch, each))
	}
	for _, t := range handicapped {
		deaths := fmt.Sprint(t.deaths)
		if !t.won {
			deaths = "lost"
			r.lose(t)
		}
		r.deaths = append(r.deaths, deaths)
	}
	return r
}

// judgeBlind requires a storm to kill a pilot that cannot see it.
func (r *row) judgeBlind(t *trial) {
	r.needsSight = !t.won
	if r.bullets >= stormBullets && !t.died {
		r.faults = append(r.faults, fmt.Sprintf("%s: the storms did not kill it", t))
	}
}

func (r *row) lose(t *trial) {
	fault := fmt.Sprintf("%s: not won after %.0f s and %d deaths", t, seconds(t.ticks), t.deaths)
	if t.trouble != nil {
		fault += ": " + t.trouble.Error()
	}
	r.faults = append(r.faults, fault)
}

func seconds(ticks int) float64 { return float64(ticks) / physics.TicksPerSecond }

const heading = "level          won  quickest  slowest   expert  stretch    pace  still  bullets  no hints  no stick  no dash  blind  gold  throws  handicapped deaths"

func (r row) String() string {
	outcome := map[bool]string{true: "lost", false: "won"}
	return fmt.Sprintf("%-12s %2d/%-2d %7.1f s %6.1f s %7.0f%% %6.1f s %5.1f s %5.0f%% %8d  %-8s  %-8s  %-7s  %-5s  %-4s  %-6s  %s", r.name, r.wins, r.seeds,
		r.quickest, r.slowest, 100*r.expert, r.stretch, r.pace, 100*r.still, r.bullets,
		outcome[r.needsHints], outcome[r.needsStick], outcome[r.needsDash], outcome[r.needsSight],
		outcome[!r.gold], outcome[!r.thrifty], strings.Join(r.deaths, " "))
}
