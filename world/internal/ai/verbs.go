package ai

import (
	"math"
	"slices"
)

// A Verb is something that an actor can do.
type Verb struct {
	Word
	Group string // The manual lists it under this heading.
	Needs Need
	run   func(Turn, *Action)
}

// A Need is what a verb asks of an actor's body.
type Need uint8

// These are the needs.
const (
	AnyBody   Need = iota
	Legs           // It walks.
	Wings          // It flies, drifts or glides.
	Exactness      // It glides.
)

// The limits of numbers.
const (
	farthest    = 200 // m
	fastest     = 120 // m/s
	longest     = 600 // s
	mostSpawned = 64
)

// Verbs has every one.
var Verbs = slices.Concat(
	grouped("Facing", AnyBody, facingVerbs),
	grouped("Walking", Legs, walkingVerbs),
	grouped("Flying", Wings, flyingVerbs),
	grouped("Gliding", Exactness, glidingVerbs),
	grouped("Choosing a spot", AnyBody, spotVerbs),
	grouped("Warning", AnyBody, warningVerbs),
	grouped(firingGroup, AnyBody, firingVerbs),
	grouped("The rest", AnyBody, otherVerbs),
)

func grouped(group string, need Need, verbs []Verb) []Verb {
	for i := range verbs {
		verbs[i].Group = group
		verbs[i].Needs = need
	}
	return verbs
}

func verb(name, help string, run func(Turn, *Action), params ...Param) Verb {
	return Verb{Word: Word{Name: name, Help: help, Params: params}, run: run}
}

func (v Verb) taking(subject Subject) Verb {
	v.Takes = subject
	return v
}

// These verbs give an actor a trait, or change how its phases go.
const (
	HopVerb       = "hop"
	ChargeVerb    = "charge"
	NextPhaseVerb = "next-phase"
	ShieldVerb    = "shield-others"
)

var otherVerbs = []Verb{
	verb("damage", "Multiplies the damage that it takes in this tick. With 0 it cannot be hurt",
		func(t Turn, a *Action) { t.Damage = a.numbers[0] }, needs("times", 0, 100)),
	verb(ShieldVerb, "Gives armour to every enemy within some metres, but for those that shield others too",
		func(t Turn, a *Action) { t.World.ShieldOthers(a.numbers[0]) }, needs("radius", 0, farthest)),
	verb("spawn", "Brings in up to 64 actors where it is. Of those from one action, no more than that are alive at once",
		func(t Turn, a *Action) { t.World.Spawn(a.Subject, a.Count()) }, takes("count", 1, 1, mostSpawned).whole()).taking(AnActor),
	verb("count", "Adds one to its counter", func(t Turn, _ *Action) { t.count++ }),
	verb("reset-count", "Sets that to 0", func(t Turn, _ *Action) { t.count = 0 }),
	verb(NextPhaseVerb, "Begins the next phase. An actor with this action never does so by itself", nextPhase),
	verb("thud", "Shakes the floor", func(t Turn, _ *Action) { t.World.Thud(t.Ring.Min.Y) }),
	verb("ram", "Strikes what is just ahead, as a heavy shot would", func(t Turn, _ *Action) { t.World.StrikeAhead() }),
	verb("smash", "Sets off the barrels within some metres of its middle",
		func(t Turn, a *Action) { t.World.SetOffBarrels(a.numbers[0]) }, needs("radius", 0, farthest)),
	verb("shatter-weight", "Breaks the weight that has fallen on it", func(t Turn, _ *Action) { t.World.ShatterWeight() }),
	verb("restock", "Brings back the weights and barrels of its ring", func(t Turn, _ *Action) { t.Restocks = true }),
	verb("stop-patterns", "Ends every pattern that is being played", func(t Turn, _ *Action) { t.World.StopPatterns() }),
	verb("clear-bullets", "Takes every enemy bullet out of the air", func(t Turn, _ *Action) { t.World.ClearBullets(math.Inf(1)) }),
	verb("clear-around", "Takes out those within some metres",
		func(t Turn, a *Action) { t.World.ClearBullets(a.numbers[0]) }, needs("radius", 0, farthest)),
}

func nextPhase(t Turn, _ *Action) {
	if t.Phase < t.Phases-1 {
		t.Phase++
		t.World.Alarm()
	}
}
