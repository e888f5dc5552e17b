package scene

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/world"
)

// zoneShare returns how much of the middle of the view a zone's pieces fill, from 0 to 1.
func zoneShare(w *world.World, zone string) (share float64) {
	const band = 14 // m over which one backdrop fades into the next
	left := w.View().Centre().X - band/2
	for s := range w.Stretches {
		if w.Zone(s) == zone {
			share += max(0, min(s.Right+s.Shift, left+band)-max(s.Left+s.Shift, left)) / band
		}
	}
	return share
}

// Zone returns the zone in the middle of an endless level's view, or "".
func Zone(w *world.World) (zone string) {
	for s := range w.Stretches {
		if s.Left+s.Shift <= w.View().Centre().X {
			zone = w.Zone(s)
		}
	}
	return zone
}

// backdropOpacity returns how strongly to draw a layer that does not scroll. Where zones
// meet, the backdrop that is drawn first is whole and the other fades over it. The first
// zone's serves where no zone with a backdrop is in view.
func (s *scenery) backdropOpacity(w *world.World, layer *level.Layer) float64 {
	if layer.Zone == "" || !w.Endless() {
		return 1
	}
	layers := s.art.Layers
	under := slices.IndexFunc(layers, func(l level.Layer) bool { return l.Zone != "" && zoneShare(w, l.Zone) > 0 })
	if under < 0 {
		under = slices.IndexFunc(layers, func(l level.Layer) bool { return l.Zone != "" })
	}
	if layer.Zone == layers[under].Zone {
		return 1
	}
	return zoneShare(w, layer.Zone)
}
