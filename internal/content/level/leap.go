package level

import (
	"cmp"
	"iter"
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

// A leap is a way to leave the ground: buttons held for numbers of ticks. Each
// starts from rest, so what it reaches is a little short of a good player's best.
type leap struct {
	jump        int
	first, then float64 // These are the ways to run: 1 right, 0 neither way, −1 left.
	turn        int     // The second way begins after this many ticks.
}

const longestLeap = 90 // After this many ticks, only the fall straight down is followed.

// leaps has those to the right first, as most levels run that way.
var leaps = slices.Concat(leapsTowards(1), leapsTowards(-1))

func leapsTowards(side float64) []leap {
	return []leap{
		{jump: longestLeap, then: side},                        // the long jump
		{then: side},                                           // off an edge
		{jump: longestLeap, turn: 14, then: side},              // up, and then across
		{jump: longestLeap, first: side, turn: 9, then: -side}, // round an overhang, and on to it
		{jump: 5, then: side},                                  // a hop, under a low roof
		{first: side, turn: 7, then: -side},                    // off an edge, and back under it
	}
}

func (l leap) controls(tick int) walk.Controls {
	controls := walk.Controls{Run: l.then, Jump: tick < l.jump}
	if tick < l.turn {
		controls.Run = l.first
	}
	return controls
}

// A leaper is the game's own runner, alone in a physics world of a level's ground.
type leaper struct {
	space *physics.World
	body  *physics.Body
}

// These are the layers of that world.
const (
	groundLayer physics.Layers = 1 << iota
	ledgeLayer
	leaperLayer
)

var leaperSize = physics.Vec{X: PlayerWidth, Y: PlayerHeight}

// newLeaper builds a level's ground and sides, with some ledges more.
func newLeaper(rules *world.Level, ledges [][]physics.Vec) (*leaper, error) {
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		return nil, err
	}
	side := func(x float64) []physics.Vec {
		return []physics.Vec{{X: x, Y: -PlayerHeight}, {X: x, Y: rules.Size.Y + walk.JumpHeight}}
	}
	for _, ground := range []physics.GroundDef{
		{Polygons: rules.Ground, Lines: rules.Walls, Layer: groundLayer},
		{Lines: [][]physics.Vec{side(0), side(rules.Size.X)}, Layer: groundLayer},
		{Lines: slices.Concat(rules.Ledges, ledges), Layer: ledgeLayer, OneWay: true},
	} {
		if _, err := space.NewGround(ground); err != nil {
			return nil, err
		}
	}
	body, err := space.NewBody(physics.BodyDef{
		Motion: physics.Dynamic, Shape: walk.Hull(leaperSize), Density: 1,
		Layer: leaperLayer, Ignores: ledgeLayer, Upright: true, Weightless: true,
	})
	return &leaper{space, body}, err
}

// play makes a leap from rest. After each tick it yields the feet, and whether they are on the
// ground. It stops short if physics refuses a value.
func (p *leaper) play(l leap, feet physics.Vec) iter.Seq2[physics.Vec, bool] {
	return func(yield func(physics.Vec, bool) bool) {
		runner := walk.Runner{Legs: walk.Legs{Space: p.space, Body: p.body, Size: leaperSize, Footing: groundLayer | ledgeLayer, Walls: groundLayer}}
		err := cmp.Or(p.body.Place(feet.Add(physics.Vec{Y: PlayerHeight / 2}), 0), runner.Stand())
		for tick := 0; tick < longestLeap && err == nil; tick++ {
			err = p.step(&runner, l.controls(tick))
			if err == nil && !yield(runner.Feet(), runner.Grounded) {
				return
			}
		}
	}
}

func (p *leaper) step(runner *walk.Runner, controls walk.Controls) error {
	if _, err := runner.Control(controls); err != nil {
		return err
	}
	if err := runner.Move(); err != nil {
		return err
	}
	p.space.Step()
	return runner.Settle()
}
