package level

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/physics"
)

func areas(quads []Quad) (all []physics.Rect) {
	for _, q := range quads {
		all = append(all, boundsOf(q.Corners[:]))
	}
	return all
}

func TestAViewListsExactlyWhatItOverlapsInDrawingOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var pictures []string
	for range 200 {
		pictures = append(pictures, fmt.Sprintf(`<object gid="1" x="%d" y="%d" rotation="%d"/>`, random.IntN(320), random.IntN(160), random.IntN(360)))
	}
	art := mustLoadMap(t, tiles(`offsetx="5"`, slices.Repeat([]string{strings.Repeat("1", 20)}, 10)...), objects("", pictures...)).Art
	for layer := range 2 {
		all := areas(art.Quads(nil, layer, rect(-9, -9, 99, 99), 0))
		if len(all) != 200 {
			t.Fatalf("layer %d has %d quads, want 200", layer, len(all))
		}
		for range 100 {
			view := physics.RectAt(vec(random.Float64()*30-5, random.Float64()*20-5), vec(6, 4))
			want := slices.DeleteFunc(slices.Clone(all), func(r physics.Rect) bool { return !r.Overlaps(view) })
			if got := areas(art.Quads(nil, layer, view, 0)); !slices.Equal(got, want) {
				t.Fatalf("layer %d in %v: got %v, want %v", layer, view, got, want)
			}
		}
	}
}

const sky = `<imagelayer name="sky" repeatx="1" parallaxx="0.25" opacity="0.5" tintcolor="#ff8000"><image source="tiles.png"/></imagelayer>`

func TestListingQuadsAllocatesNothing(t *testing.T) {
	art := mustLoadMap(t, sky, tiles("", "1166"), objects("", `<object gid="1" y="50"/><object gid="6" y="40"/><object class="coin" gid="6"/>`)).Art
	var quads []Quad
	allocations := testing.AllocsPerRun(10, func() {
		quads = quads[:0]
		for layer := range art.Layers {
			quads = art.Quads(quads, layer, rect(0, 0, 20, 10), time.Second)
		}
		coin, _ := art.Thing(0, time.Second)
		quads = append(quads, coin)
	})
	if allocations != 0 || len(quads) != 3+4+2+1 {
		t.Errorf("%v allocations for %d quads", allocations, len(quads))
	}
}

func TestABackdropRepeatsAndLagsBehindTheView(t *testing.T) {
	text := strings.Replace(mapOf(sky), "<map", `<map parallaxoriginx="32"`, 1)
	art := folder{"map": text}.mustLoad(t).Art
	// The view's centre is 12 m past the origin, so the image, 8 m wide, has followed by 9 m.
	quads := art.Quads(nil, 0, rect(8, 0, 20, 10), 0)
	if got, want := areas(quads), []physics.Rect{rect(1, 9, 9, 10), rect(9, 9, 17, 10), rect(17, 9, 25, 10)}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if want := (color.NRGBA{R: 0xFF, G: 0x80, A: 0x80}); quads[0].Tint != want || art.Layers[0].Scrolls {
		t.Errorf("tint %v, want %v; scrolls %t", quads[0].Tint, want, art.Layers[0].Scrolls)
	}
}

func TestAnAnimatedTileShowsEachFrameForItsTime(t *testing.T) {
	art := mustLoadMap(t, tiles("", "6")).Art
	for ms, tile := range map[int]int{0: 6, 99: 6, 100: 7, 149: 7, 150: 6, 1000: 7} {
		if got := art.Quads(nil, 0, rect(0, 0, 1, 1), time.Duration(ms)*time.Millisecond)[0].Src.Min.X / 16; got != tile {
			t.Errorf("after %d ms it shows tile %d, want %d", ms, got, tile)
		}
	}
}

func TestLayersAfterThePlayersAreInFront(t *testing.T) {
	var got []string
	for _, l := range mustLoadMap(t, tiles(`name="Foreground"`, "1"), tiles(`name="platforms"`, "1"),
		objects(`name="actors"`, `<object class="player" x="8"/><object gid="1"/>`), tiles(`name="mist"`, "1"),
		tiles(`name="collision" visible="0"`, "1"), tiles(`name="empty"`)).Art.Layers {
		got = append(got, fmt.Sprint(l.Name, " ", l.Front))
	}
	if want := []string{"Foreground true", "platforms false", "actors false", "mist true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyShapesWithNoArtAreDrawnPlainly(t *testing.T) {
	const box = `y="144" width="48" height="16"`
	shape, painted := objects(`name="collision"`, `<object `+box+`/>`), tiles("", "111")
	for name, c := range map[string]struct {
		parts []string
		plain int
	}{
		"a solid in a bare map":           {[]string{floor}, 1},
		"a solid before a background":     {[]string{sky, tiles(`name="background"`, strings.Repeat("1", 20)), floor}, 1},
		"a solid under painted tiles":     {[]string{painted, objects("", `<object class="solid" `+box+`/>`)}, 0},
		"collision objects in a bare map": {[]string{shape}, 1},
		"collision objects beside art":    {[]string{sky, shape}, 0},
		"a hidden collision layer":        {[]string{tiles(`name="collision" visible="0"`, "111")}, 0},
	} {
		if got := mustLoadMap(t, c.parts...).Art.Plain; len(got) != c.plain {
			t.Errorf("%s: %v, want %d", name, got, c.plain)
		}
	}
}

func TestAThingsTileLeavesItsLayer(t *testing.T) {
	art := mustLoadMap(t, tiles(`name="platforms"`, " 5", "111"), objects("", `<object class="coin"/>`)).Art
	_, coinHasOne := art.Thing(0, 0)
	walker, _ := art.Thing(1, 0)
	if shown := art.Quads(nil, 0, rect(0, 0, 20, 10), 0); coinHasOne || len(shown) != 3 || boundsOf(walker.Corners[:]) != rect(1, 1, 2, 2) {
		t.Errorf("the layer shows %d tiles, the walker is %+v, the coin has a picture: %t", len(shown), walker, coinHasOne)
	}
}

func TestAThingsTileKeepsItsLayersTint(t *testing.T) {
	const tinted = `name="coins" tintcolor="#ff8000" opacity="0.5"`
	for _, part := range []string{tiles(tinted, "1"), objects(tinted, `<object gid="1"/>`), "<group " + tinted + ">" + tiles("", "1") + "</group>"} {
		coin, _ := mustLoadMap(t, floor, part).Art.Thing(0, 0)
		if want := (color.NRGBA{R: 0xFF, G: 0x80, A: 0x80}); coin.Tint != want {
			t.Errorf("%.40s: the tint is %v, want %v", part, coin.Tint, want)
		}
	}
}

func TestATileObjectTakesASideOfZeroFromItsTile(t *testing.T) {
	for size, want := range map[string]physics.Rect{`width="48" height="0"`: rect(0, 0, 3, 1), `height="32"`: rect(0, 0, 1, 2)} {
		art := mustLoadMap(t, objects("", `<object gid="1" y="160" `+size+`/>`)).Art
		if got := areas(art.Quads(nil, 0, rect(0, 0, 20, 10), 0)); !slices.Equal(got, []physics.Rect{want}) {
			t.Errorf("%s is drawn at %v, want %v", size, got, want)
		}
	}
}
