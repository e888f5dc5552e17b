package worldmap

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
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
			card := level.Card{Source: fmt.Sprintf("%c%d", 'a'+r, i), World: region.Name, Blurb: strings.Repeat("long ", 200), Gold: 1}
			region.Stops = append(region.Stops, Stop{Card: card, Feats: medal.Feats{Won: r+i < 2}})
		}
		regions = append(regions, region)
	}
	m := New(canvas)
	m.Open(regions)
	return m
}

// settle lets the hero arrive, which takes at most a second and a half from anywhere.
func settle(t *testing.T, m *Map, want string) {
	t.Helper()
	for tick := range 90 {
		if m.Tick(0, controls.Pointer{}); tick%15 == 0 {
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
	if m.haul.Won != 3 || m.haul.Levels != 12 || m.haul.Best[medal.Time] != 3 {
		t.Errorf("the totals are %+v", m.haul)
	}
	for _, step := range []struct {
		command controls.Command
		want    string
	}{{controls.Down, "b1"}, {controls.Left, "b0"}, {controls.Left, "a4"}, {controls.Up, "c0"}, {controls.Right, "c0"}, {controls.Left, "b6"}} {
		m.Tick(step.command, controls.Pointer{})
		settle(t, m, step.want)
	}
}

func TestAMouseChoosesWithOneClickAndAFingerWithTwoTaps(t *testing.T) {
	m := open(t)
	l := m.wide()
	tap := func(at image.Point) controls.Pointer {
		return controls.Pointer{At: at, Moved: true, Pressed: true, Held: true}
	}
	for i, step := range []struct {
		pointer controls.Pointer
		action  Action
		want    string
	}{
		{controls.Pointer{At: m.islands[0].top}, None, "a2"}, // at rest
		{controls.Pointer{At: m.islands[0].top, Moved: true}, Moved, "a0"},
		{controls.Pointer{At: m.islands[0].top, Pressed: true}, Chose, "a0"},
		{tap(m.islands[4].top), Moved, "a4"},
		{tap(m.islands[4].top), Chose, "a4"},
		{tap(l.on.Min), Moved, "b0"},
		{controls.Pointer{Wheel: -1}, Moved, "b1"},
		{tap(l.tab(2).Min), Moved, "c0"},
		{tap(l.back.Max.Sub(image.Pt(0, 1))), Chose, "c0"},
		{tap(l.tab(-1).Min), Left, "c0"},
	} {
		if got := m.Tick(0, step.pointer); got != step.action {
			t.Errorf("step %d did %d, want %d", i, got, step.action)
		}
		settle(t, m, step.want)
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
