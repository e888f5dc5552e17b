package controls

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/world"
)

func (d *desk) wantKeys(a Action, want string) {
	d.t.Helper()
	if got := d.KeysLabel(a); got != want {
		d.t.Errorf("%v has the keys %q, want %q", a, got, want)
	}
}

func TestCaptureTakesTheNextKeyAndNothingElseHearsIt(t *testing.T) {
	d := newDesk(t).hold(ebiten.KeyEnter)
	d.Capture(Fire)
	d.tick().tap(ebiten.KeyF3)
	if a, waiting := d.Capturing(); !waiting || a != Fire {
		t.Fatal("the key that chose the menu's row, or a function key, was captured")
	}
	d.hold(ebiten.KeyZ).want(0, 0)
	if news, rebound := d.Rebound(); !rebound || news != "Z is taken from Jump, which now has Up, W" {
		t.Errorf("rebound is %v, with the news %q", rebound, news)
	}
	_, waiting := d.Capturing()
	if _, again := d.tick().Rebound(); waiting || again {
		t.Error("the capture did not end in that tick")
	}
	d.want(0, 0)
	d.wantKeys(Fire, "Z")
	d.wantKeys(Jump, "Up, W")
	d.tap(ebiten.KeyZ).want(world.Fire, Choose)
	d.ResetBindings()
	d.wantKeys(Fire, "Space, X")
}

func TestTakingAnActionsOnlyKeySwapsThem(t *testing.T) {
	d := newDesk(t)
	d.Capture(NextWeapon)
	d.tap(ebiten.KeyQ)
	d.wantKeys(NextWeapon, "Q")
	d.wantKeys(PrevWeapon, "E")
}

func TestEveryDeviceCanGiveUpACapture(t *testing.T) {
	for name, giveUp := range map[string]func(*desk){
		"Escape": func(d *desk) { d.tap(ebiten.KeyEscape) },
		"pad":    func(d *desk) { d.push(padStart) },
		"finger": func(d *desk) { d.press("fire") },
	} {
		d := newPhone(t).plug(Pad{Standard: true})
		d.Capture(Fire)
		giveUp(d)
		d.want(0, 0)
		d.wantKeys(Fire, "Space, X")
		if _, waiting := d.Capturing(); waiting {
			t.Errorf("%s did not end the capture", name)
		}
	}
}

func TestMistakesInSavedKeysAreNamedAndTheRestIsUsed(t *testing.T) {
	d := newDesk(t)
	err := d.SetKeys(map[string][]string{
		"fire": {"shiftleft", "Spcae"}, "jump": {"Space", "ShiftLeft"}, "left": {}, "right": {"Escape", "Alt"}, "dance": {"B"},
	})
	for _, want := range []string{`keys.fire: "Spcae"`, "keys.jump: ShiftLeft is given twice", "Escape has a fixed job", "AltLeft", `"dance"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
	d.wantKeys(Fire, "L Shift")
	d.wantKeys(Jump, "Space")
	d.wantKeys(MoveLeft, "Left, A")
	d.wantKeys(MoveRight, "Right, D")
}

func TestAnyRebindingLeavesEveryActionAKeyOfItsOwnAndSurvivesASave(t *testing.T) {
	usual := rapid.SampledFrom([]ebiten.Key{ebiten.KeyQ, ebiten.KeyE, ebiten.KeyR, ebiten.KeySpace, ebiten.KeyX, ebiten.KeyA})
	anyKey := rapid.OneOf(usual, rapid.Map(rapid.IntRange(0, int(ebiten.KeyMax)), func(n int) ebiten.Key { return ebiten.Key(n) }))
	anyAction := rapid.Map(rapid.IntRange(0, int(ActionCount)-1), func(n int) Action { return Action(n) })
	actionName := rapid.Map(anyAction, func(a Action) string { return actions[a].name })
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		c := New()
		_ = c.SetKeys(rapid.MapOf(actionName, rapid.SliceOf(rapid.Map(anyKey, ebiten.Key.String))).Draw(t, "save")) // mistakes are welcome
		for range rapid.IntRange(0, 10).Draw(t, "captures") {
			c.Capture(anyAction.Draw(t, "action"))
			c.Update(&Snapshot{Struck: []ebiten.Key{anyKey.Draw(t, "key")}})
		}
		loaded := New()
		// SetKeys objects to a key that is given twice, and Keys leaves out an action with none, such as Pause.
		if err := loaded.SetKeys(c.Keys()); err != nil || len(c.Keys()) != int(ActionCount)-1 || !reflect.DeepEqual(loaded.Keys(), c.Keys()) {
			t.Fatalf("%v came back as %v, %v", c.Keys(), loaded.Keys(), err)
		}
	})
}

func TestASaveFromBeforeAnActionExistedKeepsAllItsKeys(t *testing.T) {
	for newcomer := range ActionCount {
		for heir := range ActionCount {
			if heir == newcomer || !heir.HasKeys() || !newcomer.HasKeys() {
				continue
			}
			d := newDesk(t)
			saved := d.Keys()
			saved[actions[heir].name] = saved[actions[newcomer].name]
			delete(saved, actions[newcomer].name)
			err := d.SetKeys(saved)
			got := d.Keys()
			own := got[actions[newcomer].name]
			delete(got, actions[newcomer].name)
			if err != nil || len(own) == 0 || !reflect.DeepEqual(got, saved) {
				t.Errorf("%v came back as %v, with %v for %v: %v", saved, got, own, newcomer, err)
			}
		}
	}
}

func TestKeysHaveTheNamesOnTheirCapsAndSavesKeepTheirPlaces(t *testing.T) {
	d := newDesk(t)
	d.Caps = map[ebiten.Key]string{ebiten.KeyA: "q", ebiten.KeyW: "z", ebiten.KeyZ: "я", ebiten.KeyQ: "ù", ebiten.KeyE: "", ebiten.KeyR: "ß"}
	d.tick()
	for a, want := range map[Action]string{MoveLeft: "Left, Q", Jump: "Up, Z, Z", PrevWeapon: "ù", NextWeapon: "E", Restart: "SS"} {
		d.wantKeys(a, want)
	}
	if got := d.Keys()["prev"]; !reflect.DeepEqual(got, []string{"Q"}) {
		t.Errorf("saved as %q", got)
	}
	for key := range ebiten.KeyAlt {
		if label := d.KeyLabel(key); len(label) > 7 || label == "" {
			t.Errorf("%v is called %q", key, label)
		}
	}
}
