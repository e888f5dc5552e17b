package scene

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestCablesJoinOnlyWhatCanBeSeenAndStaysPut(t *testing.T) {
	things := []world.Thing{
		{Class: world.Trigger, Signal: "a"}, {Class: world.Wave, When: "a"}, {Class: world.Walker, When: "a"},
		{Class: world.Switch, Signal: "a"}, {Class: world.Gate, When: "a"}, {Class: world.Pin, When: "!a"},
	}
	c := newCables(things, newSignals(things).colours)
	if len(c.list) != 2 {
		t.Fatalf("there are %d cables, want one to the gate and one to the pin", len(c.list))
	}
	for i, each := range c.list {
		if each.from != c.plugs[3] || each.to != c.plugs[4+i] {
			t.Errorf("cable %d does not lead from the switch to thing %d", i, 4+i)
		}
	}
}

func TestATimedSwitchLightsItsCableAndCountsDownAtBothEnds(t *testing.T) {
	const hold = physics.TicksPerSecond / 2
	s, _ := atASign(t, 2, contraption)
	toGate, litTicks := &s.cables.list[0], 0
	work(s, func() {
		if s.frame.Tick > 90 { // The second throw is not part of this.
			return
		}
		s.Draw(1)
		want := 0.0
		if s.isLit(toGate) {
			want = 1 - float64(litTicks)/hold
			litTicks++
		}
		if from, to := toGate.from.timeLeft, toGate.to.timeLeft; from != to || math.Abs(to-want) > 1.5/hold {
			t.Errorf("tick %d: the switch shows %.2f and the gate %.2f, want %.2f", s.frame.Tick, from, to, want)
		}
	})
	if litTicks < hold-1 || litTicks > hold+1 {
		t.Errorf("the cable was lit for %d ticks, want %d", litTicks, hold)
	}
}

func TestOnlySoManyCablesAreDrawn(t *testing.T) {
	var objects strings.Builder
	objects.WriteString(object(`type="switch" x="40" y="300"`, "", "signal", "a"))
	for i := range 2 * mostCables {
		objects.WriteString(object(fmt.Sprintf(`type="gate" x="%d" y="100" width="8" height="32"`, 60+10*i), "", "when", "a"))
	}
	s, _ := atASign(t, 2, objects.String())
	s.step(0)
	s.Draw(1)
	if got := s.drawCables(); got != mostCables {
		t.Errorf("%d cables were drawn, want %d", got, mostCables)
	}
}
