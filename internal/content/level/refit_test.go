package level

import (
	"slices"
	"testing"

	"kniferunner/physics"
)

func TestArtIsRefittedToRulesThatHaveAllThatItShows(t *testing.T) {
	painted := tiles(`name="platforms"`, "1111")
	timber := objects("", with(`type="solid" x="96" y="96" width="16" height="16"`, "material", "wood"), `<object type="coin" x="16" y="96"/>`)
	stone := objects("", `<object type="solid" x="160" y="96" width="16" height="16"/>`)

	l, old := mustLoadMap(t, painted, timber), mustLoadMap(t, painted, stone).Rules
	if !l.Refit(old) || l.Rules != old {
		t.Fatal("rules with the same tiles were refused")
	}
	var drawn []physics.Rect
	for _, p := range l.Art.Plain {
		drawn = append(drawn, p.Bounds)
	}
	if want := []physics.Rect{rect(10, 3, 11, 4)}; !slices.Equal(drawn, want) {
		t.Errorf("what is drawn plainly is at %v, want %v", drawn, want)
	}

	short := *mustLoadMap(t, tiles(`name="platforms"`, "11")).Rules
	short.Size.X = 2
	if !mustLoadMap(t, tiles(`name="platforms"`, "11 1")).Refit(&short) {
		t.Error("art beyond the rules' right edge, where no view goes, was refused")
	}

	for what, layers := range map[string][]string{
		"ground":            {tiles(`name="platforms"`, "11111")},
		"wood":              {madeOf("wood", painted)},
		"a thing's picture": {painted, objects("", `<object type="coin" gid="1" x="16" y="96"/>`)},
	} {
		if mustLoadMap(t, layers...).Refit(old) {
			t.Errorf("art with %s that the rules lack was kept", what)
		}
	}
}
