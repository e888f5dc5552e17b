package ai

import (
	"math"
	"testing"

	"kniferunner/physics"
)

// nowhere are the surroundings of a mind whose actions need none.
type nowhere struct{ Surroundings }

func (nowhere) Entered(int) {}

// watching returns a mind at the origin that stands and sees a player.
func watching(player physics.Vec) *Mind {
	return &Mind{Senses: Senses{Player: player, SeesPlayer: true, Grounded: true, Health: 1}, Facing: 1, Aim: physics.Vec{X: 1}, Triggers: make([]Trigger, 6)}
}

// doing returns a program of one state, with a speed of 4 m/s and a leap of 12.
func doing(t *testing.T, texts ...string) *Program {
	t.Helper()
	p := &Program{States: []State{{}}, Speed: 4, LeapSpeed: 12, Phases: 1}
	for _, text := range texts {
		a, err := ParseAction(text)
		if err != nil {
			t.Fatal(err)
		}
		p.Always = append(p.Always, a)
	}
	return p
}

// live thinks for some seconds, and goes wherever the mind wants.
func (m *Mind) live(seconds float64, p *Program) {
	for range Ticks(seconds) {
		Turn{m, p, nowhere{}}.Think()
		m.Position = m.Position.Add(m.Velocity.Scale(physics.Tick))
	}
}

func TestPatrolTurnsAtWallsAndEdges(t *testing.T) {
	for _, c := range []struct {
		senses Senses
		want   float64
	}{
		{Senses{Grounded: true}, 4},
		{Senses{Grounded: true, WallAhead: true}, -4},
		{Senses{Grounded: true, EdgeAhead: true}, -4},
		{Senses{EdgeAhead: true}, 4},
	} {
		m := Mind{Senses: c.senses, Facing: 1}
		m.live(physics.Tick, doing(t, "patrol"))
		if m.Velocity.X != c.want {
			t.Errorf("with %+v it walks at %g m/s; want %g", c.senses, m.Velocity.X, c.want)
		}
	}
}

func TestFacePlayerNeedsToSee(t *testing.T) {
	m := watching(physics.Vec{X: -5})
	m.SeesPlayer = false
	m.live(1, doing(t, "face-player"))
	if m.Facing != 1 {
		t.Error("it turned to a hidden player")
	}
	m.SeesPlayer = true
	m.live(physics.Tick, doing(t, "face-player"))
	if m.Facing != -1 {
		t.Error("it did not turn to a player in sight")
	}
}

func TestHopCrouchesFirstAndNeverLeapsOffAnEdge(t *testing.T) {
	for edge, forward := range map[bool]float64{false: 4, true: 0} {
		m, hop := watching(physics.Vec{X: 5}), doing(t, "hop 1")
		m.EdgeAhead = edge
		m.live(1, hop)
		if m.Windup || m.Leap != 0 {
			t.Fatal("it did not rest for its second")
		}
		crouched := 0
		for ; m.Leap == 0 && crouched < Ticks(1); crouched++ {
			m.live(physics.Tick, hop)
			if !m.Windup {
				t.Fatal("it gave no warning")
			}
		}
		if crouched < Ticks(0.3) || m.Leap != 12 || m.Velocity.X != forward {
			t.Errorf("edge %t: after %d ticks it leapt %g m/s up and %g forward", edge, crouched, m.Leap, m.Velocity.X)
		}
		m.Grounded = false
		m.live(physics.Tick, hop)
		if m.Velocity.X != forward || m.Leap != 0 {
			t.Errorf("in the air it wants %+v", m.Velocity)
		}
	}
}

func TestStalkComesIntoTheLineOfFireAndGoesHome(t *testing.T) {
	const handToHead = 0.8 // m
	m := watching(physics.Vec{X: -10, Y: -6})
	m.live(5, doing(t, "stalk 7"))
	if off := m.Position.Sub(m.Player); math.Abs(off.X-7) > 0.01 || math.Abs(off.Y) > handToHead {
		t.Errorf("it hovers at %.2f from the player", off)
	}
	m.SeesPlayer = false
	m.live(5, doing(t, "stalk 7"))
	if m.Position.Sub(m.Home).Len() > 0.01 {
		t.Errorf("it went to %.2f, not home", m.Position)
	}
}

func TestBobRisesAndComesBack(t *testing.T) {
	const speed, period = 2.0, 2.0
	m := watching(physics.Vec{})
	m.live(period/2, doing(t, "bob 2 2"))
	if math.Abs(m.Position.Y-speed*period/math.Pi) > 0.01 {
		t.Errorf("it rose %g m; half a sine encloses %g", m.Position.Y, speed*period/math.Pi)
	}
	m.live(period/2, doing(t, "bob 2 2"))
	if math.Abs(m.Position.Y) > 1e-9 {
		t.Errorf("it drifted %g m in a period", m.Position.Y)
	}
}

func TestTrackTurnsTheShortWayAtItsRate(t *testing.T) {
	m := watching(physics.Vec{Y: -3})
	for _, want := range []float64{-60, -90, -90} {
		m.live(1, doing(t, "track 60"))
		if math.Abs(m.Aim.Angle()*180/math.Pi-want) > 1e-6 {
			t.Errorf("it aims at %g°; want %g°", m.Aim.Angle()*180/math.Pi, want)
		}
	}
}

func TestShootWarnsAnewEachTimeItSeesThePlayer(t *testing.T) {
	m := watching(physics.Vec{X: 5})
	for range 2 {
		m.live(1, doing(t, "shoot 1"))
		if m.Triggers[0].Pulled {
			t.Fatal("it fired within its warning")
		}
		m.live(physics.Tick, doing(t, "shoot 1"))
		if m.Triggers[0] != (Trigger{true, m.Aim}) {
			t.Fatalf("after its warning it wants %+v", m.Triggers[0])
		}
		m.SeesPlayer = false
		m.live(physics.Tick, doing(t, "shoot 1"))
		m.SeesPlayer = true
	}
}

func TestADiveGoesStraightThroughItsSpot(t *testing.T) {
	m := watching(physics.Vec{X: 3, Y: -4})
	m.live(physics.Tick, doing(t, "pick-player"))
	m.Player = physics.Vec{X: -9}
	m.live(1, doing(t, "dive 10"))
	if m.Position.Sub(physics.Vec{X: 6, Y: -8}).Len() > 1e-9 || !m.arrived {
		t.Errorf("it is at %v; arrived: %t", m.Position, m.arrived)
	}
}

func TestASprayIsMirroredByAnOddCountAndSilentBetweenVolleys(t *testing.T) {
	m := watching(physics.Vec{})
	for _, side := range []float64{-1, 1} {
		m.live(physics.Tick, doing(t, "count", "spray weapon 0 90"))
		if down, aside := m.Triggers[0], m.Triggers[1]; !down.Pulled || down.Aim.Y != -1 || aside.Aim.X != side || m.Triggers[2].Pulled {
			t.Errorf("it wants %+v", m.Triggers)
		}
	}
	m.live(1, doing(t, "volleys 2 1", "spray weapon 0"))
	if m.Triggers[0].Pulled {
		t.Error("it fires between volleys")
	}
}

func TestAnActionWaitsForAllItsConditions(t *testing.T) {
	for text, want := range map[string]bool{
		"grounded and sees-player": true, "grounded and not sees-player": false, "player-within 6": true, "player-within 6 1": false,
		"player-behind": true, "health-below 0.5": false, "phase 1 and not phase 2": true, "after 500ms": true, "after 2": false,
	} {
		m := watching(physics.Vec{X: -5, Y: 2})
		m.live(1, doing(t, "count if "+text))
		if got := m.count > 0; got != want {
			t.Errorf("%s is %t", text, got)
		}
	}
}
