package scene

import (
	"math"
	"math/rand/v2"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/world"
)

// A replay's frames come from a file, which may be damaged or made by a later release. Its
// reader only keeps numbers within their bounds, and actors among the level's things.
func TestAnyFrameThatAReplayCanHoldIsDrawn(t *testing.T) {
	s, _ := atASign(t, 2, contraption)
	rng, classes := rand.New(rand.NewPCG(1, 1)), append(world.Classes(), world.Plank, "", "unknown")
	number := func() float64 { return []float64{0, 0.5, 1, 3, 20, -1, 1e5, -1e5}[rng.IntN(8)] }
	vec := func() physics.Vec { return physics.Vec{X: number(), Y: number()} }
	count := func() int { return []int{0, 1, 5, 100, math.MaxInt32}[rng.IntN(5)] }
	coin := func() bool { return rng.IntN(2) == 0 }
	material := func() physics.Material {
		return []physics.Material{"", physics.Wood, physics.Metal, "glass"}[rng.IntN(4)]
	}
	stances := []world.Stance{"", "tired", "sowing", "digging", "guarding", "unknown"}
	actor := func() world.Actor {
		size, class := vec(), classes[rng.IntN(len(classes))]
		return world.Actor{
			Class: class, Traits: s.cast.traitsOf(class), Thing: rng.IntN(len(s.level.Rules.Things)), Material: material(),
			Pose: world.Pose{Position: vec(), Angle: number()}, Before: world.Pose{Position: vec()}, Size: physics.Vec{X: math.Abs(size.X), Y: math.Abs(size.Y)},
			Velocity: vec().Limit(1e4), Facing: 1, Aim: physics.Heading(number()), Health: number(), FullHealth: number(), Phase: min(count(), 100),
			SinceHurt: count(), SinceFired: count(), SinceDefended: count(), Stance: stances[rng.IntN(len(stances))], Threat: physics.Rect{Min: vec(), Max: vec()},
			Grounded: coin(), Aiming: coin(), Idle: coin(), Windup: coin(), Striking: coin(), Stunned: coin(), Shielded: coin(),
			Reached: coin(), Reading: coin(), On: coin(), Open: coin(), Running: coin(), Burning: coin(),
			Ablaze: coin(), Chilled: coin(), Pulled: coin(),
		}
	}
	for range 400 {
		f := frame.Frame{
			Tick: count(), Player: actor(), Actors: []world.Actor{actor(), actor()}, InHand: "knife", Arsenal: []string{"knife", "unknown"},
			Charge: min(number(), 1), Reloading: min(number(), 1), Locked: coin(), Endless: coin(), Arena: physics.Rect{Min: vec(), Max: vec()},
			Counts: bullet.Counts{Stuck: 1}, Pieces: []frame.Piece{{Stretch: world.Stretch{Left: number(), Right: number(), Shift: number()}}},
			Weapons: []frame.Weapon{{Name: "knife", Size: min(math.Abs(number()), 1000), Stick: count(), Bullets: []frame.Bullet{
				{Position: vec(), Velocity: vec(), Age: int32(count()), Body: int32(count()), State: bullet.State(rng.IntN(3)), Ledge: coin()},
			}, Burns: coin(), Chills: coin(), Chains: coin(), Pull: number(), Reach: min(math.Abs(number()), 1000)}},
		}
		f.View = physics.RectAt(vec(), physics.Vec{X: world.ViewWidth, Y: world.ViewHeight})
		f.ViewBefore = f.View
		for range 3 {
			f.Events = append(f.Events, world.Event{
				Kind: world.EventKind(rng.IntN(int(world.Burned) + 1)), Hostile: coin(), At: f.View.Centre(), Direction: vec(), Amount: number(),
				Class: classes[rng.IntN(len(classes))], Material: material(), Body: count(),
				Weapon: []string{"", "knife"}[rng.IntN(2)], Socket: []string{"", onKill, onCatch, onTrail, "unknown"}[rng.IntN(5)],
			})
		}
		s.Observe(&f)
		s.Draw(0.5)
		s.DrawAim()
		s.DrawHUD()
		s.DrawWiring()
		for effect, pan := range s.cast.Sounds(&f) {
			if math.Abs(pan) > 1 {
				t.Errorf("sound %v is panned to %v", effect, pan)
			}
		}
	}
}
