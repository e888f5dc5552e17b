package bullet

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"kniferunner/internal/core/param"
	"kniferunner/physics"
)

const radiansPerDegree = math.Pi / 180

// A Shot says where a bullet starts and whose it is. Only Position and Aim are needed.
type Shot struct {
	Position physics.Vec
	Aim      physics.Vec // a direction of any length; to the right if zero
	Carry    physics.Vec // velocity added to the bullet's own, m/s
	Power    float64     // share of the flight's speed, damage and knockback, up to 1; 0 means 1

	// Unless they are zero, these stand in for the flight's own. Power is a share of them.
	Speed  float64 // m/s
	Damage float64

	// Weight is how many bullets' damage this one deals; 0 means 1. See [Thin].
	Weight float64

	// Exact launches the bullet along Aim with Carry as its whole velocity, whatever the
	// flight's Speed and Angle.
	Exact bool

	// Steered says that the bullet's body will be steered in most ticks; see [physics.Launch].
	Steered bool

	// TopDown makes the flight's Angle, Turn, Wave and Orbit anticlockwise for every
	// aim. Without it they are mirrored for an aim to the left, so as to be always upwards.
	TopDown bool

	// Barrel is the way from inside the shooter to Position. Whatever stands in it
	// is hit first, so that nothing can be fired through a thin wall.
	Barrel  physics.Vec
	Shooter *physics.Body // is never hit

	// Source is the target whose hit has set this shot off. The bullet neither touches nor seeks it,
	// though a blast reaches it.
	Source *physics.Body

	Layer   physics.Layers // the bullet's own
	Ignores physics.Layers // what it and its blast pass through
	Seeks   physics.Layers // what it homes in on; anything that it can hurt if zero
	Cuts    physics.Layers // those of the fragile bullets that it destroys
	Ledge   physics.Layers // on which a ray finds it once it is stuck, to be stood on

	Tag int // yours, given back with each hit
}

// complete checks a shot's numbers, and fills in those that it leaves to the flight.
func (s *Shot) complete(f *Flight) error {
	const outOfRange = "bullet: a shot's %s is %v; it must be from 0 to %v"
	switch {
	case !(s.Power >= 0 && s.Power <= 1):
		return fmt.Errorf(outOfRange, "power", s.Power, 1)
	case !(s.Speed >= 0 && s.Speed <= physics.MaxSpeed):
		return fmt.Errorf(outOfRange, "speed", s.Speed, physics.MaxSpeed)
	case !(s.Damage >= 0 && s.Damage <= param.MaxDamage):
		return fmt.Errorf(outOfRange, "damage", s.Damage, param.MaxDamage)
	case !(s.Weight >= 0 && s.Weight <= math.MaxFloat64):
		return fmt.Errorf(outOfRange, "weight", s.Weight, math.MaxFloat64)
	}
	s.Power = cmp.Or(s.Power, 1)
	s.Weight = cmp.Or(s.Weight, 1)
	s.Speed = cmp.Or(s.Speed, f.Speed)
	s.Damage = cmp.Or(s.Damage, f.Damage)
	return nil
}

// A Manager launches a factory's bullets and looks after those that fly. A
// factory has one manager.
type Manager struct {
	factory *Factory
	peak    int
	cutter  *cutter
	*reports

	restoreHook func(*physics.Snapshot) // It is bound once, so that a save makes no garbage.
}

// NewManager returns a manager for the factory's bullets. They are in every snapshot of their world.
func NewManager(f *Factory) *Manager {
	m := &Manager{factory: f, cutter: &f.cutter, reports: &f.reports}
	f.space.BeforeStep(m.catchUp)
	m.restoreHook = m.restore
	f.space.OnSave(m.save)
	return m
}

// Launch activates a bullet from the named pool. A full pool that may not grow or
// recycle gives [ErrFull], and so does one that thins this bullet out.
func (m *Manager) Launch(name string, shot Shot) (Handle, error) {
	p := m.factory.Pool(name)
	if p == nil {
		return Handle{}, fmt.Errorf("bullet: no manufacturer is registered as %q", name)
	}
	if m.factory.space.Box2D().IsLocked() {
		return Handle{}, errors.New("bullet: nothing can be launched from inside box2d's step; launch it after the step")
	}
	if err := shot.complete(&p.maker.Flight); err != nil {
		return Handle{}, err
	}
	launch := p.maker.Flight.launch(&shot)
	if err := launch.Check(); err != nil {
		return Handle{}, err
	}
	if p.whenFull == Recycle && p.full() {
		m.recycleOldest(p)
	}
	if p.whenFull == Thin && !p.Admit(&shot, 1) {
		return Handle{}, ErrFull
	}
	b, err := p.obtain()
	if err != nil {
		if errors.Is(err, ErrFull) {
			p.refused++
		}
		return Handle{}, err
	}

	if err := b.body.Launch(launch); err != nil {
		p.bullets.Free(b.handle)
		return Handle{}, err
	}
	m.factory.launches++
	b.flight = flight{
		serial:   m.factory.launches,
		handle:   b.handle,
		launched: m.factory.space.Steps(),
		freed:    never,
		layer:    cmp.Or(shot.Layer, physics.FirstLayer),
		free:     shot.Position.Sub(shot.Barrel),
		floats:   m.factory.space.Gravity().Y*launch.Gravity >= 0,
		origin:   shot.Position,
		lifetime: ticks(p.maker.Flight.Lifetime),
		power:    shot.Power,
		damage:   shot.Damage,
		weight:   shot.Weight,
		source:   shot.Source,
		maker:    p.maker,
		tag:      shot.Tag,
		shooter:  shot.Shooter,
		harms:    ^shot.Ignores,
		seeks:    shot.Seeks,
		cuts:     shot.Cuts,
		ledge:    shot.Ledge,
	}
	b.guidance = guidance{}
	if p.maker.Flight.Beam > 0 && p.maker.Flight.Orbit == 0 {
		b.ray = ray{beaming: true, legStart: shot.Position}
	}
	// The barrel shows which way the shooter faces, so a whole ring curls the same way.
	b.mirrored = !shot.TopDown && cmp.Or(shot.Barrel, shot.Aim).X < 0
	b.reviewAt(b.launched + b.lifetime)
	p.fired++
	switch p.whenFull {
	case Recycle:
		p.queue.push(b.Handle())
	case Thin:
		p.recent++
	}
	p.count(b, 1)
	if b.guided() {
		b.setOut()
	}
	m.peak = max(m.peak, m.live())
	return b.Handle(), nil
}

func (f *Flight) launch(shot *Shot) physics.Launch {
	aim := shot.Aim.Unit()
	if aim == (physics.Vec{}) {
		aim.X = 1
	}
	speed := shot.Speed * shot.Power
	if shot.Exact {
		speed = 0
	} else if f.Angle != 0 {
		turn := f.Angle * radiansPerDegree
		if aim.X < 0 && !shot.TopDown {
			turn = -turn // upwards is clockwise when facing left
		}
		aim = physics.Heading(aim.Angle() + turn)
	}
	l := physics.Launch{
		Position: shot.Position,
		Angle:    aim.Angle(),
		Velocity: aim.Scale(speed).Add(shot.Carry).Limit(physics.MaxSpeed),
		Gravity:  f.Gravity,
		Steered:  shot.Steered,
		Barrel:   shot.Barrel,
		Shooter:  shot.Shooter,
		Layer:    shot.Layer,
		Ignores:  shot.Ignores,
	}
	if f.Orbit > 0 {
		l.Velocity = aim.Scale(shot.Speed * shot.Power)
		l.Gravity = 0
		l.Barrel = physics.Vec{}
	} else if f.Beam > 0 {
		lengthen(&l, aim.Scale(f.Beam))
	}
	return l
}

// Update follows the physics step. It works out what each bullet hit, applies
// rebounds, sticking, cuts and knockback, and steers those that fly on.
//
// It may follow any number of steps, or none, and returns the hits of them all in order. Bullets
// fly just as if it had followed each, because a step first does this work for the one before
// if need be. Read the hits before the next step: their slice is reused.
func (m *Manager) Update() []Hit {
	if m.behind() {
		m.playStep()
	} else {
		m.dropReadHits()
		m.setOff()
	}
	m.hitsRead = true
	return m.hits
}

// playStep gives the bullets the consequences of the last step.
func (m *Manager) playStep() {
	m.factory.played = m.factory.space.Steps()
	m.dropReadHits()
	m.cutter.collect(m) // before a hit moves or turns anything
	m.collide()
	m.cutter.cut(m)
	m.bringBack()
	m.steerGathered()
	for _, p := range m.factory.pools {
		if p.guided == 0 {
			continue
		}
		for _, b := range p.bullets.All {
			m.guide(b)
		}
	}
	m.pull()
	m.setOff()
}

func (m *Manager) guide(b *Bullet) {
	if b.source != nil && !b.source.Active() { // Its body may come back as someone else.
		b.pool.count(b, -1)
		b.source = nil
		b.pool.count(b, 1)
	}
	if b.beaming && (b.state != Flying || m.hasFlown(b)) {
		m.reportBeam(b)
	}
	switch {
	case b.ended != 0 || !m.hasFlown(b):
	case b.state == Flying:
		m.fly(b)
	case b.state == Stuck:
		m.lieInWait(b)
	}
}

func (m *Manager) fly(b *Bullet) {
	f := &b.maker.Flight
	if b.bouncy() {
		m.keepFree(b)
	}
	if b.ended != 0 || b.state != Flying {
		return
	}
	if b.maker.fused() && m.due(b) {
		m.expire(b)
		return
	}
	if m.passingDue(b) {
		m.hits = append(m.hits, b.inFlight(Passed))
	}
	if b.turnedRound() {
		m.stopSparing(b)
	}
	if f.shaped() {
		m.followCourse(b)
	} else if f.Homing > 0 {
		m.home(b)
	}
	if b.maker.Steer != nil {
		b.maker.Steer(b)
	}
}

// passingDue reports whether one of a flight's ReportsEvery has ended in the last step.
func (m *Manager) passingDue(b *Bullet) bool {
	every := b.maker.ReportsEvery * physics.TicksPerSecond // In this unit a tick is exactly a second.
	flown := time.Duration(m.factory.space.Steps()-b.launched) * time.Second
	return every > 0 && flown%every < time.Second
}

// hasFlown reports whether a step has been taken since a bullet's launch. Until
// then, the hits on its body are those of its last flight.
func (m *Manager) hasFlown(b *Bullet) bool {
	return b.launched < m.factory.space.Steps()
}

// All yields every bullet that was live when the loop began and still is, so the
// loop may launch more:
//
//	for b := range bullets.All {
func (m *Manager) All(yield func(*Bullet) bool) {
	last := m.factory.launches
	for _, p := range m.factory.pools {
		for _, b := range p.bullets.All {
			if b.serial <= last && !yield(b) {
				return
			}
		}
	}
}

// Counts returns the figures of all pools together.
func (m *Manager) Counts() Counts {
	sum := Counts{Peak: m.peak}
	for _, p := range m.factory.pools {
		c := p.Counts()
		sum.Built += c.Built
		sum.Late += c.Late
		sum.Live += c.Live
		sum.Fired += c.Fired
		sum.Refused += c.Refused
		sum.Thinned += c.Thinned
		sum.Collision += c.Collision
		sum.Offscreen += c.Offscreen
		sum.Caught += c.Caught
		sum.Stuck += c.Stuck
		sum.Expired += c.Expired
		sum.Recycled += c.Recycled
	}
	return sum
}

func (m *Manager) live() (n int) {
	for _, p := range m.factory.pools {
		n += p.bullets.Live()
	}
	return n
}
