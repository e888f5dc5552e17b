package scene

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
)

// zoneShare returns how much of the middle of the view a zone's pieces fill, from 0 to 1.
func zoneShare(f *frame.Frame, zone string) (share float64) {
	const band = 14 // m over which one backdrop fades into the next
	left := f.View.Centre().X - band/2
	for _, s := range f.Pieces {
		if s.Zone == zone {
			share += max(0, min(s.Right+s.Shift, left+band)-max(s.Left+s.Shift, left)) / band
		}
	}
	return share
}

// backdropOpacity returns how strongly to draw a layer that does not scroll. Where zones
// meet, the backdrop that is drawn first is whole and the other fades over it. The first
// zone's serves where no zone with a backdrop is in view.
func (s *scenery) backdropOpacity(f *frame.Frame, layer *level.Layer) float64 {
	if layer.Zone == "" || !f.Endless {
		return 1
	}
	layers := s.art.Layers
	under := slices.IndexFunc(layers, func(l level.Layer) bool { return l.Zone != "" && zoneShare(f, l.Zone) > 0 })
	if under < 0 {
		under = slices.IndexFunc(layers, func(l level.Layer) bool { return l.Zone != "" })
	}
	if layer.Zone == layers[under].Zone {
		return 1
	}
	return zoneShare(f, layer.Zone)
}
