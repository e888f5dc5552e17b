package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// The engine writes to the insides of box2d's tree and lists. Here they are checked after
// every one of some thousands of random deeds, ours and those of a game that calls box2d itself.
func TestBox2DsTreeAndListsStaySound(t *testing.T) {
	for seed := range uint64(12) {
		engine := physics.Swept
		if seed%4 == 3 {
			engine = physics.Pooled
		}
		y := &yard{scene: newScene(t, engine), rng: rand.New(rand.NewPCG(seed, 0)), stuck: map[*physics.Projectile]bool{}}
		y.SetCrowd([]int{1, 20, 1000}[seed%3])
		y.ground(rectangle(-30, -32, 30, -30))
		for deed := range 1200 {
			y.act()
			y.checkLists()
			y.checkTree()
			if deed%8 == 0 {
				y.checkQueries()
			}
			if t.Failed() {
				t.Fatalf("seed %d, deed %d", seed, deed)
			}
		}
		if len(y.stuck) == 0 || y.most <= 40 {
			t.Errorf("seed %d stuck %d and flew %d at once, which proves little", seed, len(y.stuck), y.most)
		}
	}
}

// A yard is a scene in which anything may happen.
type yard struct {
	scene
	rng         *rand.Rand
	projectiles []*physics.Projectile
	bodies      []*physics.Body
	stuck       map[*physics.Projectile]bool // at some time
	most        int

	keepsProjectiles bool                  // It neither builds nor destroys one.
	spare            []*physics.Projectile // These never fly.
}

func (y *yard) spot() physics.Vec { return v(y.rng.Float64()*16-8, y.rng.Float64()*8-4) }

func (y *yard) velocity() physics.Vec {
	return physics.Heading(float64(y.rng.IntN(4)) * math.Pi / 2).Scale([]float64{0, 3, 60}[y.rng.IntN(3)])
}

func (y *yard) act() {
	switch roll := y.rng.IntN(20); {
	case roll < 2 && !y.keepsProjectiles || len(y.projectiles) == 0:
		y.projectiles = append(y.projectiles, y.knife())
	case roll < 13:
		y.handleProjectile(y.rng.IntN(len(y.projectiles)))
	case roll < 14 || len(y.bodies) == 0:
		y.addBody()
	case roll < 17:
		y.handleBody(y.rng.IntN(len(y.bodies)))
	default:
		y.Step()
		for _, hit := range y.Hits() {
			if y.rng.IntN(4) == 0 && hit.Projectile.Stick(hit, 0) == nil {
				y.stuck[hit.Projectile] = true
			}
		}
	}
}

func (y *yard) handleProjectile(i int) {
	p, roll := y.projectiles[i], y.rng.IntN(20)
	if y.keepsProjectiles {
		roll = max(roll, 1)
	}
	switch roll {
	case 0:
		p.Destroy()
		y.projectiles = slices.Delete(y.projectiles, i, i+1)
	case 1, 2:
		p.Park()
	case 3:
		p.Release()
		y.must(p.SetVelocity(y.velocity()))
	case 4:
		y.must(p.Place(y.spot(), y.rng.Float64()))
	case 5, 6:
		y.must(p.Steer(y.velocity().Rotate(y.rng.Float64())))
	default:
		y.must(p.Launch(physics.Launch{Position: y.spot(), Velocity: y.velocity(), Gravity: float64(roll % 2), Steered: roll%3 == 0}))
	}
}

func (y *yard) addBody() {
	motion := physics.Motion(y.rng.IntN(3))
	if y.rng.IntN(2) == 0 {
		y.bodies = append(y.bodies, y.body(physics.BodyDef{Motion: motion, Position: y.spot(), Shape: physics.Box(1, 1)}))
		return
	}
	def, shape := box2d.MakeB2BodyDef(), box2d.NewB2PolygonShape()
	def.Type, def.Position = uint8(motion), box2d.B2Vec2(y.spot())
	shape.SetAsBox(0.5, 0.5)
	b2 := y.Box2D().CreateBody(&def)
	b2.CreateFixture(shape, 1)
	y.bodies = append(y.bodies, y.BodyOf(b2))
}

func (y *yard) handleBody(i int) {
	switch b := y.bodies[i]; y.rng.IntN(6) {
	case 0:
		b.Destroy()
		y.bodies = slices.Delete(y.bodies, i, i+1)
	case 1:
		b.SetActive(!b.Active())
	case 2:
		y.must(b.Place(y.spot(), 0))
	case 3:
		b.Box2D().SetTransform(box2d.B2Vec2(y.spot()), 0)
	default:
		y.must(b.SetVelocity(y.velocity()))
	}
}

func (y *yard) expect(ok bool, what string) {
	if !ok {
		y.t.Errorf("it is not true that %s", what)
	}
}

func (y *yard) checkLists() {
	b2 := y.Box2D()
	listed, edges := 0, 0
	var prev *box2d.B2Body
	for b := b2.M_bodyList; b != nil; prev, b = b, b.M_next {
		listed++
		y.expect(b.M_prev == prev, "each body points back at the one before")
		for edge := b.M_contactList; edge != nil; edge = edge.Next {
			edges++
			y.expect(b.IsActive() && edge.Other.IsActive(), "only active bodies have contacts")
		}
	}
	y.expect(listed == b2.GetBodyCount() && listed == 1+len(y.bodies)+len(y.projectiles)+len(y.spare), "every body is listed and counted")

	contacts := 0
	for c := b2.GetContactList(); c != nil; c = c.GetNext() {
		contacts++
	}
	y.expect(contacts == b2.GetContactCount() && edges == 2*contacts, "each contact is listed once, and by both of its bodies")
	y.expect(!b2.IsLocked() && b2.M_continuousPhysics && b2.GetAutoClearForces(), "box2d's switches are as they were")
}

func (y *yard) checkTree() {
	broad := &y.Box2D().M_contactManager.M_broadPhase
	tree, leaves := &broad.M_tree, 0
	var descend func(i, parent int)
	descend = func(i, parent int) {
		node := &tree.M_nodes[i]
		y.expect(node.Parent == parent, "each node points back at its parent")
		y.expect(parent == box2d.B2_nullNode || tree.M_nodes[parent].Aabb.Contains(node.Aabb), "a parent's box holds its child's")
		y.expect(node.Height >= 0 && node.IsLeaf() == (node.Height == 0), "leaves alone have no height, as box2d's rotations need")
		if node.IsLeaf() {
			leaves++
			proxy, ok := node.UserData.(*box2d.B2FixtureProxy)
			y.expect(ok && proxy.ProxyId == i && proxy.Fixture.M_body.IsActive(), "each leaf is the proxy of an active body")
			return
		}
		descend(node.Child1, i)
		descend(node.Child2, i)
	}
	descend(tree.M_root, box2d.B2_nullNode)

	proxies, free := 0, 0
	for b := y.Box2D().M_bodyList; b != nil; b = b.M_next {
		for f := b.M_fixtureList; f != nil; f = f.M_next {
			proxies += f.M_proxyCount
		}
	}
	for i := tree.M_freeList; i != box2d.B2_nullNode; i = tree.M_nodes[i].Next {
		free++
	}
	y.expect(leaves == proxies && proxies == broad.M_proxyCount, "every proxy is in the tree")
	y.expect(tree.M_nodeCount == 2*leaves-1 && tree.M_nodeCount+free == tree.M_nodeCapacity, "every node is in the tree or free")
	for _, i := range broad.M_moveBuffer[:broad.M_moveCount] {
		y.expect(i == box2d.E_nullProxy || tree.M_nodes[i].Height == 0, "only leaves wait to be paired")
	}
}

func (y *yard) proxyHolds(b2 *box2d.B2Body) bool {
	var box box2d.B2AABB
	fixture := b2.GetFixtureList()
	fixture.GetShape().ComputeAABB(&box, b2.GetTransform(), 0)
	return y.Box2D().M_contactManager.M_broadPhase.GetFatAABB(fixture.M_proxies[0].ProxyId).Contains(box)
}

func (y *yard) checkQueries() {
	flying, view := 0, physics.RectAt(y.spot(), v(10, 6))
	strays := slices.Collect(y.Strays(view))
	for _, p := range y.projectiles {
		b2, found := p.Box2D(), false
		at := b2.GetPosition()
		y.Box2D().QueryAABB(func(f *box2d.B2Fixture) bool {
			found = f.GetBody() == b2
			return !found
		}, box2d.B2AABB{LowerBound: at, UpperBound: at})
		y.expect(found == p.Flying() && b2.IsActive() == p.Flying(), "box2d's own query finds the projectiles that fly, and no others")
		y.expect(slices.Contains(strays, p) == (p.Flying() && !view.Contains(p.Position())), "the strays are those that fly outside the view")
		if p.Flying() {
			flying++
			y.expect(physics.Vec(at) == p.Position() && b2.GetWorldCenter() == at, "a projectile's body is at its position")
			y.expect(b2.GetAngle() == p.Angle(), "a projectile's body is at its angle")
			y.expect(physics.Vec(b2.GetWorldVector(box2d.B2Vec2{X: 1})).Sub(physics.Heading(p.Angle())).Len() < 1e-15, "and is turned by it")
			y.expect(y.proxyHolds(b2), "a projectile's proxy holds its shape")
			own := physics.Vec(b2.GetLinearVelocity())
			y.expect(own == p.Velocity() || own == physics.Vec{} && y.stuck[p], "and has its velocity, unless that is its host's")
		}
	}
	y.most = max(y.most, flying)

	for _, b := range y.bodies {
		found := slices.ContainsFunc(y.Near(b.Position(), 0.01, physics.AllLayers), func(n physics.Neighbour) bool { return n.Body == b })
		y.expect(found == b.Active(), "our search finds the active bodies, and no others")
	}
}
