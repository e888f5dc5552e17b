package track

import (
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A film is chunks in the making.
type film struct {
	encoder *Encoder
	chunks  []Chunk
}

func newFilm() *film { return &film{encoder: NewEncoder()} }

func (m *film) add(t testing.TB, f *frame.Frame) {
	if m.encoder.KeyIsDue() || m.encoder.chunk.Frames == physics.TicksPerSecond {
		m.flush()
	}
	must(t, m.encoder.Add(f))
}

func (m *film) flush() []Chunk {
	if chunk, ok := m.encoder.Flush(); ok {
		chunk.Data = bytes.Clone(chunk.Data)
		m.chunks = append(m.chunks, chunk)
	}
	return m.chunks
}

// play has the autopilot play a built-in level, and yields the first frame and each one after.
func play(t testing.TB, name string, ticks int, yield func(*frame.Frame)) {
	l, err := level.Load(name, level.Options{})
	must(t, err)
	w, err := world.New(l.Rules, world.Settings{Weapons: tuning.Builtin(), Seed: 1})
	must(t, err)
	live, pilot := frame.NewLive(w), autopilot.New()
	yield(live.Frame())
	for range ticks {
		w.Do(pilot.Command(w))
		yield(live.Frame())
	}
}

// slacks says by how much a field may differ, by the end of its path. One of +Inf is never drawn.
var slacks = []struct {
	path string
	most float64
}{
	{"StanceLeft", math.Inf(1)}, {"Events.Parent", math.Inf(1)},
	{"Bullets.Position", pixel}, {"Bullets.Velocity", 2 * pixel * physics.TicksPerSecond}, {"Bullets.Angle", math.Inf(1)},
	{"Points", 0.75 * pixel}, {"Ropes.Before", 0.75 * pixel}, {"Events.At", 0.55 * pixel},
	{"Position", Accuracy}, {"Anchor.Before", Accuracy}, {"View", pixel / 4}, {"Threat", pixel / 4}, {"Arena", pixel / 4}, {"Stretch", pixel / 4},
	{"Velocity.X", 0.45}, {"Velocity.Y", 1.8}, {"Aim", 0.01}, {"Angle", 0.003}, {"Direction", 0.003},
	{"Distance", 1}, {"Charge", 0.003}, {"Reloading", 0.003},
	{"", 1e-4},
}

// differ returns the first field in which two values could be told apart on the screen.
func differ(path string, got, want reflect.Value) error {
	switch got.Kind() {
	case reflect.Struct:
		for i := range got.NumField() {
			if err := differ(path+"."+got.Type().Field(i).Name, got.Field(i), want.Field(i)); err != nil {
				return err
			}
		}
		return nil
	case reflect.Slice, reflect.Array:
		if got.Len() != want.Len() {
			return fmt.Errorf("%s has %d, want %d", path, got.Len(), want.Len())
		}
		for i := range got.Len() {
			if err := differ(path, got.Index(i), want.Index(i)); err != nil {
				return fmt.Errorf("at %d: %w", i, err)
			}
		}
		return nil
	}
	if got.Equal(want) {
		return nil
	}
	for _, slack := range slacks {
		if !strings.Contains(path, slack.path) {
			continue
		}
		if math.IsInf(slack.most, 1) || got.CanFloat() && math.Abs(got.Float()-want.Float()) <= slack.most {
			return nil
		}
		break
	}
	return fmt.Errorf("%s is %v, want %v", path, got, want)
}

// seenOf returns a frame without what a track leaves out, and with its bullets in the track's order.
func seenOf(f *frame.Frame, order *launchOrder) frame.Frame {
	seen := *f
	seen.Player.Traits = world.Traits{}
	seen.Actors = slices.Clone(f.Actors)
	for i := range seen.Actors {
		seen.Actors[i].Traits = world.Traits{} // They follow from the class, and a replay's player sets them.
	}
	seen.Events = slices.DeleteFunc(slices.Clone(f.Events), func(e world.Event) bool { return leavesNoTrace(&e) })
	for i := range seen.Events {
		e := &seen.Events[i]
		e.Signal = "" // Only an event that is left out has one.
		if e.Reason != bullet.Caught {
			e.Reason = 0
		}
		if e.Hostile {
			e.Body = 0
		}
		if e.Hostile && (e.Kind == world.Fired || e.Kind == world.Hit) {
			e.Direction = physics.Vec{}
		}
	}
	seen.Weapons = slices.Clone(f.Weapons)
	for i := range seen.Weapons {
		rank := map[int32]int{}
		for k, body := range order.bodies[i] {
			rank[body] = k
		}
		bullets := slices.SortedFunc(slices.Values(f.Weapons[i].Bullets), func(a, b frame.Bullet) int { return cmp.Compare(rank[a.Body], rank[b.Body]) })
		for k := range bullets {
			if bullets[k].Hostile {
				bullets[k].Body = 0
			}
		}
		seen.Weapons[i].Bullets = bullets
	}
	return seen
}

func wantAlike(t *testing.T, got *frame.Frame, want frame.Frame) {
	t.Helper()
	if err := differ("", reflect.ValueOf(*got), reflect.ValueOf(want)); err != nil {
		t.Fatalf("tick %d: %v", want.Tick, err)
	}
	const mostTurn = 0.1 // radians
	for i, w := range want.Weapons {
		for k, b := range w.Bullets {
			if angle := got.Weapons[i].Bullets[k].Angle; math.Abs(withinATurn(angle-b.Angle)) > mostTurn {
				t.Fatalf("tick %d: %+v of %s points to %v", want.Tick, b, w.Name, angle)
			}
		}
	}
}

func TestEveryLevelLooksTheSameFromItsTrack(t *testing.T) {
	testenv.Slow(t)
	const ticks, every = MaxRun + 600, 7
	for _, name := range append(testenv.Sample(level.Names()), "tempest", "quarry", "endless") {
		t.Run(name, func(t *testing.T) {
			m, order := newFilm(), launchOrder{}
			play(t, name, ticks, func(f *frame.Frame) { m.add(t, f) })
			decoder := NewDecoder(m.flush())
			play(t, name, ticks, func(f *frame.Frame) {
				order.follow(f)
				if f.Tick%every == 0 {
					got, err := decoder.Frame(f.Tick)
					must(t, err)
					wantAlike(t, got, seenOf(f, &order))
				}
			})
		})
	}
}

// fill gives every field under v a small value of its own that is not zero.
func fill(v reflect.Value, n *int) {
	*n++
	switch {
	case v.Type() == reflect.TypeFor[*frame.Stage](): // It never changes, so a replay has it with the world's beginning.
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), n)
		}
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 3, 3))
		}
		for i := range v.Len() {
			fill(v.Index(i), n)
		}
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("é", *n))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(*n%97 + 1))
	case v.CanUint():
		v.SetUint(1)
	default:
		v.SetFloat(float64(*n%9+1) / 10)
	}
}

// This fails when a frame gains a field that rows.go does not store.
func TestEveryFieldOfAFrameIsStored(t *testing.T) {
	var f frame.Frame
	fill(reflect.ValueOf(&f).Elem(), new(int))
	size := physics.Vec{X: world.ViewWidth, Y: world.ViewHeight}
	f.View, f.ViewBefore = physics.RectAt(f.View.Min, size), physics.RectAt(f.ViewBefore.Min, size)
	for _, a := range []*world.Actor{&f.Player, &f.Actors[0], &f.Actors[1], &f.Actors[2]} {
		a.Facing, a.Aim = -1, a.Aim.Unit()
	}
	f.Events[1].Hostile, f.Events[1].Reason = false, bullet.Caught
	f.Weapons[1].Bullets[1].Hostile = false

	m := newFilm()
	m.add(t, &f)
	got, err := NewDecoder(m.flush()).Frame(0)
	must(t, err)
	wantAlike(t, got, seenOf(&f, &m.encoder.order))
}

func TestAFrameIsTheSameWhereverItIsSoughtFrom(t *testing.T) {
	const ticks = MaxRun + 300
	m, rng := newFilm(), rand.New(rand.NewPCG(1, 2))
	play(t, "gallery", ticks, func(f *frame.Frame) { m.add(t, f) })
	jumper := NewDecoder(m.flush())
	for _, tick := range append([]int{ticks, MaxRun, MaxRun - 1, MaxRun - 1, 0}, rng.Perm(ticks)[:20]...) {
		got, err := jumper.Frame(tick)
		want, wantErr := NewDecoder(m.chunks).Frame(tick)
		must(t, errors.Join(err, wantErr))
		if got.Tick != tick || fmt.Sprint(*got) != fmt.Sprint(*want) {
			t.Fatalf("tick %d is\n%v\nwant\n%v", tick, *got, *want)
		}
	}
}

func TestWhatKeepsItsCourseCostsNothing(t *testing.T) {
	const speed = 15 // m/s, which is a whole number of pixels in a tick
	f := frame.Frame{Actors: []world.Actor{{Class: world.Crate}}, Weapons: []frame.Weapon{{Bullets: []frame.Bullet{{Velocity: physics.Vec{X: speed}}}}}}
	e := NewEncoder()
	for tick := range 100 {
		f.Tick, f.Weapons[0].Bullets[0].Position.X = tick, speed*float64(tick)*physics.Tick
		before := len(e.pending)
		must(t, e.Add(&f))
		if size := len(e.pending) - before; tick > 1 && size != 2 {
			t.Fatalf("tick %d takes %d bytes, want only the two that end its names and its tables", tick, size)
		}
	}
}

func TestEncodingMakesNoGarbage(t *testing.T) {
	e := NewEncoder()
	var tally garbage.Tally
	play(t, "tempest", 600, func(f *frame.Frame) {
		add := func() {
			must(t, e.Add(f))
			e.Flush()
		}
		if f.Tick == 0 || f.Tick%150 != 0 {
			add()
			return
		}
		e.Cut()
		tally = garbage.Count(add)
		if tally.Ours != 0 {
			t.Errorf("tick %d: %q", f.Tick, tally.Where)
		}
	})
}

func deflate(t testing.TB, data []byte) []byte {
	var out bytes.Buffer
	w, err := flate.NewWriter(&out, flate.BestSpeed)
	must(t, err)
	_, err = w.Write(data)
	must(t, errors.Join(err, w.Flush()))
	return out.Bytes()
}

func TestColumnsAndTablesOfALaterReleasePassUnseen(t *testing.T) {
	const laterTable = firstBulletTable - 1
	data := []byte{
		1, 2, 'o', 'n', // a name
		laterTable + 1, insertEdit, 1, 8, 8, endEdit,
		signalTable + 1, insertEdit, 0b11, 2, 0, 8, 8, endEdit, // the first name, and a second column
		0,
	}
	f, err := NewDecoder([]Chunk{{Key: true, Frames: 1, Data: deflate(t, data)}}).Frame(0)
	if err != nil || !slices.Equal(f.Signals, []string{"on"}) {
		t.Errorf("got %q, %v", f.Signals, err)
	}
}

func TestATrackThatAsksForTooMuchMemoryIsRefused(t *testing.T) {
	rows := bytes.Repeat([]byte{insertEdit, 0}, maxLines/widthOf(actorTable)+1)
	data := slices.Concat([]byte{0, actorTable + 1}, rows, []byte{endEdit, 0})
	if _, err := NewDecoder([]Chunk{{Key: true, Frames: 1, Data: deflate(t, data)}}).Frame(0); err == nil {
		t.Error("it was read")
	}
}

func FuzzDecoder(f *testing.F) {
	e := NewEncoder()
	play(f, "quarry", 3, func(seen *frame.Frame) { must(f, e.Add(seen)) })
	f.Add(bytes.Clone(e.pending))
	f.Add([]byte{0, actorTable + 1, removeEdit, 0})
	f.Add([]byte{200})
	f.Fuzz(func(t *testing.T, data []byte) {
		d := NewDecoder([]Chunk{{Key: true, Frames: 4, Data: deflate(t, data)}})
		for _, tick := range []int{1, 3, 0} {
			seen, _ := d.Frame(tick)
			if text := fmt.Sprint(seen.View, seen.Player.Pose, seen.Ropes); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
				t.Fatal(text)
			}
		}
	})
}

func TestAnyClassKeepsAnyTwoWayState(t *testing.T) {
	var actors []world.Actor
	for _, class := range world.Classes() {
		actors = append(actors, []world.Actor{
			{Class: class}, {Class: class, Reached: true}, {Class: class, Reading: true}, {Class: class, On: true},
			{Class: class, Open: true}, {Class: class, Running: true}, {Class: class, Burning: true},
		}...)
	}
	for i := range actors {
		actors[i].Thing = i
		actors[i].Facing = 1
		actors[i].Aim = physics.Vec{X: 1}
	}
	m := newFilm()
	m.add(t, &frame.Frame{Actors: slices.Clone(actors)})
	got, err := NewDecoder(m.flush()).Frame(0)
	must(t, err)
	must(t, differ("Actors", reflect.ValueOf(got.Actors), reflect.ValueOf(actors)))
}

func TestARoughAngleIsNearTheTrueOne(t *testing.T) {
	for degrees := -179.0; degrees <= 180; degrees += 0.5 {
		want := degrees * math.Pi / 180
		if got := roughAngle(physics.Heading(want).Scale(3)); math.Abs(got-want) > roughness {
			t.Errorf("at %g° it is %g radians, want %g", degrees, got, want)
		}
	}
}
