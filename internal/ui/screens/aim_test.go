package screens

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// inWindow returns the window's pixel at the middle of one of the picture's.
func (p player) inWindow(at image.Point) image.Point {
	fit := draw.Fit(p.Window)
	return fit.Min.Add(at.Mul(2).Add(image.Pt(1, 1)).Mul(fit.Dx()).Div(2 * draw.Width))
}

// heroAsDrawn returns the player's middle, by the camera that paints a frame.
func (p player) heroAsDrawn() image.Point {
	p.draw(1)
	return p.session.Scene.Draw(1).Fixed(p.world().Player().Position)
}

func (p player) click(at image.Point) {
	p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: p.inWindow(at), Struck: true}})
}

// wantThrow fails unless the latest step threw at so many degrees.
func (p player) wantThrow(degrees float64) {
	p.t.Helper()
	hero := p.world().Player()
	if got := hero.Aim.Angle() * 180 / math.Pi; hero.SinceFired != 0 || math.Abs(got-degrees) > 1e-9 {
		p.t.Errorf("in a window of %v, the last throw was %d ticks ago and the aim is %v°, want %v°", p.Window, hero.SinceFired, got, degrees)
	}
}

func TestAClickThrowsAtTheMouseInAnyWindowHoweverTheSceneIsLifted(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyTab)
	for _, p.Window = range []image.Point{{640, 360}, {1000, 1400}, {2560, 1080}} {
		for _, p.OverlayOpen = range []bool{false, true} {
			p.hold(aSecond / 2)
			target := p.heroAsDrawn().Add(image.Pt(40, -30))
			p.click(target)
			p.wantThrow(37) // a 3-4-5 triangle
			if at, shown := p.session.Reticle(); !shown || at != target {
				t.Errorf("the reticle is at %v, shown %v; want it at %v", at, shown, target)
			}
		}
	}
}

func TestClicksOnToolsAndMenusThrowNothing(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	open, slider, bar := image.Pt(300, 200), image.Pt(100, 50), image.Pt(10, 350)
	drag := func(from image.Point) {
		for i, at := range []image.Point{from, open, open} {
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: at, Held: true, Struck: i == 0}})
			if _, shown := p.session.Reticle(); shown {
				t.Errorf("a drag from %v shows the reticle at %v", from, at)
			}
		}
		p.hold(1)
	}
	drag(slider)
	drag(bar)
	p.tap(ebiten.KeyEscape)
	resume := gui.Middle(p.area("Resume"))
	p.click(resume)
	p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: resume}})
	p.click(resume) // the rest of a double click
	p.sees("play")
	if p.world().Score().Shots != 0 {
		t.Errorf("%d knives were thrown", p.world().Score().Shots)
	}
	p.tap(ebiten.KeyTab)
	p.click(slider)
	if p.world().Score().Shots != 1 {
		t.Error("a click where the panel was threw nothing")
	}
}

func TestAnAimedThrowAndARecallTappedInAHitStopAreNotLost(t *testing.T) {
	const wall = `<object type="solid" x="96" y="0" width="16" height="128"><properties><property name="material" value="wood"/></properties></object>`
	p := onFloor(t, 20, wall)
	p.session.HitStop = 4
	p.hold(1, ebiten.KeyShiftLeft, ebiten.KeyW, ebiten.KeyD, ebiten.KeySpace)
	p.hold(4)
	p.wantThrow(45)
	p.hold(aSecond)
	if p.world().Bullets().Counts().Stuck != 1 {
		t.Fatal("the knife did not stick")
	}
	p.session.HitStop = 4
	p.tap(ebiten.KeyC)
	p.hold(aSecond)
	if p.world().Bullets().Counts().Caught != 1 {
		t.Error("the knife did not come back")
	}
}

func TestTouchButtonsNeverCoverTheHeroAtALevelsStart(t *testing.T) {
	figure := draw.Box(-12, -16, 24, 29) // the sprite, round the body's middle
	var windows []image.Point
	for _, size := range []image.Point{{360, 640}, {300, 640}, {375, 667}, {360, 800}, {390, 844}, {430, 932}, {600, 960}, {768, 1024}, {1024, 1366}} {
		windows = append(windows, size, image.Pt(size.Y, size.X))
	}
	for _, name := range level.Names() {
		p := newPlayer(t, "-level", name)
		p.Keys.OfferRewind(true)
		for range 3 { // an endless run scrolls the hero towards the corner
			for _, size := range windows {
				for _, density := range []int{1, 3} {
					p.Window = size.Mul(density)
					p.Keys.PlaceTouch(p.Window, draw.Fit(p.Window), float64(density))
					p.Keys.Update(&controls.Snapshot{Fingers: []controls.Finger{{}}})
					p.draw(1)
					at := figure.Add(p.session.Scene.Hero())
					hero, buttons := image.Rectangle{Min: p.inWindow(at.Min), Max: p.inWindow(at.Max)}, p.Keys.TouchButtons()
					if i := slices.IndexFunc(buttons, func(b controls.TouchButton) bool { return b.Rect.Overlaps(hero) }); i >= 0 || buttons == nil {
						t.Fatalf("%s, %v: the hero at %v is under button %d of %v", name, p.Window, hero, i, buttons)
					}
				}
			}
			p.hold(aSecond / 2)
		}
	}
}

func TestARowOfTheKeysMenuCanBeClicked(t *testing.T) {
	p := newPlayer(t)
	p.show("keys")
	row := gui.Middle(p.area(controls.Recall.String()))
	p.click(row)
	p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: row}})
	p.tap(ebiten.KeyK)
	if p.Keys.Label(controls.Recall) != "K" {
		t.Errorf("recall is on %s", p.Keys.Label(controls.Recall))
	}
}

func TestAThrowOwedAcrossAHitStopKeepsItsLackOfAim(t *testing.T) {
	p := onFloor(t, 20, "")
	p.session.HitStop = 1
	p.session.Step(world.Command{Buttons: world.Fire})
	p.session.Step(world.Input(0).Aiming(90))
	p.wantThrow(0)
}
