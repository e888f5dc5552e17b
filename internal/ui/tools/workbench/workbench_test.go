package workbench

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/link"
	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

func TestKeysMouseAndWheelMoveASliderAndResetsPutItBack(t *testing.T) {
	u := newTuner(t, "-speed", "20", "-damage", "7")
	knife := tuning.Builtin()[0]
	want := func(what string, speed, damage float64) {
		t.Helper()
		if w := u.run.World().InHand(); w.Speed != speed || w.Damage != damage {
			t.Errorf("after %s, speed and damage are %v and %v, want %v and %v", what, w.Speed, w.Damage, speed, damage)
		}
	}
	u.tap(ebiten.KeyK, ebiten.KeyL, ebiten.KeyL, ebiten.KeyJ)
	want("keys", 21, 7)
	u.hold(1, ebiten.KeyShiftLeft, ebiten.KeyL)
	want("Shift", 31, 7)
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: u.on("damage", 0.5), Wheel: 1}})
	want("the wheel", 31, 8)
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: u.on("speed", 0), Held: true, Struck: true}})
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: u.on("speed", 1.5), Held: true}})
	want("a drag past the end", 120, 8)
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: u.on("speed", 0), Held: true, Struck: true}})
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: u.on("speed", 1.01)}})
	want("a drag that lets go as it passes the end", 120, 8)
	u.click(gui.Middle(u.area("less speed")))
	want("a step button", 119, 8)
	u.tap(ebiten.KeyBackspace)
	want("a reset", knife.Speed, 8)
	if u.changed(1) || !u.changed(2) {
		t.Error("damage alone should be marked")
	}
	u.tap(ebiten.KeyDelete)
	if u.run.World().InHand() != knife {
		t.Errorf("reset all gave %+v", u.inHand)
	}
	damage := u.on("damage", 1)
	u.tap(ebiten.KeyTab, ebiten.KeyL)
	u.click(damage)
	want("hiding the panel", knife.Speed, knife.Damage)
}

func TestKeysReachEverySliderAndTheBasicsAlwaysShow(t *testing.T) {
	u := newTuner(t)
	for i, s := range u.sliders {
		if !u.area(s.Name).In(u.Area()) || u.area("delay").Empty() || u.selected != i {
			t.Errorf("%s is at %v, with slider %d selected", s.Name, u.area(s.Name), u.selected)
		}
		u.tap(ebiten.KeyK)
	}
	for _, want := range []string{"burst", "accel"} {
		u.hold(1, ebiten.KeyShiftLeft, ebiten.KeyK)
		u.hold(1)
		if u.sliders[u.selected].Name != want {
			t.Errorf("Shift and K chose %s, want %s", u.sliders[u.selected].Name, want)
		}
	}
	u.click(u.on("pierce", 1))
	if u.inHand.Pierce != 16 || u.inHand.Drag != 0 || u.inHand.Reload != 0 {
		t.Errorf("a click on pierce, which shares its place with others, chose %s and gave %+v", u.sliders[u.selected].Name, u.inHand)
	}
}

func TestTheButtonsThatTheGameWorksAreAskedForOnce(t *testing.T) {
	u := newTuner(t)
	u.tap(ebiten.KeyM)
	for name, want := range map[string]Action{"Share": Share, "Save": Save, "Open": Open, "Reset all": Reset} {
		u.click(gui.Middle(u.area(name)))
		first := u.Asked()
		u.hold(1)
		if first != want || u.Asked() != NoAction {
			t.Errorf("%s asked for %v and then %v", name, first, u.Asked())
		}
		u.hold(30)
	}
}

func TestADoubleTapSavesOnce(t *testing.T) {
	u := newTuner(t).onPhone(360, 640)
	u.tapOn("More", "Save")
	first := u.Asked()
	u.hold(6)
	u.tapOn("Save")
	if first != Save || u.Asked() != NoAction {
		t.Errorf("it asked for %v and then %v", first, u.Asked())
	}
}

func TestAKeyGivenToAnActionMovesNoSlider(t *testing.T) {
	u := newTuner(t)
	check(t, u.keys.SetKeys(map[string][]string{"right": {"L"}}))
	u.hold(60, ebiten.KeyL)
	if u.changed(0) {
		t.Errorf("running changed the delay to %v", u.inHand.Delay)
	}
}

func TestARefusedChangeSaysWhyAndTheKeysGoPastIt(t *testing.T) {
	u := newTuner(t)
	for range u.sliders {
		if u.sliders[u.selected].Name != "impact" {
			u.tap(ebiten.KeyI)
		}
	}
	u.tap(ebiten.KeyL) // the knife would fire itself on impact
	if m := u.message; u.run.World().InHand().Impact != "" || !m.bad || !strings.Contains(m.text, "knife.impact") {
		t.Errorf("impact is %q, with the message %+v", u.inHand.Impact, m)
	}
	u.tap(ebiten.KeyL)
	if u.inHand.Impact != "spear" || u.message.left > 0 {
		t.Errorf("then impact is %q, with the message %+v", u.inHand.Impact, u.message)
	}
}

func TestTheDotsAreWhereEachWeaponsBulletsThenFly(t *testing.T) {
	testenv.Slow(t)
	const fan = "-weapon spear -speed 26 -angle 41 -spread 16 -count 3" // meets the moving target at some times
	cases := []string{fan, fan, fan, fan, fan, "-count 3 -jitter 20 -stick 0", "-accel -24 -return -pierce 8 -lifetime 1.8s -stick 0", "-weapon cluster -lifetime 500ms -on-expire shard"}
	for arm := range start(t).World().Arsenal {
		cases = append(cases, "-weapon "+arm.Name)
	}
	for i, flags := range cases {
		u := newTuner(t, strings.Fields(flags)...)
		u.hold(60 + i%5*48) // the crates settle, and the target goes round in 240 ticks
		u.tap(ebiten.KeyK, ebiten.KeyL)
		w := u.run.World()
		u.forecast.stale, u.forecast.overspent = true, 0
		u.forecast.update(w)
		var flown []world.Waypoint
		for tick, in := 1, world.Fire; in != 0 || w.Bullets().Counts().Live > 0; tick, in = tick+1, 0 {
			w.Step(in)
			for b := range w.Bullets().All {
				flown = append(flown, world.Waypoint{Tick: tick, Position: b.Position()})
			}
		}
		unforeseen := func(at world.Waypoint) bool { // a tick's bullets come in any order
			return !slices.ContainsFunc(u.forecast.path, func(p world.Waypoint) bool {
				return p.Tick == at.Tick && p.Position.Sub(at.Position).Len() < 0.5/draw.PixelsPerMetre
			})
		}
		if len(flown) == 0 || len(flown) != len(u.forecast.path) || slices.ContainsFunc(flown, unforeseen) {
			t.Errorf("%s: %d dots are not within half a pixel of the %d places flown", flags, len(u.forecast.path), len(flown))
		}
	}
}

func TestThePathIsForeseenAgainOnlyIfTheMovingTargetCanMatter(t *testing.T) {
	for name, matters := range map[string]bool{"knife": false, "wasp": true, "spear": true} {
		u := newTuner(t, "-weapon", name, "-set", "spear.speed=27", "-set", "spear.angle=40")
		u.hold(120)
		before := u.forecast.tick
		u.hold(20)
		if (u.forecast.tick != before) != matters {
			t.Errorf("%s: foreseen at tick %d, and last at %d", name, before, u.forecast.tick)
		}
	}
}

func TestTheFiguresAreThoseOfArithmetic(t *testing.T) {
	u := newTuner(t, "-delay", "250ms", "-damage", "7", "-count", "2", "-speed", "10")
	u.hold(180, ebiten.KeySpace)
	if m := u.meter; math.Abs(m.shotRate-4) > 1e-9 || math.Abs(m.damageRate-4*2*7) > 1e-9 {
		t.Errorf("%v shots and %v damage a second, want 4 and 56", m.shotRate, m.damageRate)
	}
	u = newTuner(t, "-burst", "3", "-delay", "100ms", "-reload", "800ms", "-speed", "50")
	u.hold(190, ebiten.KeySpace)
	if m := u.meter; math.Abs(m.shotRate-3) > 1e-9 || math.Abs(m.damageRate-30) > 1e-9 {
		t.Errorf("in bursts, %v shots and %v damage a second, want 3 and 30", m.shotRate, m.damageRate)
	}
	u = newTuner(t, "-pattern", "braid", "-delay", "500ms")
	u.hold(70, ebiten.KeySpace)
	if math.Abs(u.meter.shotRate-2) > 1e-9 {
		t.Errorf("with a pattern, %v shots a second, want 2", u.meter.shotRate)
	}
	u = newTuner(t, "-speed", "6", "-lifetime", "500ms")
	u.tap(ebiten.KeySpace)
	u.hold(40)
	if f := u.meter.last; math.Abs(f.metres-3) > 1e-6 || math.Abs(f.seconds-0.5) > 1e-9 {
		t.Errorf("the last bullet went %+v, want 3 m in 0.5 s", f)
	}
	u.tap(ebiten.KeyL)
	if u.meter.last != (flight{}) {
		t.Error("the figures outlived their settings")
	}
}

func TestSlidersAndClickedWeaponsAreInTheReplayTheCommandLineAndTheLink(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	u := newTuner(t, "-record", path)
	u.hold(40, ebiten.KeySpace, ebiten.KeyL)
	u.click(gui.Middle(u.area(tuning.Builtin()[3].Name)))
	u.hold(10)
	if fourth := tuning.Builtin()[3].Name; u.inHand.Name != fourth {
		t.Errorf("clicking %s gave %s", fourth, u.inHand.Name)
	}
	for _, name := range []string{"size", "gravity", "pool", "kind", "lifetime"} {
		u.hold(20, ebiten.KeySpace)
		u.click(u.on(name, 0.1))
	}
	for i, s := range u.sliders {
		for steps := 1; !u.changed(i); steps++ { // a weapon may not fire itself
			u.choose(i)
			if steps > len(u.kept) {
				t.Fatalf("%s cannot be changed: %s", s.Name, u.message.text)
			}
			u.hold(1, ebiten.KeySpace, ebiten.KeyL)
			u.hold(1)
		}
	}
	check(t, u.run.Close())

	replay := start(t, "-replay", path)
	for !replay.Ended() {
		replay.Do(world.Command{})
	}
	check(t, replay.Err())
	request, err := link.Parse(link.Query("range", u.run.Engine(), u.run.Loadout()))
	check(t, err)
	linked, err := request.Flags.Start("")
	check(t, err)
	for what, w := range map[string]*world.World{
		"replay": replay.World(), "link": linked.World(), "command line": start(t, strings.Fields(u.run.CommandLine())...).World(),
	} {
		if !slices.Equal(w.Weapons(), u.inForce) || w.InHand() != u.inHand {
			t.Errorf("the %s gives %+v, want %+v", what, w.InHand(), u.inHand)
		}
	}
}

// BenchmarkForecast times one forecast. The ration spreads the dear ones out.
func BenchmarkForecast(b *testing.B) {
	for _, flags := range []string{
		"-weapon spear", "-weapon cluster", "-count 360 -spread 360 -delay 2s -bounces 100",
		"-speed 0 -lifetime 60s -impact shard -delay 2s", "-weapon grenade -count 36 -spread 90 -bounces 20",
	} {
		b.Run(flags, func(b *testing.B) {
			u := newTuner(b, strings.Fields(flags)...)
			for b.Loop() {
				check(b, u.forecast.fire(u.run.World()))
			}
		})
	}
}
