package measure

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/physics"
)

const (
	// The search begins with aims this many degrees apart, and halves that until it is the finest.
	coarsestStep, finestStep = 8.0, 0.25
	// It follows up this many separate arcs, such as a direct throw, a bounce and a lob.
	mostArcs = 3
	// It drops an aim that does no damage in this long, besides the time of two rounds.
	patienceTicks = 20 * physics.TicksPerSecond
	// It stops refining once its fights have lasted this long together, with a kill and with none.
	budgetTicks, budgetWithNoKill = 100 * physics.TicksPerSecond, 300 * physics.TicksPerSecond
)

// An aimSearch looks for the aim that kills an arena's target soonest. Single throws at every
// angle show which arcs come near, and whole fights then decide among those. No try goes on
// for longer than the best kill so far.
type aimSearch struct {
	arena
	probes []probe // They are in order of angle.
	bouts  map[Aim]bout
	best   bout
	spent  int // The bouts have lasted this many ticks.
	err    error
}

func (a arena) bestAim() (Aim, error) {
	w, err := a.mortal.rewind()
	if err != nil {
		return Aim{}, err
	}
	bearing := onGrid(elevation(nearestTarget(w).Sub(w.Player().Position)))

	s := &aimSearch{arena: a, bouts: map[Aim]bout{}}
	s.best = s.fight(Aim{})
	if !a.standsStill() {
		s.fight(Aim{Degrees: onGrid(-a.weapon.Angle), Tracks: true})
	}
	s.scan()
	for _, arc := range s.arcs() {
		s.fight(Aim{Degrees: arc.degrees})
		if !a.standsStill() {
			s.fight(Aim{Degrees: arc.degrees - bearing, Tracks: true})
		}
	}
	tracks := s.best.aim.Tracks
	s.climb(tracks)
	s.climb(!tracks)
	return s.best.aim, s.err
}

func onGrid(degrees float64) float64 { return math.Round(degrees/finestStep)*finestStep + 0 }

// scan probes every forward angle coarsely, and then ever more finely round the best arcs.
func (s *aimSearch) scan() {
	first := coarsestStep
	if len(s.weapons) > 1 { // A payload may strike home from a throw that is nowhere near.
		first /= 4
	}
	for degrees := -math.Floor(MaxAim/first) * first; degrees <= MaxAim; degrees += first {
		if math.Abs(degrees+s.weapon.Angle) < MaxAim+coarsestStep {
			s.probeAt(degrees)
		}
	}
	for step := first / 2; step >= finestStep; step /= 2 {
		for _, arc := range s.arcs() {
			s.probeAt(arc.degrees - step)
			s.probeAt(arc.degrees + step)
		}
	}
}

func (s *aimSearch) probeAt(degrees float64) {
	i, known := slices.BinarySearchFunc(s.probes, degrees, func(p probe, degrees float64) int { return cmp.Compare(p.degrees, degrees) })
	if known || math.Abs(degrees) > MaxAim || s.err != nil {
		return
	}
	p, err := s.probe(degrees, s.limit())
	s.err = err
	s.probes = slices.Insert(s.probes, i, p)
	s.progress(0)
}

// arcs returns the best of the probes that are better than their neighbours.
func (s *aimSearch) arcs() []probe {
	var peaks []probe
	for i, p := range s.probes {
		beatsLower := i == 0 || compareProbes(p, s.probes[i-1]) < 0
		beatsHigher := i == len(s.probes)-1 || compareProbes(p, s.probes[i+1]) <= 0
		if beatsLower && beatsHigher {
			peaks = append(peaks, p)
		}
	}
	slices.SortStableFunc(peaks, compareProbes)
	return peaks[:min(len(peaks), mostArcs)]
}

// climb takes the best aim that does or does not track, and moves it while that helps.
func (s *aimSearch) climb(tracks bool) {
	top, found := s.bestOf(tracks)
	if !found || top.taken == 0 {
		return
	}
	for step := coarsestStep; step >= finestStep && s.spent < s.budget(); step /= 2 {
		from := top.aim.Degrees
		for _, degrees := range []float64{from - step, from + step} {
			if math.Abs(degrees) > MaxAim {
				continue
			}
			if b := s.fight(Aim{Degrees: degrees, Tracks: tracks}); compareBouts(b, top) < 0 {
				top = b
			}
		}
	}
}

func (s *aimSearch) bestOf(tracks bool) (best bout, found bool) {
	for aim, b := range s.bouts {
		if aim.Tracks == tracks && (!found || cmp.Or(compareBouts(b, best), cmp.Compare(aim.Degrees, best.aim.Degrees)) < 0) {
			best = b
			found = true
		}
	}
	return best, found
}

// fight tries an aim, and keeps it if it is the best so far.
func (s *aimSearch) fight(aim Aim) bout {
	b, known := s.bouts[aim]
	if known || s.err != nil || math.Abs(aim.Degrees) > MaxAim {
		return b
	}
	b, s.err = s.try(aim, s.isHopeless)
	s.spent += b.ticks
	s.bouts[aim] = b
	if compareBouts(b, s.best) < 0 {
		s.best = b
	}
	return b
}

// isHopeless reports whether a bout has run out of time or patience, or lags far behind the best.
func (s *aimSearch) isHopeless(b *bout) bool {
	const lagSeconds, leastShare = 2, 0.75
	if b.ticks >= s.limit() || b.ticks > b.hurtAt+patienceTicks+ticks(2*s.roundTime()) {
		return true
	}
	now := len(b.history) - 1
	then := now - lagSeconds
	return s.best.killed && then >= 0 && b.history[now] < leastShare*s.best.history[then]
}

func (s *aimSearch) budget() int {
	if s.best.killed {
		return budgetTicks
	}
	return budgetWithNoKill
}

func (s *aimSearch) limit() int {
	if s.best.killed {
		return s.best.ticks
	}
	return fightTicks
}

// compareBouts puts the sooner kill first, and with no kill the greater harm.
func compareBouts(a, b bout) int {
	switch {
	case a.killed && b.killed:
		return cmp.Compare(a.ticks, b.ticks)
	case a.killed:
		return -1
	case b.killed:
		return 1
	}
	return cmp.Compare(b.taken, a.taken)
}
