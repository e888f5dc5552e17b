package scene

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// A filmed world is a scene together with the world that its frames come from.
type filmed struct {
	*Scene
	live *frame.Live
}

// do takes a step and has the scene observe it. It returns the hit-stop.
func (s filmed) do(c world.Command) int {
	s.live.World().Do(c)
	return s.Observe(s.live.Frame())
}

func (s filmed) step(in world.Input) { s.do(world.Command{Buttons: in}) }

// atASign is a room as high as the picture, with the player at a sign on a floor so
// many metres up.
func atASign(t *testing.T, floor int, more string) (filmed, world.Actor) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sign.tmx")
	text := fmt.Sprintf(`<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="320" y="%[1]d"/><object type="solid" x="0" y="%[1]d" width="640" height="16"/>
<object type="sign" x="320" y="%[1]d"><properties><property name="text" value="{jump} jumps. Hold it to go a good deal higher."/></properties></object>
%s</objectgroup></map>`, 16*(22-floor), more)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	l, err := level.Load(path, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(l.Rules, world.Settings{Weapons: tuning.Builtin()})
	if err != nil {
		t.Fatal(err)
	}
	live := frame.NewLive(w)
	s := filmed{New(testCanvas(t), controls.New(), live.Frame(), l), live}
	for a := range w.Actors {
		if a.Class == world.Sign {
			return s, a
		}
	}
	t.Fatal("there is no sign")
	return filmed{}, world.Actor{}
}

func TestASignKeepsClearOfAJumpAtAnyHeight(t *testing.T) {
	for floor := 1; floor <= 17; floor += 4 {
		s, sign := atASign(t, floor, "")
		for tick := range 60 {
			s.step(world.Jump)
			s.Draw(1)
			if _, _, panel := s.setSign(&sign); s.hidesAction(panel) || !panel.In(draw.Bounds()) {
				t.Fatalf("on a floor at %d m, in tick %d, the panel is at %v", floor, tick, panel)
			}
		}
	}
}

func TestASignOverAnEnemyIsSeenThrough(t *testing.T) {
	s, sign := atASign(t, 2, `<object type="flyer" x="320" y="215"/>`)
	s.Draw(1)
	if _, _, panel := s.setSign(&sign); !s.hidesAction(panel) {
		t.Errorf("the panel at %v would be solid", panel)
	}
}

func TestTheHintFitsThePictureWithAnyKeys(t *testing.T) {
	s, _ := atASign(t, 2, "")
	actions := []string{"left", "right", "jump", "fire", "prev", "next", "recall", "aim", "aim_up", "aim_down"}
	for first := range ebiten.KeyMax - ebiten.Key(len(actions)) {
		keys := map[string][]string{}
		for i, name := range actions {
			keys[name] = []string{(first + ebiten.Key(i)).String()}
		}
		_ = s.keys.SetKeys(keys) // some have fixed jobs
		if _, _, plate := s.setKeys(); !plate.In(draw.Bounds()) {
			t.Errorf("with %v the hint is at %v", keys, plate)
		}
	}
}
