package level

import (
	"testing"

	"kniferunner/world"
)

func TestAnotherGamesLevelIsWonOnItsRightmostGround(t *testing.T) {
	const island = `<object class="solid" y="144" width="256" height="16"/>`
	const wall = `<object class="solid" x="288" width="32" height="160"/>`
	for name, c := range map[string]struct {
		parts []string
		want  world.Outcome
	}{
		"a wall before the edge": {[]string{floor, objects("", wall)}, world.Won},
		"a drop before the edge": {[]string{objects("", `<object class="solid" y="144" width="200" height="16"/>`)}, world.Won},
		"a wall in our own map":  {[]string{floor, objects("", wall, `<object class="player" x="32" y="144"/>`)}, world.Playing},
		"a start near the end":   {[]string{objects("", island, `<object class="solid" x="256" width="64" height="160"/>`, `<object class="hero" x="200" y="144"/>`)}, world.Playing},
	} {
		w := begin(t, mustLoadMap(t, c.parts...))
		hold(w, world.Right, 4*second)
		if w.Outcome() != c.want {
			t.Errorf("%s: running right ends with %s, want %s", name, w.Outcome(), c.want)
		}
	}
}

func TestAStartIsFoundAtTheFarEndOfTheLongestLevel(t *testing.T) {
	l := folder{"map": `<map width="100000" height="10" tilewidth="16" tileheight="16"><objectgroup>
<object class="solid" x="1599840" y="144" width="160" height="16"/></objectgroup></map>`}.mustLoad(t)
	if want := vec(99_990.5, 1); l.Rules.Start != want {
		t.Errorf("the start is at %v, want %v", l.Rules.Start, want)
	}
}
