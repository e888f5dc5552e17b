package playtest

import (
	"image/color"
	"math"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/physics"
	"kniferunner/world"
)

// choose stands for the button that chooses in a menu.
const choose = world.Retry

// holdKeys also aims with the mouse, from so far off that the hero's place on the screen
// does not count. It is never still, or it would be taken to have been put down.
func holdKeys(g guest, tick int, was, is world.Command) {
	before, now := was.Buttons, is.Buttons
	if is.Aimed {
		far := physics.Heading(is.Aim * math.Pi / 180).Scale(float64(1e6 + tick%2*10))
		g.MoveCursor(far.X, -far.Y)
	}
	if now.Has(world.Fire) && !before.Has(world.Fire) {
		g.PressMouseButton(ebiten.MouseButtonLeft)
	} else if before.Has(world.Fire) && !now.Has(world.Fire) {
		g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	}
	for button, key := range map[world.Input]ebiten.Key{
		world.Left: ebiten.KeyArrowLeft, world.Right: ebiten.KeyArrowRight, world.Down: ebiten.KeyArrowDown,
		world.Jump: ebiten.KeyArrowUp, world.Recall: ebiten.KeyC, world.Next: ebiten.KeyE, world.Prev: ebiten.KeyQ,
		world.Dash: ebiten.KeyV, choose: ebiten.KeyEnter,
	} {
		switch {
		case now.Has(button) && !before.Has(button):
			g.PressKey(key)
		case before.Has(button) && !now.Has(button):
			g.ReleaseKey(key)
		}
	}
}

func holdPad(g guest, _ int, _, now world.Command) {
	buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}
	for button, means := range map[ebiten.StandardGamepadButton]world.Input{
		ebiten.StandardGamepadButtonLeftLeft: world.Left, ebiten.StandardGamepadButtonLeftRight: world.Right,
		ebiten.StandardGamepadButtonLeftBottom: world.Down, ebiten.StandardGamepadButtonRightBottom: world.Jump | choose,
		ebiten.StandardGamepadButtonRightLeft: world.Fire, ebiten.StandardGamepadButtonFrontBottomLeft: world.Recall,
		ebiten.StandardGamepadButtonFrontTopRight: world.Next, ebiten.StandardGamepadButtonFrontTopLeft: world.Prev,
		ebiten.StandardGamepadButtonRightRight: world.Dash,
	} {
		buttons[button] = vmhost.GamepadStandardButtonState{Pressed: now.Buttons.Has(means)}
	}
	var lean physics.Vec
	if now.Aimed {
		lean = physics.Heading(now.Aim * math.Pi / 180)
	}
	stick := map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisRightStickHorizontal: lean.X, ebiten.StandardGamepadAxisRightStickVertical: -lean.Y}
	g.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardButtons: buttons, StandardAxes: stick}})
}

// byHand returns the nearest command that both a mouse and a stick can give: in whole
// degrees, never just off an axis, and always aimed once there has been a throw.
func byHand(c world.Command, facing float64, aiming bool) world.Command {
	const snap = 5 // degrees
	if !aiming && !c.Buttons.Has(world.Fire) {
		return world.Command{Buttons: c.Buttons}
	}
	if !c.Aimed && (c.Buttons.Has(world.Left) || !c.Buttons.Has(world.Right) && facing < 0) {
		c.Aim = 180
	}
	aim := math.Round(c.Aim)
	if off := math.Remainder(aim, 90); math.Abs(off) <= snap {
		aim -= off
	}
	return c.Buttons.Aiming(math.Mod(aim+360, 360))
}

// winningCommands returns a seed, and the commands with which the autopilot wins a
// level on it without dying or going back to a flag.
func winningCommands(t *testing.T, name string) (seed int, commands []world.Command) {
	const seeds, mostTicks = 10, 20_000
	for seed = range seeds {
		demo, err := run.Demo(name, uint64(seed))
		check(t, err)
		w, pilot := demo.World(), autopilot.New()
		var c world.Command
		// A pad's jump is the button that began the level, so one that came at once would count as a double press.
		commands = slices.Repeat([]world.Command{c}, physics.TicksPerSecond/2)
		for range commands {
			w.Do(c)
		}
		for ; w.Outcome() == world.Playing && len(commands) < mostTicks; w.Do(c) {
			c = byHand(pilot.Command(w), w.Player().Facing, c.Aimed)
			commands = append(commands, c)
		}
		if w.Outcome() == world.Won && !slices.ContainsFunc(commands, func(c world.Command) bool { return c.Buttons.Has(world.Respawn) }) {
			return seed, commands
		}
	}
	t.Fatal("the autopilot did not win")
	return 0, nil
}

func TestTheRealGameIsPlayedFromTitleToResults(t *testing.T) {
	if !hosted(t) {
		return
	}
	display := os.Getenv("DISPLAY")
	program := newDesk(t, display).build("-tags", "ebitenginevmguest")
	campaign, err := level.Campaign()
	check(t, err)
	first := campaign[0].Name
	seed, commands := winningCommands(t, first)
	for name, hold := range map[string]func(g guest, tick int, before, now world.Command){"keyboard": holdKeys, "pad": holdPad} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, display)
			t.Setenv("KNIFERUNNER_HOME", d.dir)
			openSave := func() *save.Store { return save.Open(func(err error) { t.Error(err) }) }
			openSave().SetOptions(save.Options{Shake: false}) // with no hit-stop, each tick is one of the world's

			g := d.startGuest(program, 640, 360, "-mute", "-seed", strconv.Itoa(seed))
			var held world.Command
			tick := 0
			give := func(now world.Command) {
				hold(g, tick, held, now)
				held, tick = now, tick+1
				g.AdvanceTicks(1)
			}
			press := func(ticks ...world.Input) {
				for _, now := range ticks {
					give(world.Command{Buttons: now})
				}
			}
			// Only the results' panel covers all three of these pixels.
			onResults := func() bool {
				frame, night := g.look(), color.RGBA{R: 36, G: 33, B: 58, A: 255}
				return frame.At(130, 84) == night && frame.At(510, 84) == night && frame.At(510, 276) == night
			}

			press(0, 0, choose)                  // Play, which a newcomer is offered first
			press(make([]world.Input, 30)...)    // a pause that is no double press
			press(world.Right, 0, world.Left, 0) // along the world map and back
			press(choose)
			for _, c := range commands {
				give(c)
			}
			if onResults() {
				t.Error("the results came before the bow")
			}
			press(make([]world.Input, 120)...)
			if !onResults() {
				t.Error("the results are not showing")
			}
			want := scene.Duration(len(commands))
			layout, err := level.ReadLayout(level.Bundle{}, first)
			check(t, err)
			if best, won := openSave().BestTime(save.Level{Name: first, Layout: layout}); !won || (best-want).Abs() > time.Millisecond {
				t.Errorf("the best time is %v, want %v", best, want)
			}
		})
	}
}

func TestAnUprightTouchScreenHasThePictureAboveAndButtonsBelow(t *testing.T) {
	if !hosted(t) {
		return
	}
	const width, height, pictureHeight = 400, 800, 225
	d := newDesk(t, os.Getenv("DISPLAY"))
	g := d.startGuest(d.build("-tags", "ebitenginevmguest"), width, height, "-mute", "-level", "meadow", "-start", "20,10") // far from a sign, which would go below too
	painted := func(top, bottom int) (pixels int) {
		frame := g.look()
		for y := top; y < bottom; y++ {
			for x := range width {
				if r, green, b, _ := frame.At(x, y).RGBA(); r+green+b > 0 {
					pixels++
				}
			}
		}
		return pixels
	}
	g.AdvanceTicks(2)
	const scoreEnd = pictureHeight + 60 // the score is set again, right below the picture
	above, score, below := painted(0, pictureHeight), painted(pictureHeight, scoreEnd), painted(scoreEnd, height)
	if above != width*pictureHeight || score == 0 || below != 0 {
		t.Errorf("before a touch, %d pixels are painted above, %d of the score and %d below that", above, score, below)
	}
	g.PressTouch(1, width/2, pictureHeight/2)
	g.AdvanceTicks(2)
	const leastButton, buttons = 30 * 30, 7
	if below := painted(scoreEnd, height); below < buttons*leastButton {
		t.Errorf("after a touch, only %d pixels are painted below the picture", below)
	}
}
