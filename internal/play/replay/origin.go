package replay

import (
	"fmt"
	"runtime"
	"sync"

	"kniferunner/physics"
	"kniferunner/world"
)

// revision counts the changes of the rules. Raise it whenever the same inputs may give another
// state. TestTheRevisionRisesWithTheRules notices most such changes.
const revision = 7

// An Origin names the rules and the arithmetic that made a replay. Its inputs are sure to
// give the same run only under the same.
type Origin struct {
	Rules      string `json:"rules"`
	Arithmetic string `json:"arithmetic"`
}

// ThisBuild returns the origin of the replays that this program records.
var ThisBuild = sync.OnceValue(func() Origin {
	return Origin{Rules: fmt.Sprintf("%d-%08x", revision, uint32(probeRules())), Arithmetic: arithmetic()}
})

// PlainArithmetic rounds after each operation, and so is the same on every processor.
const PlainArithmetic = "plain"

// arithmetic finds out whether this build rounds x*x + y once instead of twice, as the usual
// builds for arm64 do. Where it does so is the compiler's choice.
func arithmetic() string {
	const x, y = 1 + 0x1p-30, -1
	if multiplyAndAdd(x, y) == 0x1p-29 {
		return PlainArithmetic
	}
	return fmt.Sprintf("fused %s %s", runtime.GOARCH, runtime.Version())
}

//go:noinline
func multiplyAndAdd(x, y float64) float64 { return x*x + y }

// probeRules returns the hash of two seconds of play among some common things. So a game whose
// gravity or jump has been changed has other rules, even if nobody has raised the revision.
func probeRules() uint64 {
	level := &world.Level{
		Size: physics.Vec{X: 60, Y: 25}, Start: physics.Vec{X: 3, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 60}, {X: 60, Y: 2}, {Y: 2}}},
	}
	for i, class := range []world.Class{world.Crate, world.Walker, world.Jumper, world.Flyer, world.Guard, world.Beetle, world.Charger, world.Batter} {
		feet := physics.Vec{X: 12 + 3*float64(i), Y: 3}
		level.Things = append(level.Things, world.Thing{Class: class, Area: physics.Rect{Min: feet, Max: feet}})
	}
	w, err := world.New(level, world.Settings{})
	if err != nil {
		return 0 // Rules that refuse this level are other rules too.
	}
	for _, buttons := range []world.Input{world.Right | world.Fire, world.Right | world.Jump, world.Fire, world.Left | world.Jump} {
		for range physics.TicksPerSecond / 2 {
			w.Step(buttons)
		}
	}
	return w.Hash()
}

// Unverifiable says why this build cannot check the replay by playing its inputs. It is
// empty if it can.
func (r *Replay) Unverifiable() string {
	switch here := ThisBuild(); {
	case !r.HasTrack():
		return fmt.Sprintf("a version %d replay holds only inputs, which today's rules may play differently; "+
			"tools/convert-replay.sh OLD NEW saves the run as it was", r.Version)
	case r.Origin.Arithmetic != here.Arithmetic:
		return fmt.Sprintf("it was recorded with other arithmetic (%.40s, and this build has %s)", r.Origin.Arithmetic, here.Arithmetic)
	case r.Origin.Rules != here.Rules:
		return fmt.Sprintf("it was recorded under other rules (%.40s, and this build has %s)", r.Origin.Rules, here.Rules)
	}
	return ""
}
