package screens

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// inView returns the parts of the window that the hero takes, and each dummy anywhere on its way.
func (p player) inView() []image.Rectangle {
	p.draw(1)
	w, parts := p.world(), []image.Rectangle{p.session.HeroInWindow()}
	camera := draw.NewCamera(w.View(), w.View(), 1)
	camera = camera.Shift(p.session.Scene.Hero().Sub(camera.Fixed(w.Player().Position)))
	for _, thing := range p.session.Run.Level().Rules.Things {
		if thing.Class == world.Dummy {
			way := image.Rectangle{Min: camera.Fixed(thing.Area.Min), Max: camera.Fixed(thing.Area.Max)}.Canon()
			way = way.Union(way.Add(camera.Fixed(thing.Area.Min.Add(thing.Travel)).Sub(camera.Fixed(thing.Area.Min))))
			parts = append(parts, draw.PicturePane(p.Window).ToWindow(way))
		}
	}
	return parts
}

// layoutFault says what is wrong with the range's layout for fingers, if anything.
func (p player) layoutFault(inView []image.Rectangle) error {
	b, least := p.session.Bench, int(controls.Fingertip*p.Density)
	var targets []image.Rectangle
	for _, target := range b.Targets() {
		area := target.Area
		targets = append(targets, area)
		if !area.In(b.Area()) {
			return fmt.Errorf("%v is off the panel at %v", area, b.Area())
		}
	}
	for _, button := range p.Keys.TouchButtons() {
		targets = append(targets, button.Rect)
		if b.Covers(button.Rect.Min.Add(button.Rect.Max).Div(2)) {
			return fmt.Errorf("%s is under the panel", button.Sprite)
		}
	}
	for i, area := range targets {
		if area.Dx() < least || area.Dy() < least || !area.In(image.Rectangle{Max: p.Window}) {
			return fmt.Errorf("target %d at %v is smaller than %d or off the screen", i, area, least)
		}
		for _, other := range targets[:i] {
			if area.Overlaps(other) {
				return fmt.Errorf("target %d at %v overlaps %v", i, area, other)
			}
		}
	}
	for _, part := range inView {
		for _, area := range append(targets, b.Area()) {
			if area.Overlaps(part) {
				return fmt.Errorf("%v hides the hero or a dummy at %v", area, part)
			}
		}
	}
	if p.Window.Y > p.Window.X && b.Area().Overlaps(draw.Fit(p.Window)) {
		return fmt.Errorf("upright, the panel at %v is not below the picture", b.Area())
	}
	return nil
}

func TestOnEveryTouchScreenTheRangesTargetsAreLargeAndHideNothing(t *testing.T) {
	const homeBar = 21 // which a phone may keep for itself
	p := newPlayer(t, "-level", "range")
	p.touch(image.Pt(-100, -100))
	var sizes []image.Point
	for _, short := range []int{360, 375, 384, 390, 412, 430, 480, 520, 560, 600, 640, 768, 820, 1024} {
		for _, long := range []int{640, 667, 740, 800, 844, 915, 1024, 1180, 1366} {
			if long >= short {
				sizes = append(sizes, image.Pt(short, long), image.Pt(long, short))
			}
		}
	}
	sizes = append(sizes, image.Pt(360, 640-homeBar), image.Pt(640, 360-homeBar))
	for _, page := range []string{"Firing", "Weapon", "Groups", "Cards", "Fan", "Recipes", "More", "Hide"} {
		p.resize(draw.Bounds().Size(), 1)
		p.hold(1)
		p.press(page)
		for _, size := range sizes {
			for _, density := range []float64{1, 1.5, 2, 2.625, 3} {
				p.resize(image.Pt(draw.Round(float64(size.X)*density), draw.Round(float64(size.Y)*density)), density)
				if err := p.layoutFault(p.inView()); err != nil {
					t.Fatalf("%s, %v at %v: %v", page, size, density, err)
				}
			}
		}
	}
}

func TestFingersWorkTheRangesClockAndPauseOnItsPanel(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.resize(image.Pt(360, 640).Mul(2), 2)
	p.touch(image.Pt(-100, -100))
	p.press("More")
	p.press("Slower")
	if p.stepsIn(20) != 10 {
		t.Error("Slower did not halve the speed")
	}
	p.press("Freeze")
	if p.stepsIn(20) != 0 {
		t.Error("Freeze did not stop time")
	}
	pause := p.session.Bench.PausePlace()
	p.touch(pause.Min.Add(pause.Max).Div(2))
	p.sees("pause")
}

func TestAPadThatTunesStillPausesAndThenWorksTheMenu(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	push := func(button ebiten.StandardGamepadButton) {
		for _, held := range []uint32{0, 1 << button} {
			p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true, Buttons: held}}})
		}
	}
	push(ebiten.StandardGamepadButtonCenterLeft)
	push(ebiten.StandardGamepadButtonCenterRight)
	p.sees("pause")
	push(ebiten.StandardGamepadButtonRightBottom)
	p.sees("play")
	if !p.session.Bench.HasPad() {
		t.Error("the panel has lost the pad")
	}
}

func TestAPlayerWhoIsKilledInTheRangeIsBackAtOnce(t *testing.T) {
	p := newPlayer(t, "-level", "range", "-target", "turret", "-set", "cannon.damage=1000", "-weapon", "spear")
	for i := 0; i < 5*aSecond && p.world().Outcome() == world.Playing; i++ {
		p.hold(1)
	}
	p.hold(aSecond + aSecond/2)
	p.sees("play")
	if w := p.world(); w.Score().Deaths != 1 || w.Outcome() != world.Playing || w.InHand().Name != "spear" {
		t.Errorf("after %d deaths the outcome is %v, with the %s in hand", w.Score().Deaths, w.Outcome(), w.InHand().Name)
	}
}

// keeper has a picture, and every mark that an enemy can wear. It shields what it spawns.
const keeper = `[actor.keeper]
sprite = "keeper.2.png"
health = 777
do = "shield-others 20"
warning = { time = "0.2s", defence = "roof", enter = "spawn turret, pick-player, warn-air 2", next = "striking" }
striking = { time = "0.2s", pose = "striking", next = "resting" }
resting = { time = "0.2s", pose = "stunned", next = "warning" }
`

func inRangeWithKeeper(t *testing.T, args ...string) (p player, config string) {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 32, 16))); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "keeper.2.png"), picture.String())
	config = writeFile(t, filepath.Join(folder, "keeper.toml"), keeper)
	return newPlayer(t, append(args, "-level", "range", "-config", config, "-target", "keeper", "-hold-fire")...), config
}

func TestAUsersActorIsDrawnWithNoGarbage(t *testing.T) {
	script := writeFile(t, filepath.Join(t.TempDir(), "stand.txt"), "600\n") // A player's run would be making room to rewind.
	p, _ := inRangeWithKeeper(t, "-script", script)
	p.hold(aSecond)
	p.draw(1)
	var idle controls.Snapshot
	tally := garbage.Count(func() {
		for range 4 {
			for range aSecond / 6 {
				p.Tick(&idle)
			}
			p.draw(0.5)
		}
	})
	if tally.Ours != 0 || !slices.ContainsFunc(p.session.Run.Frame().Actors, func(a world.Actor) bool { return a.Shielded }) {
		t.Errorf("nothing is shielded, or there is garbage at %q", tally.Where)
	}
}

func TestTheRangeFollowsItsTargetsFile(t *testing.T) {
	p, config := inRangeWithKeeper(t)
	save := func(text string) {
		before := p.world()
		writeFile(t, config, text)
		for start := time.Now(); p.world() == before && time.Since(start) < 10*time.Second; {
			p.hold(1)
		}
		p.hold(5, ebiten.KeySpace)
		p.sees("play")
	}
	has := func(class world.Class, health float64) bool {
		return slices.ContainsFunc(p.session.Run.Frame().Actors, func(a world.Actor) bool { return a.Class == class && a.FullHealth == health })
	}
	save(strings.Replace(keeper, "777", "55", 1))
	if !has("keeper", 55) {
		t.Error("the target has not changed with its file")
	}
	save("[actor.other]\nbase = 'walker'\n")
	p.tap(ebiten.KeyH)
	p.area("other")
	if !has(world.Dummy, 1e6) {
		t.Error("the dummies are not back in place of a target that has left its file")
	}
}
