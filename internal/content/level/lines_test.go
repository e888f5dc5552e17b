package level

import (
	"slices"
	"strings"
	"testing"

	"kniferunner/physics"
)

const (
	farStart = `<object type="player" x="300" y="144"/>`
	zigzag   = `<object id="7" name="Route" x="32" y="64"><polyline points="0,0 64,0 64,-32"/></object>`
)

func TestAPathIsFoundByIdOrNameAndIsNotGround(t *testing.T) {
	for _, reference := range []string{"7", " ROUTE "} {
		for _, layer := range []string{`name="ground"`, `name="paths" visible="0"`} {
			l := mustLoadMap(t, floor, objects(layer, zigzag), objects("", with(`type="platform" x="16" y="64" width="32" height="8"`, "path", reference)))
			if len(l.Rules.Things) != 1 || len(l.Rules.Walls)+len(l.Rules.Ledges) > 0 || len(l.Report.Warnings) > 0 {
				t.Fatalf("got %+v, and %v", l.Rules, l.Report.Warnings)
			}
			if got := l.Rules.Things[0].Path; got.Closed || !slices.Equal(got.Points, []physics.Vec{vec(2, 6), vec(6, 6), vec(6, 8)}) {
				t.Errorf("the path is %v", got)
			}
		}
	}
}

func TestARopeLiesAlongItsPolyline(t *testing.T) {
	l := mustLoadMap(t, floor, objects("", strings.Replace(zigzag, `name="Route"`, `type="Rope"`, 1)))
	if got := l.Rules.Things[0].Path; !slices.Equal(got.Points, []physics.Vec{vec(2, 6), vec(6, 6), vec(6, 8)}) {
		t.Errorf("it lies along %v", got)
	}
}

func TestWhatIsNoLineIsWarnedOfAndTheMapStillOpens(t *testing.T) {
	box := `<object id="7" x="32" y="64" width="8" height="8"/>`
	for want, object := range map[string]string{
		`map:4: path refers to the object "7" on line 3, which is no line`: with(`type="flyer" x="16" y="64"`, "path", "7"),
		`map:4: path is "8", which is no object's id or name`:              with(`type="flyer" x="16" y="64"`, "path", "8"),
		`map:4: this rope is no line and is left out`:                      `<object type="rope" x="16" y="64" width="4" height="64"/>`,
	} {
		if got := mustLoadMap(t, floor, objects("", box, farStart), objects("", object)).Report.Warnings; len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestOtherGamesPropertiesAreReadOnlyByOurClassesThatHaveThem(t *testing.T) {
	for class, warnings := range map[string]int{"enemy": 0, "walker": 3} {
		l := mustLoadMap(t, floor, objects("", with(`type="`+class+`" x="16" y="64"`, "speed", "fast", "mass", "-1", "height", "900", "path", "0"), farStart))
		if got := l.Rules.Things[0]; got.Speed != 0 || got.Mass != 0 || got.Path != nil || len(l.Report.Warnings) != warnings {
			t.Errorf("%s: got %+v, and %v", class, got, l.Report.Warnings)
		}
	}
}
