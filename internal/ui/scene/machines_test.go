package scene

import (
	"fmt"
	"slices"
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// object writes one for a map. Its properties are names and values in turn.
func object(attributes, shape string, properties ...string) string {
	text := "<object " + attributes + ">" + shape + "<properties>"
	for p := range slices.Chunk(properties, 2) {
		text += fmt.Sprintf("<property name=%q value=%q/>", p[0], p[1])
	}
	return text + "</properties></object>"
}

// A throw cuts the rope, so that the weight falls on the plate, and flies on to the switch,
// which opens the gate for a moment and turns the saw. The next sets the barrel off.
var contraption = object(`type="rope" x="368" y="200"`, `<polyline points="0,0 0,115 -120,115 -120,40"/>`) +
	object(`type="crate" x="236" y="224" width="24" height="24"`, "<ellipse/>", "mass", "50") +
	object(`type="plate" x="248" y="320"`, "", "signal", "b") +
	object(`type="switch" x="420" y="316"`, "", "signal", "a", "hold", "0.5") +
	object(`type="gate" x="440" y="256" width="16" height="64"`, "", "when", "a") +
	object(`type="spikes" x="480" y="160" width="32" height="32"`, "<ellipse/>") + object(`type="pin" x="496" y="176"`, "", "speed", "90", "when", "b") +
	object(`type="spring" x="540" y="320"`, "") + object(`type="crate" x="536" y="200" width="8" height="40"`, "", "material", "wood") +
	object(`type="barrel" x="290" y="320"`, "") + object(`type="trigger" x="320" y="320"`, "", "signal", "c") +
	object(`name="way" x="100" y="100"`, `<polygon points="0,0 60,0 60,40"/>`) + object(`type="platform" x="100" y="104"`, "", "path", "way", "when", "c")

// work runs the contraption for three seconds, and calls watch after each tick.
func work(s filmed, watch func()) {
	for tick := range 3 * physics.TicksPerSecond {
		switch tick {
		case 1:
			s.do(throw)
		case 90:
			s.do(world.Fire.Aiming(180))
		default:
			s.step(0)
		}
		watch()
	}
}

func TestEachMachineIsHeard(t *testing.T) {
	s, _ := atASign(t, 2, contraption)
	heard := map[sound.Effect]bool{}
	work(s, func() {
		for _, e := range s.frame.Events {
			if effect, ok := NewCast(&world.Level{}).soundOf(&e, s.frame); ok {
				heard[effect] = true
			}
		}
	})
	for what, effect := range map[string]sound.Effect{
		"the rope": sound.Snap, "the weight": sound.Crash, "the plate": sound.PlateDown, "the motor": sound.MotorStart, "the spring": sound.Boing, "the barrel": sound.Boom,
		"the switch": sound.SwitchOn, "its running out": sound.SwitchOff, "the gate": sound.Unlock, "its closing": sound.DoorShut,
	} {
		if !heard[effect] {
			t.Errorf("%s was not heard", what)
		}
	}
	if _, ok := NewCast(&world.Level{}).soundOf(&world.Event{Kind: world.Sprang, At: physics.Vec{X: 50, Y: 2}}, s.frame); ok {
		t.Error("a spring is heard from 10 m beyond the view")
	}
}

func TestDrawingMachinesAndTheirWiringMakesNoGarbage(t *testing.T) {
	s, _ := atASign(t, 2, contraption)
	s.Draw(1)
	tally := garbage.Count(func() {
		work(s, func() {
			if s.frame.Tick%6 == 0 {
				s.Draw(0.5)
				s.DrawWiring()
			}
		})
	})
	if tally.Ours != 0 {
		t.Errorf("%d allocations, at %v", tally.Ours, tally.Where)
	}
}

func TestALampHasTheColourOfItsSwitchAndATriggerHasNone(t *testing.T) {
	s := newSignals([]world.Thing{
		{Class: world.Gate, When: "a, !B, c"}, {Class: world.Switch, Signal: "A"}, {Class: world.Plate, Signal: "b"}, {Class: world.Trigger, Signal: "c"},
	})
	if want := []lamp{{"a", s.colours[1], true}, {"b", s.colours[2], false}}; !slices.Equal(s.lamps[0], want) || s.colours[1] == s.colours[2] {
		t.Errorf("the gate's lamps are %v, want %v in two colours", s.lamps[0], want)
	}
}

func TestASpringIsSquashedThenStretchedAndComesToRest(t *testing.T) {
	if first, soon, last := springLength(0), springLength(5), springLength(physics.TicksPerSecond); first != 0 || soon < 2 || last != 1 {
		t.Errorf("its lengths are %g, %g and %g", first, soon, last)
	}
}
