package screens

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// A device is a window in device-independent pixels, and what it is worked with.
type device struct {
	size    image.Point
	density float64
	touch   bool
}

func devices() []device {
	all := []device{{image.Pt(1280, 720), 1, false}, {image.Pt(640, 360), 1, false}, {image.Pt(740, 340), 3, true}}
	for size, density := range map[image.Point]float64{{360, 640}: 2, {375, 667}: 2, {390, 844}: 3, {412, 915}: 2.625, {768, 1024}: 1} {
		all = append(all, device{size, density, true}, device{image.Pt(size.Y, size.X), density, true})
	}
	return all
}

func (p player) use(d device) {
	p.resize(image.Pt(draw.Round(float64(d.size.X)*d.density), draw.Round(float64(d.size.Y)*d.density)), d.density)
	if d.touch {
		p.Tick(&controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: image.Pt(-50, -50)}}})
		p.Tick(&controls.Snapshot{Cancelled: []int{1}})
	} else {
		p.tap(ebiten.KeyF9)
	}
}

// targetFaults lists the controls that are off the window, overlap, or are too small for a finger.
func (p player) targetFaults() (faults []string) {
	const rounding = 2 // device pixels, which are half of one of a pane's
	targets := p.screens.top().targets()
	for i, target := range targets {
		r := target.Area
		if !r.Inset(rounding).In(image.Rectangle{Max: p.Window}) {
			faults = append(faults, fmt.Sprintf("%q is off the window, at %v", target.Name, r))
		}
		if side := min(r.Dx(), r.Dy()) + 1; p.Touch() && float64(side) < controls.Fingertip*p.Density {
			faults = append(faults, fmt.Sprintf("%q is only %v", target.Name, r.Size()))
		}
		for _, other := range targets[:i] {
			if r.Inset(rounding).Overlaps(other.Area) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", target.Name, other.Name))
			}
		}
	}
	return faults
}

// textFaults draws a frame, and lists the lines that overlap another or are cut.
func (p player) textFaults() (faults []string) {
	var lines []draw.TextLine
	p.Canvas.OnText = func(line draw.TextLine) {
		if line.Text != "" {
			lines = append(lines, line)
		}
	}
	p.draw(1)
	p.Canvas.OnText = nil
	for i, line := range lines {
		shortened := strings.HasSuffix(line.Text, "…") && p.showing() != "list"
		if !line.Area.In(line.Room) || shortened {
			faults = append(faults, fmt.Sprintf("%q is cut, at %v in %v", line.Text, line.Area, line.Room))
		}
		for _, other := range lines[:i] {
			if line.Layer == other.Layer && line.Area.Overlaps(other.Area) {
				faults = append(faults, fmt.Sprintf("%q overprints %q", line.Text, other.Text))
			}
		}
	}
	return faults
}

// walkOffTheFloor leads to a death, without a change of device.
func (p player) walkOffTheFloor() {
	for p.world().Outcome() == world.Playing {
		p.session.Step(world.Command{Buttons: world.Right})
	}
	p.hold(aSecond)
}

// checkLayout looks at every page of the screen that is showing, on every device.
func (p player) checkLayout(name string) {
	p.t.Helper()
	for _, d := range devices() {
		p.use(d)
		if name == "death" { // The touch has retried.
			p.walkOffTheFloor()
		}
		p.Notices.Dismiss()
		p.sees(name)
		views := []string{""}
		if p.menu() != nil {
			views = p.rows()
		}
		seen := map[string]bool{}
		for _, row := range views {
			if row != "" {
				p.menu().Focus(row)
			}
			for _, fault := range append(p.targetFaults(), p.textFaults()...) {
				if !seen[fault] {
					p.t.Errorf("%s on %+v: %s", name, d, fault)
				}
				seen[fault] = true
			}
		}
	}
	p.use(devices()[0])
}

func TestEveryScreenFitsEveryDevice(t *testing.T) {
	medals := "gold=2 silver=9 bronze=20 throws=1 next=b"
	ways := map[string]func(t *testing.T){
		"from the title": func(t *testing.T) {
			p := newPlayer(t)
			for _, name := range []string{"title", "options", "assists", "keys", "files", "confirm", "levels"} {
				p.show(name)
				p.checkLayout(name)
			}
		},
		"in the physics tests": func(t *testing.T) {
			p := newPlayer(t)
			p.choose("Physics tests")
			p.checkLayout("topics")
			p.choose("Gravity and engine")
			p.checkLayout("list")
			p.choose("Back")
			for _, topic := range scenes.Topics() {
				showChoice(p.app, scenes.Choice{Name: topic.Name, Settings: scenes.Usual()})
				p.checkLayout("scenes")
				for _, scene := range topic.Scenes {
					showChoice(p.app, scenes.Choice{Name: scene.Name, Settings: scenes.Usual()})
					p.checkLayout("scene")
				}
			}
		},
		"in a level": func(t *testing.T) {
			p := onFloor(t, 6, "")
			p.checkLayout("play")
			p.tap(ebiten.KeyEscape)
			p.checkLayout("pause")
			p.choose("Resume")
			p.checkLayout("death")
		},
		"with a button to rewind": func(t *testing.T) {
			p := besideAPit(t)
			p.show("play")
			p.checkLayout("play")
			p.holdUntil("death", ebiten.KeyArrowRight)
			p.checkLayout("death")
		},
		"after a win": func(t *testing.T) {
			dir := t.TempDir()
			last := writeMap(t, dir, "b.tmx", "", "")
			p := newPlayer(t, "-level", writeMap(t, dir, "a.tmx", medals, aCoin+`<object type="secret" x="60" y="128"/>`))
			p.assist(assist.Assists{Aim: true})
			p.win()
			p.checkLayout("results")
			p.drop("w.toml", "knife.speed = 9")
			p.win()
			p.checkLayout("results")
			p.visit(last)
			p.win()
			p.choose("Continue")
			p.checkLayout("ending")
		},
		"after an endless run": func(t *testing.T) {
			p := newPlayer(t, "-level", level.Endless)
			p.holdUntil("results")
			p.checkLayout("results")
		},
		"in the range": func(t *testing.T) {
			t.Chdir(t.TempDir())
			p := newPlayer(t, "-level", level.Range, "-wavelength", "3")
			p.checkLayout("play")
			for i := range 14 {
				writeFile(t, filepath.Join(".", fmt.Sprint(strings.Repeat("long ", i), ".toml")), "")
			}
			p.drop("w.toml", "spear.speed = 9\nwasp.speed = 9")
			for _, row := range []string{"Open a file", "Earlier weapons", "Your save", "Warnings"} {
				p.chooseInFiles(row)
				p.checkLayout("list")
				p.choose("Back")
			}
			p.checkLayout("files")
		},
		"in a replay": func(t *testing.T) {
			path, _ := recordRange(t)
			p := newPlayer(t, "-replay", path, "-speed", "30")
			p.checkLayout("replay")
			p.tap(ebiten.KeyEscape)
			p.checkLayout("pause")
			takeOverReplay(p.app)
			if faults := append(p.targetFaults(), p.textFaults()...); faults != nil || p.showing() != "take over" {
				t.Errorf("%s: %q", p.showing(), faults)
			}
		},
	}
	for name, way := range ways {
		t.Run(name, way)
	}
}

func TestResultsWithNoShotsClaimNoAccuracy(t *testing.T) {
	p := onFloor(t, 20, "")
	p.win()
	var text strings.Builder
	p.Canvas.OnText = func(line draw.TextLine) { text.WriteString(line.Text + "\n") }
	p.draw(1)
	if !strings.Contains(text.String(), "coins") || strings.Contains(text.String(), "%") {
		t.Errorf("the results say:\n%s", &text)
	}
}
