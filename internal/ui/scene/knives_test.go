package scene

import (
	"slices"
	"testing"

	"kniferunner/internal/ui/atlas"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// facing returns a scene with a wall 8 m ahead of the player.
func facing(t *testing.T, material physics.Material, more string) filmed {
	t.Helper()
	s, _ := atASign(t, 2, `<object type="solid" x="448" y="64" width="16" height="256">
<properties><property name="material" value="`+string(material)+`"/></properties></object>`+more)
	return s
}

// press gives a command for a tick and waits a second. It returns the sounds of
// bullets, and the longest hit-stop.
func press(s filmed, c world.Command) (heard []sound.Effect, stop int) {
	for range physics.TicksPerSecond {
		stop = max(stop, s.do(c))
		c = world.Command{}
		for _, e := range s.frame.Events {
			if effect, ok := NewCast(&world.Level{}).soundOf(&e, s.frame); ok && e.Weapon != "" {
				heard = append(heard, effect)
			}
		}
	}
	return heard, stop
}

var throw, recall = world.Command{Buttons: world.Fire}, world.Command{Buttons: world.Recall}

func TestEachMaterialHasOneSoundOfItsOwn(t *testing.T) {
	for material, want := range map[physics.Material]sound.Effect{physics.Stone: sound.Clink, physics.Wood: sound.Thunk, physics.Metal: sound.Ping} {
		if heard, _ := press(facing(t, material, ""), throw); !slices.Equal(heard, []sound.Effect{sound.ThrowKnife, want}) {
			t.Errorf("a throw at %s sounds %v, want the throw and %v", material, heard, want)
		}
	}
}

func TestAKnifeTumblesOffStoneAndLeavesNoSecondPictureInWood(t *testing.T) {
	for material, want := range map[physics.Material]bool{physics.Stone: true, physics.Wood: false} {
		s, tumbles := facing(t, material, ""), false
		for tick := range physics.TicksPerSecond {
			s.step(world.Fire * world.Input(1-min(tick, 1)))
			for _, p := range s.effects.particles.All {
				tumbles = tumbles || p.sprite != nil && p.sprite[0] == s.canvas.BulletSprite("knife")[0] && p.gravity > 0
			}
		}
		if tumbles != want {
			t.Errorf("off %s a knife tumbles: %v", material, tumbles)
		}
	}
}

func TestKnivesAreCountedOutAndRecalledThroughATargetWithAHitStop(t *testing.T) {
	s := facing(t, physics.Wood, `<object type="dummy" x="400" y="288" width="16" height="32"/>`)
	if _, stop := press(s, throw); stop != 0 {
		t.Errorf("a plain hit stops the game for %d ticks", stop)
	}
	for i := range 4 {
		press(s, world.Fire.Aiming(18+float64(i))) // just over the dummy
		if out, most := s.knivesOut(); out != min(i+1, 3) || most != 3 {
			t.Fatalf("after %d throws, %d of %d knives are out", i+1, out, most)
		}
	}
	for range 25 {
		s.step(world.Right)
	}
	heard, stop := press(s, recall)
	if out, _ := s.knivesOut(); out != 0 || stop < slashStop || heard[0] != sound.Recall || heard[len(heard)-1] != sound.Catch {
		t.Errorf("after a recall %d are out; the hit-stop was %d and the sounds %v", out, stop, heard)
	}
	if _, most := facing(t, physics.Stone, "").knivesOut(); most != 0 {
		t.Errorf("%d knives are shown in a level with no wood", most)
	}
}

func TestTheArmFollowsTheAimOnEitherSide(t *testing.T) {
	arm := testCanvas(t).Sprite("player-arm")
	for way, want := range map[physics.Vec]int{{Y: -1}: 0, {X: 1, Y: -1}: 2, {X: 1}: 4, {X: -1}: 4, {X: -1, Y: 1}: 6, {Y: 1}: 8} {
		if got := slices.Index(arm, armFrame(arm, way)); got != want {
			t.Errorf("aiming along %v shows frame %d, want %d", way, got, want)
		}
	}
}

func TestTheBannerIsSeenThroughOverTheAction(t *testing.T) {
	shadeOver := func(more string) float64 {
		s, _ := atASign(t, 2, more)
		s.Draw(1)
		_, _, _, shade := s.setBanner()
		return shade
	}
	if alone, over := shadeOver(""), shadeOver(`<object type="flyer" x="320" y="72"/>`); alone != hudShade || over > hudShade/2 {
		t.Errorf("its opacity is %g alone and %g over an enemy", alone, over)
	}
	if over := shadeOver(`<object type="switch" x="320" y="72"/>`); over > hudShade/2 {
		t.Errorf("its opacity is %g over a switch", over)
	}
}

func TestEveryFinishAndMarkIsInTheAtlas(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	names := []string{draw.Fragile, rock}
	for _, f := range finishOf {
		names = append(names, f.fill, f.strip, f.badge, f.debris)
	}
	for _, look := range thingArt {
		names = append(names, look.mark, look.fill, look.round, look.debris)
	}
	for _, name := range names {
		if _, ok := sprites.Sprite(name); !ok && name != "" {
			t.Errorf("%q is not in assets/art", name)
		}
	}
}
