package controls

import (
	"image"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/world"
)

func (d *desk) wait(ticks int) *desk {
	for range ticks {
		d.tick()
	}
	return d
}

func (d *desk) letGo(key ebiten.Key) *desk {
	d.Held = slices.DeleteFunc(d.Held, func(held ebiten.Key) bool { return held == key })
	return d.tick()
}

// wantCommand asks for a hero who stands at the window's corner and faces left.
func (d *desk) wantCommand(want world.Command) {
	d.t.Helper()
	mouse, _ := d.Reticle()
	if got := d.Command(Hero{ToMouse: mouse, Facing: -1, Grounded: true}); got != want {
		d.t.Errorf("%+v, want %+v", got, want)
	}
}

func level(in world.Input) world.Command { return world.Command{Buttons: in} }

func TestWhoeverPlaysWithoutTheAimButtonsThrowsLevel(t *testing.T) {
	keys := rapid.SliceOf(rapid.SampledFrom([]ebiten.Key{
		ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
		ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyZ, ebiten.KeyX, ebiten.KeySpace,
	}))
	const aimClicks = 1<<buttonLS | 1<<buttonRS
	lean, drift, pixel := rapid.Float64Range(-1, 1), rapid.Float64Range(-0.3, 0.3), rapid.IntRange(0, 600)
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		c := New()
		for range 10 {
			c.Update(&Snapshot{
				Held: keys.Draw(t, "held"), Struck: keys.Draw(t, "struck"),
				Mouse: Mouse{At: image.Pt(pixel.Draw(t, "x"), pixel.Draw(t, "y"))},
				Pads: []Pad{{
					Standard: true, Buttons: rapid.Uint32().Draw(t, "buttons") &^ aimClicks,
					X: lean.Draw(t, "X"), Y: lean.Draw(t, "Y"), AimX: drift.Draw(t, "AimX"), AimY: drift.Draw(t, "AimY"),
				}},
			})
			if got := c.Command(Hero{ToMouse: image.Pt(3, 4), Facing: 1, Grounded: true}); got != level(c.Input()) {
				t.Fatalf("%+v with the buttons %b", got, c.Input())
			}
		}
	})
}

func TestKeysCrossAndStickAimEightWaysWhileStandingStill(t *testing.T) {
	for degrees := 0.0; degrees < 360; degrees += 45 {
		y, x := math.Sincos(-degrees * math.Pi / 180)
		arrows, letters, buttons := newDesk(t), newDesk(t), uint32(padX|1<<buttonRS)
		arrows.hold(ebiten.KeyShiftLeft, ebiten.KeyX)
		letters.hold(ebiten.KeyShiftLeft, ebiten.KeySpace)
		stick := newDesk(t).plug(Pad{Standard: true}).push(buttons).lean(x, y)
		for i, held := range []bool{y < -0.5, y > 0.5, x < -0.5, x > 0.5} {
			if held {
				arrows.hold([]ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight}[i])
				letters.hold([]ebiten.Key{ebiten.KeyW, ebiten.KeyS, ebiten.KeyA, ebiten.KeyD}[i])
				buttons |= 1 << ebiten.StandardGamepadButtonLeftTop << i
			}
		}
		for _, d := range []*desk{arrows, letters, stick, newDesk(t).plug(Pad{Standard: true}).push(buttons)} {
			d.wantCommand(world.Fire.Aiming(degrees))
		}
	}
}

func TestKeysAimOnTheRun(t *testing.T) {
	d := newDesk(t)
	d.hold(ebiten.KeyT).wantCommand(world.Input(0).Aiming(90))
	d.hold(ebiten.KeyArrowRight).wantCommand(world.Right.Aiming(45))
	d.letGo(ebiten.KeyT).hold(ebiten.KeyG, ebiten.KeyW).wantCommand((world.Right | world.Jump).Aiming(315))
}

func TestAimingNeitherStartsAJumpNorSpoilsOne(t *testing.T) {
	d := newDesk(t)
	d.hold(ebiten.KeyShiftLeft).wantCommand(world.Input(0).Aiming(180)) // as the hero faces
	d.hold(ebiten.KeyW).letGo(ebiten.KeyShiftLeft).wantCommand(level(0))
	d.tap(ebiten.KeyZ).wantCommand(level(world.Jump))
	d.letGo(ebiten.KeyW).hold(ebiten.KeyW, ebiten.KeyD).hold(ebiten.KeyShiftLeft)
	if got, want := d.Command(Hero{Facing: 1}), (world.Jump | world.Right).Aiming(45); got != want {
		t.Errorf("in the air: %+v, want %+v", got, want)
	}
	d = newDesk(t)
	d.hold(ebiten.KeyShiftLeft, ebiten.KeyS, ebiten.KeyZ).wantCommand(world.Jump.Aiming(270)) // and no drop
}

func TestTheRightStickAimsOnceItHasBeenCentred(t *testing.T) {
	d := newDesk(t).plug(Pad{Standard: true, AimY: -1})
	point := func(x, y float64) *desk {
		d.Pads[0].AimX, d.Pads[0].AimY = x, y
		return d.tick()
	}
	d.wantCommand(level(0))
	point(0, 0)
	point(0.8, -0.6).wantCommand(world.Input(0).Aiming(37))
	if d.Device() != Gamepad { // a 3-4-5 triangle
		t.Error("the hints would name keys")
	}
	d.lean(1, 0).push(1<<buttonRT | 1<<buttonLT)
	const all = world.Right | world.Fire | world.Recall
	point(-1, 0.05).wantCommand(all.Aiming(180))
	point(0.1, math.NaN()).wantCommand(level(all))
}

func TestTheMouseAimsFromAClickUntilItRestsOrAKeyThrows(t *testing.T) {
	d := newDesk(t).tick()
	d.Mouse = Mouse{At: image.Pt(40, 30), Struck: true}
	d.tick().wantCommand(world.Fire.Aiming(323))
	d.Mouse = Mouse{At: image.Pt(0, 30), RightStruck: true}
	d.tick().wantCommand(world.Dash.Aiming(270))
	d.Mouse = Mouse{At: image.Pt(0, 30), MiddleStruck: true}
	d.tick().wantCommand(world.Recall.Aiming(270))
	d.Mouse.MiddleStruck = false
	d.wait(mouseRestTicks).wantCommand(level(0))
	d.Mouse.At.X = 30
	d.tick().wantCommand(world.Input(0).Aiming(315))
	d.tap(ebiten.KeySpace).wantCommand(level(world.Fire))
	d.Mouse.At.X = 31
	d.tick().wantCommand(level(0))
}

func TestAFingerOnThrowTapsHoldsAndDrags(t *testing.T) {
	d := newPhone(t)
	thumb := d.button("fire").Rect.Dx()
	drag := func(x, y int) *desk {
		d.Fingers[0].At = d.Fingers[0].At.Add(image.Pt(x, y))
		return d.tick()
	}
	d.press("fire").wantCommand(level(0))
	drag(thumb/5, 0).press().wantCommand(level(world.Fire)) // a tap that rolls
	d.tick().wantCommand(level(0))

	d.press("fire").wait(holdTicks).wantCommand(level(world.Fire))
	d.press().wantCommand(level(0))

	d.press("fire")
	drag(thumb*4/5, -thumb*3/5) // on to Jump
	for range 3 * holdTicks {
		d.tick().wantCommand(world.Input(0).Aiming(37))
	}
	d.press().wantCommand(world.Fire.Aiming(37))

	d.press("fire")
	drag(0, -thumb)
	drag(0, thumb).wait(holdTicks).wantCommand(level(0))
	d.press().wantCommand(level(0)) // called off

	d.press("fire")
	drag(-2*thumb, 0).tick().wantCommand(world.Fire.Aiming(180))
}

func TestASaveWithNoAimOrRecallKeepsItsKeysWhicheverTheyAre(t *testing.T) {
	older := []string{"left", "right", "down", "jump", "fire", "next", "prev", "restart"}
	var usual []string
	for _, keys := range New().Keys() {
		usual = append(usual, keys...)
	}
	slices.Sort(usual)
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		keys, saved := rapid.Permutation(usual).Draw(t, "keys"), map[string][]string{}
		for _, name := range older {
			n := rapid.IntRange(1, 2).Draw(t, name)
			saved[name], keys = keys[:n], keys[n:]
		}
		c := New()
		err := c.SetKeys(saved)
		got := c.Keys()
		if clash := New().SetKeys(got); err != nil || clash != nil {
			t.Fatal(err, clash)
		}
		for _, a := range []Action{Dash, Recall, Aim, AimUp, AimDown, Rewind} {
			if len(got[actions[a].name]) == 0 {
				t.Fatalf("%v has no key", a)
			}
			delete(got, actions[a].name)
		}
		if !reflect.DeepEqual(got, saved) {
			t.Fatalf("%v came back as %v", saved, got)
		}
	})
}

func TestASavedPadKeepsTheButtonsThatAimAndRecallWouldHave(t *testing.T) {
	names := New().pads.standard.names
	saved := map[string][]string{"fire": {names[buttonLT]}, "jump": {names[buttonLS], names[buttonRS]}}
	d := newDesk(t).plug(Pad{Standard: true})
	if err := d.SetPadButtons(saved, nil); err != nil {
		t.Fatal(err)
	}
	d.push(1<<buttonLT | 1<<buttonLS | 1<<buttonRS).wantCommand(level(world.Fire | world.Jump))
	d.push(1<<buttonX | 1<<buttonA).wantCommand(world.Recall.Aiming(180)) // those that the save let go
}
