package ai

import "kniferunner/physics"

// A Defence is what an actor does about the player's bullets.
type Defence string

// These are the defences. Package actor says what each means.
const (
	None   Defence = "none"
	Armour Defence = "armour"
	Shield Defence = "shield"
	Back   Defence = "back"
	Roof   Defence = "roof"
	Parry  Defence = "parry"
)

// A Pose is how a state looks to the player.
type Pose string

// These are the poses.
const (
	Warning  Pose = "warning"
	Striking Pose = "striking"
	Stunned  Pose = "stunned"
)

// A Program is what all actors of one type do.
type Program struct {
	States       []State // There is at least one, and play begins in the first.
	Always       []Action
	OnDeath      []Action
	UsualDefence Defence // It has this one while it is not thinking.

	Speed, LeapSpeed float64 // m/s
	Phases           int     // Its health has this many equal parts.
	ManualPhases     bool    // Its phase changes only by the action next-phase.
	HoldsFire        bool
}

// A State is one row of an actor's table.
type State struct {
	Name     string
	Seconds  float64
	Pose     Pose
	Defence  Defence
	Harmless bool

	Enter, Do  []Action
	When, Next []Transition
}

// A Transition leads to a state, if its tests hold.
type Transition struct {
	To    int
	Tests []Test
}

// A Turn is one actor's part of a tick.
type Turn struct {
	*Mind
	*Program
	World Surroundings
}

// Present returns the state that the actor is in.
func (t Turn) Present() *State { return &t.States[t.State] }

// Progress returns the share of that state's time which has passed. It is 1 for a state with none.
func (t Turn) Progress() float64 {
	if seconds := t.Present().Seconds; seconds > 0 {
		return min(1, t.seconds()/seconds)
	}
	return 1
}

// Rest passes a tick in which the actor wants nothing, and its state's time stands still.
func (t Turn) Rest() {
	t.Intent = Intent{Defence: t.UsualDefence, Damage: 1}
	clear(t.Triggers)
	t.Clock++
	t.watched++
	if !t.SeesPlayer {
		t.watched = 0
	}
}

// Think passes a tick. The actor leaves its state if the time is up, does what the state says, and
// then leaves it if something has happened.
func (t Turn) Think() {
	t.Rest()
	t.Ticks++
	t.followTime()
	t.lowest = max(min(t.lowest, t.Player.Y), t.Arena.Min.Y+1)
	t.run(t.Always)
	t.run(t.Present().Do)
	if to, found := t.choose(t.Present().When); found {
		t.Velocity = physics.Vec{}
		clear(t.Triggers)
		t.enter(to)
	}
	t.show()
	t.holdFire()
}

func (t Turn) holdFire() {
	if t.HoldsFire {
		clear(t.Triggers)
	}
}

// Die does what the actor does as it is destroyed.
func (t Turn) Die() {
	t.Rest()
	t.run(t.OnDeath)
	t.holdFire()
}

func (t Turn) followTime() {
	s, phase := t.Present(), t.Phase
	if !t.ManualPhases {
		phase = t.phaseByHealth()
	}
	switch {
	case !t.Begun:
		t.Begun = true
		t.Phase = phase
		t.spot = t.Position
		t.lowest = t.Player.Y
		t.enter(0)
	case phase != t.Phase:
		t.Phase = phase
		t.World.Alarm()
		t.moveOn()
	case t.Ticks >= Ticks(s.Seconds):
		t.moveOn()
	}
}

// phaseByHealth returns the part of its health that the actor is in.
func (t Turn) phaseByHealth() int {
	const rounding = 1e-9
	return min(int((1-t.Health)*float64(t.Phases)+rounding), t.Phases-1)
}

func (t Turn) moveOn() {
	if to, found := t.choose(t.Present().Next); found {
		t.enter(to)
	}
}

// enter goes into a state, and on through any that take no time. Those form no loop.
func (t Turn) enter(state int) {
	for found := true; found; {
		t.State = state
		t.Ticks = 0
		t.from = t.Position
		s := t.Present()
		if s.Pose != Striking { // A threat lasts only into the blow that it warned of.
			t.Threat = physics.Rect{}
		}
		t.World.Entered(state)
		t.run(s.Enter)
		if s.Seconds > 0 {
			return
		}
		state, found = t.choose(s.Next)
	}
}

func (t Turn) run(actions []Action) {
	for i := range actions {
		if a := &actions[i]; t.holds(a.Tests) {
			a.verb.run(t, a)
		}
	}
}

func (t Turn) choose(transitions []Transition) (to int, found bool) {
	for i := range transitions {
		if t.holds(transitions[i].Tests) {
			return transitions[i].To, true
		}
	}
	return 0, false
}

func (t Turn) holds(tests []Test) bool {
	for i := range tests {
		if test := &tests[i]; test.condition.holds(t, test.numbers) == test.negated {
			return false
		}
	}
	return true
}

// show adds the state's own look and defence to the intent.
func (t Turn) show() {
	s := t.Present()
	t.Defence = s.Defence
	t.Striking = s.Pose == Striking || t.swing > 0
	t.swing = max(t.swing-1, 0)
	t.Stunned = s.Pose == Stunned
	t.Windup = t.Windup || s.Pose == Warning || s.Pose != Striking && t.Threat != physics.Rect{}
}
