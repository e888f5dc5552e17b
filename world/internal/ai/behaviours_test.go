package ai

import (
	"math"
	"testing"

	"kniferunner/physics"
)

// watching returns a mind at the origin that stands and sees a player.
func watching(player physics.Vec) *Mind {
	return &Mind{Senses: Senses{Player: player, SeesPlayer: true, Grounded: true, Health: 1}, Facing: 1, Aim: physics.Vec{X: 1}, Triggers: make([]Trigger, len(BossWeapons()))}
}

// live thinks for some seconds, and goes wherever the mind wants.
func (m *Mind) live(seconds float64, behaviours ...Behaviour) {
	for range int(ticks(seconds)) {
		m.Think(behaviours)
		m.Position = m.Position.Add(m.Velocity.Scale(physics.Tick))
	}
}

func TestPatrolTurnsAtWallsAndEdges(t *testing.T) {
	for _, c := range []struct {
		senses Senses
		want   float64
	}{
		{Senses{Grounded: true}, 2},
		{Senses{Grounded: true, WallAhead: true}, -2},
		{Senses{Grounded: true, EdgeAhead: true}, -2},
		{Senses{EdgeAhead: true}, 2},
	} {
		m := Mind{Senses: c.senses, Facing: 1}
		m.Think([]Behaviour{Patrol(2)})
		if m.Velocity.X != c.want {
			t.Errorf("with %+v it walks at %g m/s; want %g", c.senses, m.Velocity.X, c.want)
		}
	}
}

func TestFacePlayerNeedsToSee(t *testing.T) {
	m := watching(physics.Vec{X: -5})
	m.SeesPlayer = false
	m.live(1, FacePlayer)
	if m.Facing != 1 {
		t.Error("it turned to a hidden player")
	}
	m.SeesPlayer = true
	m.live(physics.Tick, FacePlayer)
	if m.Facing != -1 {
		t.Error("it did not turn to a player in sight")
	}
}

func TestHopCrouchesFirstAndNeverLeapsOffAnEdge(t *testing.T) {
	for edge, forward := range map[bool]float64{false: 4, true: 0} {
		m, hop := watching(physics.Vec{X: 5}), Hop(1, 4, 12)
		m.EdgeAhead = edge
		m.live(1, hop)
		if m.Windup || m.Leap != 0 {
			t.Fatal("it did not rest for its second")
		}
		crouched := 0
		for ; m.Leap == 0 && crouched < int(ticks(1)); crouched++ {
			m.live(physics.Tick, hop)
			if !m.Windup {
				t.Fatal("it gave no warning")
			}
		}
		if crouched < int(ticks(0.3)) || m.Leap != 12 || m.Velocity.X != forward {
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
	m.live(5, Stalk(4, 7))
	if off := m.Position.Sub(m.Player); math.Abs(off.X-7) > 0.01 || math.Abs(off.Y) > handToHead {
		t.Errorf("it hovers at %.2f from the player", off)
	}
	m.SeesPlayer = false
	m.live(5, Stalk(4, 7))
	if m.Position.Sub(m.Home).Len() > 0.01 {
		t.Errorf("it went to %.2f, not home", m.Position)
	}
}

func TestBobRisesAndComesBack(t *testing.T) {
	const speed, period = 2.0, 2.0
	m := watching(physics.Vec{})
	m.live(period/2, Bob(speed, period))
	if math.Abs(m.Position.Y-speed*period/math.Pi) > 0.01 {
		t.Errorf("it rose %g m; half a sine encloses %g", m.Position.Y, speed*period/math.Pi)
	}
	m.live(period/2, Bob(speed, period))
	if math.Abs(m.Position.Y) > 1e-9 {
		t.Errorf("it drifted %g m in a period", m.Position.Y)
	}
}

func TestTrackTurnsTheShortWayAtItsRate(t *testing.T) {
	m := watching(physics.Vec{Y: -3})
	for _, want := range []float64{-60, -90, -90} {
		m.live(1, Track(60))
		if math.Abs(m.Aim.Angle()*180/math.Pi-want) > 1e-6 {
			t.Errorf("it aims at %g°; want %g°", m.Aim.Angle()*180/math.Pi, want)
		}
	}
}

func TestShootWarnsAnewEachTimeItSeesThePlayer(t *testing.T) {
	m := watching(physics.Vec{X: 5})
	for range 2 {
		m.live(1, Shoot(1))
		if m.Triggers[0].Pulled {
			t.Fatal("it fired within its warning")
		}
		m.live(physics.Tick, Shoot(1))
		if m.Triggers[0] != (Trigger{true, m.Aim}) {
			t.Fatalf("after its warning it wants %+v", m.Triggers[0])
		}
		m.SeesPlayer = false
		m.live(physics.Tick, Shoot(1))
		m.SeesPlayer = true
	}
}
