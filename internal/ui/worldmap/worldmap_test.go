package worldmap

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
)

// open returns a map of a0 to a4, b0 to b6 and c0, in which a0, a1 and b0 are won.
func open(t *testing.T) *Map {
	t.Helper()
	canvas, err := draw.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	var regions []Region
	for r, size := range []int{5, 7, 1} {
		region := Region{Name: []string{"Meadow", "Caverns", "Citadel"}[r], Counts: r < 2}
		for i := range size {
			card := level.Card{Source: fmt.Sprintf("%c%d", 'a'+r, i), Title: fmt.Sprintf("%c%d", 'a'+r, i), World: region.Name, Blurb: strings.Repeat("long ", 200), Gold: 1}
			region.Stops = append(region.Stops, Stop{Card: card, Feats: medal.Feats{Won: r+i < 2}.Judged(&card)})
		}
		regions = append(regions, region)
	}
	m := New(gui.NewContext(canvas, controls.New()))
	m.Open(regions)
	return m
}

// settle lets the hero arrive, which takes at most a second and a half from anywhere.
func settle(t *testing.T, m *Map, want string) {
	t.Helper()
	for tick := range 90 {
		m.Tick(0, controls.Pointer{})
		if tick%15 == 0 {
			m.Draw()
		}
	}
	if got := m.Selected().Source; got != want || m.hero != float64(m.selected) || !m.place(&m.islands[m.selected]).In(draw.Bounds()) {
		t.Fatalf("%s is selected, want %s; the hero is at %g, on page %g", got, want, m.hero, m.scroll)
	}
}

func TestKeysWalkThePathAndLeapToEachRegionsFirstLevelNotWon(t *testing.T) {
	m := open(t)
	settle(t, m, "a2")
	if m.hauls[0].Won != 3 || m.hauls[0].Levels != 12 || m.hauls[0].Best[medal.Time] != 3 {
		t.Errorf("the totals are %+v", m.hauls[0])
	}
	for _, step := range []struct {
		command controls.Command
		want    string
	}{{controls.Down, "b1"}, {controls.Left, "b0"}, {controls.Left, "a4"}, {controls.Up, "c0"}, {controls.Right, "c0"}, {controls.Left, "b6"}} {
		m.Tick(step.command, controls.Pointer{})
		settle(t, m, step.want)
	}
}

func (m *Map) middleOf(t *testing.T, name string) image.Point {
	t.Helper()
	for _, target := range m.Targets() {
		if target.Name == name {
			return gui.Middle(target.Area)
		}
	}
	t.Fatalf("there is no %s", name)
	return image.Point{}
}

func click(m *Map, at image.Point) Action {
	m.Tick(0, controls.Pointer{At: at, Pressed: true, Held: true})
	return m.Tick(0, controls.Pointer{At: at, Released: true})
}

func TestOneClickSelectsAnIslandAndAnotherChoosesIt(t *testing.T) {
	m := open(t)
	for _, step := range []struct {
		control string
		action  Action
		want    string
	}{
		{"a4", Moved, "a4"}, {"a4", Chose, "a4"}, {"Next", Moved, "b0"}, {"Citadel", Moved, "c0"},
		{"Play", Chose, "c0"}, {"Previous", Moved, "b6"}, {"Back", Left, "b6"},
	} {
		if got := click(m, m.middleOf(t, step.control)); got != step.action {
			t.Errorf("%s did %d, want %d", step.control, got, step.action)
		}
		settle(t, m, step.want)
	}
	m.Tick(0, controls.Pointer{Wheel: -1})
	settle(t, m, "c0")
}

func TestTheWayFromAnIslandToPlayChangesNothing(t *testing.T) {
	for _, island := range []string{"a0", "a1", "a3", "a4"} {
		m := open(t)
		from, to := m.middleOf(t, island), m.middleOf(t, "Play")
		click(m, from)
		for x := from.X; x != to.X; x += min(max(to.X-x, -1), 1) {
			m.Tick(0, controls.Pointer{At: image.Pt(x, from.Y), Moved: true})
		}
		if action := click(m, to); action != Chose || m.Selected().Source != island {
			t.Errorf("from %s, Play did %d to %s", island, action, m.Selected().Source)
		}
	}
}

func TestEveryLandmarkIsWithinItsTileset(t *testing.T) {
	for name, l := range lands {
		sheet := pictures{}.get(l.tileset).Bounds()
		for _, props := range l.landmarks {
			for _, p := range props {
				if last := p.part.Add(image.Pt((p.frames-1)*p.part.Dx(), 0)); !last.In(sheet) {
					t.Errorf("%s: %v is outside %v", name, last, sheet)
				}
			}
		}
	}
}
