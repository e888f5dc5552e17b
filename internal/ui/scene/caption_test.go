package scene

import (
	"image"
	"regexp"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// phoneRoom is what a 360 × 640 phone leaves for a caption when the browser takes 80 for its bars.
var phoneRoom = draw.Box(0, 0, 178, 59)

func (s *Scene) takeUpAPhone() {
	window := image.Pt(360, 640)
	s.keys.PlaceTouch(window, draw.Fit(window), 1)
	s.keys.Update(&controls.Snapshot{TouchScreen: true})
}

func TestEveryBuiltInSignSuitsAPhone(t *testing.T) {
	s, sign := atASign(t, 2, "")
	s.takeUpAPhone()
	// A finger aims by dragging, and one button changes weapon.
	unsuited := regexp.MustCompile(`(?i)\b(mouse|click|keys?|keyboard|right stick)\b|\{aim|\{next\}.*\{prev\}|\{prev\}.*\{next\}`)
	s.step(0)
	for _, name := range level.Names() {
		l, err := level.Load(name, level.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, thing := range l.Rules.Things {
			if thing.Text == "" {
				continue
			}
			if words := s.forDevice(thing.Text); unsuited.MatchString(words) {
				t.Errorf("%s: %q needs other words after {touch}", name, words)
			}
			s.level.Rules.Things[sign.Thing].Text, s.captioned = thing.Text, false
			s.DrawCaption(phoneRoom, false)
			if !s.captioned {
				t.Errorf("%s: %q is too long for the room below the picture", name, thing.Text)
			}
		}
	}
}

func TestASignHasOtherWordsForTouch(t *testing.T) {
	const text = "Click. {touch} Tap."
	s, _ := atASign(t, 2, "")
	withKeys := s.forDevice(text)
	s.takeUpAPhone()
	if withKeys != "Click." || s.forDevice(text) != "Tap." {
		t.Errorf("it says %q, and to a finger %q", withKeys, s.forDevice(text))
	}
}

func TestASignPointsOutTheButtonThatItNames(t *testing.T) {
	s, _ := atASign(t, 2, "") // "{jump} jumps"
	s.keys.OfferRewind(true)
	s.takeUpAPhone()
	s.step(0)
	s.Draw(1)
	s.DrawCaption(phoneRoom, true)
	for _, button := range s.keys.TouchButtons() {
		if got, want := s.Names(button), button.Sprite == "touch-jump"; got != want {
			t.Errorf("%s is pointed out: %t", button.Sprite, got)
		}
	}
	for action := range controls.ActionCount {
		named := slices.ContainsFunc(s.keys.TouchButtons(), func(b controls.TouchButton) bool { return b.Does(action) })
		if named == (action == controls.Dash) { // That is a tap on the picture.
			t.Errorf("a button is named for %v: %t", action, named)
		}
	}
}
