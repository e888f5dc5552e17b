package scene

import (
	"image"
	"slices"
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// shows draws the scene, and counts the times that any frame of a sprite is in it.
func (s filmed) shows(sprite string) (times int) {
	s.canvas.Discards = true
	s.canvas.OnSprite = func(frame image.Rectangle, _ draw.Look) {
		if slices.Contains(s.canvas.Sprite(sprite), frame) {
			times++
		}
	}
	s.Draw(1)
	s.canvas.OnSprite = nil
	return times
}

// hear holds buttons for some ticks. It returns the sounds, and the longest hit-stop.
func (s filmed) hear(ticks int, in world.Input) (heard []sound.Effect, stop int) {
	for range ticks {
		stop = max(stop, s.do(world.Command{Buttons: in}))
		for effect := range s.cast.Sounds(s.frame) {
			heard = append(heard, effect)
		}
	}
	return heard, stop
}

func TestADashIsSeenAndHeardFromTheHighlightToTheJumpOut(t *testing.T) {
	s := facing(t, physics.Wood, "")
	if s.shows("anchor-corner") != 0 {
		t.Error("there is a highlight before there is an anchor")
	}
	press(s, throw)
	if corners := s.shows("anchor-corner"); corners != 4 {
		t.Errorf("the knife has %d corners round it", corners)
	}
	heard, _ := s.hear(12, world.Dash)
	if poses := s.shows("player-dash"); poses < 3 {
		t.Errorf("the hero and the afterimages are %d", poses)
	}
	s.Rewind(s.frame)
	if poses, corners := s.shows("player-dash"), s.shows("anchor-corner"); poses != 1 || corners != 4 {
		t.Errorf("a rewind shows %d heroes and %d corners", poses, corners)
	}
	more, _ := s.hear(10, 0)
	last, _ := s.hear(1, world.Jump)
	heard = slices.DeleteFunc(slices.Concat(heard, more, last), func(e sound.Effect) bool { return e == sound.Land })
	if want := []sound.Effect{sound.Dash, sound.Arrive, sound.JumpOut}; !slices.Equal(heard, want) {
		t.Errorf("it sounds %v, want %v", heard, want)
	}
}

func TestAStrikeStopsTheGameAndArmourClangs(t *testing.T) {
	s := facing(t, physics.Stone, `<object type="dummy" x="400" y="288" width="16" height="32"/>`)
	s.hear(1, world.Fire)
	s.hear(20, 0)
	if s.shows("anchor-mark") != 1 {
		t.Error("what was hit has no mark")
	}
	if heard, stop := s.hear(30, world.Dash); stop != strikeStop || !slices.Contains(heard, sound.Strike) {
		t.Errorf("the hit-stop is %d, and the sounds %v", stop, heard)
	}
	if got := soundOfArrival(&world.Event{Class: world.Guard, Material: physics.Metal}); got != sound.StrikeArmour {
		t.Errorf("armour sounds %v", got)
	}
}

func TestAHeroWhoHangsHasAPoseForIt(t *testing.T) {
	s, _ := atASign(t, 2, `<object type="solid" x="256" y="160" width="128" height="16"><properties><property name="material" value="wood"/></properties></object>`)
	press(s, world.Fire.Aiming(90))
	press(s, world.Dash.Aiming(90))
	if s.shows("player-hang") != 1 {
		t.Errorf("the hero is %+v", s.frame.Player)
	}
}

func TestDashingThroughAStormMakesNoGarbage(t *testing.T) {
	s := facing(t, physics.Wood, weaver)
	s.canvas.Discards = true
	s.Coaching = true
	moves := [...]world.Input{world.Fire, world.Dash, world.Jump | world.Left, world.Left, world.Right | world.Fire, world.Recall}
	play := func() {
		for tick := range 600 {
			s.step(world.NoDamage | moves[tick/25%len(moves)])
			for range s.cast.Sounds(s.frame) {
			}
			s.Draw(0.5)
			s.DrawHUD()
		}
	}
	play()
	if tally := garbage.Count(play); tally.Ours != 0 {
		t.Errorf("there are allocations at %v", tally.Where)
	}
}
