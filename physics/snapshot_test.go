package physics_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

// keptYard returns a yard whose own lists are in its snapshots. It destroys no projectile.
func keptYard(t *testing.T, seed uint64) *yard {
	source := rand.NewPCG(seed, 0)
	y := &yard{rng: rand.New(source), stuck: map[*physics.Projectile]bool{}, keepsProjectiles: true}
	y.scene = newScene(t, []physics.Engine{physics.Pooled, physics.Swept, physics.Swept, physics.Swept}[seed%4])
	y.SetCrowd([]int{1, 20, 1000}[seed%3])
	y.ground(rectangle(-30, -8, 30, -6))
	for range 60 * (1 + seed%2*20) { // Half of the trees are mostly free nodes.
		y.projectiles = append(y.projectiles, y.knife())
	}
	y.spare = y.projectiles[60:]
	y.projectiles = y.projectiles[:60]
	y.OnSave(func(s *physics.Snapshot) {
		physics.Keep(s, source)
		physics.KeepSlice(s, &y.bodies)
	})
	return y
}

// play does some deeds, and returns a hash of all that could be seen after each.
func (y *yard) play(deeds int) uint64 {
	h := hash.Empty
	for range deeds {
		y.act()
		for _, b := range y.bodies {
			h.Vecs(b.Position(), b.Velocity())
			h.Bools(b.Active(), b.Box2D().IsAwake())
			h.Bodies(b)
		}
		for _, p := range y.projectiles {
			if p.Flying() {
				h.Vecs(p.Position(), p.PreviousPosition(), p.Velocity())
				h.Bodies(p.Host())
			}
		}
		for _, hit := range y.Hits() {
			h.Vecs(hit.Point)
		}
		h.Ints(len(y.Contacts()), y.Box2D().GetContactCount(), y.Steps())
	}
	return uint64(h)
}

func TestAnySnapshotPlaysOnAsItDidBeforeThoughBodiesCameAndWent(t *testing.T) {
	const stretches, deeds = 8, 150
	for seed := range uint64(12) {
		y, unsaved := keptYard(t, seed), keptYard(t, seed)
		var snapshots [stretches]physics.Snapshot
		var want [stretches]uint64
		for i := range stretches {
			y.Save(&snapshots[i])
			want[i] = unsaved.play(deeds)
			if y.play(deeds) != want[i] {
				t.Fatalf("seed %d: saving changed stretch %d", seed, i)
			}
		}
		order := rand.New(rand.NewPCG(seed, 1))
		for range 2 * stretches {
			i := order.IntN(stretches)
			y.must(y.Restore(&snapshots[i]))
			y.checkLists()
			y.checkTree()
			if y.play(deeds) != want[i] || t.Failed() {
				t.Fatalf("seed %d: stretch %d went otherwise after a restore", seed, i)
			}
			y.checkQueries()
		}
	}
}

// tieInEveryWay joins pairs of new bodies with one joint of each kind.
func (g *game) tieInEveryWay() {
	x := 5.0
	join := func(def box2d.B2JointDefInterface) box2d.B2JointInterface {
		x += 2
		def.SetBodyA(g.add(physics.Dynamic, v(x, 1), v(0.5, 0.5)))
		def.SetBodyB(g.add(physics.Dynamic, v(x+0.3, 2), v(0.5, 0.5)))
		return g.b2.CreateJoint(def)
	}
	gear, mouse, pulley, rope := box2d.MakeB2GearJointDef(), box2d.MakeB2MouseJointDef(), box2d.MakeB2PulleyJointDef(), box2d.MakeB2RopeJointDef()
	gear.Joint1 = join(new(box2d.MakeB2RevoluteJointDef()))
	gear.Joint2 = join(new(box2d.MakeB2PrismaticJointDef()))
	mouse.MaxForce = 2
	pulley.LengthA = 8
	pulley.LengthB = 8
	rope.MaxLength = 0.8
	friction := box2d.MakeB2FrictionJointDef()
	friction.MaxForce = 1
	for _, def := range []box2d.B2JointDefInterface{
		&gear, &mouse, &pulley, &rope, &friction, new(box2d.MakeB2MotorJointDef()), new(box2d.MakeB2WeldJointDef()), new(box2d.MakeB2WheelJointDef()),
	} {
		join(def)
	}
}

func TestAnAdoptedWorldRollsBackWithItsJointsAndCallbacks(t *testing.T) {
	for seed := range uint64(4) {
		plain, adopted := newGame(), newGame()
		for _, g := range []*game{plain, adopted} {
			g.pile(seed)
			g.tieInEveryWay()
		}
		s, knives := adopted.adopt(t), make([]*physics.Projectile, 40)
		for i := range knives {
			knives[i] = s.knife()
		}
		s.SetCrowd(10 + 50*int(seed%2))
		s.OnSave(func(to *physics.Snapshot) {
			physics.KeepSlice(to, &adopted.bodies)
			physics.KeepSlice(to, &adopted.log)
		})
		step := func(tick int) {
			s.must(knives[tick%len(knives)].Launch(physics.Launch{Position: v(-5, float64(tick%7)), Velocity: v(20, 0)}))
			adopted.churn(tick)
			s.Step()
		}
		var now physics.Snapshot
		for tick := range 120 {
			s.Save(&now)
			adopted.bodies[1].SetLinearVelocity(box2d.B2Vec2{X: 5})
			for ahead := range 1 + tick%25 {
				step(tick + ahead)
			}
			s.must(s.Restore(&now))
			step(tick)
			plain.churn(tick)
			plain.step()
			if err := adopted.differsFrom(plain); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, tick, err)
			}
		}
	}
}

func TestABodyIsGoneOrBackAsTheSnapshotHasIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		var before, after physics.Snapshot
		old := s.crate(v(0, 0))
		s.Save(&before)
		old.Destroy()
		newer := []*physics.Body{s.crate(v(5, 0)), s.crate(v(10, 0))}
		s.Save(&after)

		s.must(s.Restore(&before))
		if !old.Active() || slices.ContainsFunc(newer, (*physics.Body).Active) || newer[0].Place(v(0, 0), 0) == nil {
			t.Error("the earlier snapshot should have only the old crate")
		}
		s.must(s.Restore(&after))
		if hit, _ := s.RayCast(v(-5, 0), v(20, 0), physics.AllLayers); old.Active() || hit.Body != newer[0] {
			t.Errorf("the later snapshot should have only the newer crates, but a ray meets %+v", hit)
		}
	})
}

func TestASnapshotIsRefusedOnceItCannotApply(t *testing.T) {
	for want, spoil := range map[string]func(scene){
		"projectile has since been destroyed": func(s scene) { s.knife().Destroy() },
		"given to OnSave":                     func(s scene) { s.OnSave(func(*physics.Snapshot) {}) },
	} {
		s := newScene(t, physics.Swept)
		crate := s.crate(v(0, 0))
		var start physics.Snapshot
		s.Save(&start)
		spoil(s)
		s.run(10)
		fallen := crate.Position()
		if err := s.Restore(&start); err == nil || !strings.Contains(err.Error(), want) || crate.Position() != fallen {
			t.Errorf("got %v; want %q and no change", err, want)
		}
	}
}

func TestNothingIsSavedOrRestoredInsideAStep(t *testing.T) {
	g := newGame()
	g.add(physics.Dynamic, v(0, 0.5), v(1, 1))
	s := g.adopt(t)
	var outside, inside physics.Snapshot
	var err error
	s.Save(&outside)
	g.begin = func() {
		s.Save(&inside)
		err = s.Restore(&outside)
	}
	s.run(5)
	if err == nil || s.Restore(&inside) == nil {
		t.Error("a snapshot was taken or applied in mid-step")
	}
}
