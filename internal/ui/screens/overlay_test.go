package screens

import (
	"testing"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
)

func TestTheOverlayLeavesBossAndPlayerInThePicture(t *testing.T) {
	const underBar = 24 // pixels that the boss's health takes at the top
	p := newPlayer(t, "-level", "citadel", "-start", "412,22", "-autopilot")
	p.Overlay = true
	fought := 0
	for range 40 {
		p.hold(10)
		p.paint(1)
		if boss, ok := scene.Boss(p.world()); ok {
			fought++
			camera, floor := p.session.scene.Draw(1), draw.Height-p.session.scene.Covered
			if top, feet := camera.Fixed(boss.Area().Max).Y, camera.Fixed(p.world().Player().Feet()).Y; top < underBar || feet > floor {
				t.Fatalf("the boss's top is at row %d and the player's feet at %d, with the panel at %d", top, feet, floor)
			}
		}
	}
	if fought == 0 {
		t.Error("the boss never came")
	}
}
