package level

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kniferunner/world"
)

// typos returns a name with each letter in turn dropped, doubled and swapped with the next.
func typos(name string) (all []string) {
	for i := range name {
		all = append(all, name[:i]+name[i+1:], name[:i+1]+name[i:])
		if i > 0 {
			all = append(all, name[:i-1]+name[i:i+1]+name[i-1:i]+name[i+1:])
		}
	}
	return slices.DeleteFunc(all, func(s string) bool {
		return s == name || len(s) < 2 || s == "heath"
	})
}

func wantSuggestion(t *testing.T, l *Level, typed, meant string) {
	t.Helper()
	want := fmt.Sprintf("the property %q is unknown; did you mean %s?", typed, meant)
	if got := l.Report.Warnings; !says(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryTypoInAThingsPropertyIsWarnedOf(t *testing.T) {
	for _, class := range world.Classes() {
		for _, p := range class.Properties() {
			var pairs []string
			for _, typed := range typos(p.Name) {
				pairs = append(pairs, typed, "1")
			}
			l := mustLoadMap(t, floor, objects("", `<object type="player" x="8"/>`, with(`type="`+string(class)+`"`, pairs...)))
			for _, typed := range typos(p.Name) {
				wantSuggestion(t, l, typed, p.Name)
			}
		}
	}
}

func TestATypoIsFoundWhereverItIs(t *testing.T) {
	inTileset := func(tile string, parts ...string) string {
		return strings.Replace(mapOf(parts...), `<tile id="4" type="walker"/>`, tile, 1)
	}
	walker := `<tile id="4" type="walker">` + properties("helth", "3") + `</tile>`
	var many []string
	for i := range 2 * mostLines {
		many = append(many, fmt.Sprint("a", i), "")
	}
	for _, c := range []struct{ text, typed, meant string }{
		{inTileset(walker, tiles("", "5")), "helth", "health"},
		{inTileset(walker, objects("", with(`gid="5"`, "group", "a"))), "helth", "health"},
		{mapOf(objects("", with(`template="walker.tx"`, "group", "a"))), "wepon", "weapon"},
		{mapOf(objects("", with("", many...), with(`type="walker"`, "helth", "3"))), "helth", "health"},
		{mapOf(objects("", with(`type="walker"`, "heelth", "3"))), "heelth", "health"},
		{inTileset(`<tile id="4">`+properties("colides", "true")+`</tile>`, tiles("", "5")), "colides", "collides"},
		{inTileset(`<tile id="4"><objectgroup>`+with(`width="4"`, "onewya", "true")+`</objectgroup></tile>`, tiles("", "5")), "onewya", "oneway"},
		{mapOf(objects("", properties("one_way", "true"))), "one_way", "oneway"},
		{mapOf(objects(`visible="0"`, properties("colllides", "true"))), "colllides", "collides"},
		{mapOf("<group>", properties("soild", "true"), objects("", properties("a", "")), "</group>"), "soild", "solid"},
		{mapOf(properties("pixels_per_metre", "8")), "pixels_per_metre", "pixels_per_meter"},
		{mapOf(properties("Titel", "Mine")), "Titel", "title"},
	} {
		wantSuggestion(t, folder{"map": c.text, "walker.tx": "<template>" + with(`type="walker"`, "wepon", "spit") + "</template>"}.mustLoad(t), c.typed, c.meant)
	}
}

func TestOtherGamesPropertiesAreNotWarnedOf(t *testing.T) {
	for _, name := range strings.Fields("block next ground healthbar wealth relay textColor weaponType group_id locked look tile loc x y id dz collider float body speed") {
		list := properties(name, "1")
		l := mustLoadMap(t, list, floor, objects("", list, with("", name, "1"), with(`type="enemy" x="300"`, name, "1")))
		if len(l.Report.Warnings) > 0 {
			t.Errorf("%s: %q", name, l.Report.Warnings)
		}
	}
}
