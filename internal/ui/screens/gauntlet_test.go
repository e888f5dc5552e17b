package screens

import "testing"

func TestADeathInTheGauntletLeadsToAnotherRun(t *testing.T) {
	p := newPlayer(t)
	p.choose("The Gauntlet")
	p.sees("play")
	first := p.session
	p.holdUntil("run over")
	p.hold(aSecond)
	p.choose("Again")
	p.sees("play")
	if p.session == first || p.session.Run.Gauntlet() == nil {
		t.Error("no new run has begun")
	}
}
