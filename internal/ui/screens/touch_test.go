package screens

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/draw"
)

const phoneDensity = 2

// phone is the smallest that the game is laid out for, in device pixels.
var phone = image.Pt(360, 640).Mul(phoneDensity)

// takeUp puts the game on a touch screen, with no finger on it.
func (p player) takeUp(window image.Point) {
	p.resize(window, phoneDensity)
	p.touch(image.Pt(-1, -1))
}

func TestAFingerFindsTheMenuAfterADeath(t *testing.T) {
	for name, window := range map[string]image.Point{"upright": phone, "sideways": {phone.Y, phone.X}} {
		t.Run(name, func(t *testing.T) {
			p := onFloor(t, 6, "")
			p.takeUp(window)
			p.holdUntil("death", ebiten.KeyArrowRight)
			for _, step := range [][2]string{{"Assists", "assists"}, {"Back", "death"}, {"Menu", "pause"}} {
				p.hold(aSecond)
				p.press(step[0])
				p.sees(step[1])
			}
			if slices.Contains(p.rows(), "Resume") {
				t.Errorf("the dead are offered %q", p.rows())
			}
			p.hold(aSecond)
			p.press("Try again")
			p.holdUntil("death", ebiten.KeyArrowRight)
			p.hold(aSecond)
			p.touch(window.Div(2))
			p.sees("play")
		})
	}
}

func TestUprightTheWorldMapIsWorkedBelowThePicture(t *testing.T) {
	p := newPlayer(t)
	p.choose("Play")
	p.takeUp(phone)
	for _, name := range []string{"Next", "Next", "Play"} { // These come quickly.
		if p.area(name).Overlaps(draw.Fit(phone)) {
			t.Errorf("%s is on the picture", name)
		}
		p.press(name)
	}
	p.sees("play")
	if p.Status().Run.Level != p.cardsOnOffer()[2].Name {
		t.Errorf("the status is %+v", p.Status().Run)
	}
}

func TestADoubleTapSavesARunOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	p := onFloor(t, 20, "")
	p.win()
	p.takeUp(phone)
	p.press("Save this run")
	p.hold(5)
	p.press("Save this run")
	if files, err := os.ReadDir("."); err != nil || len(files) != 1 {
		t.Errorf("it saved %v: %v", files, err)
	}
}

func TestATapOnANoticeOnlyTakesItDown(t *testing.T) {
	p := newPlayer(t)
	p.takeUp(image.Pt(phone.Y, phone.X))
	p.show("options")
	p.Notices.Tell("%s", strings.Repeat("A long story. ", 40))
	p.hold(1)
	p.sees("options")
	for _, want := range []bool{true, false} {
		p.press("Shake and hit-stop")
		if p.Options.Shake != want || p.Notices.Text() != "" {
			t.Fatalf("shake is %v, under the notice %q", p.Options.Shake, p.Notices.Text())
		}
	}
}
