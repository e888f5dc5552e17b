package screens

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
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

// touchBelow taps a pixel of the room below the picture.
func (p player) touchBelow(at image.Point) {
	pane, _ := p.reading()
	p.touch(pane.ToWindow(draw.Box(at.X, at.Y, 1, 1)).Min)
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func TestAFingerFindsTheMenuAfterADeath(t *testing.T) {
	for name, window := range map[string]image.Point{"upright": phone, "sideways": {phone.Y, phone.X}} {
		t.Run(name, func(t *testing.T) {
			p := onFloor(t, 6, "")
			p.takeUp(window)
			p.holdUntil(deathScreen, ebiten.KeyArrowRight)
			pane, band := draw.Pane{At: draw.Fit(window), Zoom: phoneDensity}, deathInPicture()
			if below, ok := p.reading(); ok {
				pane, band = below, deathBelow(below.Bounds())
			}
			tap := func(r image.Rectangle, leadsTo screen) {
				t.Helper()
				if r = pane.ToWindow(r); min(r.Dx(), r.Dy()) < 44*phoneDensity {
					t.Errorf("%v is smaller than a fingertip", r)
				}
				p.hold(aSecond)
				p.touch(middleOf(r))
				p.sees(leadsTo)
			}
			tap(band.assists, assistsScreen)
			p.choose(rowBack)
			tap(band.menu, pauseScreen)
			p.choose(rowResume)
			p.sees(deathScreen)
			tap(band.words, playScreen)
		})
	}
}

func TestUprightTheWorldMapIsWorkedBelowThePicture(t *testing.T) {
	p := newPlayer(t)
	p.choose(rowPlay)
	p.takeUp(phone)
	p.sees(levelScreen)
	pane, _ := p.reading()
	const buttonsY = 241 // pixels
	for range 2 {        // quickly, and as far in as a fingertip reaches
		p.touchBelow(image.Pt(pane.Bounds().Dx()-draw.Fingertip, buttonsY))
	}
	p.touchBelow(image.Pt(pane.Bounds().Dx()/2, buttonsY))
	if p.sees(playScreen); p.Status().Run.Level != p.campaign[2].Name {
		t.Errorf("the status is %+v", p.Status().Run)
	}
}

func TestUprightAllOfADialogIsEnlarged(t *testing.T) {
	const leastZoom = 1.15 * phoneDensity // letters 11.5 device-independent pixels tall
	p := newPlayer(t, "-level", "meadow")
	p.resize(phone, phoneDensity)
	p.Tick(&controls.Snapshot{TouchScreen: true})
	for _, s := range []screen{resultsScreen, endingScreen, assistsScreen, confirmScreen} {
		p.show(s)
		p.sees(s)
		closeUp := p.closeUp()
		if closeUp.Part.Min.Y > p.menu.area.Min.Y-headingGap || float64(closeUp.At.Dx()) < leastZoom*float64(closeUp.Part.Dx()) {
			t.Errorf("%v: the close-up is %+v, of a menu at %v", s, closeUp, p.menu.area)
		}
	}
}
