package physics

import (
	"fmt"
	"sync"

	"github.com/ByteArena/box2d"
)

// An Engine is a way of moving projectiles. Both give the same hits.
type Engine string

const (
	// Swept is the default. It moves projectiles in a pass of its own that asks box2d's
	// geometry about nearby targets only. It is fast and allocates nothing.
	Swept Engine = "swept"
	// Pooled leaves projectiles to box2d's own step. It is the plain reference.
	Pooled Engine = "pooled"
)

const (
	velocityIterations = 8
	positionIterations = 3
)

// box2dGlobals guards the counters that box2d's distance and impact code keep in
// package variables, so that separate worlds can run in parallel.
var box2dGlobals sync.Mutex

// A WorldDef describes a world. The zero value is weightless and uses [Swept].
type WorldDef struct {
	Gravity Vec // m/s²
	Engine  Engine
}

// A World holds bodies and moves them a tick at a time.
type World struct {
	b2      *box2d.B2World
	swept   *sweeper // nil when box2d's step moves the projectiles
	shelf   shelf
	search  search
	serials int // bodies and projectiles built so far
	proxies int // leaves that box2d's tree would hold if everything were active

	projectiles int           // built and not destroyed
	model       *model        // of the projectile built last
	launched    []*Projectile // since the last step
	hits        []Hit
	contacts    []Contact
	guests      map[*box2d.B2Body]*Body // bodies made directly in box2d
}

// NewWorld returns an empty world.
func NewWorld(def WorldDef) (*World, error) {
	if err := checkVec("gravity", def.Gravity, maxQuantity); err != nil {
		return nil, err
	}
	b2 := box2d.MakeB2World(box2d.B2Vec2(def.Gravity)) // bodies point back at it, so it is never copied again
	w := &World{b2: &b2, guests: map[*box2d.B2Body]*Body{}}
	switch def.Engine {
	case Swept, "":
		w.swept = &sweeper{world: w}
	case Pooled:
	default:
		return nil, fmt.Errorf("physics: unknown engine %q; use %s or %s", def.Engine, Swept, Pooled)
	}
	w.b2.SetContactFilter(contactFilter{w}) // with none, box2d ignores layers
	w.b2.SetContactListener(contactListener{w})
	w.reserve()
	return w, nil
}

// Step advances the world by one [Tick].
func (w *World) Step() {
	box2dGlobals.Lock()
	defer box2dGlobals.Unlock()

	w.hits, w.contacts = w.hits[:0], w.contacts[:0]
	w.checkBarrels()
	if w.swept != nil {
		w.swept.step()
	} else {
		w.stepSolver()
	}
	w.finishHits()
}

// Gravity returns the acceleration of a falling body, in m/s².
func (w *World) Gravity() Vec { return Vec(w.b2.GetGravity()) }

// Box2D returns the world underneath, for bodies and joints of your own.
// Projectiles and queries find those like any others, and a fixture with no
// filter is on the first layer and ignores nothing.
//
// Three things stay this package's: stepping, the contact filter and listener,
// and the bodies that it built, which are activated and destroyed only through
// their own methods. A projectile's body must not be given a joint.
func (w *World) Box2D() *box2d.B2World { return w.b2 }

// bodyOf returns the Body for a box2d body, adopting one that a user made.
func (w *World) bodyOf(b2 *box2d.B2Body) *Body {
	if body, _ := ownerOf(b2); body != nil {
		return body
	}
	body := w.guests[b2]
	if body == nil {
		w.forgetDestroyedGuests()
		w.serials++
		body = &Body{world: w, b2: b2, serial: w.serials, guest: true, terrain: b2.GetType() == box2d.B2BodyType.B2_staticBody}
		w.guests[b2] = body
	}
	return body
}

// forgetDestroyedGuests runs only when it can free half of the map.
func (w *World) forgetDestroyedGuests() {
	if len(w.guests) <= 2*w.b2.GetBodyCount() {
		return
	}
	for b2 := range w.guests {
		if b2.GetFixtureList() == nil {
			delete(w.guests, b2)
		}
	}
}
