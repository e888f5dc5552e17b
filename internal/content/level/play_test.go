package level

import (
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

const second = 60 // ticks

func settings() world.Settings { return world.Settings{Weapons: tuning.Builtin(), Weapon: "knife"} }

func begin(t testing.TB, l *Level) *world.World {
	t.Helper()
	w, err := world.New(l.Rules, settings())
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func hold(w *world.World, in world.Input, ticks int) world.Actor {
	for range ticks {
		w.Step(in)
	}
	return w.Player()
}

func TestOddShapesHoldThePlayer(t *testing.T) {
	var corners []string
	for i := range 18 { // around a centre at 10,2 m, with a level edge on top
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 18)
		corners = append(corners, fmt.Sprintf("%.3f,%.3f", 32*cos, 32*sin))
	}
	for name, c := range map[string]struct {
		shape string
		top   float64
	}{
		"18 corners":       {`><polygon points="` + strings.Join(corners, " ") + `"/>`, 2 + 2*math.Sin(80*math.Pi/180)},
		"a concave L":      {`><polygon points="-48,-48 -32,-48 -32,0 32,0 32,16 -48,16"/>`, 2},
		"a repeated point": {`><polygon points="-32,0 32,0 32,0 32,16 -32,16 -32,0"/>`, 2},
		"a flat polygon":   {`><polygon points="-32,0 0,0 32,0"/>`, 2},
		"a line":           {`><polyline points="32,0 -32,0"/>`, 2},
		"no height":        {`width="64" height="0" rotation="180">`, 2},
		"a capsule":        {`width="64" height="16" rotation="180"><capsule/>`, 3},
	} {
		x := 160
		if strings.HasPrefix(c.shape, "width") {
			x += 32 // turned about its corner, it lies to the left
		}
		l := mustLoadMap(t, objects("", fmt.Sprintf(`<object class="solid" x="%d" y="128" %s</object><object class="player" x="160" y="64"/>`, x, c.shape)))
		if p := hold(begin(t, l), 0, 2*second); !p.Grounded || p.Feet().Sub(vec(10, c.top)).Len() > 0.05 {
			t.Errorf("%s: the player is at %v, grounded %t; want 10,%.2f", name, p.Feet(), p.Grounded, c.top)
		}
	}
}

// checkPlayable has the player stand, run, jump and shoot, each from the start.
func checkPlayable(t *testing.T, l *Level) {
	start := l.Rules.Start
	if p := hold(begin(t, l), 0, second); !p.Grounded || p.Feet().Sub(start).Len() > 0.1 || p.Health < p.FullHealth {
		t.Errorf("standing at %v: now at %v, grounded %t, health %g", start, p.Feet(), p.Grounded, p.Health)
	}
	if p := hold(begin(t, l), world.Right, second/2); p.Feet().X < start.X+1 {
		t.Errorf("running from %v ends at %v", start, p.Feet())
	}
	w := begin(t, l)
	hold(w, 0, second/6)
	apex := 0.0
	for range second / 2 {
		p := hold(w, world.Jump, 1)
		apex = max(apex, p.Feet().Y-start.Y)
	}
	if apex < 1 {
		t.Errorf("a jump rises %.2f m", apex)
	}
	w = begin(t, l)
	hold(w, world.Fire, second)
	if w.Score().Shots != 5 || w.Err() != nil {
		t.Errorf("a second of fire at 200 ms gives %d shots; error %v", w.Score().Shots, w.Err())
	}
}

func TestOtherGamesLevelsPlayUnchanged(t *testing.T) {
	root := testenv.Shared(t, "maps")
	const arcade, knight = "arcade/arcade/resources/assets/tiled_maps/", "tiled/examples/sticker-knight/map/"
	// The pixels to a metre: a tile's height, or the hero's over 1.6 m.
	for file, scale := range map[string]float64{
		arcade + "level_1.json": 128, arcade + "level_2.json": 128, arcade + "map.json": 128,
		arcade + "map2_level_1.json": 128, arcade + "map2_level_2.json": 128,
		arcade + "map_with_ladders.json": 128, arcade + "pymunk_test_map.json": 128,
		"melonjs/platformer/data/map/map1.tmx": 88 / 1.6, "melonjs/platformer/data/map/map2.json": 88 / 1.6,
		"tiled/examples/forest/forest.tmx": 16, knight + "sandbox.tmx": 160 / 1.6, knight + "sandbox2.tmx": 160 / 1.6,
	} {
		t.Run(filepath.Base(file), func(t *testing.T) {
			l, err := Load(filepath.Join(root, file), Options{})
			if err != nil {
				t.Fatal(err)
			}
			if math.Abs(l.Scale-scale) > 1e-9 || says(l.Report.Guessed, "is ground") {
				t.Errorf("the scale is %g, want %g; guessed %q", l.Scale, scale, l.Report.Guessed)
			}
			if file == knight+"sandbox.tmx" && !says(l.Report.Found, "crate × 2, coin × 6") {
				t.Errorf("found %q", l.Report.Found)
			}
			checkPlayable(t, l)
		})
	}
}

func TestEveryOrthogonalPublicMapLoadsAndSteps(t *testing.T) {
	var refused []string
	err := filepath.WalkDir(testenv.Shared(t, "maps"), func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".tmx", ".tmj", ".json"}, filepath.Ext(file)) {
			return err
		}
		switch l, err := Load(file, Options{}); {
		case err == nil:
			w := begin(t, l)
			hold(w, world.Fire, second/2)
			if w.Err() != nil {
				t.Errorf("%s: %v", file, w.Err())
			}
		case strings.Contains(err.Error(), "only orthogonal"):
			refused = append(refused, filepath.Base(file))
		case !strings.Contains(err.Error(), "this is a tileset"):
			t.Error(err)
		}
		return nil
	})
	if want := []string{"tiled_oblique.tmx", "hexagonal-mini.tmx", "isometric_grass_and_water.tmx"}; err != nil || !slices.Equal(refused, want) {
		t.Errorf("refused %q, want %q; error %v", refused, want, err)
	}
}

// play takes a map as far as it goes. Errors are fine; only a panic fails.
func play(t *testing.T, text string, settings world.Settings) {
	l, err := folder{"map": text}.load(Options{})
	if err != nil {
		return
	}
	w, err := world.New(l.Rules, settings)
	if err != nil {
		return
	}
	hold(w, world.Fire, second/6)
	if p := hold(w, world.Right|world.Jump|world.Fire, second/3); math.IsNaN(p.Position.Len()) || w.Err() != nil {
		t.Errorf("the player is at %v; error %v", p.Position, w.Err())
	}
	for layer := range l.Art.Layers {
		l.Art.Quads(nil, layer, w.View(), 0)
	}
}

func FuzzMapToWorld(f *testing.F) {
	f.Add(mapOf(sky, tiles(`name="platforms"`, " 44 5", "   21", "11136")))
	f.Add(saving{encoding: "csv", json: true, infinite: true}.save())
	for _, class := range world.Classes() {
		f.Add(mapOf(floor, objects("", with(`class="`+string(class)+`" x="40" y="99" width="48" height="16"`, "dx", "2", "weapon", "spear"))))
	}
	s := settings()
	f.Fuzz(func(t *testing.T, text string) { play(t, text, s) })
}

// FuzzShapesToWorld keeps the map well formed, so that every try reaches box2d.
func FuzzShapesToWorld(f *testing.F) {
	f.Add([]byte{0, 0, 0, 0, 100, 100, 100, 0, 0, 100}, uint8(0), 30.0, 100.0, 1e-4, 64.0, 45.0)
	f.Add([]byte{0, 0, 1, 0, 1, 1}, uint8(3), 8.0, 140.0, 1e6, 1e-9, 0.0)
	s, classes := settings(), world.Classes()
	f.Fuzz(func(t *testing.T, corners []byte, class uint8, x, y, width, height, rotation float64) {
		var points []string
		for i := 1; i < len(corners); i += 2 {
			points = append(points, fmt.Sprintf("%g,%g", float64(corners[i-1])*width/64, float64(corners[i])*height/64))
		}
		box := fmt.Sprintf(`x="%g" y="%g" width="%g" height="%g" rotation="%g"`, x, y, width, height, rotation)
		list := strings.Join(points, " ")
		play(t, mapOf(floor, objects("",
			`<object class="player" x="32" y="144"/>`,
			`<object class="solid" `+box+`><polygon points="`+list+`"/></object>`,
			`<object class="platform" `+box+`><polyline points="`+list+`"/></object>`,
			`<object class="solid" `+box+`><ellipse/></object>`,
			with(`class="`+string(classes[int(class)%len(classes)])+`" `+box, "dy", "1", "weapon", "spear"))), s)
	})
}

// longLevel repeats a stretch of 50 m with steps, slopes, ledges and enemies.
func longLevel(metres int) folder {
	rows := []string{"               444", "", "     5        21111                  5", strings.Repeat("1", 50), strings.Repeat("1", 50)}
	const height = 24
	var cells strings.Builder
	for _, row := range append(make([]string, height-len(rows)), rows...) {
		for _, c := range strings.Repeat(fmt.Sprintf("%-50s", row), metres/50) {
			cells.WriteString(string(max(c, '0')) + ",")
		}
	}
	return folder{"map": fmt.Sprintf(`<map width="%d" height="%d" tilewidth="16" tileheight="16">%s<layer name="platforms"><data encoding="csv">%s</data></layer></map>`,
		metres, height, tileset, cells.String())}
}

// BenchmarkLevelSize shows that loading grows with a level's size, and that a
// tick and a frame do not.
func BenchmarkLevelSize(b *testing.B) {
	for _, metres := range []int{500, 5000, 50_000} {
		f := longLevel(metres)
		l := f.mustLoad(b)
		b.Run(fmt.Sprint("load/", metres), func(b *testing.B) {
			for b.Loop() {
				begin(b, f.mustLoad(b))
			}
		})
		b.Run(fmt.Sprint("tick/", metres), func(b *testing.B) {
			w := begin(b, l)
			for b.Loop() {
				w.Step(world.Fire)
			}
		})
		b.Run(fmt.Sprint("frame/", metres), func(b *testing.B) {
			var quads []Quad
			for b.Loop() {
				quads = l.Art.Quads(quads[:0], 0, rect(100, 0, 100+world.ViewWidth, world.ViewHeight), 0)
			}
		})
	}
}

func TestAThingThatTheWorldRefusesIsFoundByItsLine(t *testing.T) {
	coin := objects("", `<object class="coin" x="80" y="144"/>`)
	for part, want := range map[string]string{
		objects("", with(`class="gate" x="80" y="99" width="8" height="45"`, "group", "none")): "map:4: the gate at",
		objects("", with(`class="weapon" x="80" y="144"`, "weapon", "sper")):                   `map:4: the weapon at .*did you mean "spear"`,
		objects("", `<object class="piece" width="16" height="16"/>`):                          "map:4: the piece at",
		properties("arsenal", "sper"):                                                          `map:4: the player is to start .*did you mean "spear"`,
	} {
		l := mustLoadMap(t, floor, coin, part)
		if _, err := world.New(l.Rules, settings()); err == nil || !regexp.MustCompile("^"+want).MatchString(l.Locate(err, settings().Weapons).Error()) {
			t.Errorf("got %v, want it to begin with %q", err, want)
		}
	}
}

func TestALevelMayNameWeaponsInAnyLetterCase(t *testing.T) {
	l := mustLoadMap(t, floor, properties("arsenal", "Bolt, ALL"), objects("", with(`class="weapon" x="200" y="144"`, "weapon", " Spear")))
	if _, err := world.New(l.Rules, settings()); err != nil {
		t.Error(err)
	}
}
