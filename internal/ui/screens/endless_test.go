package screens

import "testing"

func TestOnlyTheEndlessRunDiffersOnEachVisitAndOnlyWithNoSeed(t *testing.T) {
	differs := func(p player, level string) bool {
		p.beginOrSay(level)
		first := p.world().Hash()
		p.beginOrSay(level)
		return p.world().Hash() != first
	}
	p := newPlayer(t, "-level", rangeLevel)
	if usual := p.world().Hash(); !differs(p, endlessLevel) || differs(p, rangeLevel) || p.world().Hash() != usual {
		t.Error("with no seed, the endless run should differ and the range should not")
	}
	if differs(newPlayer(t, "-level", rangeLevel, "-seed", "5"), endlessLevel) {
		t.Error("a seed did not fix the endless run")
	}
}
