package scene

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"

	"kniferunner/internal/core/pool"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

const (
	mostParticles = 600     // any more are left out
	mostFlights   = 1 << 13 // bodies; any more share, which can only misplace an effect
	fall          = 30      // m/s², of whatever is thrown up
	fadeTicks     = 8
	mostShake     = 5.0  // pixels
	shakeDecay    = 0.84 // share left after a tick
	strainDecay   = 0.99
)

// A particle is a sprite, a number or a streak that lasts a moment and touches nothing.
type particle struct {
	sprite  draw.Sprite // played once over its life
	number  float64
	streak  physics.Vec // metres to its other end; with no tint, it is part of a trail
	look    draw.Look
	fades   bool
	isBlast bool

	at, before physics.Vec
	velocity   physics.Vec // m/s
	gravity    float64     // m/s²
	spin       float64     // radians a tick
	age, life  int         // ticks; it waits unseen while its age is below 0
}

// effects holds the particles and the shake. Its random numbers are not the game's.
type effects struct {
	canvas    *draw.Canvas
	cast      *Cast
	particles *pool.Pool[*particle]
	rng       *rand.Rand
	shake     float64
	strain    float64 // It counts recent rattles, and weakens the next.
	jolt      image.Point
	thrown    physics.Vec // the aim of the player's last throw

	hasReleased bool // The player has let gathered bullets fly.

	muzzles, blasts, hits, releases, catches flashGate

	blastsAlight, blastsBegun int // The second counts those of this tick.
	lastBlasts                [8]physics.Vec

	kills, trails marks // of the payloads in this tick

	flights [mostFlights]flight // by body
	awaited physics.Vec         // the way from the player to a bullet that is coming back, or zero
}

func newEffects(canvas *draw.Canvas) *effects {
	particles := pool.New(func() (*particle, error) { return new(particle), nil })
	_ = particles.Fill(mostParticles) // building a particle cannot fail
	return &effects{canvas: canvas, particles: particles, rng: rand.New(rand.NewPCG(1, 1))}
}

func (fx *effects) add(p particle) {
	if fx.particles.Live() == mostParticles {
		return
	}
	if slot, _, err := fx.particles.Obtain(); err == nil {
		p.before = p.at
		*slot = p
	}
}

func (fx *effects) clear() {
	for handle := range fx.particles.All {
		fx.particles.Free(handle)
	}
	fx.shake = 0
	fx.strain = 0
	fx.blastsAlight = 0
	fx.hits = flashGate{}
}

// makeRoom ends some particles if there are very many, so that an effect which matters is not left out.
func (fx *effects) makeRoom() {
	for handle := range fx.particles.All {
		if fx.particles.Live() > mostParticles/2 {
			fx.particles.Free(handle)
		}
	}
}

// busy reports whether there are so many particles that those of a storm are left out, which keeps room for the player's.
func (fx *effects) busy() bool { return fx.particles.Live() > mostParticles/3 }

func (fx *effects) advance() {
	for _, gate := range [...]*flashGate{&fx.muzzles, &fx.blasts, &fx.hits, &fx.releases, &fx.catches} {
		gate.advance()
	}
	fx.kills = marks{}
	fx.trails = marks{}
	fx.blastsAlight = 0
	fx.blastsBegun = 0
	for handle, p := range fx.particles.All {
		p.age++
		if p.isBlast && p.age < p.life {
			fx.blastsAlight++
		}
		if p.age >= p.life {
			fx.particles.Free(handle)
		} else if p.age > 0 {
			p.velocity.Y -= p.gravity * physics.Tick
			p.before = p.at
			p.at = p.at.Add(p.velocity.Scale(physics.Tick))
			p.look.Angle += p.spin
		}
	}
	fx.jolt = image.Pt(draw.Round(fx.between(-fx.shake, fx.shake)), draw.Round(fx.between(-fx.shake, fx.shake)))
	fx.shake *= shakeDecay
	fx.strain *= strainDecay
}

func (fx *effects) draw(cam draw.Camera, withNumbers bool) {
	for _, p := range fx.particles.All {
		if p.age < 0 || p.number > 0 && !withNumbers {
			continue
		}
		at, look, opacity := cam.Moving(p.before, p.at), p.look, float64(p.life-p.age)/fadeTicks
		if p.sprite == nil && p.number == 0 {
			fx.drawStreak(p, cam)
			continue
		}
		if p.sprite == nil {
			label := fx.canvas.Label().Ink(look.Tint.Fade(opacity)).Fixed(math.Round(p.number*10)/10, -1)
			label.Draw(at.X, at.Y, draw.Style{Align: draw.Centre, Outline: true})
			continue
		}
		if p.fades {
			look.Tint = cmp.Or(look.Tint, draw.Untinted).Fade(opacity)
		}
		fx.canvas.Draw(p.sprite[p.age*len(p.sprite)/p.life], at, look)
	}
}

// drawStreak draws a spark, or a piece of a trail, which narrows and cools as it ages.
func (fx *effects) drawStreak(p *particle, cam draw.Camera) {
	const widest = 5 // pixels
	along, pixel := p.streak, fx.canvas.Sprite("pixel")[0]
	if p.age == 0 {
		along = along.Scale(cam.Share) // as far as the bullet has come in this frame
	}
	at, look := cam.Moving(p.before.Add(along.Scale(0.5)), p.at.Add(along.Scale(0.5))), draw.Look{Angle: along.Angle(), Tint: p.look.Tint}
	size := image.Pt(draw.Pixels(physics.Vec{X: along.Len()}).X+1, 1)
	if look.Tint == 0 {
		size.Y = 1 + widest*(p.life-p.age-1)/p.life
		look.Tint = draw.Sky
		fx.canvas.Stretch(pixel, at, size, look)
		size.Y -= 2
		look.Tint = draw.Untinted
	}
	if size.Y > 0 {
		fx.canvas.Stretch(pixel, at, size, look)
	}
}

// rattle shakes the picture. That wears off if it comes often, so a long fight is not one long quake.
func (fx *effects) rattle(pixels float64) {
	const free, mostStrain = 3, 40 // So many rattles have their full force.
	fx.jar(pixels * free / max(fx.strain, free))
	fx.strain = min(fx.strain+1, mostStrain)
}

// jar shakes it in full, for what the player must not miss.
func (fx *effects) jar(pixels float64) { fx.shake = min(max(fx.shake, pixels), mostShake) }

func (fx *effects) between(low, high float64) float64 { return low + (high-low)*fx.rng.Float64() }

// within returns a random offset from the centre of a box of that size.
func (fx *effects) within(size physics.Vec) physics.Vec {
	return physics.Vec{X: fx.between(-size.X, size.X) / 2, Y: fx.between(-size.Y, size.Y) / 2}
}
