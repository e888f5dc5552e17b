package enemy

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/world/actor"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
)

// A compiler turns a type's text into a program. The type has been checked, so all of that can be read.
type compiler struct {
	guns   []string
	states []actor.State
}

func compile(k *def.Kind) *ai.Program {
	t := k.Type
	c := compiler{guns: k.Guns, states: t.Reachable()}
	if len(c.states) == 0 {
		c.states = []actor.State{{}}
	}
	p := &ai.Program{
		Always: c.actions(t.Do), OnDeath: c.actions(t.OnDeath), UsualDefence: ai.Defence(t.Defence),
		Speed: t.Speed, LeapSpeed: math.Sqrt(2 * def.Gravity * t.Jump),
		Phases: t.Phases, ManualPhases: t.Does(ai.NextPhaseVerb), HoldsFire: t.HoldsFire,
	}
	for _, s := range c.states {
		p.States = append(p.States, ai.State{
			Name: s.Name, Seconds: s.Time.Seconds(), Pose: ai.Pose(s.Pose),
			Defence: ai.Defence(cmp.Or(s.Defence, t.Defence)), Harmless: cmp.Or(s.Touch, t.Touch) == actor.Harmless,
			Enter: c.actions(s.Enter), Do: c.actions(s.Do), When: c.transitions(s.When), Next: c.transitions(s.Next),
		})
	}
	return p
}

// FiresOnlyDown reports whether every shot of one of a kind's guns surely goes straight down.
func FiresOnlyDown(k *def.Kind, gun int) bool { return compile(k).FiresOnlyDown(gun) }

func (c *compiler) actions(texts []string) (actions []ai.Action) {
	for _, text := range texts {
		a, _ := ai.ParseAction(text)
		a.Gun = slices.Index(c.guns, a.Subject)
		actions = append(actions, a)
	}
	return actions
}

func (c *compiler) transitions(texts []string) (transitions []ai.Transition) {
	for _, text := range texts {
		name, tests, _ := ai.ParseTransition(text)
		to := slices.IndexFunc(c.states, func(s actor.State) bool { return s.Name == name })
		transitions = append(transitions, ai.Transition{To: to, Tests: tests})
	}
	return transitions
}
