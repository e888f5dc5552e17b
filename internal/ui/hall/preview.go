package hall

import (
	"image"
	"image/color"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A preview is a card's live picture: a trial of the weapon that it would make, in a scene of its
// own. A nil preview does nothing.
type preview struct {
	canvas *draw.Canvas
	trial  *gauntlet.Trial
	live   *frame.Live
	scene  *scene.Scene
}

// newPreview returns nil if the weapons make no world. The card then shows its icon, and taking it reports the fault.
func newPreview(canvas *draw.Canvas, keys *controls.Controls, weapons []weapon.Weapon, health float64) *preview {
	trial, err := gauntlet.NewTrial(weapons, health)
	if err != nil {
		return nil
	}
	rules := trial.World.Level()
	art := &level.Art{Background: color.NRGBA{R: 0x39, G: 0x35, B: 0x5A, A: 0xFF}}
	p := &preview{canvas: canvas, trial: trial, live: frame.NewLive(trial.World)}
	p.scene = scene.New(canvas, keys, p.live.Frame(), &level.Level{Rules: rules, Art: art})
	p.scene.Calm = true
	p.scene.Miniature = true
	return p
}

func (p *preview) step() {
	if p != nil {
		p.trial.Step()
		p.scene.Observe(p.live.Frame())
	}
}

func (p *preview) close() {
	if p != nil {
		p.scene.Close()
	}
}

func (p *preview) draw(to image.Rectangle, share float64) {
	p.canvas.BeginMiniature()
	camera, view := p.scene.Draw(share), gauntlet.TrialView()
	part := image.Rectangle{Min: camera.Fixed(view.Min), Max: camera.Fixed(view.Max)}.Canon()
	floor := camera.Fixed(physics.Vec{Y: p.trial.World.Level().Start.Y}).Y
	p.canvas.Rect(image.Rect(part.Min.X, floor, part.Max.X, part.Max.Y), draw.Night)
	p.canvas.Rect(draw.Box(part.Min.X, floor, part.Dx(), 2), draw.Ash)
	p.canvas.EndMiniature(part, to)
}
