package world

import (
	"slices"
	"strings"
)

// zoneLength is the metres of a zone's pieces after which the road goes on to the next.
const zoneLength = 200

// zoneOf returns a piece's zone as it is compared.
func zoneOf(t *Thing) string { return strings.ToLower(strings.TrimSpace(t.Zone)) }

// findEntrances lists the first piece of each zone, if the level names any zone.
func (r *road) findEntrances() {
	if !slices.ContainsFunc(r.pieces, func(p *piece) bool { return p.zone != "" }) {
		return
	}
	for i, p := range r.pieces {
		if i == slices.IndexFunc(r.pieces, func(other *piece) bool { return other.zone == p.zone }) {
			r.entrances = append(r.entrances, i)
		}
	}
}

// chooseInZone deals a zone's pieces like cards: none comes again until all have. When the
// zone has had its length, or has nothing else to offer, it gives the next one's entrance.
func (r *road) chooseInZone(w *World) int {
	entrance := r.entrances[r.zone]
	choice, ties := -1, 0
	for i, p := range r.pieces {
		if p.zone != r.pieces[entrance].zone || i == entrance || i == r.next {
			continue
		}
		if choice < 0 || p.dealt < r.pieces[choice].dealt {
			choice, ties = i, 1
		} else if p.dealt == r.pieces[choice].dealt {
			if ties++; w.roll(ties) == 0 {
				choice = i
			}
		}
	}
	if choice < 0 || r.end-r.zoneStart >= zoneLength {
		r.zone, r.zoneStart = (r.zone+1)%len(r.entrances), r.end
		return r.entrances[r.zone]
	}
	r.pieces[choice].dealt++
	return choice
}
