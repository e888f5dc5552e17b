package track

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/limit"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/world"
)

// These are the tables' numbers. The bullets of each weapon have a table of their own.
const (
	statusTable = iota
	playerTable
	actorTable
	eventTable
	ropeTable
	ropePointTable
	weaponTable
	arsenalTable
	signalTable
	pieceTable

	firstBulletTable = 32
	maxTables        = firstBulletTable + 1<<16
)

// widthOf returns the number of columns in a table, which is 0 for one of a later release.
func widthOf(table int) int {
	if table >= firstBulletTable {
		return 6
	}
	return [firstBulletTable]int{
		statusTable: 38, playerTable: 23, actorTable: 23, eventTable: 12, ropeTable: 7,
		ropePointTable: 2, weaponTable: 7, arsenalTable: 1, signalTable: 1, pieceTable: 4,
	}[table]
}

const (
	pixel    = 1.0 / 16 // m
	farthest = 1e7      // m, which is beyond a day of an endless run
)

// Accuracy is the furthest that an actor is seen from where it was, along each axis, in metres.
const Accuracy = pixel / 4

// Steps of places are binary fractions of a pixel, so that what lies on one stays on it.
var (
	actorPlace  = column{step: pixel / 16, slack: 3, most: farthest}
	actorAngle  = column{step: 1.0 / 2048, slack: 4, most: 1e9}
	runSpeed    = column{step: 1.0 / 8, slack: 3, most: 1e4} // m/s; less than it takes to move the legs
	fallSpeed   = column{step: 1.0 / 2, slack: 3, most: 1e4}
	aimAngle    = column{step: math.Pi / 180, most: math.Pi}
	actorSize   = column{step: 1e-6, most: 3 * limit.Extent}
	ropePlace   = column{step: pixel / 8, slack: 3, most: farthest}
	bulletPlace = column{step: pixel / 8, slack: 6, most: farthest}
	flightAngle = column{step: 2 * math.Pi / 128, slack: 1, most: math.Pi}
	stuckAngle  = column{step: 2 * math.Pi / 1024, most: math.Pi}
	eventPlace  = column{step: pixel, most: farthest}
	direction   = column{step: 1.0 / 256, most: 3 * limit.Extent} // or the size of what was destroyed
	area        = column{step: pixel / 32, most: farthest}
	share       = column{step: 1.0 / 256, most: 1}
	amount      = column{step: 1e-4, most: 1e13}
	metres      = column{step: 1, most: farthest}
)

// status passes all that a frame has only one of, but for the player. In every row, the
// columns that change most often come first, which keeps masks short.
func (r *row) status(f *frame.Frame) {
	centre, before := f.View.Centre(), f.ViewBefore.Centre()
	r.path(&actorPlace, &centre, &before)
	size := physics.Vec{X: world.ViewWidth, Y: world.ViewHeight}
	f.View = physics.RectAt(centre, size)
	f.ViewBefore = physics.RectAt(before, size)

	s, c := &f.Score, &f.Counts
	s.Distance = math.Floor(s.Distance) // Only whole metres are shown.
	r.number(&metres, &s.Distance)
	for _, n := range [...]*int{
		&c.Live, &c.Fired, &c.Collision, &c.Offscreen, &c.Expired, &c.Recycled, &c.Caught, &c.Stuck, &c.Peak, &c.Refused, &c.Built, &c.Late,
		&s.Shots, &s.Hits, &s.OnTarget, &s.Kills, &s.Coins, &s.Deaths, &s.Secrets,
	} {
		r.count(n)
	}
	r.number(&amount, &s.Damage)
	r.number(&share, &f.Charge)
	r.number(&share, &f.Reloading)
	r.clock(&f.Tick)
	r.clock(&s.Ticks)
	r.name((*string)(&f.Outcome))
	r.name(&f.InHand)
	r.flags(&f.Locked, &f.Endless, &s.Spared, &f.Anchored, &f.Anchor.Enemy, &f.Anchor.Waiting)
	r.rect(&area, &f.Arena)
	r.path(&actorPlace, &f.Anchor.Position, &f.Anchor.Before)
	r.count(&c.Thinned)
	r.count(&s.InTheAir)
}

func (r *row) actor(a *world.Actor) {
	const mostPhases = 100
	r.path(&actorPlace, &a.Position, &a.Before.Position)
	r.between(&actorAngle, &a.Angle, &a.Before.Angle)

	// The velocity mostly follows from the path, so only the difference is kept.
	moved := a.Position.Sub(a.Before.Position).Scale(physics.TicksPerSecond)
	drift := a.Velocity.Sub(moved)
	r.number(&runSpeed, &drift.X)
	r.number(&fallSpeed, &drift.Y)
	a.Velocity = moved.Add(drift)

	r.aim(&a.Aim)
	facesLeft := a.Facing < 0
	states := statesOf(a)
	r.flags(&facesLeft, &a.Grounded, &a.Aiming, &a.Idle, &a.Windup, &a.Striking, &a.Stunned, &a.Invulnerable, &states.usual,
		&states.other[0], &states.other[1], &states.other[2], &states.other[3], &states.other[4], &states.other[5], &a.Harmful, &a.Guarded, &a.Shielded,
		&a.Dashing, &a.Rushing, &a.Hanging, &a.Marked, &a.Ablaze, &a.Chilled, &a.Pulled, &a.Dropped)
	a.Facing = 1
	if facesLeft {
		a.Facing = -1
	}
	r.clock(&a.SinceFired)
	r.clock(&a.SinceHurt)
	r.clock(&a.SinceDefended)
	r.number(&amount, &a.Health)
	r.whole(&a.Thing, -1, limit.Things)
	r.name((*string)(&a.Class))
	states.apply(a)
	r.name((*string)(&a.Material))
	r.vec(&actorSize, &a.Size)
	a.Size = physics.Vec{X: math.Abs(a.Size.X), Y: math.Abs(a.Size.Y)}
	r.number(&amount, &a.FullHealth)
	r.whole(&a.Phase, 0, mostPhases)
	r.name((*string)(&a.Stance))
	r.rect(&area, &a.Threat)
}

// twoWayStates are an actor's Reached, Reading, On, Open, Running and Burning. The one that is usual
// for its class shares a bit with those of the other classes, and any other has a bit of its own.
type twoWayStates struct {
	usual bool
	other [6]bool
}

// twoWayFields returns those fields of an actor, and which is usual for its class.
func twoWayFields(a *world.Actor) (fields [6]*bool, isUsual [6]bool) {
	is := a.Class.Traits()
	fields = [...]*bool{&a.Reached, &a.Reading, &a.On, &a.Open, &a.Running, &a.Burning}
	isUsual = [...]bool{is.Respawn, is.Readable, is.Signals, is.Door, a.Class == world.Pin, a.Class == world.Barrel}
	return fields, isUsual
}

func statesOf(a *world.Actor) (s twoWayStates) {
	fields, isUsual := twoWayFields(a)
	for i, field := range fields {
		s.usual = s.usual || *field && isUsual[i]
	}
	for i, field := range fields {
		s.other[i] = *field != (s.usual && isUsual[i])
	}
	return s
}

func (s twoWayStates) apply(a *world.Actor) {
	fields, isUsual := twoWayFields(a)
	for i, field := range fields {
		*field = s.other[i] != (s.usual && isUsual[i])
	}
}

// aim passes a direction, which stays exact along the axes.
func (r *row) aim(way *physics.Vec) {
	const fine = 1 << 16
	angle := way.Angle()
	r.number(&aimAngle, &angle)
	sin, cos := math.Sincos(angle)
	*way = physics.Vec{X: math.Round(cos*fine)/fine + 0, Y: math.Round(sin*fine)/fine + 0} // Adding 0 turns −0 into 0.
}

func (r *row) bullet(b *frame.Bullet) {
	step := b.Velocity.Scale(physics.Tick)
	r.moving(&bulletPlace, &b.Position.X, &step.X)
	r.moving(&bulletPlace, &b.Position.Y, &step.Y)
	b.Velocity = step.Scale(physics.TicksPerSecond)

	// Most bullets point the way that they fly. Their angle then follows from their path, and costs nothing.
	const unseen = 0.1 // radians, which is under a pixel at the tip of a knife
	stuck, returning, circling := b.State == bullet.Stuck, b.State == bullet.Returning, b.State == bullet.Circling
	heads := r.writing && !stuck && math.Abs(withinATurn(b.Angle-roughAngle(step))) < unseen-roughness
	r.flags(&b.Hostile, &stuck, &returning, &b.Ledge, &heads, &circling, &b.Gathered)
	switch {
	case stuck:
		b.State = bullet.Stuck
	case returning:
		b.State = bullet.Returning
	case circling:
		b.State = bullet.Circling
	default:
		b.State = bullet.Flying
	}
	switch {
	case heads && r.writing: // Its angle is near enough to the one that a reader gets.
		r.skip()
	case heads:
		r.skip()
		b.Angle = step.Angle()
	case stuck:
		r.angle(&stuckAngle, &b.Angle)
	default:
		r.angle(&flightAngle, &b.Angle)
	}

	age, body := int(b.Age), int(b.Body)
	if b.Hostile { // Effects follow only the player's bullets.
		body = 0
	}
	r.clock(&age)
	r.count(&body)
	b.Age = int32(age)
	b.Body = int32(body)
}

func (r *row) angle(c *column, angle *float64) {
	*angle = withinATurn(*angle)
	r.number(c, angle)
}

// withinATurn returns the same angle from −π to π. It is far quicker than [math.Remainder].
func withinATurn(angle float64) float64 { return angle - 2*math.Pi*math.Floor(angle/(2*math.Pi)+0.5) }

// roughness is the most, in radians, by which roughAngle is wrong.
const roughness = 1e-4

// roughAngle is a quicker [physics.Vec.Angle].
func roughAngle(v physics.Vec) float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	if x+y == 0 {
		return 0
	}
	// This is the tangent of the angle from the diagonal. The polynomial is fitted to its arctangent.
	t := (y - x) / (y + x)
	square := t * t
	angle := math.Pi/4 + t*(0.9992150+square*(-0.3211819+square*(0.1462766-square*0.0389929)))
	return math.Copysign(math.Pi/2-math.Copysign(math.Pi/2-angle, v.X), v.Y)
}

var eventNames = [...]string{
	world.Fired: "fired", world.Hit: "hit", world.Rebounded: "rebounded", world.Blasted: "blasted", world.Reclaimed: "reclaimed",
	world.Stuck: "stuck", world.Recalled: "recalled", world.Cut: "cut", world.Beamed: "beamed",
	world.Jumped: "jumped", world.Landed: "landed", world.Hurt: "hurt", world.Switched: "switched",
	world.Collected: "collected", world.Destroyed: "destroyed", world.Appeared: "appeared", world.Alarmed: "alarmed",
	world.Finished: "finished", world.Restarted: "restarted",
	world.Toggled: "toggled", world.Sprang: "sprang", world.Severed: "severed", world.Exploded: "exploded", world.Crashed: "crashed",
	world.Gathered: "gathered", world.Released: "released", world.Dashed: "dashed", world.Arrived: "arrived", world.Signalled: "signalled",
	world.Arced: "arced", world.Burned: "burned",
}

// leavesNoTrace reports whether an event is neither seen nor heard, and so is not kept.
func leavesNoTrace(e *world.Event) bool {
	return e.Kind == world.Reclaimed && e.Hostile || e.Kind == world.Signalled
}

// event reports false for a kind of event that only a later release knows.
func (r *row) event(e *world.Event) (known bool) {
	if e.Hostile {
		e.Body = 0
		if e.Kind == world.Fired || e.Kind == world.Hit { // These come by the thousand, and point nowhere.
			e.Direction = physics.Vec{}
		}
	}
	r.vec(&eventPlace, &e.At)
	kind := eventNames[e.Kind]
	r.name(&kind)
	r.vec(&direction, &e.Direction)
	r.name(&e.Weapon)
	r.name((*string)(&e.Material))
	r.name((*string)(&e.Class))
	r.number(&amount, &e.Amount)
	r.count(&e.Body)
	caught := e.Reason == bullet.Caught
	r.flags(&e.Hostile, &caught)
	e.Reason = 0
	if caught {
		e.Reason = bullet.Caught
	}
	r.name(&e.Socket)

	number := slices.Index(eventNames[:], kind)
	e.Kind = world.EventKind(max(number, 0))
	return number >= 0
}

// A rope is a strand by its ends. Its points are kept as their distances from the straight
// line between those, which are all zero while it is taut.
type rope struct {
	thing, points int
	tied          [2]bool
	now, before   [2]physics.Vec
}

func ropeOf(s *world.Strand) rope {
	last := len(s.Points) - 1
	return rope{s.Thing, len(s.Points), s.Tied, [2]physics.Vec{s.Points[0], s.Points[last]}, [2]physics.Vec{s.Before[0], s.Before[last]}}
}

// straight returns where a point of the rope would be if it were taut, now and a tick ago.
func (p *rope) straight(point int) (now, before physics.Vec) {
	along := float64(point) / float64(p.points-1)
	return p.now[0].Lerp(p.now[1], along), p.before[0].Lerp(p.before[1], along)
}

func (r *row) rope(p *rope) {
	const mostPoints = 1024
	r.path(&actorPlace, &p.now[0], &p.before[0])
	r.path(&actorPlace, &p.now[1], &p.before[1])
	r.whole(&p.thing, 0, limit.Things)
	r.whole(&p.points, 2, mostPoints)
	r.flags(&p.tied[0], &p.tied[1])
}

func (r *row) ropePoint(sag, sagBefore *physics.Vec) { r.path(&ropePlace, sag, sagBefore) }

func (r *row) weapon(w *frame.Weapon) {
	const longest = 1000 // m
	r.name(&w.Name)
	r.name(&w.Sprite)
	r.number(&actorSize, &w.Size)
	w.Size = min(max(w.Size, 0), longest)
	r.count(&w.Stick)
	r.flags(&w.Fragile, &w.Pierces, &w.Blasts, &w.Beams, &w.Burns, &w.Chills, &w.Chains, &w.Clings)
	r.number(&amount, &w.Pull)
	r.number(&amount, &w.Reach)
	w.Reach = min(max(w.Reach, 0), longest)
}

func (r *row) piece(p *frame.Piece) {
	r.number(&area, &p.Left)
	r.number(&area, &p.Right)
	r.number(&area, &p.Shift)
	r.name(&p.Zone)
}
