package world

import "kniferunner/physics"

// Hint tells the autopilot what a person would work out. It has no effect on the game.
const Hint Class = "hint"

// An Advice is what a [Hint] says to do at its point.
type Advice string

// The sorts of advice. An empty one is GoTo.
const (
	GoTo     Advice = "go"       // stand there
	Push     Advice = "push"     // run there with no jump, pushing what is in the way
	ThrowAt  Advice = "throw"    // hit that
	Foothold Advice = "foothold" // stick a knife there, and stand on it
	CallBack Advice = "recall"   // call back the knives that are stuck
	Wait     Advice = "wait"     // stay put
	Bank     Advice = "bank"     // hit that, by a rebound off metal overhead
	Repeat   Advice = "repeat"   // go round the hints of this step again, until the signals hold
)

var hintKind = kind{
	class: Hint, help: "A point that tells the autopilot what to `do` there, until its `when` holds if it has one. Players never see it",
	traits:     Traits{Region: true, Advises: true},
	properties: []*Property{&doProperty, &stepProperty, &whenProperty, &holdProperty},
	size:       physics.Vec{X: 1, Y: 1},
}
