package world_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// notState names the fields that change in play, and that the hash may leave out.
var notState = []string{
	// These report what happened in one tick, and are emptied before the next.
	"sim.Sim.events", "bullet.Factory.reports", "bullet.Manager.reports",

	// These are scratch memory, which is written before it is read in each tick.
	"bullet.Factory.cutter", "bullet.Manager.cutter",
	"firing.Set.launcher", "firing.Side.Targets", "firing.Set.setOff", "firing.patternPlayer.fired",
	"pattern.machine.actor", "pattern.machine.script", "pattern.machine.args", "pattern.machine.steps",
	"pattern.machine.stepsBefore", "pattern.machine.term", "pattern.machine.volley", "pattern.machine.given",
	"stream.System.update", "stream.System.heldAt", "stream.System.machineHeld", "enemy.brain.around",

	// These are indexes and counts that follow from what is hashed.
	"entity.Set.Lively", "entity.Rig.owner", "entity.Entity.turned", "pattern.link.body", "pattern.link.flier",
	"bullet.factoryState.played", "bullet.flight.maker", "bullet.tally.guided", "bullet.tally.fragile", "bullet.tally.parrying",
	"bullet.tally.cutting", "bullet.Pool.held", "bullet.Pool.reviews", "bullet.Pool.queue",

	// These hold what is parked, which is reset whole at its next use. What is live is reached another way.
	"bullet.Factory.bullets", "bullet.Pool.bodies", "pattern.machine.spareBullets", "pattern.machine.spareEmitters",
	"entity.Set.rigs", "entity.Set.built", "entity.Set.sections",

	// A handle's place is hashed. The rest only tells one use from another, and is never the same after a restore.
	"bullet.flight.handle", "endless.chunk.handle", "entity.Rig.handle",

	// A change is hashed while it is in progress, and means nothing after that.
	"pattern.script.changes",
}

// owners matches the types whose fields are searched. The physics engine's are left out: its state
// shows in the poses and velocities that their owners copy or hash.
var owners = regexp.MustCompile(`^(kniferunner/(world|weapon|bullet|internal/core/walk)|math/rand)`)

// A slot is a number, a string, a pointer or a slice's header somewhere in a world.
type slot struct {
	field string // It is the struct's type and the field's name.
	value reflect.Value
	was   reflect.Value
}

// A survey finds every slot that can be reached from a world, and notes what it holds.
type survey struct {
	slots   []slot
	visited map[visit]bool
	names   map[reflect.Type][]string
}

type visit struct {
	address uintptr
	of      reflect.Type
}

func surveyOf(w *world.World) []slot {
	s := survey{visited: map[visit]bool{}, names: map[reflect.Type][]string{}}
	s.follow("", reflect.ValueOf(w))
	for b := range w.Bullets().All {
		s.follow("", reflect.ValueOf(b))
	}
	return s.slots
}

func (s *survey) follow(field string, pointer reflect.Value) {
	at := visit{pointer.Pointer(), pointer.Type()}
	if !pointer.IsNil() && !s.visited[at] {
		s.visited[at] = true
		s.search(field, pointer.Elem())
	}
}

func (s *survey) search(field string, v reflect.Value) {
	const mostElements = 200                                     // The rest of a pool is more of the same.
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // This opens an unexported field.
	switch v.Kind() {
	case reflect.Struct:
		s.searchFields(field, v)
	case reflect.Array, reflect.Slice:
		if v.Kind() == reflect.Slice {
			s.note(field, v)
		}
		for i := range min(v.Len(), mostElements) {
			s.search(field, v.Index(i))
		}
	case reflect.Pointer:
		s.note(field, v)
		if s.namesOf(v.Type().Elem()) != nil {
			s.follow(field, v)
		}
	case reflect.Interface:
		if v.Elem().Kind() == reflect.Pointer {
			s.follow(field, v.Elem())
		}
	case reflect.Func:
	default:
		s.note(field, v)
	}
}

func (s *survey) searchFields(field string, v reflect.Value) {
	names := s.namesOf(v.Type())
	for i := range v.NumField() {
		if names != nil {
			field = names[i]
		}
		if field != "" {
			s.search(field, v.Field(i))
		}
	}
}

// namesOf returns those of an owner's fields, with "" for one that is not state. It is nil for any other type.
func (s *survey) namesOf(t reflect.Type) []string {
	names, known := s.names[t]
	if known || !owners.MatchString(t.PkgPath()) {
		s.names[t] = names
		return names
	}
	names = []string{}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		name := t.String() + "." + t.Field(i).Name
		if slices.Contains(notState, name) {
			name = ""
		}
		names = append(names, name)
	}
	s.names[t] = names
	return names
}

func (s *survey) note(field string, v reflect.Value) {
	was := reflect.New(v.Type()).Elem()
	was.Set(v)
	s.slots = append(s.slots, slot{field, v, was})
}

func (c slot) changed() bool {
	if kind := c.value.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return c.value.Len() != c.was.Len()
	}
	return !c.value.Equal(c.was)
}

// showsIn reports whether the hash notices the slot's old value being put back.
func (c slot) showsIn(w *world.World, hash uint64) (shows bool) {
	now := reflect.New(c.value.Type()).Elem()
	now.Set(c.value)
	c.value.Set(c.was)
	defer func() {
		shows = recover() != nil || shows // It followed a pointer that was nil then.
		c.value.Set(now)
	}()
	return w.Hash() != hash
}

func (c slot) place() visit { return visit{c.value.Addr().Pointer(), c.value.Type()} }

// checkChanges notes, for each field that has changed between two surveys, whether the hash shows it.
func checkChanges(w *world.World, before, after []slot, covered map[string]bool) {
	const mostTries = 10
	stillThere := map[visit]bool{}
	for _, c := range after {
		if !covered[c.field] {
			stillThere[c.place()] = true
		}
	}
	hash, tries := w.Hash(), map[string]int{}
	for _, c := range before {
		if !covered[c.field] && tries[c.field] < mostTries && c.changed() && stillThere[c.place()] {
			tries[c.field]++
			covered[c.field] = c.showsIn(w, hash)
		}
	}
}

// playAndCheck has the autopilot play some rounds of a level, with a few more buttons pressed for it.
func playAndCheck(t *testing.T, rules world.Level, from *physics.Vec, rounds int, covered map[string]bool) {
	t.Helper()
	rules.Arsenal = []string{world.AllWeapons}
	w, err := world.New(&rules, world.Settings{Weapons: tuning.Builtin(), Resume: from})
	if err != nil {
		t.Fatal(err)
	}
	pilot, rng := autopilot.New(), rand.New(rand.NewPCG(1, 2))
	before := surveyOf(w)
	for round := range rounds {
		extra := []world.Input{0, 0, 0, world.Fire | world.Dash, world.Fire, world.Fire | world.Next, world.Recall, world.Respawn}[rng.IntN(8)]
		for range []int{7, 60, 150}[round%3] {
			command := pilot.Command(w)
			command.Buttons |= extra
			w.Do(command)
		}
		after := surveyOf(w)
		checkChanges(w, before, after, covered)
		before = after
	}
}

// This fails when a field is added that changes in play, and that World.Hash does not cover. Put the
// field in its owner's plain state, or give a reason in notState.
func TestTheHashCoversEveryFieldThatChangesInPlay(t *testing.T) {
	t.Parallel()
	covered := map[string]bool{}
	others := slices.DeleteFunc(level.Names(), func(name string) bool { return name == "template" || name == level.Trial })
	for _, name := range append(testenv.Sample(others), "template", level.Trial) {
		l, err := level.Load(name, level.Options{})
		if err != nil {
			t.Fatal(err)
		}
		playAndCheck(t, *l.Rules, nil, 15, covered)
		if name != "template" {
			continue
		}
		// The template has every class, so this brings a new one into the test.
		visited := map[world.Class]bool{}
		for _, thing := range l.Rules.Things {
			if !visited[thing.Class] {
				visited[thing.Class] = true
				beside := physics.Vec{X: thing.Area.Min.X - 1, Y: thing.Area.Min.Y}
				playAndCheck(t, *l.Rules, &beside, 3, covered)
			}
		}
	}
	for _, field := range slices.Sorted(maps.Keys(covered)) {
		if !covered[field] {
			t.Errorf("%s changes in play, and the hash does not cover it", field)
		}
	}
	for _, field := range []string{"player.state.health", "entity.State.Health", "ai.Mind.Clock", "bullet.flight.serial", "weapon.Gun.wait"} {
		if !covered[field] {
			t.Errorf("the survey did not reach %s", field)
		}
	}
}
