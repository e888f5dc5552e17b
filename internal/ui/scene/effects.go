package scene

import (
	"cmp"
	"math"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// Hit-stops, in ticks.
const (
	killStop   = 2
	slashStop  = 3
	hurtStop   = 4
	strikeStop = 6
	bossStop   = 14
)

// leastFeltArea is in m². Smaller enemies come in crowds, whose deaths would stop and shake the game without end.
const leastFeltArea = 0.5

// Shakes, in pixels.
const (
	lightShake = 1.5
	firmShake  = 3.0
)

// Lives of particles, in ticks.
const (
	muzzleLife = 5
	sparkLife  = 10
	dustLife   = 18
	puffLife   = 22
	blastLife  = 26
	debrisLife = 36
)

// react starts the effects of an event, and returns its hit-stop.
func (fx *effects) react(e *world.Event, f *frame.Frame) (stop int) {
	const hardLanding = 7.0 // m/s
	switch e.Kind {
	case world.Fired:
		fx.markPayload(e, f)
		if !e.Hostile {
			*fx.flight(e.Body) = flight{at: e.At, way: e.Direction}
		}
		if !e.Hostile && f.Player.SinceFired == 0 {
			fx.thrown = f.Player.Aim
		}
		// There is no flash for a shell that bursts far from the hand.
		if p := f.Player; !e.Hostile && p.SinceFired == 0 && fx.muzzles.allows() {
			hand := p.Position.Add(p.Aim.Scale(p.Size.X))
			fx.add(particle{sprite: fx.canvas.Sprite("muzzle"), at: hand, velocity: p.Velocity, look: draw.Pointing(p.Aim.Angle()), life: muzzleLife})
		}
	case world.Hit:
		return fx.hit(e, f)
	case world.Burned:
		fx.smoulder(e, f)
	case world.Blasted:
		fx.showBlast(e)
	case world.Jumped:
		if e.Amount > 0 {
			fx.jumpOut(e, f)
		} else {
			fx.dust(e.At, 1.5)
		}
	case world.Dashed:
		fx.setOff(e)
	case world.Arrived:
		return fx.arrive(e)
	case world.Released:
		fx.release(f)
	case world.Landed:
		if e.Amount > hardLanding {
			fx.dust(e.At, e.Amount/5)
		}
	case world.Hurt:
		fx.makeRoom()
		fx.ring("spark", e.At, 5)
		fx.jar(firmShake)
		return hurtStop
	case world.Collected:
		fx.ring("twinkle", e.At, 5)
		if fx.cast.traitsOf(e.Class).Secret {
			fx.ring("twinkle", e.At, 16)
		}
	case world.Finished:
		fx.ring("twinkle", e.At, 14)
	case world.Appeared:
		fx.play("puff", e.At, puffLife)
	case world.Alarmed:
		if is := fx.cast.traitsOf(e.Class); is.Boss || !is.Enemy {
			fx.rattle(firmShake)
		}
	case world.Destroyed:
		return fx.destroy(e)
	case world.Restarted:
		fx.clear()
		fx.ring("twinkle", e.At, 8)
	case world.Toggled, world.Sprang, world.Severed, world.Exploded, world.Crashed:
		return fx.reactToMachine(e, f)
	default:
		fx.reactToKnife(e, f)
	}
	return 0
}

func (fx *effects) hit(e *world.Event, f *frame.Frame) (stop int) {
	if e.Hostile && e.Class != world.Player {
		if !fx.busy() { // A boss's bullets land by the hundred, so faintly.
			fx.add(particle{sprite: fx.canvas.Sprite("dust"), at: e.At, look: draw.Look{Tint: draw.Pink.Fade(0.3)}, life: sparkLife})
		}
		return 0
	}
	arm, _ := f.Weapon(e.Weapon)
	look, flown := fx.cast.artOf(e.Class), fx.flight(e.Body)
	if look.counts {
		fx.count(e.Amount, e.At)
	}
	switch {
	case !e.Hostile && fx.busy(): // What room is left is kept for deaths.
		return 0
	case !e.Hostile && flown.state == bullet.Returning:
		fx.slash(e.At, flown.way)
		if e.Amount > 0 {
			return slashStop
		}
		return 0
	case lodges(e, arm): // which has an event of its own
		return 0
	case !e.Hostile && !arm.Blasts && !flown.gathered && (e.Class == "" || e.Amount == 0 && !arm.Pierces):
		fx.clink(arm, e)
	}
	fx.play("spark", e.At, sparkLife)
	if look.chips {
		fx.debris(fx.debrisOf(e), e.At, physics.Vec{}, 1)
	}
	return 0
}

// lodges reports whether a hit is that of a bullet going into wood to stay.
func lodges(hit *world.Event, arm *frame.Weapon) bool {
	return hit.Material == physics.Wood && arm.Stick > 0
}

func (fx *effects) debrisOf(e *world.Event) string {
	if f := finishOf[e.Material]; f != nil {
		return f.debris
	}
	return cmp.Or(fx.cast.artOf(e.Class).debris, stone)
}

// count floats a number up from a hit. Hits that come together add up in one, which
// can still be read.
func (fx *effects) count(damage float64, at physics.Vec) {
	const above, near, together = 1.2, 2.0, 10 // metres; metres; ticks
	at.Y += above
	for _, p := range fx.particles.All {
		if p.number > 0 && p.age < together && p.at.Sub(at).Len() < near {
			p.number += damage
			return
		}
	}
	if damage > 0 {
		drift := physics.Vec{X: fx.between(-1, 1), Y: 4.5}
		fx.add(particle{number: damage, look: draw.Look{Tint: draw.Gold}, at: at, velocity: drift, gravity: 2, life: debrisLife})
	}
}

func (fx *effects) destroy(e *world.Event) (stop int) {
	size := e.Direction
	pieces := int(min(4+2*math.Abs(size.X*size.Y), 16))
	if fx.busy() {
		pieces = 2
	}
	switch is := fx.cast.traitsOf(e.Class); {
	case is.Boss:
		const blasts, apart = 12, 5 // ticks
		fx.makeRoom()
		for i := range blasts {
			fx.add(particle{sprite: fx.blast(), at: e.At.Add(fx.within(size.Scale(1.6))), age: -i * apart, life: blastLife})
		}
		fx.debris(fx.debrisOf(e), e.At, size, 2*pieces)
		fx.jar(mostShake)
		return bossStop
	case e.Class == world.Player:
		fx.ring("dust", e.At, 8)
		fx.jar(mostShake)
		return hurtStop
	case is.Enemy && size.X*size.Y < leastFeltArea:
		fx.debris(fx.debrisOf(e), e.At, size, pieces)
		fx.play("dust", e.At, dustLife)
		return 0
	case is.Enemy:
		stop = killStop
	}
	fx.debris(fx.debrisOf(e), e.At, size, pieces)
	fx.play("puff", e.At, puffLife)
	fx.rattle(lightShake)
	return stop
}

func (fx *effects) play(sprite string, at physics.Vec, life int) {
	fx.add(particle{sprite: fx.canvas.Sprite(sprite), at: at, life: life})
}

// dust rolls away from the feet on both sides, at a speed in m/s.
func (fx *effects) dust(feet physics.Vec, speed float64) {
	for _, side := range [2]float64{-1, 1} {
		fx.add(particle{
			sprite: fx.canvas.Sprite("dust"), look: draw.Look{Mirror: side < 0}, life: dustLife,
			at: feet.Add(physics.Vec{X: side / 4, Y: 0.2}), velocity: physics.Vec{X: side * speed, Y: 0.5},
		})
	}
}

func (fx *effects) ring(sprite string, at physics.Vec, count int) {
	speed, first := 2+float64(count)/3, fx.between(0, math.Pi)
	for i := range count {
		way := physics.Heading(first + 2*math.Pi*float64(i)/float64(count))
		fx.add(particle{sprite: fx.canvas.Sprite(sprite), at: at, velocity: way.Scale(speed), life: dustLife})
	}
}

// debris throws up pieces from all over a box.
func (fx *effects) debris(sprite string, centre, size physics.Vec, count int) {
	shapes := fx.canvas.Sprite(sprite)
	for range count {
		fx.add(particle{
			sprite: shapes[fx.rng.IntN(len(shapes)):][:1], fades: true, life: debrisLife, at: centre.Add(fx.within(size)),
			velocity: physics.Vec{X: fx.between(-6, 6), Y: fx.between(4, 11)}, gravity: fall, spin: fx.between(-0.3, 0.3),
		})
	}
}
