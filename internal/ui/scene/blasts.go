package scene

import (
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// mostBlasts is how many of the player's are alight at once. Any more would only be a wall of smoke.
const mostBlasts = 30

// showBlast shows a bullet's blast. Once several are alight, the player's are fainter, are spread over
// time, and are left out where one has just gone off.
func (fx *effects) showBlast(e *world.Event) {
	const several, mostInATick, faintest = 4, 2, 0.6
	look := draw.Look{}
	if !e.Hostile && fx.blastsAlight >= several {
		if fx.blastsAlight >= mostBlasts || fx.blastsBegun >= mostInATick || fx.hasBlastNear(e) {
			return
		}
		look.Tint = draw.Untinted.Fade(1 - (1-faintest)*float64(fx.blastsAlight)/mostBlasts)
	}

	blast := fx.blast()
	look.Scale = 2 * e.Amount * draw.PixelsPerMetre / float64(blast[0].Dx())
	fx.add(particle{sprite: blast, at: e.At, look: look, life: blastLife, isBlast: true})
	copy(fx.lastBlasts[1:], fx.lastBlasts[:])
	fx.lastBlasts[0] = e.At
	fx.blastsAlight++
	fx.blastsBegun++
	fx.rattle(firmShake)
}

func (fx *effects) hasBlastNear(e *world.Event) bool {
	for _, at := range fx.lastBlasts[:min(fx.blastsAlight, len(fx.lastBlasts))] {
		if isWithin(at, e.At, e.Amount) {
			return true
		}
	}
	return false
}
