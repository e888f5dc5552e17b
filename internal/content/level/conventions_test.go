package level

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestEachWayToMarkGround(t *testing.T) {
	const box = `x="16" y="144" width="48" height="16"`
	for name, parts := range map[string][]string{
		"layer named platforms":     {tiles(`name="Platforms"`, " 111"), tiles(`name="ground"`, "11111")},
		"hidden collision layer":    {tiles(`name="COLLISION" visible="0"`, " 111"), tiles(`name="platforms" visible="0"`, "11111")},
		"tile property":             {tiles(`name="world"`, "13331")},
		"marks beat a layer's name": {tiles(`name="platforms"`, "13331")},
		"a tile that says no":       {tiles(`name="platforms"`, "71117")},
		"scenery reuses tiles":      {tiles(`name="BackGround"`, "33333"), tiles("", " 333"), tiles(`name="foreground 2"`, "33333")},
		"scenery by its group":      {`<group name="background">`, tiles("", "33333"), "</group>", tiles("", " 333")},
		"layer named ground":        {tiles(`name="hills"`, "11111"), tiles(`name="Ground"`, " 111")},
		"the fullest layer":         {tiles(`name="a"`, "1"), tiles(`name="b"`, " 111")},
		"class solid":               {objects("", `<object class="solid" `+box+`/>`)},
		"class platform over art":   {tiles(`name="ground"`, "11111"), objects("", `<object class="platform" `+box+`/>`)},
		"collision objects":         {objects(`name="collision"`, `<object `+box+`/>`)},
		"hidden bounds":             {objects(`name="bounds" visible="0"`, `<object `+box+`/>`), objects(`name="bounds"`, `<object width="320" height="160"/>`)},
		"bodyType":                  {objects(`name="ground"`, `<object gid="1" y="160"/>`, with(box, "bodyType", "Static", "floating", "false"))},
		"rotated":                   {objects("", `<object class="solid" x="64" y="144" width="16" height="48" rotation="90"/>`)},
	} {
		if got := boundsOfAll(mustLoadMap(t, parts...).Rules.Ground); !slices.Equal(got, []physics.Rect{rect(1, 0, 4, 1)}) {
			t.Errorf("%s: the ground is %v", name, got)
		}
	}
}

func TestEachWayToMarkALedge(t *testing.T) {
	const box = `x="16" y="112" width="48" height="16"`
	for name, part := range map[string]string{
		"tiles, joined":     tiles(`name="platforms"`, " 444", "", ""),
		"a layer's name":    tiles(`name="one-way platforms"`, " 111", "", ""),
		"floating":          objects("", with(box, "bodyType", "static", "floating", "true")),
		"a still platform":  objects("", with(`class="platform" `+box, "oneway", "true", "dx", "0")),
		"a leftward line":   objects("", `<object class="platform" x="64" y="112"><polyline points="0,0 -48,0"/></object>`),
		"a polygon's top":   objects(`name="ledges"`, `<object x="16" y="112"><polygon points="48,0 24,16 0,0"/></object>`),
		"one with no depth": objects("", with(`class="platform" x="16" y="112" width="48"`, "oneway", "yes")),
	} {
		rules := mustLoadMap(t, floor, part).Rules
		if got := fmt.Sprint(rules.Ledges); got != "[[{1 3} {4 3}]]" || len(rules.Ground) != 1 || len(rules.Things) != 0 {
			t.Errorf("%s: ledges %s, ground %v, things %v", name, got, rules.Ground, rules.Things)
		}
	}
}

func TestEachWayToMarkAThing(t *testing.T) {
	const box = `x="80" y="128" width="16" height="16"`
	for part, class := range map[string]world.Class{
		objects("", `<object type="Goal" `+box+`/>`):       world.Exit,
		objects(`name="Enemies"`, `<object `+box+`/>`):     world.Walker,
		objects(`name="crates"`, `<object `+box+`/>`):      world.Crate,
		objects("", with(box, "bodyType", "dynamic")):      world.Crate,
		objects(`name="coins"`, with(`class="exit" `+box)): world.Exit,
		tiles(`name="Coins"`, "     1", ""):                world.Coin,
		tiles(`name="lava"`, "     1", ""):                 world.Spikes,
		tiles(`name="platforms"`, "     5", ""):            world.Walker,
	} {
		rules := mustLoadMap(t, floor, part).Rules
		want := world.Thing{Class: class, Area: rect(5, 1, 6, 2)}
		if class == world.Crate {
			want.Material = physics.Wood
		}
		if !slices.Equal(rules.Things, []world.Thing{want}) || len(rules.Ground) != 1 {
			t.Errorf("%.60s gives %+v, want one %s", part, rules.Things, class)
		}
	}
}

func TestWholeCellsMergeIntoRectangles(t *testing.T) {
	got := boundsOfAll(mustLoadMap(t, tiles(`name="platforms"`, "11  111", "11  111", "1111111", "1111111")).Rules.Ground)
	if want := []physics.Rect{rect(0, 2, 2, 4), rect(4, 2, 7, 4), rect(0, 0, 7, 2)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPropertiesBecomeAThingsFields(t *testing.T) {
	l := mustLoadMap(t, properties("title", "My Level", "arsenal", "spear, axe,", "pixels_per_meter", "32"), floor,
		objects("", with(`class="platform" x="32" y="64" width="64" height="16"`, "dx", "-3", "dy", "2", "period", "1.5",
			"oneway", "true"), with(`class="walker" y="160"`, "health", "7", "weapon", "axe", "group", "a", "delay", "0.25"),
			with(`class="sign" y="160"`, "text", "Hello"), with(`class="wave" y="160"`, "lock", "true")))
	want := []world.Thing{
		{Class: world.Platform, Area: rect(1, 2.5, 3, 3), Travel: vec(-3, 2), Period: 1500 * time.Millisecond, OneWay: true},
		{Class: world.Walker, Health: 7, Weapon: "axe", Group: "a", Delay: 250 * time.Millisecond},
		{Class: world.Sign, Text: "Hello"},
		{Class: world.Wave, Lock: true},
	}
	if !slices.Equal(l.Rules.Things, want) || l.Title != "My Level" || l.Rules.Size != vec(10, 5) || !slices.Equal(l.Rules.Arsenal, []string{"spear", "axe"}) {
		t.Errorf("got %q, %+v", l.Title, *l.Rules)
	}
}

func TestBadValuesNameTheirLine(t *testing.T) {
	thing := func(class, name, value string) string { return objects("", with(`class="`+class+`"`, name, value)) }
	dummy := func(name, value string) string { return thing("dummy", name, value) }
	for part, want := range map[string]string{
		dummy("health", "lots"):                                       `health is "lots"; expected a number`,
		dummy("health", "NaN"):                                        `health is "NaN"; expected a number`,
		dummy("health", "-1"):                                         `health is -1; the least is 0`,
		dummy("dx", "Inf"):                                            `dx is +Inf; the most is 1000`,
		dummy("period", "1e-9"):                                       `period is 1e-09; the least is 0.1`,
		thing("walker", "delay", "1e30"):                              `delay is 1e+30; the most is 3600`,
		thing("wave", "lock", "maybe"):                                `lock is "maybe"; expected true or false`,
		thing("sign", "text", strings.Repeat("a", 1001)):              `text is 1001 bytes long; the limit is 1000`,
		properties("pixels_per_meter", "-16"):                         `pixels_per_meter is -16; the least is`,
		objects("", `<object class="solid" width="1e8" height="1"/>`): `this reaches 6250000 m from the level's corner; the limit is 100000 m`,
	} {
		if _, err := (folder{"map": mapOf(floor, part)}).load(Options{}); err == nil || !strings.HasPrefix(err.Error(), "map:3: "+want) {
			t.Errorf("got %v, want map:3: %s", err, want)
		}
	}
}

func TestTilesCannotMultiplyPastALimit(t *testing.T) {
	for name, want := range map[string]string{"coins": "limit of 100000 things", "platforms": "limit of 1000000 corners"} {
		text := fmt.Sprintf(`<map width="1000" height="700" tilewidth="16" tileheight="16">%s<layer name=%q><data encoding="csv">%s</data></layer></map>`,
			tileset, name, strings.Repeat("2,", 700_000))
		if _, err := (folder{"map": text}).load(Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the %s", err, want)
		}
	}
}

func TestWhereThePlayerStarts(t *testing.T) {
	for name, c := range map[string]struct {
		parts []string
		want  physics.Vec
	}{
		"our point, even in the air": {[]string{floor, objects("", `<object class="player" x="48" y="80"/>`)}, vec(3, 5)},
		"lifted out of the ground":   {[]string{floor, objects("", `<object class="player" x="48" y="150"/>`)}, vec(3, 1)},
		"a named point, set down":    {[]string{floor, objects("", `<object name="Spawn Point" x="48" y="80"/>`)}, vec(3, 1)},
		"a figure sets the scale":    {[]string{floor, objects("", `<object name="mainPlayer" x="64" width="32" height="51.2"/>`)}, vec(2.5, 0.5)},
		"past a pit":                 {[]string{tiles(`name="platforms"`, "   11111")}, vec(3.5, 1)},
		"not on top of a tall wall":  {[]string{tiles(`name="platforms"`, "1", "1", "1", "11111111")}, vec(1.5, 1)},
		"not in a crawlway":          {[]string{tiles(`name="platforms"`, "11", "", "11111111")}, vec(2.5, 1)},
		"away from harm":             {[]string{floor, tiles(`name="lava"`, " 1", "")}, vec(5.5, 1)},
		"on a floor of our making":   {nil, vec(0.5, 1)},
	} {
		if got := mustLoadMap(t, c.parts...).Rules.Start; got.Sub(c.want).Len() > 1e-9 {
			t.Errorf("%s: the start is %v, want %v", name, got, c.want)
		}
	}
}

func TestOptionsOverrideTheMap(t *testing.T) {
	f := folder{"map": mapOf(properties("pixels_per_meter", "32"), floor, objects("", `<object class="player" x="48" y="80"/>`))}
	l, err := f.load(Options{Start: new(vec(30, 4)), Scale: 8})
	if err != nil || l.Rules.Start != vec(30, 4) || l.Rules.Size != vec(40, 20) {
		t.Fatalf("got %+v, %v", l, err)
	}
	for _, bad := range []Options{{Scale: -1}, {Scale: math.NaN()}, {Start: new(vec(11, 1))}, {Start: new(vec(1, math.NaN()))}} {
		if _, err := f.load(bad); !errors.Is(err, ErrOption) {
			t.Errorf("%+v gives %v", bad, err)
		}
	}
}

func TestTheReportSaysWhatWasGuessedIgnoredAndDoubtful(t *testing.T) {
	r := mustLoadMap(t, tiles(`name="Tile Layer 1"`, "11111"), tiles(`name="draft" visible="0"`),
		objects(`name="things"`, `<object gid="99"/><object class="walkr"/><object class="weapon"/>`, with(`class="dummy" x="300"`, "helth", "3")),
		`<group name="spare" visible="0"><group name="inner"><imagelayer name="sky"/></group></group>`).Report
	for part, list := range map[string][]string{
		`dummy × 1`:                                                    r.Found,
		`"Tile Layer 1" is ground`:                                     r.Guessed,
		`one tile to the metre`:                                        r.Guessed,
		`0.5,1, on the leftmost safe`:                                  r.Guessed,
		`won at its right edge`:                                        r.Guessed,
		`may be out of reach`:                                          r.Guessed,
		`The layer "draft" is hidden`:                                  r.Ignored,
		`The group "spare" is hidden`:                                  r.Ignored,
		`"things" has 1 object with no`:                                r.Ignored,
		`map:4: this pickup names no weapon`:                           r.Warnings,
		`map:4: the layer "things" uses tiles that no tileset has`:     r.Warnings,
		`map:4: the class "walkr" is unknown; did you mean walker?`:    r.Warnings,
		`map:4: the property "helth" is unknown; did you mean health?`: r.Warnings,
	} {
		if !says(list, part) {
			t.Errorf("%q lacks %q", list, part)
		}
	}
}
