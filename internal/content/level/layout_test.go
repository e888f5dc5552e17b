package level

import (
	"fmt"
	"strings"
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/internal/test/manual"
)

const layoutSample = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<properties><property name="title" value="First"/><property name="gold" value="9"/><property name="arsenal" value="spear"/></properties>
<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="art.png" width="32" height="16"/><tile id="0" type="solid"/><tile id="1" type="solid"/></tileset>
<layer name="ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
<objectgroup><object id="1" type="player" x="8.1" y="16"/><object id="2" type="crate" x="30" y="16"/></objectgroup>
</map>`

func layoutOfText(t *testing.T, text string) string {
	t.Helper()
	from := fileio.Memory{"a.tmx": []byte(text)}
	layout, err := ReadLayout(Bundle{From: from}, "a.tmx")
	if err != nil {
		t.Fatal(err)
	}
	if l, err := Load("a.tmx", Options{Bundle: Bundle{From: from}}); err != nil || l.Layout != layout {
		t.Fatalf("the level does not load with the layout %s: %v", layout, err)
	}
	return layout
}

// The hash is part of the save's format, and so it is pinned.
func TestALayoutIsTheSameInEveryVersionAndBuild(t *testing.T) {
	if got := layoutOfText(t, layoutSample); got != "db97a76c75721c53" {
		t.Errorf("the layout is %s, so every saved record would be marked as earlier", got)
	}
}

func TestTheTableOfLayoutsFollowsFromTheMaps(t *testing.T) {
	var table strings.Builder
	for _, name := range Names() {
		l, err := Load(name, Options{})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&table, name, l.Layout)
	}
	manual.WantFile(t, "internal/content/level/layouts.txt", table.String())
}

func TestALayoutChangesOnlyWithWhatIsPlaced(t *testing.T) {
	for _, edit := range []struct {
		from, to string
		changes  bool
	}{
		{"First", "Second", false},
		{`value="9"`, `value="8"`, false},
		{"\n", "\r\n  ", false},
		{"art.png", "repainted.png", false},
		{"1,1,1", "1,2,1", false},
		{`x="30"`, `x="30.0"`, false},
		{`"csv">0,0,0,1,1,1`, `"base64">AAAAAAAAAAAAAAAAAQAAAAEAAAABAAAA`, false},
		{"1,1,1", "1,1,0", true},
		{`x="30"`, `x="31"`, true},
		{"crate", "coin", true},
		{"spear", "bolt", true},
		{`id="0" type="solid"`, `id="0" type="wood"`, true},
	} {
		edited := strings.ReplaceAll(layoutSample, edit.from, edit.to)
		if changed := layoutOfText(t, edited) != layoutOfText(t, layoutSample); changed != edit.changes || edited == layoutSample {
			t.Errorf("from %q to %q, the layout changed: %v", edit.from, edit.to, changed)
		}
	}
}
