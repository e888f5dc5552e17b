package enemy

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/sim"
)

const (
	mass         = 2.5  // kg
	acceleration = 30.0 // An enemy gets the velocity that it wants at this many m/s².
	maxFallSpeed = 22.0 // m/s
)

func body(p entity.Prefab) physics.BodyDef {
	b := sim.WalkerBody(p.Size, mass, def.EnemyLayer)
	b.HitBox = p.Shape()
	switch p.Kind.MoveMode {
	case def.Still:
		return p.TargetBody()
	case def.Flying:
		b.Shape = physics.Circle(p.Size.Y / 2)
		b.Density = mass / (math.Pi * p.Size.Y * p.Size.Y / 4)
	case def.Drifting:
		return physics.BodyDef{Motion: physics.Kinematic, HitBox: physics.Circle(p.Size.X / 2), Layer: def.EnemyLayer}
	case def.Gliding:
		return physics.BodyDef{Motion: physics.Kinematic, HitBox: p.Shape(), Layer: def.EnemyLayer}
	}
	return b
}

func move(e *entity.Entity, wants *ai.Intent) error {
	velocity := wants.Velocity.Scale(e.Status.Pace()).Add(e.Status.Drift())
	switch {
	case e.Is().Walks:
		return stride(&e.Legs, velocity.X, wants.Leap)
	case wants.Exact:
		return e.Body.SetVelocity(wants.Goal.Sub(e.Position).Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed))
	case e.Kind.MoveMode == def.Gliding:
		return e.Body.SetVelocity(velocity.Limit(physics.MaxSpeed))
	case e.Is().Flies:
		v := e.Body.Velocity()
		return e.Body.SetVelocity(v.Add(velocity.Sub(v).Limit(acceleration * physics.Tick)).Limit(physics.MaxSpeed))
	}
	return nil
}

func stride(legs *walk.Legs, run, leap float64) error {
	legs.Velocity.X = walk.Approach(legs.Velocity.X, run, acceleration*physics.Tick)
	if leap > 0 {
		legs.Leap(leap)
	} else if !legs.Grounded {
		legs.Velocity.Y = max(legs.Velocity.Y-def.Gravity*physics.Tick, -maxFallSpeed)
	}
	return legs.Move()
}
