package physics

import (
	"errors"
	"fmt"

	"github.com/ByteArena/box2d"
)

// Adopt returns a World made of a game's own box2d world, in which projectiles hit the
// game's bodies, present and future. [Body.Box2D] tells which was hit.
//
// From now on, call [World.Step] in place of box2d's step. It takes that step, of one
// [Tick] with the given iterations, and then moves the projectiles as [Swept] does. The
// game's listeners and contact filter are called as before, may be replaced between steps,
// and never hear of a projectile. They may use and step other worlds. No user data is touched.
//
// Projectiles are in box2d's list of bodies, and its queries find those that fly. The game
// must leave them alone: [World.BodyOf] is nil for each. Nor may it shift the origin.
func Adopt(b2 *box2d.B2World, velocityIterations, positionIterations int) (*World, error) {
	if velocityIterations < 1 || positionIterations < 0 {
		return nil, fmt.Errorf("physics: the iterations are %d and %d; they must be at least 1 and 0", velocityIterations, positionIterations)
	}
	if err := checkAdoptable(b2); err != nil {
		return nil, err
	}
	own := iterations{velocityIterations, positionIterations}
	w := &World{b2: b2, state: state{iterations: own}, bodies: map[*box2d.B2Body]*Body{}}
	w.swept = newSweeper(w)
	w.game = &game{world: w, iterations: own, freeNode: box2d.B2_nullNode}
	w.reserve()
	return w, nil
}

func checkAdoptable(b2 *box2d.B2World) error {
	if b2 == nil || !wasMade(b2) {
		return errors.New("physics: there is no box2d world to adopt; make one with box2d.MakeB2World")
	}
	if b2.IsLocked() {
		return errors.New("physics: a box2d world cannot be adopted during its step")
	}
	_, taken := callbacksOf(b2).filter.(contactFilter)
	for b := b2.GetBodyList(); b != nil; b = b.GetNext() {
		if b.GetWorld() != b2 {
			return errors.New("physics: the box2d world is a copy; adopt the one in which its bodies were made")
		}
		taken = taken || projectileOf(b) != nil
	}
	if taken {
		return errors.New("physics: the box2d world belongs to a World already")
	}
	return checkVec("gravity", Vec(b2.GetGravity()), maxQuantity)
}

// callbacks are what box2d calls about contacts. Either may be nil.
type callbacks struct {
	filter   box2d.B2ContactFilterInterface
	listener box2d.B2ContactListenerInterface
}

// A game is the owner of an adopted world. During a step, and only then, it stands
// between box2d and the owner's callbacks, so that those stay the owner's to set.
type game struct {
	world      *World
	iterations iterations
	own        callbacks
	stepping   bool
	freeNode   int // the first of those kept for projectiles; see withOwnNodes
}

func (g *game) stepIn() {
	b2 := g.world.b2
	g.own = callbacksOf(b2)
	g.stepping = true
	b2.SetContactFilter(g)
	b2.SetContactListener(g)
}

func (g *game) stepOut() {
	g.stepping = false
	g.world.b2.SetContactFilter(g.own.filter)
	g.world.b2.SetContactListener(g.own.listener)
}

// ShouldCollide applies layers only where this package built a fixture: with no filter,
// the owner's own all collide, whatever their bits.
func (g *game) ShouldCollide(a, b *box2d.B2Fixture) bool {
	if (hasRole(a) || hasRole(b)) && !g.world.mayCollide(a, b) {
		return false
	}
	collide := true
	if g.own.filter != nil {
		g.world.withoutGlobals(func() { collide = g.own.filter.ShouldCollide(a, b) })
	}
	return collide
}

func (g *game) BeginContact(c box2d.B2ContactInterface) {
	if g.own.listener != nil {
		g.world.withoutGlobals(func() { g.own.listener.BeginContact(c) })
	}
	contactListener{g.world}.BeginContact(c)
}

func (g *game) EndContact(c box2d.B2ContactInterface) {
	if g.own.listener != nil {
		g.world.withoutGlobals(func() { g.own.listener.EndContact(c) })
	}
}

func (g *game) PreSolve(c box2d.B2ContactInterface, before box2d.B2Manifold) {
	if g.own.listener != nil {
		g.world.withoutGlobals(func() { g.own.listener.PreSolve(c, before) })
	}
	if c.IsEnabled() {
		contactListener{g.world}.PreSolve(c, before)
	}
}

func (g *game) PostSolve(c box2d.B2ContactInterface, impulse *box2d.B2ContactImpulse) {
	if g.own.listener != nil {
		g.world.withoutGlobals(func() { g.own.listener.PostSolve(c, impulse) })
	}
}
