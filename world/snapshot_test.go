package world_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var snapshotSeeds = flag.Int("snapshot.seeds", 1, "how many seeds the property test of snapshots tries")

// A moment is one tick of a timeline, and all that could be seen after it.
type moment struct {
	command world.Command
	hash    uint64
	counts  bullet.Counts
	events  []world.Event
}

func momentOf(w *world.World, c world.Command) moment {
	return moment{c, w.Hash(), w.Bullets().Counts(), slices.Clone(w.Events())}
}

func (m moment) equals(other moment) bool {
	return m.hash == other.hash && m.counts == other.counts && slices.Equal(m.events, other.events)
}

// A traveller plays at random, and goes back and forth between snapshots.
type traveller struct {
	world    *world.World
	rng      *rand.Rand
	timeline []moment // It leads from the world's beginning to where it is.
	stops    []*stop
	seen     map[string]bool // This is what has happened on timelines that were then left.
}

type stop struct {
	snapshot world.Snapshot
	timeline []moment
}

func (tr *traveller) randomCommand() world.Command {
	pick := func(choices ...world.Input) world.Input { return choices[tr.rng.IntN(len(choices))] }
	buttons := pick(0, world.Right, world.Right, world.Left) | pick(0, world.Jump) | pick(0, world.Fire, world.Fire) |
		pick(0, 0, 0, 0, world.Next, world.Next, world.Recall, world.Down) | pick(0, 0, world.Dash)
	if tr.world.Outcome() == world.Died || tr.rng.IntN(60) == 0 {
		buttons |= pick(0, world.Retry, world.Respawn)
	}
	var things []physics.Vec
	for a := range tr.world.Actors {
		things = append(things, a.Position)
	}
	if len(things) == 0 {
		return world.Command{Buttons: buttons}
	}
	const degrees = 57.3 // in a radian
	return buttons.Aiming(things[tr.rng.IntN(len(things))].Sub(tr.world.Player().Position).Angle() * degrees)
}

func (tr *traveller) play(ticks int) {
	var c world.Command
	for i := range ticks {
		if i%12 == 0 {
			c = tr.randomCommand()
		}
		tr.world.Do(c)
		tr.timeline = append(tr.timeline, momentOf(tr.world, c))
	}
}

func (tr *traveller) save() {
	const kept = 4
	if len(tr.stops) < kept {
		tr.stops = append(tr.stops, &stop{})
	} else {
		tr.rng.Shuffle(kept, func(i, j int) { tr.stops[i], tr.stops[j] = tr.stops[j], tr.stops[i] })
	}
	s := tr.stops[len(tr.stops)-1]
	tr.world.Save(&s.snapshot)
	s.timeline = slices.Clip(tr.timeline)
}

func (tr *traveller) restore(t *testing.T, s *stop) {
	t.Helper()
	tr.noteWhatIsLeft(s)
	if err := tr.world.Restore(&s.snapshot); err != nil {
		t.Fatal(err)
	}
	tr.timeline = s.timeline
	if last := s.timeline[len(s.timeline)-1]; !momentOf(tr.world, last.command).equals(last) {
		t.Fatalf("the world restored to tick %d is not as it was", len(s.timeline))
	}
}

// noteWhatIsLeft finds what a restore has to undo.
func (tr *traveller) noteWhatIsLeft(s *stop) {
	kinds := map[world.EventKind]string{world.Severed: "a cut rope", world.Stuck: "a stuck knife", world.Crashed: "a pile-up", world.Restarted: "a retry",
		world.Dashed: "a dash", world.Gathered: "a gathered bullet", world.Released: "a volley"}
	for _, m := range tr.timeline[min(len(s.timeline), len(tr.timeline)):] {
		for _, e := range m.events {
			tr.seen[kinds[e.Kind]] = true
			tr.note("a boss fight", e.Kind == world.Hit && e.Class.Traits().Staged)
		}
	}
	tr.note("a death", tr.world.Outcome() == world.Died)
	tr.note("a pattern", tr.world.Patterning())
	tr.note("a grown pool", tr.world.Bullets().Counts().Late > s.timeline[len(s.timeline)-1].counts.Late)
}

func (tr *traveller) note(what string, happened bool) { tr.seen[what] = tr.seen[what] || happened }

// travel ends by holding its timeline against a world that was never saved or restored.
func travel(t *testing.T, rules *world.Level, settings world.Settings, rounds int, seen map[string]bool) {
	t.Helper()
	tr := &traveller{world: mustNew(t, rules, settings), rng: rand.New(rand.NewPCG(settings.Seed, 1)), seen: seen}
	for range rounds {
		tr.play(1 + tr.rng.IntN(70))
		tr.save()
		here := tr.stops[len(tr.stops)-1]
		for range 2 {
			tr.play(tr.rng.IntN(50))
			tr.restore(t, tr.stops[tr.rng.IntN(len(tr.stops))])
		}
		if tr.rng.IntN(4) > 0 {
			tr.restore(t, here)
		}
	}
	tr.play(60)
	straight := mustNew(t, rules, settings)
	for i, m := range tr.timeline {
		straight.Do(m.command)
		if !momentOf(straight, m.command).equals(m) {
			t.Fatalf("from %v with seed %d: play with restores differs at tick %d of %d", settings.Resume, settings.Seed, i+1, len(tr.timeline))
		}
	}
}

func mustNew(t testing.TB, rules *world.Level, settings world.Settings) *world.World {
	t.Helper()
	w, err := world.New(rules, settings)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func rulesOf(t testing.TB, name string) *world.Level {
	t.Helper()
	l, err := level.Load(name, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l.Rules
}

// besideEach returns a place by the first thing of each of some classes that a level has.
func besideEach(rules *world.Level, classes ...world.Class) (places []*physics.Vec) {
	for _, class := range classes {
		if i := slices.IndexFunc(rules.Things, func(t world.Thing) bool { return t.Class == class }); i >= 0 {
			area := rules.Things[i].Area
			places = append(places, &physics.Vec{X: area.Min.X - 3, Y: area.Min.Y + 0.5})
		}
	}
	return places
}

// growingWeapons are the built-in ones with pools of one bullet, which play has to grow.
func growingWeapons() []weapon.Weapon {
	weapons := tuning.Builtin()
	for i := range weapons {
		weapons[i].Pool = 1
		weapons[i].WhenFull = string([]bullet.WhenFull{bullet.Grow, bullet.Grow, bullet.Grow, bullet.Recycle}[i%4])
	}
	return weapons
}

func TestPlayAfterARestoreIsWhatItWouldHaveBeen(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for i, name := range level.Names() {
		rules := *rulesOf(t, name)
		rules.Arsenal = []string{"knife", world.AllWeapons}
		places := append(besideEach(&rules, world.Rope, world.Barrel, world.Scarecrow, world.Borer, world.Sovereign, world.Boss), nil)
		for _, engine := range []physics.Engine{physics.Swept, physics.Pooled} {
			t.Run(fmt.Sprint(name, "/", engine), func(t *testing.T) {
				for seed := range uint64(*snapshotSeeds) {
					for j, place := range places {
						settings := world.Settings{Weapons: growingWeapons(), Engine: engine, Resume: place, Seed: 1000*seed + uint64(10*i+j)}
						if engine == physics.Swept && (j+int(seed))%2 == 0 {
							settings.Weapons = tuning.Builtin()
							settings.Stakes.Wounds = 99 // Any hit kills.
						}
						travel(t, &rules, settings, map[physics.Engine]int{physics.Swept: 6, physics.Pooled: 3}[engine], seen)
					}
				}
			})
		}
	}
	for _, what := range []string{"a pile-up", "a cut rope", "a stuck knife", "a pattern", "a boss fight", "a death", "a retry", "a grown pool", "a dash"} {
		if !seen[what] {
			t.Errorf("no restore undid %s, so the test proves too little", what)
		}
	}
}

func TestPlayAfterARestoreInAStormIsWhatItWouldHaveBeen(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for seed, storm := range []string{"weave-lace", "weave-rain", "weave-storm"} {
		for engine, rounds := range map[physics.Engine]int{physics.Swept: 25, physics.Pooled: 4} {
			travel(t, underAWeaver(t, storm).Level(), world.Settings{Weapons: tuning.Builtin(), Engine: engine, Seed: uint64(seed)}, rounds, seen)
		}
	}
	for _, what := range []string{"a dash", "a gathered bullet", "a volley"} {
		if !seen[what] {
			t.Errorf("no restore undid %s, so the test proves too little", what)
		}
	}
}

// This fails when a field is added that changes in play, and that no snapshot holds.
func TestARestorePutsBackEveryFieldThatChangesInPlay(t *testing.T) {
	t.Parallel()
	rules := *rulesOf(t, "template")
	rules.Arsenal = []string{world.AllWeapons}
	var classes []world.Class
	for _, thing := range rules.Things {
		classes = append(classes, thing.Class)
	}
	slices.Sort(classes)
	for i, place := range besideEach(&rules, slices.Compact(classes)...) {
		tr := &traveller{world: mustNew(t, &rules, world.Settings{Weapons: tuning.Builtin(), Resume: place}), rng: rand.New(rand.NewPCG(uint64(i), 2))}
		tr.play(40)
		tr.save()
		before := surveyOf(tr.world)
		tr.play(90)
		if err := tr.world.Restore(&tr.stops[0].snapshot); err != nil {
			t.Fatal(err)
		}
		for _, slot := range before {
			if slot.changed() {
				t.Fatalf("%s is not put back", slot.field)
			}
		}
	}
}

func TestASnapshotThatDoesNotApplyChangesNothing(t *testing.T) {
	g, other := begin(t, plain(), world.Settings{}), begin(t, plain(), world.Settings{})
	var empty, foreign, retuned world.Snapshot
	other.Save(&foreign)
	g.hold(world.Fire, 5).Save(&retuned)
	if err := g.Retune(only(knife(func(w *weapon.Weapon) { w.Damage = 3 }))); err != nil {
		t.Fatal(err)
	}
	hash := g.hold(world.Right|world.Fire, 20).Hash()
	for _, c := range []struct {
		snapshot *world.Snapshot
		want     string
	}{{nil, "nothing has been saved"}, {&empty, "nothing has been saved"}, {&foreign, "another world"}, {&retuned, "no longer applies"}} {
		if err := g.Restore(c.snapshot); err == nil || !strings.Contains(err.Error(), c.want) || g.Hash() != hash {
			t.Errorf("got %v; want %q and no change", err, c.want)
		}
	}
}

func TestAForecastLeavesTheWorldAsItWas(t *testing.T) {
	rules := rulesOf(t, level.Range)
	settings := world.Settings{Weapons: growingWeapons()}
	tr := &traveller{world: mustNew(t, rules, settings), rng: rand.New(rand.NewPCG(1, 3))}
	forecaster, waypoints := world.NewForecaster(tr.world), 0
	for range 40 {
		tr.play(15)
		path, err := forecaster.AppendPath(nil)
		if err != nil {
			t.Fatal(err)
		}
		waypoints += len(path)
	}
	straight := mustNew(t, rules, settings)
	for _, m := range tr.timeline {
		straight.Do(m.command)
	}
	if straight.Hash() != tr.world.Hash() || waypoints < 400 {
		t.Errorf("after %d waypoints the hash is %x, and with no forecast %x", waypoints, tr.world.Hash(), straight.Hash())
	}
}

// twoSnapshots returns a level in play, and snapshots of it that are a second apart.
func twoSnapshots(t testing.TB, name string) (*world.World, *[2]world.Snapshot) {
	w, snapshots := mustNew(t, rulesOf(t, name), world.Settings{Weapons: tuning.Builtin()}), new([2]world.Snapshot)
	for i := range snapshots {
		for range physics.TicksPerSecond {
			w.Step(world.Right | world.Fire)
		}
		w.Save(&snapshots[i])
	}
	return w, snapshots
}

func TestSavingAndRestoringMakeNoGarbage(t *testing.T) {
	for _, name := range []string{"quarry", "template", "endless"} {
		w, snapshots := twoSnapshots(t, name)
		restoreAndSave := func() {
			for i := range snapshots {
				if err := w.Restore(&snapshots[i]); err != nil {
					t.Fatal(err)
				}
				w.Save(&snapshots[i])
			}
		}
		restoreAndSave()
		if tally := garbage.Count(restoreAndSave); tally.Bytes > 0 {
			t.Errorf("%s: %+v", name, tally)
		}
	}
}

// A quiet level, such as the orchard, should take 0.1 ms or less.
func BenchmarkSaveAndRestore(b *testing.B) {
	for _, name := range level.Names() {
		b.Run(name, func(b *testing.B) {
			w, snapshots := twoSnapshots(b, name)
			for i := 0; b.Loop(); i++ {
				if err := w.Restore(&snapshots[i%2]); err != nil {
					b.Fatal(err)
				}
				w.Save(&snapshots[i%2])
			}
			b.ReportMetric(float64(snapshots[0].Size())/1e3, "kB")
		})
	}
}
