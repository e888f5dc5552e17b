package scenes

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"kniferunner/physics"
)

func play(t *testing.T, scene Scene, engine physics.Engine) *Playback {
	t.Helper()
	p, err := scene.Play(Settings{UsualGravity, engine})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func look(p *Playback) Picture {
	var picture Picture
	p.Look(&picture, 1)
	return picture
}

// meddle throws knives and drags a body about at random, for some ticks.
func meddle(p *Playback, rng *rand.Rand, ticks int) {
	var poke Poke
	for range ticks {
		poke.Throws = rng.IntN(6) == 0
		if poke.Throws {
			poke.Point = xy(20*rng.Float64()-10, 12*rng.Float64()-2)
			poke.Grip = p.GripAt(poke.Point, 4)
		}
		p.Step(poke)
	}
}

func TestRewindingUndoesAnyMeddlingExactly(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, scene := range All() {
		for _, engine := range []physics.Engine{physics.Swept, physics.Pooled} {
			untouched, p := play(t, scene, engine), play(t, scene, engine)
			untouched.Seek(untouched.Length())
			start := rng.IntN(p.Length())
			p.Seek(start)
			meddle(p, rng, 40)
			midway := look(p)
			meddle(p, rng, 40)

			p.Seek(start + 40)
			if _, poked := p.FirstPoke(); !poked || !reflect.DeepEqual(look(p), midway) {
				t.Errorf("%s, %s: going back to the middle of the meddling gives another picture", scene.Name, engine)
			}
			p.Seek(start)
			p.Seek(p.End())
			if _, poked := p.FirstPoke(); poked || !slices.Equal(p.Measured(), untouched.Measured()) || !p.Result().OK() || p.Err() != nil {
				t.Errorf("%s, %s: after going back to before it: %v, %v", scene.Name, engine, p.Result(), p.Err())
			}
		}
	}
}

func TestADraggedCrateFollowsTheHand(t *testing.T) {
	p, hand := play(t, skid, physics.Swept), xy(2, 5)
	if p.GripAt(xy(3, -0.5), 1).Holds() {
		t.Error("the floor can be gripped")
	}
	grip := p.GripAt(xy(-6.4, 0.9), 0)
	for range 2 * physics.TicksPerSecond {
		p.Step(Poke{Grip: grip, Point: hand})
	}
	// It hangs where the pull of a quarter of its mass times 15/s of the gap cancels a tick's weight.
	const sag = UsualGravity * h / (0.25 * 15)
	if gap := grip.Point().Sub(hand).Len(); gap > 2*sag {
		t.Errorf("it is %v m from the hand", gap)
	}
}

func TestAThrownKnifeTopplesTheTower(t *testing.T) {
	p := play(t, tower, physics.Swept)
	p.Step(Poke{Throws: true, Point: xy(0, 6.5)})
	p.Seek(p.End())
	if moved := p.Measure(); moved < 1 {
		t.Errorf("the top crate moved %v m", moved)
	}
}

func TestThePictureHasShapesContactsAndJoints(t *testing.T) {
	p := play(t, tower, physics.Swept)
	p.Seek(5)
	if picture := look(p); len(picture.Figures) != 1+7 || len(picture.Contacts) != 2*7 {
		t.Errorf("a floor and seven crates have %d figures and %d contacts", len(picture.Figures), len(picture.Contacts))
	}
	if pins := look(play(t, seesawBalance, physics.Swept)).Pins; len(pins) != 3 || pins[0].Point != hub {
		t.Errorf("a seesaw with two loads has the pins %v", pins)
	}
	p = play(t, ropeCut, physics.Swept)
	for _, at := range []struct{ tick, ropes int }{{0, 1}, {p.Length(), 0}, {1, 1}} {
		p.Seek(at.tick)
		if ropes := look(p).Ropes; len(ropes) != at.ropes {
			t.Errorf("in tick %d the ropes are %v", at.tick, ropes)
		}
	}
}
