package physics_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

// A game has a box2d world of its own. It numbers its bodies and fixtures in their user
// data, and logs every callback: one about a stranger would panic.
type game struct {
	b2     *box2d.B2World
	bodies []*box2d.B2Body
	log    []event
	begin  func() // may be nil
}

type event struct {
	call  string
	a, b  int
	value float64
}

const gameVelocityIterations, gamePositionIterations = 6, 2

func newGame() *game {
	b2 := box2d.MakeB2World(box2d.B2Vec2{Y: -10})
	g := &game{b2: &b2}
	b2.SetContactListener(g)
	b2.SetContactFilter(g)
	b2.SetDestructionListener(g)
	g.add(physics.Static, v(0, -1), v(60, 2))
	return g
}

func (g *game) add(motion physics.Motion, at, size physics.Vec) *box2d.B2Body {
	def, box := box2d.MakeB2BodyDef(), box2d.MakeB2PolygonShape()
	def.Type, def.Position, def.UserData = uint8(motion), box2d.B2Vec2(at), len(g.bodies)
	box.SetAsBox(size.X/2, size.Y/2)
	b := g.b2.CreateBody(&def)
	b.CreateFixtureFromDef(&box2d.B2FixtureDef{Shape: &box, Density: 1, Friction: 0.4, UserData: len(g.bodies)})
	g.bodies = append(g.bodies, b)
	return b
}

func (g *game) note(call string, a, b *box2d.B2Fixture, value float64) event {
	e := event{call, a.GetUserData().(int), b.GetUserData().(int), value}
	g.log = append(g.log, e)
	return e
}

// Bodies 3 and 4 pass through each other by the filter, and 5 and 6 by the listener.
func (g *game) ShouldCollide(a, b *box2d.B2Fixture) bool {
	e := g.note("filter", a, b, 0)
	return min(e.a, e.b) != 3 || max(e.a, e.b) != 4
}

func (g *game) PreSolve(c box2d.B2ContactInterface, before box2d.B2Manifold) {
	e := g.note("pre", c.GetFixtureA(), c.GetFixtureB(), float64(before.PointCount))
	c.SetEnabled(min(e.a, e.b) != 5 || max(e.a, e.b) != 6)
}

func (g *game) BeginContact(c box2d.B2ContactInterface) {
	g.note("begin", c.GetFixtureA(), c.GetFixtureB(), 0)
	if g.begin != nil {
		g.begin()
	}
}

func (g *game) PostSolve(c box2d.B2ContactInterface, impulse *box2d.B2ContactImpulse) {
	g.note("post", c.GetFixtureA(), c.GetFixtureB(), impulse.NormalImpulses[0])
}

func (g *game) EndContact(c box2d.B2ContactInterface) {
	g.note("end", c.GetFixtureA(), c.GetFixtureB(), 0)
}
func (g *game) SayGoodbyeToFixture(f *box2d.B2Fixture)   { g.note("goodbye", f, f, 0) }
func (g *game) SayGoodbyeToJoint(box2d.B2JointInterface) {}

func (g *game) step() { g.b2.Step(physics.Tick, gameVelocityIterations, gamePositionIterations) }

func (g *game) adopt(t testing.TB) scene {
	t.Helper()
	w, err := physics.Adopt(g.b2, gameVelocityIterations, gamePositionIterations)
	s := scene{w, t}
	s.must(err)
	return s
}

// pile drops crates on each other through a sensor, two of them joined, and fires one in.
func (g *game) pile(seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for i := range 10 {
		g.add(physics.Dynamic, v(rng.Float64(), 1+1.2*float64(i)), v(1, 1))
	}
	g.add(physics.Static, v(0, 3), v(4, 1)).GetFixtureList().SetSensor(true)
	g.add(physics.Dynamic, v(-20, 2), v(0.3, 0.3)).SetLinearVelocity(box2d.B2Vec2{X: 80})
	g.bodies[12].SetBullet(true)
	rod := box2d.MakeB2DistanceJointDef()
	rod.Initialize(g.bodies[9], g.bodies[10], g.bodies[9].GetPosition(), g.bodies[10].GetPosition())
	g.b2.CreateJoint(&rod)
}

// differsFrom compares twins to the last bit, and empties their logs.
func (g *game) differsFrom(twin *game) error {
	if !slices.Equal(g.log, twin.log) {
		return fmt.Errorf("the callbacks are\n%v, not\n%v", g.log, twin.log)
	}
	g.log, twin.log = g.log[:0], twin.log[:0]
	for i, b := range g.bodies {
		other := twin.bodies[i]
		if b.GetTransform() != other.GetTransform() || b.GetLinearVelocity() != other.GetLinearVelocity() ||
			b.IsAwake() != other.IsAwake() || b.GetUserData() != other.GetUserData() {
			return fmt.Errorf("body %d is at %v, not %v", i, b.GetPosition(), other.GetPosition())
		}
	}
	return nil
}

// churn makes, destroys and deactivates bodies.
func (g *game) churn(tick int) {
	switch last := g.bodies[len(g.bodies)-1]; tick % 20 {
	case 0, 3:
		g.add(physics.Dynamic, v(0.2, 4), v(0.8, 0.8))
	case 9, 12:
		last.SetActive(!last.IsActive())
	case 15:
		g.b2.DestroyBody(last)
	}
}

func TestAnAdoptedWorldAndItsTwinPlayAlikeToTheLastBit(t *testing.T) {
	for seed := range uint64(4) {
		plain, adopted := newGame(), newGame()
		for _, g := range []*game{plain, adopted} {
			g.pile(seed)
			g.step()
		}
		s, knives, touches := adopted.adopt(t), make([]*physics.Projectile, 40), 0
		for i := range knives {
			knives[i] = s.knife()
		}
		s.SetStiff(false)
		s.SetCrowd(10 + 50*int(seed%2))
		for tick := range 150 {
			s.must(knives[tick%len(knives)].Launch(physics.Launch{Position: v(-5, float64(tick%7)), Velocity: v(20, 0)}))
			knives[tick*7%len(knives)].Park()
			for _, g := range []*game{plain, adopted} {
				g.churn(tick)
				switch tick {
				case 110: // with no filter, bits mean nothing
					g.b2.SetContactFilter(nil)
					g.bodies[2].GetFixtureList().SetFilterData(box2d.B2Filter{CategoryBits: 2})
				case 130:
					g.b2.SetContactListener(nil)
				}
			}
			plain.step()
			s.Step()
			touches += len(s.Hits())
			if err := adopted.differsFrom(plain); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, tick, err)
			}
		}
		for _, p := range knives {
			p.Destroy()
		}
		if len(adopted.log) > 0 || adopted.b2.GetBodyCount() != plain.b2.GetBodyCount() || touches == 0 {
			t.Errorf("after %d touches there are %d bodies and the calls %v", touches, adopted.b2.GetBodyCount(), adopted.log)
		}
	}
}

func TestAGameMayEmptyItsWorldWhileProjectilesComeAndGo(t *testing.T) {
	g := newGame()
	g.b2.DestroyBody(g.bodies[0])
	s := g.adopt(t)
	knife := s.knife()
	for level := range 40 {
		wall := g.add(physics.Static, v(2, 0), v(1, 1))
		s.must(knife.Launch(physics.Launch{Position: v(1, 0), Velocity: v(60, 0)}))
		s.Step()
		if len(s.Hits()) != 1 {
			t.Fatalf("level %d: got %v", level, s.Hits())
		}
		g.b2.DestroyBody(wall)
		if level%4 > 0 {
			knife.Park()
		}
	}
}

func TestProjectilesHitAGamesBodiesAsItMakesMovesAndDestroysThem(t *testing.T) {
	g := newGame()
	far := g.add(physics.Static, v(12, 1), v(1, 2))
	s := g.adopt(t)
	knife := s.knife()
	for range 20 { // more than there are bodies, as in a storm
		s.must(s.knife().Launch(physics.Launch{Position: v(0, 9)}))
	}
	wantHit := func(what string, want *box2d.B2Body) {
		t.Helper()
		hit, tick := s.firstHit(knife, physics.Launch{Position: v(0, 0.5), Velocity: v(60, 0), Barrel: v(0.5, 0)}, 20)
		if tick == 0 || hit.Body.Box2D() != want {
			t.Errorf("%s: got %+v", what, hit)
		}
	}
	wantHit("made before", far)
	crate := g.add(physics.Dynamic, v(5, 0.5), v(1, 1))
	wantHit("made since", crate)
	s.run(60)
	wantHit("asleep", crate)
	crate.SetActive(false)
	wantHit("deactivated", far)
	crate.SetActive(true)
	crate.SetTransform(box2d.B2Vec2{X: 15, Y: 0.5}, 0)
	wantHit("moved behind", far)
	g.b2.DestroyBody(far)
	wantHit("uncovered", crate)
}

func TestAGameTellsProjectilesFromItsOwnInItsLoopsAndRays(t *testing.T) {
	g := newGame()
	s := g.adopt(t)
	s.knife()
	s.must(s.knife().Launch(physics.Launch{Position: v(0, 3)}))
	crate, met := g.add(physics.Dynamic, v(9, 3), v(1, 1)), map[bool]int{}
	g.b2.RayCast(func(f *box2d.B2Fixture, _, _ box2d.B2Vec2, _ float64) float64 {
		met[s.BodyOf(f.GetBody()) != nil]++
		return 1
	}, box2d.B2Vec2{X: -5, Y: 3}, crate.GetPosition())
	for b := g.b2.GetBodyList(); b != nil; b = b.GetNext() { // as at the end of a level
		if s.BodyOf(b) != nil {
			g.b2.DestroyBody(b)
		}
	}
	s.Step()
	if met[true] != 1 || met[false] != 1 || g.b2.GetBodyCount() != 2 {
		t.Errorf("the ray met %v, and %d bodies are left", met, g.b2.GetBodyCount())
	}
}

func TestAGamesListenerMaySearchAndDetonateButNotLaunch(t *testing.T) {
	g := newGame()
	crate, s := g.add(physics.Dynamic, v(0, 1), v(1, 1)), g.adopt(t)
	mine, factory := bullet.Ball(), bullet.NewFactory(s.World)
	mine.Flight.Speed, mine.Flight.Gravity, mine.Flight.Blast = 0, 0, 2
	_, err := factory.Register("mine", mine)
	s.must(err)
	bullets, struck := bullet.NewManager(factory), 0
	for i := range 5 {
		_, err = bullets.Launch("mine", bullet.Shot{Position: v(2, float64(1+3*i))})
		s.must(err)
	}
	g.begin = func() {
		for range 5 {
			if near := s.Near(v(0, 0), 1, physics.AllLayers); len(near) != 2 {
				t.Errorf("near the crate are %v", near)
			}
		}
		bullets.AppendNear(nil, v(0, 0), 3, physics.AllLayers)[0].Handle().Detonate()
		_, err = bullets.Launch("mine", bullet.Shot{})
	}
	for range 30 {
		s.Step()
		for _, hit := range bullets.Update() {
			if hit.Effect == bullet.Struck && hit.Target.Box2D() == crate {
				struck++
			}
		}
		bullets.Reclaim(physics.RectAt(v(0, 0), v(50, 50)))
	}
	if struck != 1 || err == nil || bullets.Counts().Live != 4 {
		t.Errorf("struck %d times, with %v and %+v", struck, err, bullets.Counts())
	}
}

func TestBodiesBuiltHereKeepTheirRulesInAnAdoptedWorld(t *testing.T) {
	b2 := box2d.MakeB2World(box2d.B2Vec2{Y: -10})
	g := &game{b2: &b2}
	crate, s := g.add(physics.Dynamic, v(0, 0), v(1, 1)), g.adopt(t)
	s.body(physics.BodyDef{Position: v(0, 1.5), Shape: physics.Box(4, 0.2), Ignores: physics.FirstLayer})
	s.body(physics.BodyDef{Position: v(0, 5), HitBox: physics.Box(4, 0.2)})
	shelf, landings := s.body(physics.BodyDef{Position: v(0, 3), Shape: physics.Box(4, 0.2), OneWay: true}), 0
	crate.SetLinearVelocity(box2d.B2Vec2{Y: 10})
	for range 120 {
		s.Step()
		for _, c := range s.Contacts() {
			if c.A == shelf || c.B == shelf {
				landings++
			}
		}
	}
	if y := crate.GetPosition().Y; !near(y, 3.6, 0.03) || landings != 1 {
		t.Errorf("the crate is at %v after %d landings", y, landings)
	}
}

func TestWhatCannotBeAdoptedIsRefusedWithTheReason(t *testing.T) {
	copied, twice, stepping := *newGame().b2, newGame(), newGame()
	twice.adopt(t).knife()
	refused := func(reason string, b2 *box2d.B2World, iterations int) {
		t.Helper()
		if _, err := physics.Adopt(b2, iterations, 3); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("want an error about %q; got %v", reason, err)
		}
	}
	refused("no box2d world", nil, 8)
	refused("no box2d world", &box2d.B2World{}, 8)
	refused("a copy", &copied, 8)
	refused("already", twice.b2, 8)
	refused("already", newScene(t, physics.Swept).Box2D(), 8)
	refused("iterations", newGame().b2, 0)
	stepping.add(physics.Dynamic, v(0, 0.5), v(1, 1))
	stepping.begin = func() { refused("during its step", stepping.b2, 8) }
	stepping.step()
	if !slices.ContainsFunc(stepping.log, func(e event) bool { return e.call == "begin" }) {
		t.Error("the listener was not called")
	}
}

func TestShootingInAnAdoptedWorldMakesNoGarbageOfOurs(t *testing.T) {
	g := newGame()
	g.add(physics.Dynamic, v(3, 0.5), v(1, 1))
	g.log = make([]event, 0, 1000)
	s := g.adopt(t)
	knife, shot := s.knife(), physics.Launch{Position: v(0, 0.5), Velocity: v(30, 0)}
	s.firstHit(knife, shot, 10)
	hits := 0
	tally := garbage.Count(func() {
		for range 5 {
			err := knife.Launch(shot)
			for i := 0; err == nil && i < 10; i++ {
				s.Step()
				hits += len(s.Hits())
			}
		}
	})
	if tally.Ours != 0 || hits < 5 {
		t.Errorf("%d hits made %+v", hits, tally)
	}
}

func TestProjectilesAndSearchesMeetAFixtureWithHalfItsBitsSetIfTheGamesBodiesDo(t *testing.T) {
	for _, filter := range []box2d.B2ContactFilterInterface{nil, &box2d.B2ContactFilter{}} {
		for _, bits := range []box2d.B2Filter{{CategoryBits: 1}, {CategoryBits: 0x8004}, {CategoryBits: 2, GroupIndex: -1}, {MaskBits: 0xFFFF}} {
			g := newGame()
			g.b2.SetContactFilter(filter)
			wall, crate := g.add(physics.Static, v(5, 20), v(1, 20)), g.add(physics.Dynamic, v(0, 20), v(1, 1))
			wall.GetFixtureList().SetFilterData(bits)
			crate.GetFixtureList().SetFilterData(box2d.B2Filter{CategoryBits: 1, MaskBits: 0xFFFF})
			crate.SetLinearVelocity(box2d.B2Vec2{X: 20})
			s := g.adopt(t)
			s.run(30)
			stopped := crate.GetPosition().X < 5
			_, flying := s.firstHit(s.knife(), physics.Launch{Position: v(0, 25), Velocity: v(20, 0)}, 30)
			_, inBarrel := s.firstHit(s.knife(), physics.Launch{Position: v(7, 25), Barrel: v(4, 0)}, 1)
			if stopped != (filter == nil) || stopped != (flying > 0) || stopped != (inBarrel > 0) {
				t.Errorf("%+v with the filter %T: the crate stopped: %v; knives hit in ticks %d and %d", bits, filter, stopped, flying, inBarrel)
			}
			if near := s.Near(v(4, 25), 1, physics.AllLayers); stopped && (len(near) != 1 || near[0].Ignores != 0) {
				t.Errorf("%+v: a blast would find %+v", bits, near)
			}
		}
	}
}

func TestBitsThatAGameWithNoFilterSetsStillKeepProjectilesOff(t *testing.T) {
	g := newGame()
	g.b2.SetContactFilter(nil)
	g.add(physics.Static, v(2, 5), v(1, 1)).GetFixtureList().SetFilterData(box2d.B2Filter{CategoryBits: 2})
	g.add(physics.Static, v(4, 5), v(1, 1)).GetFixtureList().SetFilterData(box2d.B2Filter{CategoryBits: 1, MaskBits: 8})
	s := g.adopt(t)
	s.body(physics.BodyDef{Position: v(6, 5), Shape: physics.Box(1, 1), Ignores: physics.AllLayers})
	if hit, tick := s.firstHit(s.knife(), physics.Launch{Position: v(0, 5), Velocity: v(20, 0), Ignores: 2}, 30); tick != 0 {
		t.Errorf("got %+v", hit)
	}
}
