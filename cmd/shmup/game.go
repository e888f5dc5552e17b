package main

import (
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/arsenal"
)

const (
	shipLayer physics.Layers = 1 << iota
	enemyLayer
	shipShots
	enemyShots
)

const (
	ours, theirs           = 0, 1       // the sides
	fast, slow             = 11.0, 4.5  // m/s
	shockSpeed, shockReach = 36.0, 30.0 // m/s, m
	grazeReach             = 1.0        // m
	grazesPerBomb          = 30
	bombDamage             = 20
	safeTicks              = 150 // after a shockwave
)

var field = physics.RectAt(physics.Vec{}, physics.Vec{X: 18, Y: 24})

// An input is all that the game hears in a tick.
type input struct {
	move              physics.Vec
	fire, creep, bomb bool
}

// An enemy is built once, and is in play while its body is active.
type enemy struct {
	*breed
	body       *physics.Body
	gun        weapon.Gun
	damage     float64
	side       float64 // multiplies its path's x
	born, hurt int     // ticks
}

// An effect is an animation that plays once.
type effect struct {
	sprite string
	at     physics.Vec
	scale  float64
	born   int
}

type game struct {
	space   *physics.World
	arms    *arsenal.Arsenal
	ship    *physics.Body
	gun     weapon.Gun
	enemies []enemy          // by their bodies' Tag
	near    []*bullet.Bullet // reused by each search
	grazed  []bullet.Handle  // for each pooled body, the last flight that scored

	effects [512]effect // a new one takes the place of the oldest
	shown   int

	shockFrom physics.Vec
	shock     float64 // its radius; from shockReach on, it is over

	tick, safeUntil, score, lives int
	charge                        int // grazes in hand, which pay for bombs
	won                           bool
}

// newGame builds every body that play will need.
func newGame() *game {
	g := &game{space: must(physics.NewWorld(physics.WorldDef{})), lives: 3, charge: 2 * grazesPerBomb, shock: shockReach}
	g.ship = must(g.space.NewBody(physics.BodyDef{Motion: physics.Kinematic, Position: physics.Vec{Y: -8}, HitBox: physics.Circle(0.12), Layer: shipLayer}))
	def := arsenal.Def{Weapons: slices.Clone(shipWeapons), Guns: map[string]int{}, Sides: []bullet.Shot{
		ours:   {Layer: shipShots, Ignores: shipLayer, TopDown: true},
		theirs: {Layer: enemyShots, Ignores: enemyLayer, Seeks: shipLayer, TopDown: true},
	}}
	for _, b := range breeds {
		def.Guns[b.pattern] = b.most
		def.Weapons = append(def.Weapons, weapon.Weapon{
			Name: b.pattern, Pattern: weapon.Pattern{Name: b.pattern, Text: string(must(files.ReadFile("patterns/" + b.pattern + ".xml")))},
			Kind: "ball", Size: 0.3, Sprite: b.shot, Delay: b.delay, Lifetime: 8 * time.Second,
		})
		for range b.most {
			body := must(g.space.NewBody(physics.BodyDef{Motion: physics.Kinematic, HitBox: physics.Circle(b.radius), Layer: enemyLayer}))
			body.Tag = len(g.enemies)
			body.SetActive(false)
			g.enemies = append(g.enemies, enemy{breed: b, body: body})
		}
	}
	g.arms = must(arsenal.New(g.space, def))
	built := g.arms.Bullets().Counts().Built
	g.near = make([]*bullet.Bullet, 0, built)
	g.grazed = make([]bullet.Handle, built)
	return g
}

func (g *game) over() bool { return g.won || g.lives == 0 }

func (g *game) step(in input) {
	g.tick++
	g.flyShip(in)
	g.flyEnemies()
	hits := must(g.arms.Step())
	g.followTimeline() // before the hits, so that no enemy is reused before its pattern has stopped
	g.takeHits(hits)
	g.graze()
	g.spreadShockwave()
	g.arms.Bullets().Reclaim(field)
}

// moveTo gives a body the velocity that brings it to a place in the next step.
func moveTo(body *physics.Body, to physics.Vec) {
	check(body.SetVelocity(to.Sub(body.Position()).Scale(physics.TicksPerSecond)))
}

func (g *game) flyShip(in input) {
	if g.lives == 0 {
		return
	}
	at, speed, arm, room := g.ship.Position(), fast, "wide", field.Grow(-0.7)
	if in.creep {
		speed = slow
		arm = "narrow"
	}
	to := at.Add(in.move.Unit().Scale(speed * physics.Tick))
	moveTo(g.ship, physics.Vec{X: min(max(to.X, room.Min.X), room.Max.X), Y: min(max(to.Y, room.Min.Y), room.Max.Y)})
	g.gun.Weapon = g.arms.Weapon(arm)
	if in.fire {
		g.gun.Request()
	}
	g.arms.Update(&g.gun, weapon.Shooter{Centre: at, Radius: 0.6, Aim: physics.Vec{Y: 1}}, ours, g.ship)
	if in.bomb && g.charge >= grazesPerBomb && !g.won && g.shock >= shockReach {
		g.charge -= grazesPerBomb
		g.setOffShockwave(at)
		for _, n := range g.space.Near(field.Centre(), field.Max.Len(), enemyLayer) {
			g.wound(&g.enemies[n.Body.Tag], bombDamage)
		}
	}
}

func (e *enemy) place(tick int) physics.Vec {
	at := e.path(float64(tick-e.born) * physics.Tick)
	return physics.Vec{X: at.X * e.side, Y: at.Y}
}

func (g *game) flyEnemies() {
	for i := range g.enemies {
		e, at := &g.enemies[i], g.enemies[i].body.Position()
		if !e.body.Active() || !field.Grow(4).Contains(at) {
			e.body.SetActive(false)
			continue
		}
		moveTo(e.body, e.place(g.tick))
		if at.Y > 0 && at.Y < field.Max.Y-1.5 && !g.over() { // it never fires unseen, nor from behind
			e.gun.Request()
		}
		g.arms.Update(&e.gun, weapon.Shooter{Centre: at, Aim: physics.Vec{Y: -1}}, theirs, e.body)
	}
}

func (g *game) followTimeline() {
	for _, wave := range timeline {
		if since := g.tick - wave.second*physics.TicksPerSecond; since >= 0 && since%wave.gap == 0 && since/wave.gap < wave.count {
			g.spawn(wave.breed, wave.side, g.tick)
		}
	}
}

// spawn puts a parked enemy in play.
func (g *game) spawn(b *breed, side float64, born int) {
	parked := slices.IndexFunc(g.enemies, func(e enemy) bool { return e.breed == b && !e.body.Active() })
	if parked < 0 {
		panic("the timeline has too many of the " + b.sprite + " in play at once; raise its breed's most")
	}
	e := &g.enemies[parked]
	*e = enemy{breed: b, body: e.body, gun: weapon.Gun{Weapon: g.arms.Weapon(b.pattern)}, side: side, born: born}
	check(e.body.Place(e.place(g.tick), 0))
	e.body.SetActive(true)
}

func (g *game) takeHits(hits []bullet.Hit) {
	for _, hit := range hits {
		switch {
		case hit.Effect != bullet.Struck:
		case hit.Target == g.ship:
			g.crash()
		case field.Contains(hit.Point): // an enemy is safe until it is seen
			g.show("spark", hit.Point, 1)
			g.wound(&g.enemies[hit.Target.Tag], hit.Damage)
		}
	}
	if len(g.space.Near(g.ship.Position(), 0.01, enemyLayer)) > 0 { // rammed
		g.crash()
	}
}

func (g *game) wound(e *enemy, damage float64) {
	e.damage += damage
	e.hurt = g.tick
	if e.damage < e.health || !e.body.Active() {
		return
	}
	e.body.SetActive(false) // which also stops its pattern
	g.score += 50 * int(e.health)
	g.show("blast", e.body.Position(), e.radius*0.8)
	if e.boss {
		g.setOffShockwave(e.body.Position())
		g.won = e.next == nil && g.lives > 0
	}
	if e.next != nil {
		g.spawn(e.next, e.side, e.born)
	}
}

func (g *game) crash() {
	if g.tick < g.safeUntil || g.over() {
		return
	}
	g.lives--
	g.ship.SetActive(g.lives > 0)
	g.show("blast", g.ship.Position(), 1.5)
	g.setOffShockwave(g.ship.Position())
}

// graze rewards each bullet that passes close by, once.
func (g *game) graze() {
	g.near = g.arms.Bullets().AppendNear(g.near[:0], g.ship.Position(), grazeReach, enemyShots)
	for _, b := range g.near {
		if last := &g.grazed[b.Identity().Body]; *last != b.Handle() && !g.over() {
			*last = b.Handle()
			g.score += 100
			g.charge++
			g.show("catch", b.Position(), 0.6)
		}
	}
}

// setOffShockwave clears the air: after a bomb, a crash or a phase of the boss.
func (g *game) setOffShockwave(from physics.Vec) {
	g.shockFrom = from
	g.shock = 0
	g.safeUntil = g.tick + safeTicks
	g.arms.StopPatterns()
}

// spreadShockwave cancels the bullets that the wave has reached.
func (g *game) spreadShockwave() {
	g.shock += shockSpeed * physics.Tick
	if g.shock >= shockReach {
		return
	}
	g.near = g.arms.Bullets().AppendNear(g.near[:0], g.shockFrom, g.shock, enemyShots)
	for _, b := range g.near {
		b.Stop()
		g.score += 10
		g.show("twinkle", b.Position(), 1)
	}
}

func (g *game) show(sprite string, at physics.Vec, scale float64) {
	g.effects[g.shown%len(g.effects)] = effect{sprite, at, scale, g.tick}
	g.shown++
}
