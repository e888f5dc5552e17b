package physics_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// A heap is crates thrown together in a pit, so hard that box2d must also pair them in mid-step.
type heap struct {
	scene
	crates []*box2d.B2Body
}

func newHeap(t *testing.T, engine physics.Engine, seed uint64) *heap {
	h, rng := &heap{scene: newScene(t, engine)}, rand.New(rand.NewPCG(seed, 0))
	h.ground([]physics.Vec{v(-9, 30), v(-9, -2), v(9, -2), v(9, 30), v(6, 30), v(6, 1), v(2, 0), v(-2, 0), v(-6, 1), v(-6, 30)})
	for i := range 24 {
		at, velocity := v(float64(i%4)*2-3, float64(i/4)*2+2), physics.Heading(7*rng.Float64()).Scale(50*rng.Float64())
		var crate *box2d.B2Body
		if i%3 == 0 {
			def, box := box2d.MakeB2BodyDef(), box2d.MakeB2PolygonShape()
			def.Type, def.Position = box2d.B2BodyType.B2_dynamicBody, box2d.B2Vec2(at)
			box.SetAsBox(0.5, 0.5)
			crate = h.Box2D().CreateBody(&def)
			crate.CreateFixture(&box, 1)
		} else {
			crate = h.crate(at).Box2D()
		}
		crate.SetLinearVelocity(box2d.B2Vec2(velocity))
		h.crates = append(h.crates, crate)
	}
	return h
}

func (h *heap) mustEqual(other *heap, seed uint64) {
	h.t.Helper()
	for i, crate := range h.crates {
		if a, b := crate.GetTransform(), other.crates[i].GetTransform(); a != b {
			h.t.Fatalf("seed %d, step %d: crate %d is at %v in one world and at %v in the other", seed, h.Steps(), i, a, b)
		}
	}
}

func TestWithNoProjectileBothEnginesMoveAHeapAlike(t *testing.T) {
	for seed := range uint64(6) {
		pooled, swept := newHeap(t, physics.Pooled, seed), newHeap(t, physics.Swept, seed)
		for range 120 {
			pooled.Step()
			swept.Step()
			pooled.mustEqual(swept, seed)
		}
	}
}

func TestTheShapeOfTheTreeChangesNoResult(t *testing.T) {
	for seed := range uint64(6) {
		plain, stirred := newHeap(t, physics.Swept, seed), newHeap(t, physics.Swept, seed)
		stirred.SetCrowd(1 + 1000*int(seed%2))
		rng, knives := rand.New(rand.NewPCG(seed, 1)), make([]*physics.Projectile, 60)
		for i := range knives {
			knives[i] = stirred.knife()
		}
		for tick := range 120 {
			// Projectiles push nothing, but they reshape the tree and take its nodes.
			for range 5 {
				knives[rng.IntN(len(knives))].Park()
				launch := physics.Launch{Position: v(12*rng.Float64()-6, 12*rng.Float64()), Velocity: v(5, 0)}
				stirred.must(knives[rng.IntN(len(knives))].Launch(launch))
			}
			for _, h := range []*heap{plain, stirred} {
				crate := h.BodyOf(h.crates[(3*tick+1)%len(h.crates)])
				crate.SetActive(false)
				crate.SetActive(true)
				h.Step()
			}
			plain.mustEqual(stirred, seed)
			from, to := v(-5, 3*rng.Float64()), v(5, 3*rng.Float64())
			a, _ := plain.RayCast(from, to, physics.AllLayers)
			b, _ := stirred.RayCast(from, to, physics.AllLayers)
			if a.Point != b.Point {
				t.Fatalf("seed %d, tick %d: one ray ends at %v and at %v", seed, tick, a.Point, b.Point)
			}
		}
	}
}

func TestBothEnginesWakeAndRestBodiesAlike(t *testing.T) {
	var bodies [2][]*physics.Body
	scenes := [2]scene{newScene(t, physics.Pooled), newScene(t, physics.Swept)}
	for i, s := range scenes {
		s.ground(rectangle(-30, -2, 30, 0))
		for k := range 12 {
			def := physics.BodyDef{Motion: physics.Dynamic, Position: v(float64(k/3)*3, 1+float64(k%3)*2), Shape: physics.Box(1, 1), Density: 1}
			def.Weightless = k%3 == 2 // These drift, and stop one after another.
			def.Damping = float64(3 + k)
			b := s.body(def)
			s.must(b.SetVelocity(v(float64(k%4), 0)))
			b.SetFast(k%5 == 0)
			bodies[i] = append(bodies[i], b)
		}
	}
	slept := 0
	for tick := range 400 {
		for i, s := range scenes {
			if tick%100 == 99 {
				s.must(bodies[i][3*(tick/100)+2].SetVelocity(v(0, -100)))
			}
			s.Step()
		}
		for k, pooled := range bodies[0] {
			a, b := pooled.Box2D(), bodies[1][k].Box2D()
			if a.GetTransform() != b.GetTransform() || a.IsAwake() != b.IsAwake() {
				t.Fatalf("tick %d: body %d is at %v and at %v; awake: %v and %v", tick, k, a.GetTransform(), b.GetTransform(), a.IsAwake(), b.IsAwake())
			}
			if k%3 == 2 && !a.IsAwake() {
				slept++
			}
		}
	}
	if slept == 0 {
		t.Error("no drifting body fell asleep")
	}
}
