package physics_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// Under -race, this fails if any use of box2d's shared counters is left outside the lock:
// a projectile's impact, a falling crate's, a sensor's overlap, or a search.
func TestSeparateWorldsRunInParallel(t *testing.T) {
	var group sync.WaitGroup
	for i := range 8 {
		s := newScene(t, []physics.Engine{physics.Pooled, physics.Swept}[i%2])
		s.ground(rectangle(-9, -4, 9, -3))
		wall, crate, p := s.body(physics.BodyDef{Position: v(5, 0), Shape: physics.Box(1, 4)}), s.crate(v(-5, 0)), s.knife()
		if i >= 4 {
			def, shape := box2d.MakeB2BodyDef(), box2d.NewB2PolygonShape()
			def.Position = box2d.MakeB2Vec2(-5, -2)
			shape.SetAsBox(1, 1)
			s.Box2D().CreateBody(&def).CreateFixtureFromDef(&box2d.B2FixtureDef{Shape: shape, IsSensor: true})
		}
		group.Go(func() {
			for range 20 {
				if hit, _ := s.firstHit(p, physics.Launch{Velocity: v(50, 0)}, 20); hit.Body != wall || len(s.Near(v(4, 0), 1, physics.AllLayers)) != 1 {
					t.Error("a world missed its wall")
				}
				if p.Launch(physics.Launch{}) != nil || len(s.AppendProjectiles(nil, v(0, 1), v(0, 1), 1, physics.AllLayers)) != 1 {
					t.Error("a world lost its knife")
				}
			}
			if !near(crate.Position().Y, -2.5, 0.02) {
				t.Errorf("a crate lies at %v, and not on the ground", crate.Position())
			}
		})
	}
	group.Wait()
}

// A meddler calls a function from each of box2d's callbacks.
type meddler func(callback string)

func (m meddler) BeginContact(box2d.B2ContactInterface)                       { m("begin") }
func (m meddler) EndContact(box2d.B2ContactInterface)                         { m("end") }
func (m meddler) PreSolve(box2d.B2ContactInterface, box2d.B2Manifold)         { m("pre") }
func (m meddler) PostSolve(box2d.B2ContactInterface, *box2d.B2ContactImpulse) { m("post") }

func (m meddler) ShouldCollide(_, _ *box2d.B2Fixture) bool {
	m("filter")
	return true
}

// meddledPile returns an adopted world in which crates fall through a sensor.
func meddledPile(t *testing.T, m meddler) scene {
	g := newGame()
	g.pile(1)
	g.b2.SetContactListener(m)
	g.b2.SetContactFilter(m)
	return g.adopt(t)
}

func TestEveryCallbackOfAGameMayStepAndSearchAnotherWorld(t *testing.T) {
	other, called := newScene(t, physics.Swept), map[string]bool{}
	other.crate(v(0, 0))
	useOther := func() {
		other.Step()
		other.Near(v(0, 0), 1e6, physics.AllLayers)
	}
	meddledPile(t, func(callback string) {
		called[callback] = true
		useOther()
		var group sync.WaitGroup
		group.Go(useOther)
		group.Wait()
	}).run(60)
	if len(called) != 5 {
		t.Errorf("only %v were called", called)
	}
}

func TestSteppingAWorldFromItsOwnCallbackPanicsWithTheReasonAndBlocksNoOther(t *testing.T) {
	var s scene
	s = meddledPile(t, func(string) { s.Step() })
	defer func() {
		if reason := fmt.Sprint(recover()); !strings.Contains(reason, "inside its own step") {
			t.Errorf("got %s", reason)
		}
		newScene(t, physics.Swept).Step()
	}()
	s.run(60)
}
