package fileset

import (
	"testing"

	"kniferunner/internal/fileio"
)

func TestAKnownExtensionDecidesAndOtherwiseTheFirstLine(t *testing.T) {
	for _, c := range []struct {
		file, text string
		want       Kind
	}{
		{"a.txt", "30 fire aim=45\n", Script},
		{"a.TXT", "# aim = 45\naim=45 fire\n", Script},
		{"a.txt", "# dodges <bulletml> rain\n30 left\n", Script},
		{"moves", "30 fire aim = 45\n", Script},
		{"moves.csv", "30,fire,aim=45\n", Script},
		{"moves", "# dodges <bulletml> rain\n30 left\n", Script},
		{"a.toml", "30 fire\n", Weapons},
		{"settings", "spear.speed = 30\n", Weapons},
		{"settings", "# for <bulletml>\n[spear]\n", Weapons},
		{"a.toml.txt", "spear.speed=30\n", Weapons},
		{"a.txt", "[spear]\n", Weapons},
		{"a.txt", aPattern, Pattern},
		{"a.xml", "<!-- not a <map> -->" + aPattern, Pattern},
		{"a.xml", "<map/>", Level},
		{"a.tmx", "<!-- <bulletml> --><map/>", Level},
	} {
		if got := KindOf(fileio.Memory{c.file: []byte(c.text)}, c.file); got != c.want {
			t.Errorf("%s holding %q is taken for a %s", c.file, c.text, got)
		}
	}
}
