package scene

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// sceneWith returns that of an empty level whose actors a file has changed. Every picture is the one given.
func sceneWith(t *testing.T, file string, picture []byte) *Scene {
	t.Helper()
	known := actor.Known{ReadPicture: func(actor.Setting) ([]byte, error) { return picture, nil }}
	types, mistakes := actor.Apply(actor.Builtin(), actor.Parse("a.toml", []byte(file)), known)
	if len(mistakes) > 0 {
		t.Fatal(mistakes)
	}
	s := New(testCanvas(t), controls.New(), &frame.Frame{}, level.Bare("empty", &world.Level{Actors: types}))
	t.Cleanup(s.Close)
	return s
}

func blankPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestACopyLooksAndSoundsLikeItsBaseAtItsOwnSize(t *testing.T) {
	s := sceneWith(t, "[actor.bull]\nbase = 'charger'\nwidth = 3.4\nheight = 0.6", nil)
	look, base := s.cast.artOf("bull"), s.cast.artOf(world.Charger)
	if look.draw == nil || look.poses != base.poses || look.alarm != sound.Snort || look.ends != sound.ArmourBreak {
		t.Errorf("the copy's art is %+v, and its base's %+v", look, base)
	}
	if got := s.fitted(&world.Actor{Size: physics.Vec{X: 3.4, Y: 0.6}}, look).Stretch; got != (physics.Vec{X: 2, Y: 0.5}) {
		t.Errorf("twice as wide and half as high, it is stretched by %v", got)
	}
}

func TestOnlyAStateThatItsSpriteWasNotDrawnForIsGivenMarks(t *testing.T) {
	s := sceneWith(t, "[actor.mole]\nbase = 'borer'\n[actor.mole.jammed]\ndefence = 'roof'", nil)
	mole := s.cast.artOf("mole")
	if stunned := mole.in("stunned"); !stunned.showsState || stunned.sprite != "borer-stunned" {
		t.Errorf("stunned, its art is %+v", stunned)
	}
	if jammed := mole.in("jammed"); jammed.showsState || jammed.defence != "roof" || jammed.sprite != "borer" {
		t.Errorf("jammed, its art is %+v", jammed)
	}
}

func TestAPictureIsCutIntoTheFramesThatItsNameGives(t *testing.T) {
	look := sceneWith(t, "[actor.player]\nsprite = 'my.hero.4.png'", blankPNG(t, 64, 24)).cast.artOf(world.Player)
	if frames := look.picture.frames; look.picture.sheet == nil || len(frames) != 4 || frames[3] != image.Rect(48, 0, 64, 24) {
		t.Errorf("the frames are %v", frames)
	}
}

// The loader refuses these, but a replay's file may hold anything.
func TestABadPictureIsDrawnAsAMissingSprite(t *testing.T) {
	for name, picture := range map[string][]byte{"cut short": blankPNG(t, 64, 24)[:50], "too wide": blankPNG(t, 20_000, 1), "empty": nil} {
		s := sceneWith(t, "[actor.player]\nsprite = 'hero.99.png'", picture)
		s.Draw(1)
		if p := s.cast.artOf(world.Player).picture; p.sheet != nil || len(p.frames) != 1 {
			t.Errorf("%s: the picture is %+v", name, p)
		}
	}
}

func TestAPictureFitsItsBody(t *testing.T) {
	for _, each := range []struct {
		frame, body image.Point
		want        physics.Vec
	}{
		{image.Pt(20, 20), image.Pt(16, 16), physics.Vec{X: 1, Y: 1}},       // It overhangs a little.
		{image.Pt(64, 64), image.Pt(16, 16), physics.Vec{X: 0.25, Y: 0.25}}, // It keeps its shape.
		{image.Pt(16, 16), image.Pt(64, 32), physics.Vec{X: 4, Y: 2}},       // It covers the body.
		{image.Pt(160, 16), image.Pt(16, 16), physics.Vec{X: 0.25, Y: 1}},   // It is not far wider.
	} {
		if got := stretchOver(each.frame, each.body); got != each.want {
			t.Errorf("%v on %v is stretched by %v, want %v", each.frame, each.body, got, each.want)
		}
	}
}

func TestAUsersBossIsAnnouncedAndHasTheMusic(t *testing.T) {
	s := sceneWith(t, "[actor.ogre]\nboss = true\nvictory = 'Down he goes'", nil)
	ogre := world.Actor{Class: "ogre", Traits: s.cast.traitsOf("ogre"), Size: physics.Vec{X: 1, Y: 1}}
	f := frame.Frame{View: physics.RectAt(physics.Vec{}, physics.Vec{X: 9, Y: 9}), Actors: []world.Actor{ogre}}
	for kind, want := range map[world.EventKind]string{world.Appeared: "The ogre", world.Destroyed: "Down he goes"} {
		f.Events = []world.Event{{Kind: kind, Class: "ogre"}}
		s.Observe(&f)
		if s.hud.banner != want {
			t.Errorf("the banner is %q, want %q", s.hud.banner, want)
		}
	}
	if song := Song(&f, &level.Card{}); song != sound.Boss {
		t.Errorf("the music is %v", song)
	}
}
