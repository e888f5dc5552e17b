package stage

import (
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// arrivingTicks is how long a new place of the Gauntlet takes to be uncovered.
const arrivingTicks = 14

// wipeOf returns how far a curtain has crossed the picture: from −1, where it comes in as a place is
// left, through 0, where it hides all, to 1, where it has left the next place. It is read from the
// frame alone, so a replay has it too.
func wipeOf(f *frame.Frame, share float64) float64 {
	switch {
	case f.Stage == nil:
		return 1
	case f.Outcome == world.Won && f.Stage.GoesOn() && f.LeavesThePlace():
		return min((float64(f.Tick-f.Score.Ticks)+share)/run.LeavingTicks, 1) - 1
	case f.Stage.Taken != nil && f.Stage.Taken.Kind != frame.DoorChoice:
		return 1
	}
	return min((float64(f.Tick)+share)/arrivingTicks, 1)
}

func (v *View) drawWipe(f *frame.Frame, share float64) { v.drawCurtain(wipeOf(f, share)) }

// drawCurtain draws one whose edges slant, as far across as [wipeOf] measures.
func (v *View) drawCurtain(crossed float64) {
	const band, step = 12, 4 // Each band of this many rows lags the one above by this many pixels.
	const slant = draw.Height / band * step
	if crossed >= 1 {
		return
	}
	left := draw.Round(crossed * (draw.Width + slant))
	for i := range draw.Height / band {
		v.Canvas.Rect(draw.Box(left-i*step, i*band, draw.Width+slant, band), draw.Ink)
	}
}
