package siege

import (
	"math"

	"kniferunner/physics"
)

// A Class is a kind of thing. It is named for the game's own that it stands for.
type Class string

// The classes.
const (
	Block  Class = "breakable"
	Crate  Class = "crate"
	Walker Class = "walker"
	Flyer  Class = "flyer"
	Gunner Class = "gunner"
)

const (
	// The castle is ten towers with gaps between, each higher than the one before it.
	// They come to 1,000 blocks, and have a gunner on each column.
	castleX, castleY        = Width / 2, 6.0 // m
	towers, towerWidth      = 10, 4
	firstTower, towerRise   = 16, 2 // blocks
	crates, walkers, flyers = 100, 80, 80

	hillsX      = 10.0 // m; nothing stands nearer to the batteries
	edgeLength  = 0.5  // m of the ground's outline
	fullHealth  = 500.0
	absentTicks = 30  // before what was destroyed comes back
	leash       = 8.0 // m; what is thrown farther from home counts as destroyed
	paceTicks   = 120 // for which an enemy keeps to one direction
	enemySpeed  = 2.5 // m/s
)

// Ground returns how high the ground is: hills, and then the castle's plateau.
func Ground(x float64) float64 {
	x = min(x-castleX, 0)
	return castleY + 2*math.Sin(x/3) + 0.5*math.Sin(x)
}

func (s *Siege) layGround() error {
	const beyond = 5 // m past each side, where bullets still fly
	outline := []physics.Vec{{X: Width + beyond}, {X: -beyond}}
	for x := -float64(beyond); x <= Width+beyond; x += edgeLength {
		outline = append(outline, physics.Vec{X: x, Y: Ground(x)})
	}
	_, err := s.space.NewGround(physics.GroundDef{Polygons: [][]physics.Vec{outline}, Friction: 0.6, Layer: groundLayer})
	return err
}

// A Thing is a block, a crate or an enemy. Each is a metre across.
type Thing struct {
	Class Class
	Body  *physics.Body

	home   physics.Vec
	health float64
	back   int // the tick at which it returns, while it has no health
}

func (c Class) def() physics.BodyDef {
	box, ball := physics.Box(1, 1), physics.Circle(0.5)
	switch c {
	case Block:
		return physics.BodyDef{Shape: box, Friction: 0.6, Layer: propLayer}
	case Crate:
		return physics.BodyDef{Motion: physics.Dynamic, Shape: box, Density: 2, Friction: 0.6, Layer: propLayer}
	case Gunner:
		return physics.BodyDef{HitBox: box, Layer: enemyLayer}
	default:
		return physics.BodyDef{
			Motion: physics.Dynamic, Shape: ball, HitBox: box, Density: 3,
			Layer: enemyLayer, Ignores: enemyLayer, Upright: true, Weightless: c == Flyer,
		}
	}
}

func (s *Siege) populate() error {
	place := func(class Class, x, y float64) {
		s.Things = append(s.Things, Thing{Class: class, home: physics.Vec{X: x, Y: y}, health: fullHealth})
	}
	for column := range towers * towerWidth {
		tower := column / towerWidth
		x, height := castleX+float64(column+tower)+0.5, firstTower+tower*towerRise
		for row := range height {
			place(Block, x, castleY+float64(row)+0.5)
		}
		place(Gunner, x, castleY+float64(height)+0.5)
	}
	for i := range crates {
		const stack, apart = 4, 1.5 // crates; m
		x := hillsX + float64(i/stack)*apart
		place(Crate, x, Ground(x)+1+float64(i%stack)*1.1)
	}
	for range walkers {
		x := s.between(hillsX, castleX-1)
		place(Walker, x, Ground(x)+6) // over the crates
	}
	for range flyers {
		place(Flyer, s.between(castleX/2, Width-leash), s.between(Height*3/4, Height-1))
	}

	for i := range s.Things {
		if err := s.build(i); err != nil {
			return err
		}
	}
	return nil
}

func (s *Siege) build(i int) (err error) {
	t := &s.Things[i]
	def := t.Class.def()
	def.Position = t.home
	if t.Body, err = s.space.NewBody(def); err != nil {
		return err
	}
	t.Body.Tag = i
	switch t.Class {
	case Block, Crate:
		t.Body.Material = physics.Wood
	case Gunner:
		s.gunners = append(s.gunners, t.Body)
	}
	return nil
}

// act brings a destroyed thing back when its time has come, and moves an enemy to and fro.
func (t *Thing) act(tick int) error {
	switch {
	case t.health <= 0:
		return t.revive(tick)
	case t.Class == Block, t.Class == Gunner:
		return nil
	case t.Body.Position().Sub(t.home).Len() > leash:
		t.hurt(fullHealth, tick)
		return nil
	case t.Class == Crate:
		return nil
	}
	v := physics.Vec{X: enemySpeed}
	if (tick+t.Body.Tag)/paceTicks%2 == 0 {
		v.X = -enemySpeed
	}
	if t.Class == Walker {
		v.Y = t.Body.Velocity().Y
	}
	return t.Body.SetVelocity(v.Limit(physics.MaxSpeed))
}

func (t *Thing) hurt(damage float64, tick int) {
	t.health -= damage
	if t.health <= 0 {
		t.back = tick + absentTicks
		t.Body.SetActive(false)
	}
}

func (t *Thing) revive(tick int) error {
	if tick < t.back {
		return nil
	}
	t.health = fullHealth
	err := t.Body.Place(t.home, 0)
	t.Body.SetActive(true)
	return err
}
