package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// A hand puts something down in a snapshot; fresh is true in its first tick.
type hand func(p player, s *controls.Snapshot, fresh bool)

func onKey(key ebiten.Key) hand {
	return func(_ player, s *controls.Snapshot, fresh bool) {
		s.Held = append(s.Held, key)
		if fresh {
			s.Struck = append(s.Struck, key)
		}
	}
}

func onPad(button ebiten.StandardGamepadButton) hand {
	return func(_ player, s *controls.Snapshot, _ bool) { s.Pads[0].Buttons |= 1 << button }
}

func onStick(_ player, s *controls.Snapshot, _ bool) { s.Pads[0].X = 1 }

func onGlass(at image.Point) hand {
	return func(_ player, s *controls.Snapshot, _ bool) {
		s.Fingers = append(s.Fingers, controls.Finger{ID: at.X, At: at})
	}
}

func onTouchButton(name string) hand {
	keys := controls.New()
	keys.PlaceTouch(draw.Bounds().Size(), draw.Bounds(), 1)
	keys.Update(&controls.Snapshot{TouchScreen: true})
	buttons := keys.TouchButtons()
	r := buttons[slices.IndexFunc(buttons, func(b controls.TouchButton) bool { return b.Sprite == "touch-"+name })].Rect
	return onGlass(r.Min.Add(r.Max).Div(2))
}

func onMouse(at image.Point) hand {
	return func(_ player, s *controls.Snapshot, fresh bool) {
		s.Mouse = controls.Mouse{At: at, Held: true, Struck: fresh}
	}
}

// onFirstRow touches a menu's first row, or else the middle of the picture.
func onFirstRow(p player, s *controls.Snapshot, fresh bool) {
	at := draw.Bounds().Max.Div(2)
	if p.menu() != nil {
		at = gui.Middle(p.area(p.rows()[0]))
	}
	onGlass(at)(p, s, fresh)
}

// A grip is a player with a pad and a touch screen too, and what they keep holding.
type grip struct {
	player
	held []hand
}

func newGrip(p player) *grip {
	p.Keys.PlaceTouch(p.Window, draw.Bounds(), 1)
	g := &grip{player: p}
	g.wait(1)
	return g
}

// strike is one tick with these freshly down, besides what is held.
func (g *grip) strike(fresh ...hand) {
	s := controls.Snapshot{Pads: []controls.Pad{{Standard: true}}}
	for i, h := range slices.Concat(g.held, fresh) {
		h(g.player, &s, i >= len(g.held))
	}
	g.Tick(&s)
}

func (g *grip) keep(hands ...hand) {
	g.strike(hands...)
	g.held = append(g.held, hands...)
}

func (g *grip) wait(ticks int) {
	for range ticks {
		g.strike()
	}
}

func (g *grip) waitFor(s string) {
	g.t.Helper()
	for i := 0; i < 3600 && g.showing() != s; i++ {
		g.strike()
	}
	g.sees(s)
}

func (g *grip) runTo(s string) {
	g.t.Helper()
	g.keep(onKey(ebiten.KeyArrowRight))
	g.waitFor(s)
	g.held = nil
}

const aSecond = 60 // ticks

func TestWhatIsHeldGoesOnRunningAndThrowingThroughEveryWayBackToPlay(t *testing.T) {
	const (
		padA, padX = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightLeft
		padStart   = ebiten.StandardGamepadButtonCenterRight
		trigger    = ebiten.StandardGamepadButtonFrontBottomRight
	)
	for device, d := range map[string]struct{ right, throw, pause, choose hand }{
		"keys":           {onKey(ebiten.KeyArrowRight), onKey(ebiten.KeySpace), onKey(ebiten.KeyEscape), onKey(ebiten.KeyEnter)},
		"other keys":     {onKey(ebiten.KeyD), onKey(ebiten.KeySpace), onKey(ebiten.KeyEscape), onKey(ebiten.KeyX)},
		"cross":          {onPad(ebiten.StandardGamepadButtonLeftRight), onPad(trigger), onPad(padStart), onPad(padA)},
		"stick and keys": {onStick, onPad(padX), onKey(ebiten.KeyEscape), onKey(ebiten.KeyEnter)},
		"touch":          {onTouchButton("right"), onTouchButton("fire"), onTouchButton("pause"), onFirstRow},
	} {
		for from, floor := range map[string]int{"pause": 20, "death": 10, "results": 20} {
			t.Run(fmt.Sprint(device, " from ", from), func(t *testing.T) {
				g := newGrip(onFloor(t, floor, ""))
				g.keep(d.right, d.throw)
				if from == "pause" {
					g.strike(d.pause)
				}
				g.waitFor(from)
				g.wait(aSecond)
				g.sees(from)
				g.strike(d.choose)
				shots := g.world().Score().Shots
				g.wait(20)
				g.sees("play")
				if p, now := g.world().Player(), g.world().Score().Shots; p.Velocity.X < 9 || now == shots || !p.Grounded {
					t.Errorf("the player moves at %v, and has thrown %d knives", p.Velocity, now-shots)
				}
			})
		}
	}
}

func TestAThumbThatWaitsOnRightLeavesTheMenuToTheOther(t *testing.T) {
	g := newGrip(onFloor(t, 20, ""))
	g.strike(onTouchButton("pause"))
	g.keep(onTouchButton("right"))
	g.strike(onFirstRow)
	g.wait(20)
	g.sees("play")
	if g.world().Player().Velocity.X < 9 {
		t.Error("the player does not run")
	}
}

func TestFullScreenLeavesAHeldKeyAlive(t *testing.T) {
	g := newGrip(onFloor(t, 20, ""))
	g.keep(onKey(ebiten.KeyArrowRight))
	g.strike(onKey(ebiten.KeyAltLeft), onKey(ebiten.KeyEnter))
	g.wait(20)
	if g.world().Player().Velocity.X < 9 {
		t.Error("the player does not run")
	}
}

func TestTheJumpThatRetriesIsNoJump(t *testing.T) {
	g := newGrip(onFloor(t, 10, ""))
	g.runTo("death")
	g.wait(aSecond)
	g.keep(onKey(ebiten.KeyArrowUp))
	g.wait(10)
	g.sees("play")
	if !g.world().Player().Grounded {
		t.Error("the player jumped")
	}
}

func TestTappingThroughAWinOrADeathThatCanBeRewoundSkipsNoScreen(t *testing.T) {
	for name, tap := range map[string]hand{
		"throw": onKey(ebiten.KeySpace), "jump": onKey(ebiten.KeyZ),
		"pad": onPad(ebiten.StandardGamepadButtonRightRight), "touch": onTouchButton("fire"),
	} {
		for end, floor := range map[string]int{"death": 10, "results": 20} {
			for _, every := range []int{4, 25} { // ticks
				t.Run(fmt.Sprint(name, " every ", every, " into ", end), func(t *testing.T) {
					g := newGrip(onFloor(t, floor, ""))
					g.Options.Assists.Rewind = true
					g.runTo(end)
					for range aSecond / every {
						g.wait(every - 1)
						g.strike(tap)
						g.sees(end)
					}
					g.wait(aSecond * 2 / 3)
					g.strike(tap)
					if end == "death" {
						g.sees("play")
					}
				})
			}
		}
	}
}

func TestAnyTapAQuarterOfASecondAfterADeathRetries(t *testing.T) {
	for name, tap := range map[string]hand{
		"throw": onKey(ebiten.KeySpace), "jump": onKey(ebiten.KeyZ), "dash": onKey(ebiten.KeyV),
		"pad": onPad(ebiten.StandardGamepadButtonRightRight), "touch": onTouchButton("fire"),
	} {
		t.Run(name, func(t *testing.T) {
			g := newGrip(onFloor(t, 10, ""))
			g.runTo("death")
			for range 3 { // These were meant for play.
				g.wait(aSecond/12 - 1)
				g.strike(tap)
				g.sees("death")
			}
			g.wait(1)
			g.strike(tap)
			g.sees("play")
		})
	}
}

func TestTappingForEverRetriesInTheEnd(t *testing.T) {
	p := besideAPit(t)
	p.holdUntil("death", ebiten.KeyArrowRight)
	for range 3 * aSecond / 2 {
		p.tap(ebiten.KeySpace)
	}
	p.sees("play")
}

func TestADoubleClickOrPressChoosesOnce(t *testing.T) {
	testenv.Slow(t)
	for name, handAt := range map[string]func(image.Point) hand{
		"mouse": onMouse, "finger": onGlass,
		"Enter": func(image.Point) hand { return onKey(ebiten.KeyEnter) },
		"pad":   func(image.Point) hand { return onPad(ebiten.StandardGamepadButtonRightBottom) },
	} {
		for _, step := range []struct {
			from string
			row  string
		}{{"title", "Play"}, {"pause", "Options"}, {"options", "Change keys and pad buttons"}, {"options", "Reset options and keys"}, {"keys", "Jump"}} {
			t.Run(name+" on "+step.row, func(t *testing.T) {
				g := newGrip(onFloor(t, 20, ""))
				g.show(step.from)
				if name == "finger" {
					g.strike(onGlass(image.Pt(-1, -1)))
					g.wait(1)
				}
				g.menu().Focus(step.row)
				at := gui.Middle(g.area(step.row))
				press := func() {
					g.strike(handAt(at))
					g.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true}}, Mouse: controls.Mouse{At: g.Keys.Pointer().At}})
				}
				state := func() string {
					_, capturing := g.Keys.Capturing()
					return fmt.Sprint(g.showing(), capturing, g.Options.Shake, g.Options.FullScreen, g.Keys.KeysLabel(controls.Jump))
				}
				before := state()
				press()
				want := state()
				g.wait(9)
				press()
				if state() != want || want == before {
					t.Errorf("the first press gave %q, and the second %q", want, state())
				}
			})
		}
	}
}

func TestRestartNeedsAHoldInPlayAndAfterADeath(t *testing.T) {
	for name, restart := range map[string]hand{"R": onKey(ebiten.KeyR), "Select": onPad(ebiten.StandardGamepadButtonCenterLeft)} {
		for _, on := range []string{"play", "death"} {
			t.Run(fmt.Sprint(name, " on ", on), func(t *testing.T) {
				g := newGrip(onFloor(t, 10, ""))
				g.wait(10 * aSecond)
				if on == "death" {
					g.runTo(on)
				}
				for range 5 { // stray presses do not add up
					g.keep(restart)
					g.wait(aSecond / 3)
					g.held = nil
					g.wait(1)
				}
				g.sees(on)
				if g.world().Score().Ticks < 10*aSecond {
					t.Fatal("a tap restarted the level")
				}
				g.keep(restart)
				g.wait(3 * aSecond)
				if ticks := g.world().Score().Ticks; ticks < 2*aSecond || ticks > 3*aSecond {
					t.Errorf("after a hold of three seconds the clock is at tick %d; want one restart, in the first", ticks)
				}
			})
		}
	}
}

func TestAMenusKeysWinOverRestart(t *testing.T) {
	p := onFloor(t, 10, `<object type="checkpoint" x="96" y="128"/>`)
	if err := p.Keys.SetKeys(map[string][]string{"restart": {"Enter", "S"}}); err != nil {
		t.Fatal(err)
	}
	p.holdUntil("death", ebiten.KeyArrowRight)
	p.hold(aSecond)
	p.hold(2*aSecond, ebiten.KeyS) // which is down in a menu
	p.sees("assists")
	p.tap(ebiten.KeyEscape)
	p.hold(aSecond)
	p.sees("death")
	p.hold(2*aSecond, ebiten.KeyEnter)
	if x := p.world().Player().Position.X; p.world().Outcome() != world.Playing || x < 5.9 {
		t.Errorf("Enter left the player at x = %v, and not at the flag", x)
	}
}

func TestASwapOfKeysIsAnnouncedUntilTheNextChange(t *testing.T) {
	p := newPlayer(t)
	p.show("keys")
	for _, step := range []struct {
		key  ebiten.Key
		says bool
	}{{ebiten.KeyR, true}, {ebiten.KeyK, false}} {
		p.choose("Throw")
		p.tap(step.key)
		p.sees("keys")
		if text := p.menu().Text; strings.Contains(text, "Restart, which now has Space") != step.says || p.Notices.Text() != "" {
			t.Errorf("after %v the screen says %q", step.key, text)
		}
	}
}
