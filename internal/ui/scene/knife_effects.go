package scene

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// Lives of particles, in ticks.
const (
	chipLife  = 22
	dropLife  = 26
	trailLife = 14
	slashLife = 10
	catchLife = 12
)

// A flight is what was last seen of one of the player's bullets. By the time that its
// hit or its end is reported, the bullet itself has stopped or gone.
type flight struct {
	at, way  physics.Vec
	state    bullet.State
	gathered bool
}

func (fx *effects) flight(body int) *flight { return &fx.flights[body%len(fx.flights)] }

// followBullets notes each flight, and lays a trail behind those coming back.
func (fx *effects) followBullets(f *frame.Frame, counted *census) {
	fx.awaited = physics.Vec{}
	for i, count := range counted.of {
		if count.hostile < count.live {
			fx.follow(f.Weapons[i].Bullets, f)
		}
	}
}

func (fx *effects) follow(bullets []frame.Bullet, f *frame.Frame) {
	for i := range bullets {
		b := &bullets[i]
		if b.Hostile {
			continue
		}
		flown := fx.flight(int(b.Body))
		if b.State == bullet.Returning {
			fx.trail(flown.at, b.Position)
			fx.awaited = b.Position.Sub(f.Player.Position).Unit()
		}
		flown.at = b.Position
		flown.way = b.Velocity
		flown.state = b.State
		flown.gathered = b.Gathered
		if b.State == bullet.Stuck {
			flown.way = physics.Heading(b.Angle)
		}
	}
}

func (fx *effects) trail(from, to physics.Vec) {
	if fx.particles.Live() > mostParticles/2 { // A few knives' trails alone make the effects busy.
		return
	}
	fx.add(particle{at: from, streak: to.Sub(from), life: trailLife})
	fx.add(particle{sprite: fx.canvas.Sprite("mote"), at: from, velocity: fx.within(physics.Vec{X: 3, Y: 3}), life: 2 * trailLife})
}

// reactToKnife is the part of react that is about sticking, recalling and cutting.
func (fx *effects) reactToKnife(e *world.Event, f *frame.Frame) {
	if fx.busy() && e.Kind != world.Recalled {
		return
	}
	switch e.Kind {
	case world.Stuck:
		fx.spray(chipsOf(e.Material), e.At, e.Direction, 4)
	case world.Rebounded:
		fx.play("spark", e.At, sparkLife)
		if e.Material == physics.Metal && !e.Hostile {
			fx.sparks(e.At, e.Direction, draw.Gold)
		}
	case world.Recalled:
		flown := fx.flight(e.Body)
		flown.at = e.At
		flown.state = bullet.Returning
		fx.spray(timber, e.At, e.Direction, 7)
		fx.play("dust", e.At, dustLife)
		fx.rattle(1)
	case world.Cut:
		fx.spray("debris-glass", e.At, e.Direction, 1)
		fx.play("mote", e.At, sparkLife)
	case world.Reclaimed:
		switch flown := fx.flight(e.Body); {
		case e.Hostile:
		case e.Reason == bullet.Caught:
			fx.catch(flown, f.Player)
		case flown.state == bullet.Stuck: // it made way for another, or its host is gone
			arm, _ := f.Weapon(e.Weapon)
			fx.drop(arm, e.At, flown.way, flown.way.Scale(-2))
		}
	}
}

func (fx *effects) catch(f *flight, p world.Actor) {
	const arm = 0.5 // m
	from := f.at.Sub(p.Position).Unit()
	hand := p.Position.Add(from.Scale(arm))
	fx.trail(f.at, hand)
	fx.add(particle{sprite: fx.canvas.Sprite("catch"), at: hand, velocity: p.Velocity, life: catchLife})
	fx.sparks(hand, from.Scale(-1), draw.Ice)
	fx.rattle(lightShake)
}

// slash marks where a bullet on its way back has gone through something.
func (fx *effects) slash(at, way physics.Vec) {
	const depth = 0.5 // m from the surface to the middle of most things
	fx.add(particle{sprite: fx.canvas.Sprite("slash"), at: at.Add(way.Unit().Scale(depth)), look: draw.Pointing(way.Angle()), life: slashLife})
	fx.rattle(lightShake)
}

// clink has a blade jump off what it could not enter.
func (fx *effects) clink(arm *frame.Weapon, e *world.Event) {
	const back, up, gap = 3.0, 4.0, 0.4 // m/s; m/s; m
	way := fx.flight(e.Body).way.Unit()
	fx.drop(arm, e.At.Sub(way.Scale(gap)), way, e.Direction.Scale(back).Add(physics.Vec{X: fx.between(-1, 1), Y: up}))
}

// drop lets a dull picture of a blade tumble away. Its body is already back in the pool.
func (fx *effects) drop(arm *frame.Weapon, at, way, velocity physics.Vec) {
	blade, look := fx.canvas.BulletSprite(arm.Sprite)[:1], draw.Pointing(way.Angle())
	if blade[0].Dx() > blade[0].Dy() && !arm.Beams {
		look.Tint = draw.Steel
		look.Scale = arm.Size * draw.PixelsPerMetre / float64(blade[0].Dx())
		spin := math.Copysign(fx.between(0.25, 0.4), way.X)
		fx.add(particle{sprite: blade, at: at, velocity: velocity, gravity: fall, spin: spin, look: look, fades: true, life: dropLife})
	}
}

// spray throws pieces out in a fan.
func (fx *effects) spray(sprite string, at, way physics.Vec, count int) {
	const fan, up = 1.1, 2.0 // radians to each side; m/s
	shapes := fx.canvas.Sprite(sprite)
	for range count {
		velocity := way.Rotate(fx.between(-fan, fan)).Scale(fx.between(3, 8)).Add(physics.Vec{Y: up})
		fx.add(particle{
			sprite: shapes[fx.rng.IntN(len(shapes)):][:1], fades: true, life: chipLife,
			at: at, velocity: velocity, gravity: fall, spin: fx.between(-0.3, 0.3),
		})
	}
}

// sparks shoots bright lines out in a fan.
func (fx *effects) sparks(at, way physics.Vec, colour draw.Color) {
	const count, fan, length = 6, 1.3, 0.3 // radians to each side; m
	for i := range count {
		ray := way.Rotate(fan * (2*(float64(i)+fx.between(0, 1))/count - 1))
		fx.add(particle{
			at: at, streak: ray.Scale(length), velocity: ray.Scale(fx.between(6, 13)), gravity: fall,
			look: draw.Look{Tint: colour}, life: sparkLife,
		})
	}
}
