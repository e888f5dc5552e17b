package scenes

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// Stage is the part of the world in which every scene takes place, in metres. The floor is at y = 0.
var Stage = physics.Rect{Min: xy(-8, -1), Max: xy(8, 8)}

// A rig is the world that a scene is set up in, with shorthand for building it in the files rig_*.go.
// It uses only what packages physics and bullet offer to any game.
type rig struct {
	g       float64 // It is gravity, in m/s².
	space   *physics.World
	factory *bullet.Factory
	bullets *bullet.Manager

	tick    int            // It counts the scene's steps. A restored snapshot does not put it back.
	script  func(tick int) // It is called before each step, and may be nil.
	strikes []strike
	memory  []*float64 // These are all that a scene's measurement remembers.
	err     error      // It is the first thing that physics refused.

	// These are for drawing.
	parts    []part
	joints   []joint
	outlines map[string]outline // There is one for each kind of bullet.
}

// A strike is a bullet hitting a body, in one of the world's steps.
type strike struct {
	target *physics.Body
	point  physics.Vec
	step   int

	// The bullet is gone by the end of that step, so these let it be drawn.
	kind string
	pose pose
}

func newRig(s Settings) (*rig, error) {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: xy(0, -s.Gravity), Engine: s.Engine})
	if err != nil {
		return nil, err
	}
	space.SetStiff(true) // The game does so too.
	factory := bullet.NewFactory(space)
	r := &rig{g: s.Gravity, space: space, factory: factory, bullets: bullet.NewManager(factory), outlines: map[string]outline{}}
	space.OnSave(r.save)
	return r, nil
}

func (r *rig) save(s *physics.Snapshot) {
	physics.KeepSlice(s, &r.strikes)
	physics.KeepSlice(s, &r.parts)
	physics.KeepSlice(s, &r.joints)
	for _, v := range r.memory {
		physics.Keep(s, v)
	}
}

// step takes one tick, in the order that a game does.
func (r *rig) step() {
	if r.script != nil {
		r.script(r.tick)
	}
	r.tick++
	for i := range r.parts {
		r.parts[i].before = poseOf(r.parts[i].body)
	}
	r.space.Step()
	for _, hit := range r.bullets.Update() {
		if hit.Effect == bullet.Struck {
			b := hit.Handle.Bullet()
			r.strikes = append(r.strikes, strike{hit.Target, hit.Point, r.space.Steps(), hit.Name, pose{b.Position(), b.Angle()}})
		}
	}
	r.bullets.Reclaim(Stage)
}

// must is for building, where every value is a constant of the scene or has been checked.
func must[T any](built T, err error) T {
	if err != nil {
		panic("scenes: a scene is written wrongly: " + err.Error())
	}
	return built
}

// note keeps an error, which then fails the run.
func (r *rig) note(err error) { r.err = cmp.Or(r.err, err) }
