// Package motion moves things along their routes, and steps physics.
package motion

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/sim"
)

// A System has no state.
type System struct {
	Sim      *sim.Sim
	Player   *player.Player
	Entities *entity.Set
	Camera   *camera.Camera
}

// FollowRoutes sends platforms and targets on their way.
func (s *System) FollowRoutes() {
	for _, e := range s.Entities.Lively {
		if e.Enabled() {
			e.ActedTicks++
			e.LostTicks += e.Status.Chill
		}
		if e.Carried {
			way := e.RoutePosition(s.Sim.Clock()).Sub(e.Position)
			s.Sim.Check(e.Body.SetVelocity(way.Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed)))
		}
	}
}

// Step moves every body, and brings the player and the entities up to date with them.
func (s *System) Step() {
	s.holdOn(s.Player.Legs())
	for _, e := range s.Entities.Lively {
		if e.Is().Walks {
			s.holdOn(&e.Legs)
		}
	}
	s.Sim.Space.SetStiff(!s.collapsing())
	s.Sim.Space.Step()
	s.Player.Settle(s.playerRoom())
	for _, e := range s.Entities.Active {
		if !e.Fixed {
			s.settle(e)
		}
		e.FollowBodies()
	}
}

// holdOn has a walker hold on to whatever carries it sideways along a route. One that was thrown at
// a corner would come down where that no longer is.
func (s *System) holdOn(legs *walk.Legs) {
	ground := legs.Ground()
	if ground == nil {
		return
	}
	if e := s.Entities.OwnerOf(ground); e != nil && e.Carried && e.Route.GoesSideways {
		legs.HoldOn()
	}
}

// collapsing reports whether so many loose things are on the move that no stack is worth the time
// that it takes to hold it steady.
func (s *System) collapsing() bool {
	const crowd, leastSpeed = 24, 1.0 // things; m/s
	moving := 0
	for _, e := range s.Entities.Active {
		if e.Is().Loose && e.Velocity.Dot(e.Velocity) > leastSpeed*leastSpeed {
			moving++
		}
	}
	return moving > crowd
}

// playerRoom returns the sides that the player cannot pass.
func (s *System) playerRoom() (left, right float64) {
	if area, locked := s.Entities.Board.Arena(); locked {
		return area.Min.X, area.Max.X
	}
	if s.Sim.Endless {
		return 0, s.Camera.View().Max.X
	}
	return 0, s.Sim.Level.Size.X
}

// settle corrects where the step has left an entity's body.
func (s *System) settle(e *entity.Entity) {
	if e.Is().Walks {
		s.Sim.Check(e.Legs.Settle())
	}
	// The enemies of a wave stay in its arena, or it could never be cleared.
	if area, locked := s.Entities.Board.Arena(); locked && e.Group == s.Entities.Board.Locker() && e.HasMass() {
		s.Sim.Confine(e.Body, area.Min.X+e.Size.X/2, area.Max.X-e.Size.X/2)
	}
	if e.Is().Loose {
		s.keepOutOfGround(e)
	}
}

// keepOutOfGround puts a loose thing back where it was, if the step has forced its middle through
// ground. box2d gives way when a heavy body presses on a light one.
func (s *System) keepOutOfGround(e *entity.Entity) {
	if e.Body.Position() == e.Position && e.Body.Angle() == e.Angle {
		return
	}
	var middle physics.Vec
	if o := e.Outline; o != nil && !o.Box && !o.Round {
		for _, corner := range o.Parts[0] {
			middle = middle.Add(corner.Scale(1 / float64(len(o.Parts[0]))))
		}
	}
	from := e.Position.Add(middle.Rotate(e.Angle))
	to := e.Body.Position().Add(middle.Rotate(e.Body.Angle()))
	if from == to {
		return
	}
	if wall, met := s.Sim.Space.Obstacle(from, to, def.GroundLayer); met && wall.Body.Velocity() == (physics.Vec{}) && touchesGround(e.Body) {
		s.Sim.Check(e.Body.Place(e.Position, e.Angle))
		s.Sim.Check(e.Body.SetVelocity(physics.Vec{}))
	}
}

func touchesGround(body *physics.Body) bool {
	for other := range body.Touches {
		if other.Terrain() {
			return true
		}
	}
	return false
}
