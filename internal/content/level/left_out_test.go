package level

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kniferunner/physics"
)

func TestALayerOfGroundJoinsAFewPlatformsWhenItIsNeeded(t *testing.T) {
	all := strings.Repeat("1", 20)
	few := tiles(`name="Platforms"`, "          111", "", "", "")
	hero, ours := objects("", `<object name="player" x="32" y="128"/>`), objects("", `<object type="player" x="32" y="144"/>`)
	for name, parts := range map[string][]string{
		"by the start":             {tiles(`name="Terrain"`, all), few, hero},
		"by our own start":         {tiles(`name="Terrain"`, all), few, ours},
		"by the level":             {tiles(`name="Terrain"`, all), few},
		"under a long platform":    {tiles(`name="floor"`, all), tiles(`name="Platforms"`, "     111111111111111", "", "", "", "")},
		"beside marked tiles":      {tiles(`name="Ground"`, all), tiles("", "          333", "", "", "")},
		"beside collision objects": {tiles(`name="Walls"`, all), objects(`name="collision"`, `<object x="160" y="96" width="48" height="16"/>`)},
		"named for obstacles":      {tiles(`name="Blocks"`, all), few},
		"with no telling name":     {tiles(`name="sky"`, slices.Repeat([]string{all}, 10)...), tiles(`name="Main"`, all), few, hero},
	} {
		l := mustLoadMap(t, parts...)
		if got := boundsOfAll(l.Rules.Ground); len(got) != 2 || got[1] != rect(0, 0, 20, 1) || l.Rules.Start.X > 2 || l.Rules.Start.Y != 1 ||
			len(l.Report.Warnings) > 0 || !says(l.Report.Guessed, "is ground too") {
			t.Errorf("%s: ground %v, start %v, %+v", name, got, l.Rules.Start, l.Report)
		}
	}
}

func TestALayerThatLooksLikeGroundIsNamedWhenLeftOut(t *testing.T) {
	all := strings.Repeat("1", 20)
	few := tiles(`name="Platforms"`, "111", "", "", "")
	for name, parts := range map[string][]string{
		"Terrain": {tiles(`name="Terrain"`, all), tiles(`name="collision" visible="0"`, all)},
		"ground":  {tiles(`name="ground"`, all), tiles(`name="Platforms"`, all, "")},
		"walls":   {tiles(`name="walls"`, all, all, all, all), tiles(`name="Platforms"`, all)},
		"floor":   {tiles(`name="floor"`, all), few, objects("", `<object type="player" x="16" y="96"/>`)},
		"water":   {tiles(`name="water"`, all), few},
		"slopes":  {tiles(`name="slopes"`, "2", ""), tiles(`name="Platforms"`, all)},
		"Ground":  {floor, objects(`name="Ground"`, `<object gid="1" y="100"/>`)},
	} {
		l := mustLoadMap(t, parts...)
		if len(l.Rules.Ground) != 1 || !says(l.Report.Ignored, fmt.Sprintf("The layer %q looks like ground", name)) {
			t.Errorf("%s: ground %v, ignored %q", name, l.Rules.Ground, l.Report.Ignored)
		}
	}
}

func TestObjectLayersNamedForObstaclesAddToTheGround(t *testing.T) {
	const box, picture = `<object x="80" y="128" width="16" height="16"/>`, `<object gid="1" x="80" y="144"/>`
	for part, solid := range map[string]bool{
		objects(`name="pipes"`, box):                                            true,
		objects(`name="Bricks"`, box):                                           true,
		objects(`name="questionBlocks"`, picture):                               true,
		`<group name="Obstacles">` + objects("", box) + `</group>`:              true,
		`<group name="background">` + objects(`name="pipes"`, box) + `</group>`: false,
		objects(`name="pipes" parallaxx="0.5"`, box):                            false,
		objects(`name="pipes"`, picture, `<object type="player" x="8"/>`):       false,
	} {
		// The tiles that they are traced over are still found to be ground.
		for _, name := range []string{"graphics", "terrain"} {
			got := boundsOfAll(mustLoadMap(t, tiles(`name="`+name+`"`, "     1", strings.Repeat("1", 20)), part).Rules.Ground)
			want := []physics.Rect{rect(5, 1, 6, 2), rect(0, 0, 20, 1)}
			if solid {
				want = slices.Insert(want, 0, want[0])
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s over %s: the ground is %v, want %v", part, name, got, want)
			}
		}
	}
}
