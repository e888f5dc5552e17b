package screens

import (
	"testing"

	"kniferunner/internal/content/level"
)

func TestOnlyTheEndlessRunDiffersOnEachVisitAndOnlyWithNoSeed(t *testing.T) {
	differs := func(p player, name string) bool {
		p.playOrSay(name)
		first := p.world().Hash()
		p.playOrSay(name)
		return p.world().Hash() != first
	}
	p := newPlayer(t, "-level", level.Range)
	if usual := p.world().Hash(); !differs(p, level.Endless) || differs(p, level.Range) || p.world().Hash() != usual {
		t.Error("with no seed, the endless run should differ and the range should not")
	}
	if differs(newPlayer(t, "-level", level.Range, "-seed", "5"), level.Endless) {
		t.Error("a seed did not fix the endless run")
	}
}
