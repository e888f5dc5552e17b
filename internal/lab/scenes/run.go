package scenes

import (
	"fmt"
	"math"

	"kniferunner/physics"
)

// A Run is a scene that is being played.
type Run struct {
	Scene Scene
	Claim Claim

	rig      *rig
	measured []float64 // There is one for each tick so far, from tick 0.
}

// Start sets a scene up.
func (s Scene) Start(settings Settings) (*Run, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	rig, err := newRig(settings)
	if err != nil {
		return nil, err
	}
	r := &Run{Scene: s, Claim: s.setUp(rig), rig: rig}
	r.measured = append(make([]float64, 0, r.Length()+1), r.Measure())
	return r, r.Err()
}

// Check plays a scene to its end.
func (s Scene) Check(settings Settings) (Result, error) {
	r, err := s.Start(settings)
	if err != nil {
		return Result{}, err
	}
	for r.Tick() < r.Length() {
		r.Step()
	}
	return r.Result(), r.Err()
}

// Err returns the first thing that physics refused, which a working scene never meets.
func (r *Run) Err() error {
	if r.rig.err != nil {
		return fmt.Errorf("%s: %w", r.Scene.Name, r.rig.err)
	}
	return nil
}

// Space returns the scene's world.
func (r *Run) Space() *physics.World { return r.rig.space }

// Tick returns how many steps have been taken.
func (r *Run) Tick() int { return r.rig.tick }

// FirstJudged returns the tick from which the claim must hold.
func (r *Run) FirstJudged() int { return int(math.Ceil(r.Claim.from/h - rounding.Size)) }

// Length returns the tick at which the scene ends.
func (r *Run) Length() int { return ticksIn(r.Claim.until) }

// Measure returns the claim's quantity, as the world is now.
func (r *Run) Measure() float64 { return r.Claim.measure() }

// Measured returns what that was in each tick so far. The slice is the run's own.
func (r *Run) Measured() []float64 { return r.measured }

// Expected returns what it should be in a tick.
func (r *Run) Expected(tick int) float64 { return r.Claim.Expect(seconds(tick)) }

// Step takes one tick, and measures.
func (r *Run) Step() {
	r.rig.step()
	r.measured = append(r.measured, r.Measure())
}
