// Package dash pulls the player to an anchor: one of their stuck knives, or an enemy that one has
// just hit. The player's body is only ever given a velocity, so whatever stops a run stops a dash.
package dash

import (
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/combat"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/sim"
)

// These make a dash forgiving. All are in ticks.
const (
	bufferTicks  = 18 // A press waits this long for an anchor, or for as long as it is held.
	windowTicks  = 12 // A jump this long after the end still flies on at the dash's speed.
	rammingTicks = 20 // Enemies' bodies do not hurt until this long after the end.
)

// These make timing faster than mashing.
const (
	// In mid-air, the next dash waits this long after one ends. Landing or striking an enemy ends the wait.
	restTicks = 60
	// It waits only this long after a jump out, unless the player is throwing rapidly.
	shortRestTicks = 30
)

// A System has the dash in progress.
type System struct {
	Sim      *sim.Sim
	Player   *player.Player
	Entities *entity.Set
	Camera   *camera.Camera
	Weapons  *firing.Set
	Combat   *combat.System

	state state
}

type phase uint8

const (
	idle    phase = iota
	dashing       // The player is on the way.
	hanging       // They hold on to a knife that is no ledge.
)

// state is plain data.
type state struct {
	phase  phase
	anchor anchorID

	speed    float64     // m/s
	velocity physics.Vec // A jump out flies on with this.
	length   float64     // The anchor was this many metres away.
	progress float64     // The player has come this share of that.
	grip     physics.Vec // A hanging player is this far from the knife.

	bufferTicks, windowTicks, restTicks int // These are left.
	patienceTicks                       int // A dash that has not arrived after this many more is given up.
	stalledTicks                        int // It has hardly moved for this long.
}

// Dashing reports whether the player is on the way to an anchor.
func (s *System) Dashing() bool { return s.state.phase == dashing }

// Hanging reports whether they hold on to one.
func (s *System) Hanging() bool { return s.state.phase == hanging }

// Forget ends any dash of a player who has been put somewhere else.
func (s *System) Forget() { s.state = state{} }

// Control obeys the buttons of a tick, before the player moves. Pressed has those that have just gone down.
func (s *System) Control(held, pressed def.Input) {
	d := &s.state
	if d.phase != idle && !s.Player.Legs().Towed() { // Something has thrown the player.
		s.Forget()
	}
	if !s.Sim.Playing() || !s.Player.Body().Active() {
		s.letGo(physics.Vec{})
		s.Forget()
		return
	}
	if pressed.Has(def.Jump) && (d.phase != idle || d.windowTicks > 0) {
		s.jumpOut()
	}
	s.countDown(held, pressed)
	if d.bufferTicks > 0 && s.ready() {
		s.begin()
	}
	switch d.phase {
	case dashing:
		s.tow()
	case hanging:
		s.hang(held)
	}
}

func (s *System) countDown(held, pressed def.Input) {
	d := &s.state
	d.windowTicks = max(d.windowTicks-1, 0)
	if d.windowTicks == 0 && d.phase != dashing {
		d.velocity = physics.Vec{}
	}
	d.restTicks = max(d.restTicks-1, 0)
	if s.Player.Grounded() {
		d.restTicks = 0
	}
	switch {
	case pressed.Has(def.Dash):
		d.bufferTicks = bufferTicks
	case !held.Has(def.Dash) && (d.restTicks == 0 || s.Dashing()): // A press outlasts the rest.
		d.bufferTicks = max(d.bufferTicks-1, 0)
	}
}

func (s *System) ready() bool { return !s.Dashing() && s.state.restTicks == 0 }

// begin sets off, if there is an anchor.
func (s *System) begin() {
	const (
		patience   = 2  // A dash may take this many times as long as it should.
		spareTicks = 10 // It may take this much longer still.
	)
	a, found := s.choose()
	if !found {
		return
	}
	from, speed := s.Player.Position(), a.weapon.Dash
	way := a.at.Sub(from)
	s.state = state{
		phase: dashing, anchor: a.id(), speed: speed, length: way.Len(), velocity: way.Unit().Scale(speed),
		patienceTicks: int(min(patience*way.Len()/speed*physics.TicksPerSecond, def.LongAgo)) + spareTicks,
	}
	s.tug(&a)
	event := def.Event{Kind: def.Dashed, At: from, Direction: way.Unit(), Amount: speed, Weapon: a.weapon.Name}
	if a.enemy != nil {
		event.Class = a.enemy.Class()
	}
	s.Sim.Report(event)
}

// tug pulls the anchor as a line that snaps taut would. So a light thing comes fast, and a heavy one stirs.
func (s *System) tug(a *anchor) {
	const leverage = 0.25 // The pull acts this share of the way out to the knife, or a crate would spin like a top.
	theirs, ours := a.body.Mass(), s.Player.Body().Mass()
	if theirs > 0 {
		impulse := s.state.velocity.Scale(-theirs * ours / (theirs + ours))
		s.Sim.Check(a.body.Push(impulse, a.body.Position().Lerp(a.at, leverage)))
	}
}

// tow sends the player on for a tick, and cuts what is in the way.
func (s *System) tow() {
	const cutRadius = 1.1 // m
	d := &s.state
	a, found := s.find(d.anchor)
	if !found {
		s.finish(d.velocity)
		return
	}
	from := s.Player.Position()
	goal, _ := s.goal(&a)
	way := goal.Add(a.velocity().Scale(physics.Tick)).Sub(from)
	v := s.alongWalls(way).Scale(physics.TicksPerSecond).Limit(d.speed)
	if way.Len() > d.speed*physics.Tick { // The last step is too short to give a direction.
		d.velocity = way.Unit().Scale(d.speed)
	}
	d.progress += v.Len() * physics.Tick / d.length
	d.restTicks = restTicks
	s.Player.Runner().Tow(v)
	s.Player.StartRamming(rammingTicks)
	s.Combat.Slash(from, from.Add(v.Scale(physics.Tick)), cutRadius, a.weapon.Gather)
}

// alongWalls returns the part of a way that does not go into what the player is touching. So a
// dash that clips a corner slides round it at full speed.
func (s *System) alongWalls(way physics.Vec) physics.Vec {
	for _, normal := range s.Player.Body().Touches {
		way = way.Sub(normal.Scale(min(way.Dot(normal), 0)))
	}
	return way
}

// hang keeps the player on the knife, until they drop or move off.
func (s *System) hang(held def.Input) {
	const slip = 1 // m
	a, found := s.find(s.state.anchor)
	if !found {
		s.letGo(physics.Vec{})
		return
	}
	legs, run := s.Player.Legs(), s.Player.Running()
	way := a.at.Add(s.state.grip).Sub(s.Player.Position())
	leaves := run != 0 && !legs.WallAhead(run) && s.state.windowTicks == 0
	if leaves || held.Has(def.Down) || legs.Grounded || way.Len() > slip {
		s.letGo(a.velocity())
		return
	}
	s.Player.Runner().Tow(way.Scale(physics.TicksPerSecond).Add(a.velocity()).Limit(physics.MaxSpeed))
}

func (s *System) jumpOut() {
	d := &s.state
	s.Player.Runner().JumpOut(s.flyingOn())
	s.Sim.Report(def.Event{Kind: def.Jumped, At: s.Player.Feet(), Direction: d.velocity.Unit(), Amount: d.velocity.Len()})
	if d.velocity != (physics.Vec{}) && !s.Player.ThrowingRapidly() {
		d.restTicks = max(d.restTicks-(restTicks-shortRestTicks), 0)
	}
	*d = state{bufferTicks: d.bufferTicks, restTicks: d.restTicks}
}

// flyingOn returns the velocity of a jump out. It is half of the dash's at first, and all of it from halfway.
func (s *System) flyingOn() physics.Vec {
	d := &s.state
	return d.velocity.Scale(min(0.5+d.progress, 1))
}

// finish ends a dash at a velocity, and opens the window for a jump out.
func (s *System) finish(v physics.Vec) {
	s.letGo(v)
	s.state.windowTicks = windowTicks
}

// letGo gives the player their legs back, if a dash or a knife has them.
func (s *System) letGo(v physics.Vec) {
	if s.state.phase != idle {
		s.Player.Runner().Launch(v)
	}
	s.state.phase = idle
	s.state.anchor = anchorID{}
}

// Hash adds the state to a sum.
func (s *System) Hash(h *hash.Sum) { h.Word(hash.Of(&s.state)) }

// Save adds the state to a snapshot.
func (s *System) Save(to *physics.Snapshot) { physics.Keep(to, &s.state) }
