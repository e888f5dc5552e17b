package level

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"kniferunner/physics"
)

// madeOf gives a layer or a group a material.
func madeOf(material, layer string) string {
	return strings.Replace(layer, ">", ">"+properties("material", material), 1)
}

// loadWithMaterials makes tile 1 metal, and tile 8 metal with a wooden lower half.
func loadWithMaterials(t *testing.T, parts ...string) *Level {
	t.Helper()
	more := `<tile id="0">` + properties("material", "metal") + `</tile><tile id="7">` + properties("material", "metal") + `<objectgroup>` +
		with(`y="8" width="16" height="8"`, "material", "wood") + `<object width="16" height="8"/></objectgroup></tile></tileset>`
	return folder{"map": strings.Replace(mapOf(parts...), "</tileset>", more, 1)}.mustLoad(t)
}

func patchesOf(l *Level, m physics.Material) (all []physics.Rect) {
	for _, p := range l.Rules.Patches {
		if p.Material == m {
			all = append(all, boundsOf(p.Points))
		}
	}
	slices.SortFunc(all, func(a, b physics.Rect) int { return int(a.Min.X - b.Min.X) })
	return all
}

func TestTheMostParticularMaterialWins(t *testing.T) {
	const box = `type="solid" x="16" y="112" width="32" height="16"`
	boxed := []physics.Rect{rect(1, 2, 3, 3)}
	for name, c := range map[string]struct {
		layer       string
		wood, metal []physics.Rect
	}{
		"an object":          {objects("", with(box, "Material", " WOOD ")), boxed, nil},
		"a still platform":   {objects("", with(strings.Replace(box, "solid", "platform", 1), "material", "metal")), nil, boxed},
		"a ledge":            {objects("", with(box, "material", "wood", "oneway", "true")), []physics.Rect{rect(1, 3, 3, 3)}, nil},
		"a line":             {objects("", with(`type="solid" x="16" y="112" height="16"`, "material", "wood")), []physics.Rect{rect(1, 2, 1, 3)}, nil},
		"a layer":            {madeOf("wood", objects("", with(box))), boxed, nil},
		"a group":            {madeOf("wood", "<group>"+objects("", with(box))+"</group>"), boxed, nil},
		"a layer in a group": {madeOf("wood", "<group>"+madeOf("metal", objects("", with(box)))+"</group>"), nil, boxed},
		"stone on wood":      {madeOf("wood", objects("", with(box, "material", "stone"))), nil, nil},
		"tiles on a layer":   {madeOf("wood", tiles(`name="collision"`, "6611", "6611")), []physics.Rect{rect(0, 0, 2, 2)}, []physics.Rect{rect(2, 0, 4, 2)}},
		"a tile's shapes":    {tiles(`name="collision"`, "8"), []physics.Rect{rect(0, 0, 1, 0.5)}, []physics.Rect{rect(0, 0.5, 1, 1)}},
		"a tile object":      {objects("", with(`type="solid" gid="8" y="160"`)), []physics.Rect{rect(0, 0, 1, 0.5)}, []physics.Rect{rect(0, 0.5, 1, 1)}},
		"one that overrules": {objects("", with(`type="solid" gid="8" y="160"`, "material", "stone")), nil, nil},
	} {
		l := loadWithMaterials(t, floor, c.layer)
		if wood, metal := patchesOf(l, physics.Wood), patchesOf(l, physics.Metal); !slices.Equal(wood, c.wood) || !slices.Equal(metal, c.metal) {
			t.Errorf("%s: wood at %v and metal at %v, want %v and %v", name, wood, metal, c.wood, c.metal)
		}
		if says(l.Report.Found, "of wood") != (c.wood != nil) || says(l.Report.Ignored, "material") {
			t.Errorf("%s: the report is %q", name, l.Report)
		}
	}
}

func TestALayerIsTheDefaultForThingsThatHaveAMaterial(t *testing.T) {
	l := mustLoadMap(t, floor, madeOf("Wood", objects("", with(`type="crate" x="64" y="144"`), with(`type="coin" x="96" y="144"`),
		with(`type="crate" x="128" y="144"`, "material", "stone"), with(`type="crate" x="160" y="144"`, "material", "Metal"))))
	var got []physics.Material
	for _, thing := range l.Rules.Things {
		got = append(got, thing.Material)
	}
	if want := []physics.Material{physics.Wood, "", "", physics.Metal}; !slices.Equal(got, want) {
		t.Errorf("the things are of %q, want %q", got, want)
	}
}

func TestAMistypedMaterialIsAnErrorAndAnotherGamesIsAWarning(t *testing.T) {
	const box = `x="64" y="128" width="16" height="16"`
	for _, holder := range []func(string) string{
		func(m string) string { return objects("", with(`type="solid" `+box, "material", m)) },
		func(m string) string { return objects("", with(`type="crate" `+box, "material", m)) },
		func(m string) string { return madeOf(m, tiles(`name="collision"`, "11")) },
	} {
		_, err := folder{"map": mapOf(floor, holder("metl"))}.load(Options{})
		if want := `map:3: material is "metl"; did you mean "metal"?`; err == nil || err.Error() != want {
			t.Errorf("the error is %v, want %s", err, want)
		}
		for _, word := range []string{"ice", "grass", "wool", "wooden", "3"} {
			l := mustLoadMap(t, floor, holder(word))
			if !says(l.Report.Warnings, `map:3: material is "`+word) || !reflect.DeepEqual(l.Rules, mustLoadMap(t, floor, holder("stone")).Rules) {
				t.Errorf("%s: the warnings are %q and the rules %+v", word, l.Report.Warnings, l.Rules)
			}
		}
	}
}

func TestOnlyTheOpenSurfaceOfDisguisedGroundIsTrimmed(t *testing.T) {
	// Two metres square, with the floor below it and a metal tile against its lower right.
	l := loadWithMaterials(t, floor, madeOf("wood", tiles(`name="collision"`, " 66", " 661", "")))
	var got []Trim
	l.Art.Trims(rect(0, 0, 20, 10), func(trim Trim) { got = append(got, trim) })
	want := []Trim{{vec(1, 1), vec(1, 3), physics.Wood}, {vec(1, 3), vec(3, 3), physics.Wood}, {vec(3, 3), vec(3, 2), physics.Wood}}
	if len(got) != len(want) || slices.ContainsFunc(want, func(trim Trim) bool { return !slices.Contains(got, trim) }) {
		t.Errorf("the trims are %v, want %v", got, want)
	}
}

func TestABareLevelShowsItsPatches(t *testing.T) {
	l := mustLoadMap(t, floor, madeOf("wood", objects("", with(`type="solid" y="64" width="16" height="16"`),
		with(`type="solid" x="32" y="64" width="16"`), with(`type="solid" x="64" y="64" width="16"`, "oneway", "true"))))
	bare := Bare("replay", l.Rules).Art.Plain
	for _, want := range l.Art.Plain {
		if !slices.ContainsFunc(bare, func(p Plain) bool { return reflect.DeepEqual(p, want) }) {
			t.Errorf("%v is not among %v", want, bare)
		}
	}
}

func TestWhatIsDrawnAsWoodIsWood(t *testing.T) {
	const box = `x="64" y="112" width="48" height="16"`
	for object, want := range map[string]physics.Material{
		with(`type="crate" ` + box):                     physics.Wood,
		with(`type="seesaw" ` + box):                    physics.Wood,
		with(`type="bridge" ` + box):                    physics.Wood,
		with(`type="crate" `+box, "material", "stone"):  "",
		with(`type="bridge" `+box, "material", "stone"): "",
		with(`type="crate" `+box, "mass", "50"):         "",
		with(`type="crate" gid="1" ` + box):             "",
		with(`type="breakable" ` + box):                 "",
	} {
		if got := mustLoadMap(t, floor, objects("", object)).Rules.Things[0].Material; got != want {
			t.Errorf("%s is of %q, want %q", object, got, want)
		}
	}
}
