package physics

import (
	"sync"

	"github.com/ByteArena/box2d"
)

// box2dGlobals guards the counters that box2d's distance and impact code keep in package
// variables. It is held for that code alone, so that separate worlds run side by side.
var box2dGlobals sync.Mutex

// withGlobals runs f while no other world uses the counters.
func (w *World) withGlobals(f func()) {
	if !w.hasGlobals {
		w.lockGlobals()
		defer w.unlockGlobals()
	}
	f()
}

// withoutGlobals runs a game's own callback, which may step another world or wait for one.
// box2d never calls back from inside the code that counts, so the lock can be let go meanwhile.
func (w *World) withoutGlobals(f func()) {
	if w.hasGlobals {
		w.unlockGlobals()
		defer w.lockGlobals()
	}
	f()
}

func (w *World) lockGlobals() {
	box2dGlobals.Lock()
	w.hasGlobals = true
}

func (w *World) unlockGlobals() {
	w.hasGlobals = false
	box2dGlobals.Unlock()
}

// timeOfImpact must be called outside box2d's step, which may hold the lock.
func timeOfImpact(in *box2d.B2TOIInput) (out box2d.B2TOIOutput) {
	box2dGlobals.Lock()
	defer box2dGlobals.Unlock()
	box2d.B2TimeOfImpact(&out, in)
	return out
}

// fillContactTable makes a contact, because box2d fills a shared table when it makes its first.
var fillContactTable = sync.OnceFunc(func() {
	b2, def := box2d.MakeB2World(box2d.B2Vec2{}), box2d.MakeB2BodyDef()
	fixture := b2.CreateBody(&def).CreateFixture(newCircle(Vec{}, 1), 0)
	box2d.B2ContactFactory(fixture, 0, fixture, 0)
})
