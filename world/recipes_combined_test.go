package world_test

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// sturdy returns an enemy that outlasts a test.
func sturdy(class world.Class, x float64) world.Thing {
	thing := standing(class, x)
	thing.Health = 1000
	return thing
}

// firedBy returns the launches of the weapon of a name.
func (g *game) firedBy(name string) []world.Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e world.Event) bool { return e.Kind != world.Fired || e.Weapon != name })
}

func (g *game) tap() *game { return g.hold(world.Fire, 1) }

func blackHole(r recipe) {
	g := r.start(plain(sturdy(world.Walker, 25), sturdy(world.Walker, 27), standing(world.Crate, 24), sturdy(world.Walker, 40)))
	g.tap().until(0, func() bool { return g.count(world.Blasted) > 0 })
	hole := g.last(world.Blasted).At
	for i := range 2 {
		r.want(g.thing(i).Position.Sub(hole).Len() < r.Blast+1, "walker %d was at %v, and the hole at %v", i, g.thing(i).Position, hole)
		r.want(g.thing(i).Health <= 1000-r.Damage, "walker %d has %v health", i, g.thing(i).Health)
	}
	r.want(g.thing(3).Health == 1000, "a walker beyond its reach was hurt")
}

func chainLightning(r recipe) {
	var row []world.Thing
	for i := range r.Chain + 2 {
		row = append(row, dummy(16+3*float64(i), 1, 100))
	}
	g := r.start(plain(row...)).tap()
	for i := range r.Chain + 1 {
		r.want(g.thing(i).Health == 100-r.Damage, "in the tick of the throw, dummy %d has %v health", i, g.thing(i).Health)
	}
	r.want(g.thing(r.Chain+1).Health == 100 && g.count(world.Arced) == r.Chain, "it made %d jumps", g.count(world.Arced))
}

func holyWater(r recipe) {
	g := r.start(plain()).tap()
	g.until(0, func() bool { return len(g.firedBy(r.Impact)) > 0 })
	splash := g.firedBy(r.Impact)[0].At
	flames := g.hold(0, inTicks(1.5)).flying()
	r.want(len(flames) >= 4, "%d flames are left", len(flames))
	for _, b := range flames {
		r.want(near(b.Position().Y, floor, 0.5) && near(b.Position().X, splash.X, 5), "a flame is at %v, and the flask broke at %v", b.Position(), splash)
	}

	// A walker that comes by later catches fire.
	g = r.start(plain(sturdy(world.Walker, splash.X+6))).tap()
	g.until(0, func() bool { return g.thing(0).Ablaze })
	r.want(g.last(world.Hit).Weapon == r.Impact, "the walker was lit by %+v", g.last(world.Hit))
}

func poisonDart(r recipe) {
	g := r.start(plain(dummy(16, 1, 100))).tap()
	g.until(0, func() bool { return g.thing(0).Ablaze })
	g.hold(0, inTicks(1))
	r.want(near(g.thing(0).Health, 100-r.Damage-r.Burn, 1e-9), "after a second it has %v health", g.thing(0).Health)
	g.hold(0, inTicks(r.Duration.Seconds()))
	whole := r.Damage + r.Burn*r.Duration.Seconds()
	r.want(near(g.Score().Damage, whole, 1e-9) && !g.thing(0).Ablaze, "it did %v damage, and not %v", g.Score().Damage, whole)
}

func frostShot(r recipe) {
	g := r.start(plain(sturdy(world.Walker, 26))).hold(0, 20)
	speed := func() float64 { return math.Abs(g.thing(0).Velocity.X) }
	usual := speed()
	g.tap().until(0, func() bool { return g.thing(0).Chilled })
	g.hold(0, 20)
	r.want(usual > 0 && near(speed(), usual*(1-r.Chill), 1e-6), "it walks at %v m/s, and did at %v", speed(), usual)
	g.hold(0, inTicks(r.Duration.Seconds()))
	r.want(near(speed(), usual, 1e-6) && !g.thing(0).Chilled, "afterwards it walks at %v m/s", speed())
}

func harpoon(r recipe) {
	const ticks = 60
	alone := r.start(plain(sturdy(world.Walker, 24))).hold(0, ticks+1)
	g := r.start(plain(sturdy(world.Walker, 24))).tap().hold(0, ticks)
	dragged := alone.thing(0).Position.X - g.thing(0).Position.X
	r.want(dragged > 3, "the walker was dragged %v m", dragged)
	r.want(g.Bullets().Counts().Caught == 1, "the harpoon did not come back")
}

func leafShield(r recipe) {
	behind := dummy(2, 1, 1000)
	g := r.start(plain(behind)).tap().hold(0, inTicks(r.Lifetime.Seconds())/2)
	r.want(len(g.flying()) == r.Count && r.Parry, "%d leaves circle", len(g.flying()))
	for _, b := range g.flying() {
		r.want(near(b.Position().Sub(g.Player().Position).Len(), r.Orbit, 0.01), "a leaf is at %v", b.Position())
	}
	g.hold(0, inTicks(r.Lifetime.Seconds()))
	for _, e := range g.firedBy(r.OnExpire) {
		r.want(e.Direction.X < -0.9, "a leaf left along %v, and not for the dummy behind", e.Direction)
	}
	r.want(len(g.firedBy(r.OnExpire)) == r.Count && g.Score().Hits >= r.Count/2, "the dummy was hit %d times", g.Score().Hits)
}

func triggerSpell(r recipe) {
	g := r.start(plain(dummy(16, 1, 100), dummy(19, 1, 100))).tap().hold(0, 40)
	cast, _ := g.Weapon(r.Impact)
	r.want(g.thing(0).Health == 100-r.Damage, "the first dummy has %v health, so the spell hit what set it off", g.thing(0).Health)
	r.want(g.thing(1).Health == 100-float64(cast.Count)*cast.Damage, "the dummy behind it has %v health", g.thing(1).Health)
}

func bananaBomb(r recipe) {
	g := r.start(plain()).tap().hold(0, inTicks(4))
	bananas := g.firedBy(r.Impact)
	for _, e := range bananas {
		r.want(e.Direction.Y > 0.5, "a banana left along %v", e.Direction)
	}
	r.want(len(bananas) == 5 && g.count(world.Blasted) == 1+len(bananas), "%d bananas made %d blasts", len(bananas), g.count(world.Blasted)-1)
}

func knifeTrail(r recipe) {
	const ticks = 30
	g := r.start(plain()).tap().hold(0, ticks-1)
	laid, _ := g.Weapon(r.Trail)
	trail := g.firedBy(r.Trail)
	r.want(len(trail) == ticks/inTicks(laid.Delay.Seconds()), "it left %d knives", len(trail))
	for i := 1; i < len(trail); i++ {
		gap := trail[i].At.Sub(trail[i-1].At)
		r.want(near(gap.X, r.Speed*laid.Delay.Seconds(), 1e-6) && trail[i].Direction == physics.Vec{X: 1}, "knife %d is %v from the last", i, gap)
	}
}
