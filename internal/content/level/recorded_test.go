package level

import (
	"testing"
)

func TestArtServesRulesThatHaveTheSameGround(t *testing.T) {
	painted := tiles(`name="platforms"`, "1111")
	recorded := mustLoadMap(t, painted).Rules
	recorded.Ground[0][0].X += 1e-12 // as another build may round it
	if !mustLoadMap(t, painted, objects("", `<object type="coin" x="16" y="96"/>`)).depicts(recorded) {
		t.Error("a new coin cost the replay its art")
	}
	for what, layers := range map[string][]string{
		"more ground":       {tiles(`name="platforms"`, "11111")},
		"less ground":       {tiles(`name="platforms"`, "111")},
		"wood":              {madeOf("wood", painted)},
		"a thing's picture": {painted, objects("", `<object type="coin" gid="1" x="16" y="96"/>`)},
	} {
		if mustLoadMap(t, layers...).depicts(recorded) {
			t.Errorf("art with %s was kept", what)
		}
	}
}
