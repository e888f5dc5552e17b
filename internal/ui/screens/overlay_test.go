package screens

import (
	"path/filepath"
	"testing"

	"kniferunner/internal/ui/draw"
)

func TestTheOverlayLeavesBossAndPlayerInThePicture(t *testing.T) {
	const hall = `<map orientation="orthogonal" width="40" height="26" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="64" y="320"/><object type="solid" x="0" y="320" width="640" height="96"/>
<object type="wave" x="0" y="8" width="640" height="360">
<properties><property name="group" value="boss"/><property name="lock" value="true"/></properties></object>
<object type="boss" x="448" y="208"><properties><property name="group" value="boss"/></properties></object>
</objectgroup></map>`
	watchBoss(t, newPlayer(t, "-level", writeFile(t, filepath.Join(t.TempDir(), "citadel.tmx"), hall), "-autopilot"))
	watchBoss(t, newPlayer(t, "-level", "citadel", "-start", "181,59"))
}

func watchBoss(t *testing.T, p player) {
	const underBar = 24 // pixels that the boss's health takes at the top
	p.OverlayOpen = true
	fought := 0
	for range 40 {
		p.hold(10)
		p.draw(1)
		if boss, ok := p.session.Run.Frame().Boss(); ok {
			fought++
			camera, floor := p.session.Scene.Draw(1), draw.Height-p.session.Scene.Covered
			if top, feet := camera.Fixed(boss.Area().Max).Y, camera.Fixed(p.world().Player().Feet()).Y; top < underBar || feet > floor {
				t.Fatalf("the boss's top is at row %d and the player's feet at %d, with the panel at %d", top, feet, floor)
			}
		}
	}
	if fought == 0 {
		t.Error("the boss never came")
	}
}
