package world

import (
	"math"
	"slices"
	"strings"
)

// zoneLength is the metres of a zone's pieces after which the road goes on to the next.
const zoneLength = 200

// zoneOf returns a piece's zone as it is compared.
func zoneOf(t *Thing) string { return strings.ToLower(strings.TrimSpace(t.Zone)) }

// A zone is pieces that are laid together. Pieces are known by their index in the road's.
type zone struct {
	entrance int
	deck     []int   // The pieces that may follow the entrance.
	length   float64 // m after which the road goes on to the next zone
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

// choose deals a zone's pieces like cards: none comes again until all have. When the
// zone has had its length, or has nothing else to offer, it gives the next one's entrance.
func (r *road) choose(w *World) int {
	current := &r.zones[r.zone]
	choice, ties := -1, 0
	for _, i := range current.deck {
		switch dealt := r.pieces[i].dealt; {
		case i == r.next: // It has just been laid.
		case choice < 0 || dealt < r.pieces[choice].dealt:
			choice, ties = i, 1
		case dealt == r.pieces[choice].dealt:
			ties++
			if w.roll(ties) == 0 {
				choice = i
			}
		}
	}
	if choice < 0 || r.end-r.zoneStart >= current.length {
		r.zone = (r.zone + 1) % len(r.zones)
		r.zoneStart = r.end
		return r.zones[r.zone].entrance
	}
	r.pieces[choice].dealt++
	return choice
}
