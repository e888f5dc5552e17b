package controls

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// A desk holds devices that stay as a test leaves them.
type desk struct {
	*Controls
	Snapshot
	t *testing.T
}

func newDesk(t *testing.T) *desk { return &desk{Controls: New(), t: t} }

func (d *desk) tick() *desk {
	d.Update(&d.Snapshot)
	d.Struck, d.Mouse.Struck = nil, false
	return d
}

// hold strikes keys and keeps them down.
func (d *desk) hold(keys ...ebiten.Key) *desk {
	d.Held, d.Struck = append(d.Held, keys...), keys
	return d.tick()
}

// tap strikes a key and lets it go before the tick.
func (d *desk) tap(key ebiten.Key) *desk {
	d.Struck = []ebiten.Key{key}
	return d.tick()
}

func (d *desk) want(input world.Input, menu Command) {
	d.t.Helper()
	if d.Input() != input || d.Menu() != menu {
		d.t.Errorf("input %09b and menu %08b, want %09b and %08b", d.Input(), d.Menu(), input, menu)
	}
}

func TestATapOfEachUsualKeyCountsForOneTick(t *testing.T) {
	for key, want := range map[ebiten.Key]meaning{
		ebiten.KeyArrowLeft: {play: world.Left, menu: Left}, ebiten.KeyA: {play: world.Left, menu: Left},
		ebiten.KeyArrowRight: {play: world.Right, menu: Right}, ebiten.KeyD: {play: world.Right, menu: Right},
		ebiten.KeyArrowDown: {play: world.Down, menu: Down}, ebiten.KeyS: {play: world.Down, menu: Down},
		ebiten.KeyArrowUp: {play: world.Jump, menu: Up}, ebiten.KeyW: {play: world.Jump, menu: Up}, ebiten.KeyZ: {play: world.Jump, menu: Choose},
		ebiten.KeySpace: {play: world.Fire, menu: Choose}, ebiten.KeyX: {play: world.Fire, menu: Choose},
		ebiten.KeyV: {play: world.Dash}, ebiten.KeyC: {play: world.Recall}, ebiten.KeyF: {play: world.Recall},
		ebiten.KeyQ: {play: world.Prev}, ebiten.KeyE: {play: world.Next}, ebiten.KeyR: {},
		ebiten.KeyEnter: {menu: Choose}, ebiten.KeyEscape: {menu: Back | Pause | Resume}, ebiten.KeyF11: {},
	} {
		t.Run(key.String(), func(t *testing.T) {
			d := newDesk(t)
			d.tap(key).want(want.play, want.menu)
			if !d.Pressed(key) || d.tick().Pressed(key) {
				t.Error("not pressed for just one tick")
			}
			d.want(0, 0)
		})
	}
}

func TestTapsInConsecutiveTicksAreTwoPresses(t *testing.T) {
	d := newDesk(t)
	d.tap(ebiten.KeyE).want(world.Next, 0)
	d.tap(ebiten.KeyE).want(0, 0)
	d.tick().want(world.Next, 0)
	d.tick().want(0, 0)
}

func TestDirectionsRepeatAndChoosingDoesNot(t *testing.T) {
	d := newDesk(t)
	d.hold(ebiten.KeyArrowDown, ebiten.KeyEnter).want(world.Down, Down|Choose)
	var at []int
	for tick := 1; tick <= repeatDelay+2*repeatEvery; tick++ {
		if d.tick().Menu() != 0 {
			d.want(world.Down, Down)
			at = append(at, tick)
		}
	}
	if want := []int{repeatDelay, repeatDelay + repeatEvery, repeatDelay + 2*repeatEvery}; !slices.Equal(at, want) {
		t.Errorf("repeats at ticks %v, want %v", at, want)
	}
}

func TestKeysHeldOverAReleaseAreIgnoredUntilPressedAgain(t *testing.T) {
	d := newDesk(t)
	d.hold(ebiten.KeySpace, ebiten.KeyD).Release()
	for range 2 * repeatDelay {
		d.want(0, 0)
		d.tick()
	}
	d.hold(ebiten.KeySpace).want(world.Fire, Choose)
}

func TestOnlyLosingTheFocusPausesAndItNeverResumes(t *testing.T) {
	d := newDesk(t)
	d.Unfocused = true // as a browser may begin
	d.tick().want(0, 0)
	d.hold(ebiten.KeyD).want(world.Right, Right)
	d.Unfocused = false
	d.tick().want(world.Right, 0)
	d.Unfocused = true
	d.tick().want(0, Pause)
	d.tick().want(0, 0)
	d.Unfocused = false // the key's release went to another window
	d.tick().want(0, 0)
}

func TestLabelsFollowTheDeviceLastUsed(t *testing.T) {
	d := newDesk(t)
	want := func(fire, choose string) {
		t.Helper()
		d.tick()
		if d.Label(Fire) != fire || d.CommandLabel(Choose) != choose {
			t.Errorf("labels %q and %q, want %q and %q", d.Label(Fire), d.CommandLabel(Choose), fire, choose)
		}
	}
	d.plug(Pad{Standard: true, X: 0.15})
	want("Space", "Enter")
	d.Pads[0].Buttons = padA
	want("X", "A")
	d.Fingers = []Finger{{}}
	want("Throw", "Tap")
	d.tap(ebiten.KeyA)
	want("Space", "Enter")
}

func TestATickAllocatesNothing(t *testing.T) {
	c := New()
	keys := []ebiten.Key{ebiten.KeyA, ebiten.KeySpace}
	busy := Snapshot{Held: keys, Struck: keys, Pads: []Pad{{Buttons: 1}}, Fingers: []Finger{{ID: 1}, {ID: 2}}}
	var idle Snapshot
	letters := 0
	if n := testing.AllocsPerRun(100, func() {
		c.PlaceTouch(image.Pt(640, 360), image.Rect(0, 0, 640, 360), 1)
		c.Update(&busy)
		letters += len(c.TouchButtons()) + len(c.Label(Jump)) + len(c.KeysLabel(Jump)) + len(c.CommandLabel(Back))
		c.Update(&idle)
	}); n != 0 {
		t.Errorf("%g allocations a tick", n)
	}
}

func TestRestartShowsItsProgressAndActsOnce(t *testing.T) {
	d := newDesk(t).hold(ebiten.KeyR)
	for tick := 1; tick < 3*RestartTicks; tick++ {
		share := float64(tick) / RestartTicks
		if share > 1 {
			share = 0
		}
		if d.Restarting() != share || d.Input().Has(world.Restart) != (share == 1) {
			t.Fatalf("in tick %d, the progress is %v and the input %b", tick, d.Restarting(), d.Input())
		}
		d.tick()
	}
}

func TestADirectionHeldIntoAMenuDoesNotMoveInIt(t *testing.T) {
	d := newDesk(t).hold(ebiten.KeyArrowDown)
	d.EnterMenu()
	for range 2 * repeatDelay {
		d.tick().want(world.Down, 0)
	}
}

func TestAJumpGoesOnThroughAPauseButDoesNotBeginInOne(t *testing.T) {
	for _, heard := range []world.Input{0, world.Jump} {
		d := newDesk(t).hold(ebiten.KeyW).tick()
		d.EnterPlay(heard)
		d.tick().want(heard, 0)
	}
}
