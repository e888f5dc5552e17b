package level

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

// loadWithTile loads a map in which the tile 5 is as given.
func loadWithTile(t testing.TB, tile string, parts ...string) *Level {
	t.Helper()
	return folder{"map": strings.Replace(mapOf(parts...), `<tile id="4" type="walker"/>`, tile, 1)}.mustLoad(t)
}

// isSolid reports whether the middle of a cell is in the ground. Rows count from the bottom.
func isSolid(l *Level, column, row int) bool {
	return newSurvey(l.Rules).buried(physics.Vec{X: float64(column) + 0.5, Y: float64(row) + 0.5})
}

const (
	ourStart   = `<objectgroup><object type="player" x="48" y="128"/></objectgroup>`
	theirStart = `<objectgroup><object name="hero" x="48" y="128"/></objectgroup>`
	rampShape  = `<objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup>`
)

func TestOneSpecialTileDoesNotMakeTheRestOfItsLayerHollow(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(r *rapid.T) {
		tile := rapid.SampledFrom([]string{
			`<tile id="4" type="slope"/>`, `<tile id="4" type="Slopes">` + rampShape + `</tile>`, `<tile id="4">` + rampShape + `</tile>`,
			`<tile id="4" type="wall"/>`, `<tile id="4" type="platform"/>`,
		}).Draw(r, "tile")
		name := rapid.SampledFrom([]string{"ground", "Terrain", "platforms", "Tile Layer 1", "blocks"}).Draw(r, "layer")
		start := rapid.SampledFrom([]string{ourStart, theirStart, ""}).Draw(r, "start")
		at := rapid.IntRange(4, 18).Draw(r, "column")
		hill, all := strings.Repeat(" ", at)+"5"+strings.Repeat("1", 19-at), strings.Repeat("1", 20)
		l := loadWithTile(t, tile, tiles(`name="`+name+`"`, hill, all, all), start)
		if !isSolid(l, 0, 1) || !isSolid(l, 19, 2) || l.Rules.Start.Y != 2 || len(l.Report.Warnings) > 0 {
			r.Fatalf("the ground is %v and the start %v: %+v", boundsOfAll(l.Rules.Ground), l.Rules.Start, l.Report)
		}
	})
}

func TestUnmarkedTilesBesideSolidOnesAreGroundOnlyIfTheStartNeedsThem(t *testing.T) {
	all := strings.Repeat("1", 20)
	for _, tile := range []string{`<tile id="4" type="solid"/>`, `<tile id="4" type="ground"/>`, `<tile id="4">` + properties("collides", "true") + `</tile>`} {
		if l := loadWithTile(t, tile, tiles(`name="ground"`, "         5", all, all), ourStart); !isSolid(l, 3, 1) {
			t.Errorf("with %s, the start has nothing to stand on: %+v", tile, l.Report)
		}
		// These are islands in a sea.
		l := loadWithTile(t, tile, tiles(`name="ground"`, " 555     55", all), ourStart)
		if isSolid(l, 6, 0) || !says(l.Report.Ignored, `The rest of the layer "ground" looks like ground`) {
			t.Errorf("with %s, the sea is solid or is not named: %+v", tile, l.Report)
		}
	}
}

func TestDecorationAndSkyBesideSpecialTilesStayOpen(t *testing.T) {
	const wall = `<tile id="4" type="wall"/>`
	if l := loadWithTile(t, wall, tiles(`name="ground"`, "11111111111111111111", "55555555555555555555")); isSolid(l, 6, 1) {
		t.Errorf("grass on the ground is solid: %+v", l.Report)
	}
	sky := strings.Fields(strings.Repeat("11111111111111111111 ", 9) + "55555111111111111111")
	if l := loadWithTile(t, wall, tiles("", sky...)); isSolid(l, 10, 5) {
		t.Errorf("the sky is solid: %+v", l.Report)
	}
}

func TestMarkedTilesInSceneryAreGroundWhenThereIsNoOther(t *testing.T) {
	marked, clouds := strings.Repeat("3", 20), tiles(`name="clouds"`, "          111", "", "", "", "", "", "", "")
	for _, name := range []string{"background", "BG 2", "foreground", "decor"} {
		for _, start := range []string{ourStart, theirStart, ""} {
			l := mustLoadMap(t, clouds, tiles(`name="`+name+`"`, "1", marked, marked), start)
			if !isSolid(l, 3, 1) || isSolid(l, 0, 2) || isSolid(l, 11, 7) || l.Rules.Start.Y != 2 || !says(l.Report.Guessed, `"`+name+`"`) {
				t.Errorf("%s: the ground is %v and the start %v: %+v", name, boundsOfAll(l.Rules.Ground), l.Rules.Start, l.Report)
			}
		}
	}
	few := tiles(`name="platforms"`, "          111", "", "", "", "")
	if l := mustLoadMap(t, few, tiles(`name="background"`, marked, marked), ourStart); !isSolid(l, 3, 1) {
		t.Errorf("the start has nothing to stand on: %+v", l.Report)
	}
}

func TestMarkedTilesInSceneryThatDoNotCollideAreNamed(t *testing.T) {
	l := mustLoadMap(t, floor, tiles(`name="background"`, "      333", ""), ourStart)
	if isSolid(l, 7, 1) || !says(l.Report.Ignored, `The layer "background" has tiles that are marked as solid`) {
		t.Errorf("got %+v", l.Report)
	}
}

func TestSceneryThatIsSaidNotToCollideNeverDoes(t *testing.T) {
	for _, part := range []string{
		tiles(`name="no collision"`, "3333333", ""),
		tiles(`name="background" parallaxx="0.5"`, "3333333", ""),
		`<group>` + properties("collides", "false") + tiles(`name="background"`, "3333333", "") + `</group>`,
	} {
		if l := mustLoadMap(t, part, ourStart); isSolid(l, 3, 1) {
			t.Errorf("%.60s collides", part)
		}
	}
}
