package solve

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const degrees = 180 / math.Pi // in a radian

// A target says where a point is now.
type target func() physics.Vec

// someTarget returns a point on a random thing in view that a throw could affect, or nil.
func (r *rollout) someTarget() target {
	var candidates []world.Actor
	var odds lottery
	for a := range r.world.Actors {
		if worth := r.worthOfHitting(&a); worth > 0 && a.Bounds().Overlaps(r.world.View()) {
			candidates = append(candidates, a)
			odds.add(worth)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	return r.pointOn(&candidates[odds.draw(r.rng)])
}

// worthOfHitting returns the odds of aiming at an actor.
func (r *rollout) worthOfHitting(a *world.Actor) float64 {
	switch is := a.Traits; {
	case is.Pickup, is.Strung && r.world.Intact(a.Thing) == 0:
		return 0
	case is.Button && !a.On, r.survey.isKey[a.Thing]:
		return 6
	case is.Button, a.Health > 0:
		return 2
	case is.Loose:
		return 0.5
	}
	return 0
}

// pointOn returns a random point of an actor, which moves with it.
func (r *rollout) pointOn(a *world.Actor) target {
	thing, class := a.Thing, a.Class // What a thing spawns has its index, but another class.
	if a.Traits.Strung {
		for strand := range r.world.Strands {
			if strand.Thing == thing {
				i := r.between(1, len(strand.Points)-1)
				point := strand.Points[i-1].Lerp(strand.Points[i], r.rng.Float64())
				return func() physics.Vec { return point }
			}
		}
	}
	offset := physics.Vec{X: r.within(a.Size.X / 2), Y: r.within(a.Size.Y / 2)}
	point := a.Position.Add(offset.Rotate(a.Angle))
	return func() physics.Vec {
		for now := range r.world.Actors {
			if now.Thing == thing && now.Class == class {
				point = now.Position.Add(offset.Rotate(now.Angle))
				break
			}
		}
		return point
	}
}

// throwAt aims where a target is going, and allows for the weapon's fall and its own angle.
func (r *rollout) throwAt(goal target) hands {
	gun, gravity := r.world.InHand(), r.world.Physics().Gravity()
	lead := r.rng.Float64() // Few targets keep their course, so it leads them by a random share.
	before := goal()
	return func() world.Command {
		point := goal()
		velocity := point.Sub(before).Scale(physics.TicksPerSecond).Limit(walk.RunSpeed)
		before = point
		way := point.Sub(r.player.Position)
		seconds := way.Len() / max(gun.Speed, 1)
		way = way.Add(velocity.Scale(lead * seconds)).Sub(gravity.Scale(gun.Gravity * seconds * seconds / 2))
		return throwAlong(way.Rotate(-gun.Angle / degrees * math.Copysign(1, way.X)))
	}
}

// throwAlong rounds the aim to half a degree, which keeps a replay small.
func throwAlong(way physics.Vec) world.Command {
	return world.Fire.Aiming(math.Round(2*way.Angle()*degrees)/2 + 0) // Adding 0 turns −0 into 0.
}

func (r *rollout) someDirection() physics.Vec { return physics.Heading(r.within(math.Pi)) }

// missAfterRebounds returns how near to a point a straight throw would pass once it has come off metal.
func (r *rollout) missAfterRebounds(way, point physics.Vec) float64 {
	const mostRebounds, gap = 5, 0.01 // The next ray begins this many metres from the metal.
	miss := math.Inf(1)
	hit, met := r.ray(r.player.Position, way)
	for range mostRebounds {
		if !met || !isOf(hit, physics.Metal) {
			break
		}
		from := hit.Point.Add(hit.Normal.Scale(gap))
		way = way.Sub(hit.Normal.Scale(2 * way.Dot(hit.Normal)))
		hit, met = r.ray(from, way)
		to := from.Add(way.Scale(world.ViewWidth))
		if met {
			to = hit.Point
		}
		miss = min(miss, point.DistanceTo(from, to))
	}
	return miss
}

func isOf(hit physics.RayHit, m physics.Material) bool { return hit.Body.MaterialAt(hit.Point) == m }
