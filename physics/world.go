package physics

import (
	"fmt"
	"maps"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/snapshot"
)

// An Engine is a way of moving projectiles. While none flies, both move every body
// alike to the last bit. Among bodies that move alike, both give a projectile the same hit.
type Engine string

const (
	// Swept is the default. It moves projectiles in a pass of its own that asks box2d's
	// geometry about nearby targets only. It is fast and allocates nothing.
	Swept Engine = "swept"
	// Pooled leaves projectiles to box2d's own step. It is the plain reference.
	Pooled Engine = "pooled"
)

// iterations are how often the solver goes over speeds and over positions in a step.
type iterations struct{ velocity, position int }

var (
	usualIterations = iterations{8, 3}
	stiffIterations = iterations{40, 8}
)

// A WorldDef describes a world. The zero value is weightless and uses [Swept].
type WorldDef struct {
	Gravity Vec // m/s²
	Engine  Engine
}

// A World holds bodies and moves them a tick at a time.
type World struct {
	state
	b2         *box2d.B2World
	game       *game    // It is nil unless b2 was adopted.
	swept      *sweeper // It is nil when box2d's step moves the projectiles.
	shelf      shelf
	flying     projectileSet
	search     search
	pairing    pairing
	loneBodies box2d.B2Island
	roster     roster
	movers     []mover
	hasGlobals bool // See withGlobals.

	// Only the order of serial numbers matters, so their count is never put back.
	serials   int
	reordered snapshot.Journal // It has the serials that [Projectile.MakeNewest] has changed.

	projectiles          int // This many are built and not destroyed.
	destroyedProjectiles int
	model                *model        // It is that of the projectile built last.
	launched             []*Projectile // These were launched since the last step.
	stuck                []*Projectile
	ledges               []*Projectile // These of them may be stood on. Every ray looks at each.
	hits                 []Hit
	rawHits              []rawHit
	hitKeys              []hitKey
	leapHits             []Hit
	contacts             []Contact
	bodies               map[*box2d.B2Body]*Body // It has ours, and those that users made, up to the newest that something has met.

	beforeStep  []func()
	savers      []func(*Snapshot)
	saversAdded int
}

// state is the plain data of a world.
type state struct {
	iterations iterations
	steps      int
	numbers    int // This many bodies have been built.
	proxies    int // Bodies would have this many leaves in box2d's tree if all were active.
}

// NewWorld returns an empty world.
func NewWorld(def WorldDef) (*World, error) {
	if err := checkVec("gravity", def.Gravity, maxQuantity); err != nil {
		return nil, err
	}
	b2 := box2d.MakeB2World(box2d.B2Vec2(def.Gravity)) // bodies point back at it, so it is never copied again
	w := &World{b2: &b2, state: state{iterations: usualIterations}, bodies: map[*box2d.B2Body]*Body{}}
	switch def.Engine {
	case Swept, "":
		w.swept = newSweeper(w)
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
	if w.game != nil && w.game.stepping {
		panic("physics: a world cannot be stepped from inside its own step; do it after Step has returned")
	}
	for _, f := range w.beforeStep {
		f()
	}
	w.steps++
	w.hits = w.hits[:0]
	w.contacts = w.contacts[:0]
	w.checkBarrels()
	w.listMovers()
	if w.game == nil { // An adopted world keeps box2d's own order of contacts.
		w.moveProxiesAhead()
		w.pairMovedProxies()
	}
	if w.swept != nil {
		w.swept.step()
	} else {
		w.stepSolver()
		w.flying.catchUp()
	}
	w.hits = w.finishHits(w.hits, 0)
	w.carryStuck()
}

// BeforeStep has f called at the start of every step from now on, after any given earlier.
// The last step's [World.Hits] can still be read then, and any body may be changed.
func (w *World) BeforeStep(f func()) { w.beforeStep = append(w.beforeStep, f) }

// SetStiff makes the solver work harder in each step, so that tall stacks stand and light
// bodies bear heavy ones, or as usual again.
func (w *World) SetStiff(stiff bool) {
	switch {
	case stiff:
		w.iterations = stiffIterations
	case w.game != nil:
		w.iterations = w.game.iterations
	default:
		w.iterations = usualIterations
	}
}

// Steps returns how many steps have been taken.
func (w *World) Steps() int { return w.steps }

// Gravity returns the acceleration of a falling body, in m/s².
func (w *World) Gravity() Vec { return gravityOf(w.b2) }

// Box2D returns the world underneath, for bodies and joints of your own.
// Projectiles and queries find those like any others, and a fixture with no
// filter is on the first layer and ignores nothing.
//
// Some things stay this package's: stepping, the origin, the contact filter and
// listener, and the bodies that it built, which are activated and destroyed only
// through their own methods. A projectile's body is only to be read. [Adopt] leaves a
// game its own filter and listener.
func (w *World) Box2D() *box2d.B2World { return w.b2 }

// BodyOf returns the one Body that stands for a box2d body of your own, so that
// you can tag it, hinge it or name it as a shooter. It returns nil for a
// projectile's body, and for one that is not in this world.
func (w *World) BodyOf(b2 *box2d.B2Body) *Body {
	body := w.bodies[b2]
	switch {
	case body != nil && body.serial != 0:
		return body
	case b2 != nil && projectileOf(b2) == nil && w.holds(b2):
		w.forgetDestroyed()
		w.numberGuestsUpTo(b2)
		return w.bodies[b2]
	case body != nil:
		w.number(body)
	}
	return body
}

// numberGuestsUpTo numbers a guest after all that are older. Numbers break ties, so they must not
// follow the order in which a search comes upon bodies. box2d lists the newest first.
func (w *World) numberGuestsUpTo(newest *box2d.B2Body) {
	oldest := newest
	for b := newest; b != nil && b != w.shelf.first; b = b.GetNext() {
		if body := w.bodies[b]; body != nil && body.guest && body.serial != 0 {
			break // All that are older have their numbers.
		}
		oldest = b
	}
	for b := oldest; ; b = newerThan(b) {
		switch body := w.bodies[b]; {
		case body == nil && projectileOf(b) == nil:
			w.adopt(b).guest = true
		case body != nil && body.serial == 0:
			w.number(body)
		}
		if b == newest {
			return
		}
	}
}

func (w *World) adopt(b2 *box2d.B2Body) *Body {
	body := &Body{world: w, b2: b2}
	w.bodies[b2] = body
	w.number(body)
	return body
}

func (w *World) number(body *Body) {
	w.serials++
	w.numbers++
	body.serial = w.serials
	body.number = w.numbers
}

// forgetDestroyed drops the bodies that users destroyed through box2d, or that a restore took
// away, once they are half of the map.
func (w *World) forgetDestroyed() {
	if len(w.bodies) > 2*(w.b2.GetBodyCount()-w.projectiles) {
		maps.DeleteFunc(w.bodies, func(b2 *box2d.B2Body, _ *Body) bool { return !w.holds(b2) })
	}
}
