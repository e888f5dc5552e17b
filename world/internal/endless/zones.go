package endless

import (
	"math"
	"slices"

	"kniferunner/internal/core/deal"
)

// zoneLength is the metres of a zone's pieces after which the level goes on to the next.
const zoneLength = 200

// A zone is pieces that are laid together. Pieces are known by their index among all.
type zone struct {
	entrance int
	deck     []int   // The pieces that may follow the entrance.
	length   float64 // After this many metres, the level goes on to the next zone.
}

// zonesOf groups pieces by the zones that they name, in order. If none names any, all
// but the first make one zone that never ends.
func zonesOf(pieces []*piece) (zones []zone) {
	if !slices.ContainsFunc(pieces, func(p *piece) bool { return p.zone != "" }) {
		only := zone{entrance: min(1, len(pieces)-1), length: math.Inf(1)}
		for i := 1; i < len(pieces); i++ {
			only.deck = append(only.deck, i)
		}
		return []zone{only}
	}
	for i, p := range pieces {
		known := slices.IndexFunc(zones, func(z zone) bool { return pieces[z.entrance].zone == p.zone })
		if known < 0 {
			zones = append(zones, zone{entrance: i, length: zoneLength})
		} else {
			zones[known].deck = append(zones[known].deck, i)
		}
	}
	return zones
}

// choose deals a zone's pieces like cards: none comes again until all have. When the zone has had
// its length, or has nothing else to offer, it gives the next one's entrance.
func (l *Level) choose() int {
	s := &l.state
	current := &l.zones[s.zone]
	timesDealt := func(i int) int { return s.dealt[i] }
	isAnother := func(i int) bool { return i != s.next } // That one has just been laid.
	choice, found := deal.Next(current.deck, timesDealt, isAnother, l.sim.Roll)
	if !found || s.end-s.zoneStart >= current.length {
		s.zone = (s.zone + 1) % len(l.zones)
		s.zoneStart = s.end
		return l.zones[s.zone].entrance
	}
	s.dealt[choice]++
	return choice
}
