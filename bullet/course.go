package bullet

import (
	"cmp"
	"math"

	"kniferunner/internal/core/param"
	"kniferunner/physics"
)

const barelyMoving = 1e-9 // m/s; the direction of less is only rounding

// A course is what a bullet remembers of a path that is not left to gravity alone.
type course struct {
	sway     physics.Vec // the part of its velocity that makes the wave
	phase    float64     // radians along the wave, or round the orbit
	pace     float64     // m/s round the orbit
	reversed bool        // braking has stopped it, and now drives it back
}

// Sway returns the part of the bullet's velocity that makes its wave. Whoever gives it
// another line to follow must add this to the new velocity.
func (b *Bullet) Sway() physics.Vec { return b.sway }

// shaped reports whether a flight has a course to follow.
func (f *Flight) shaped() bool {
	return f.Accel != 0 || f.Drag != 0 || f.Turn != 0 || f.Wave != 0 || f.Orbit != 0
}

// setOut gives a bullet that has just been launched its velocity for the first tick.
func (b *Bullet) setOut() {
	if f := &b.maker.Flight; f.Orbit > 0 {
		b.phase = b.Angle()
		b.pace = b.Velocity().Len()
		b.circle()
	} else if f.Wave > 0 {
		b.swing()
	}
}

// followCourse sets a bullet's velocity for the next tick. All but the wave act on
// the line that the wave follows.
func (m *Manager) followCourse(b *Bullet) {
	f := &b.maker.Flight
	if f.Orbit > 0 {
		b.pace = min(max(f.dragged(b.pace)+f.Accel*physics.Tick, -physics.MaxSpeed), physics.MaxSpeed)
		b.circle()
		return
	}
	v := b.accelerated(b.Velocity().Sub(b.sway))
	if f.Turn != 0 {
		turn := b.upwards() * f.Turn * radiansPerDegree * physics.Tick
		v = v.Rotate(turn)
		b.place(b.Position(), math.Remainder(b.Angle()+turn, 2*math.Pi))
	}
	b.steer(v)
	if f.Homing > 0 {
		m.home(b)
	}
	if f.Wave > 0 {
		b.swing()
	}
}

// upwards is the sign of an angle that lifts the bullet's shot.
func (b *Bullet) upwards() float64 {
	if b.mirrored {
		return -1
	}
	return 1
}

func (f *Flight) dragged(speed float64) float64 { return speed * (1 - f.Drag*physics.Tick) }

// accelerated applies drag and acceleration along a velocity. The speed goes smoothly
// through zero, so a bullet that is braked comes back as a ball thrown upwards does.
func (b *Bullet) accelerated(v physics.Vec) physics.Vec {
	f := &b.maker.Flight
	gain := f.Accel * physics.Tick
	if b.reversed {
		gain = -gain
	}
	speed := f.dragged(v.Len()) + gain
	if gain < 0 && speed < barelyMoving {
		b.reversed = true
		speed = min(speed, -2*barelyMoving) // at a dead stop it would lose its way
	}
	return b.way(v).Scale(speed)
}

// way returns the direction of a velocity, or else the way that the bullet points.
func (b *Bullet) way(v physics.Vec) physics.Vec {
	if v.Len() < barelyMoving {
		return physics.Heading(b.Angle())
	}
	return v.Unit()
}

// swing adds the sideways velocity that takes a bullet to its next place on the wave.
func (b *Bullet) swing() {
	f, v := &b.maker.Flight, b.Velocity()
	before := math.Sin(b.phase)
	b.phase += 2 * math.Pi * v.Len() * physics.Tick / cmp.Or(f.Wavelength, param.UsualWavelength)
	rise := b.upwards() * f.Wave * (math.Sin(b.phase) - before) / physics.Tick
	if b.reversed {
		rise = -rise
	}
	spare := math.Sqrt(max(0, physics.MaxSpeed*physics.MaxSpeed-v.Dot(v)))
	b.sway = physics.Vec{X: -v.Y, Y: v.X}.Unit().Scale(rise).Limit(spare)
	b.steer(v.Add(b.sway))
}

// circle puts a bullet on its orbit, and sends it along the chord to its next place
// there. Once its shooter has gone it goes round the place where that last was.
func (b *Bullet) circle() {
	var drift physics.Vec
	if b.hasShooter() {
		b.origin = b.shooter.Position()
		drift = b.shooter.Velocity()
	} else {
		b.shooter = nil // whose body may come back as someone else
	}
	radius := b.maker.Flight.Orbit
	from := physics.Heading(b.phase).Scale(radius)
	b.phase += b.upwards() * b.pace * physics.Tick / radius
	chord := physics.Heading(b.phase).Scale(radius).Sub(from)
	b.place(b.origin.Add(from), chord.Angle())
	b.steer(chord.Scale(physics.TicksPerSecond).Add(drift))
}

func (b *Bullet) hasShooter() bool { return b.shooter != nil && b.shooter.Active() }
