package replay

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/limit"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

func flatWorld(t testing.TB) (Beginning, *frame.Live) {
	t.Helper()
	b := Beginning{Name: "flat", Level: &world.Level{
		Size: physics.Vec{X: 50, Y: 25}, Start: physics.Vec{X: 3, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 50}, {X: 50, Y: 2}, {Y: 2}}},
	}}
	w, err := world.New(b.Level, b.Settings)
	if err != nil {
		t.Fatal(err)
	}
	return b, frame.NewLive(w)
}

func begin(t testing.TB, out io.Writer, b Beginning) *Writer {
	t.Helper()
	_, live := flatWorld(t)
	w := NewWriter(out)
	if err := w.Begin(b, live); err != nil {
		t.Fatal(err)
	}
	return w
}

// step plays a tick, and records it.
func step(w *Writer, c world.Command) {
	w.live.World().Do(c)
	w.Step(c)
}

// pack makes a file of records with no track.
func pack(records string) []byte { return packVersion(1, records) }

func packVersion(version int, records string) []byte {
	file := bytes.NewBufferString(fmt.Sprint(signature, version, "\n"))
	zip, _ := gzip.NewWriterLevel(file, gzip.BestSpeed)
	_, _ = io.WriteString(zip, records) // a Buffer never fails
	_ = zip.Close()
	return file.Bytes()
}

// fill gives every field under v a value of its own that is not zero.
func fill(t *testing.T, v reflect.Value, n *int) {
	*n++
	switch {
	case v.Type() == reflect.TypeFor[[]actor.Type](): // They are stored as their keys, and package actor tests that each field has one.
		v.Set(reflect.ValueOf(ownActors()))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), n)
		}
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), n)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(t, v.Index(0), n)
		fill(t, v.Index(1), n)
	case v.Type() == reflect.TypeOf(world.Settings{}.Kinds): // they are code, and the game has none of its own
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprintf("\"é\n%d", *n))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(*n))
	case v.CanUint():
		v.SetUint(math.MaxUint64 - uint64(*n))
	case v.CanFloat():
		v.SetFloat(float64(*n) / 7)
	default:
		t.Fatalf("a %s is not yet stored in replays", v.Type())
	}
}

// ownActors are a changed player, and a boss with a picture that spawns a built-in enemy.
func ownActors() []actor.Type {
	builtin := actor.Builtin()
	player, own := *actor.Find(builtin, actor.Player), *actor.Find(builtin, "borer")
	player.Speed = 14
	own.Name = "own"
	own.Sprite = "own.png"
	own.Pictures = []actor.Picture{{Name: "own.png", PNG: "\x89\x00\xff"}}
	own.OnDeath = []string{"spawn mite 2"}
	return []actor.Type{player, *actor.Find(builtin, "mite"), own}
}

func TestAReplayThatCarriesNoActorsHasThoseOfItsDay(t *testing.T) {
	r, err := Parse(pack("begin {}\n"))
	if err != nil {
		t.Fatal(err)
	}
	c := r.Cursor()
	e, _ := c.Next()
	types := e.Beginning.Level.Actors
	if err := actor.Check(types); err != nil || len(types) != 14 || actor.Find(types, "charger").Speed != 13 {
		t.Errorf("it has %d actors; %v", len(types), err)
	}
}

func TestEveryFieldOfALevelItsSettingsAndItsWeaponsIsStored(t *testing.T) {
	var want Beginning
	fill(t, reflect.ValueOf(&want).Elem(), new(int))
	want.Name = "a \"level\""
	makePrintable(want.Stage)
	for _, c := range choicesOf(want.Stage) {
		c.Weapons = nil // They are only for a live picture.
		c.Area = physics.Rect{Min: physics.Vec{X: 1, Y: 2}, Max: physics.Vec{X: 3, Y: 4}}
	}
	want.Stage.Before.Cards = "fan fork"
	want.Stage.Rooms = 3
	want.Stage.Of = 15
	var file bytes.Buffer
	begin(t, &file, want)
	r, err := Parse(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	c := r.Cursor()
	if e, _ := c.Next(); !reflect.DeepEqual(*e.Beginning, want) {
		t.Errorf("a field is missing from stored.go:\n got %+v %+v\nwant %+v %+v", e.Beginning.Level, e.Beginning.Settings, want.Level, want.Settings)
	}
}

func TestEntriesComeBackInOrderWithInputRunLengthCoded(t *testing.T) {
	b, _ := flatWorld(t)
	var file bytes.Buffer
	w := begin(t, &file, b)
	var hashes []uint64
	for range 70 {
		step(w, (world.Right | world.Fire).Aiming(22.5))
		hashes = append(hashes, w.live.World().Hash())
	}
	change := []weapon.Weapon{{Name: "spear", Speed: 30}}
	w.Retune(change)
	step(w, world.Command{Buttons: world.Retry})
	if err := w.Finish(); err != nil {
		t.Fatal(err)
	}

	r, err := Parse(file.Bytes())
	if err != nil || r.Ticks != 71 || r.Checkpoints() != 2 || !r.Restarts || r.CutOff {
		t.Fatalf("got %+v, %v", r, err)
	}
	c := r.Cursor()
	c.Next()
	for i, want := range []Entry{
		{Kind: Hold, Ticks: 60, Command: (world.Right | world.Fire).Aiming(22.5)}, {Kind: Checkpoint, Hash: hashes[59]},
		{Kind: Hold, Ticks: 10, Command: (world.Right | world.Fire).Aiming(22.5)},
		{Kind: Retune, Weapons: change}, {Kind: Hold, Ticks: 1, Command: world.Command{Buttons: world.Retry}},
		{Kind: Checkpoint, Hash: w.live.World().Hash()}, {},
	} {
		if got, _ := c.Next(); !reflect.DeepEqual(got, want) {
			t.Errorf("entry %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestACrashAtAnyTickOrByteLosesAtMostASecond(t *testing.T) {
	b, _ := flatWorld(t)
	var file bytes.Buffer
	w := begin(t, &file, b)
	start := file.Len()
	for tick := 1; tick <= 200; tick++ {
		step(w, world.Input(tick/7).Aiming(float64(tick)/4))
		if r, err := Parse(file.Bytes()); err != nil || !r.CutOff || r.Ticks != tick/60*60 {
			t.Fatalf("at tick %d: got %+v, %v", tick, r, err)
		}
	}
	for size := range file.Len() {
		r, err := Parse(file.Bytes()[:size])
		if err == nil {
			err = r.CheckTrack()
		}
		if size >= start && err != nil {
			t.Errorf("cut to %d bytes: %v", size, err)
		}
	}
}

func TestAChangedByteIsNoticed(t *testing.T) {
	file := pack("begin {}\n60 2\nhash ff\n")
	file[len(file)-6] ^= 1
	if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"not a replay":              []byte("<map/>"),
		"format version 4,":         []byte(signature + "4\nanything"),
		"gives no version":          []byte(signature + "1\r\n"),
		"saved again as text":       []byte("\uFEFF" + signature + "1\n"),
		"cut off before":            pack("ground [0,0]\n"),
		"before any level":          pack("60 2\n"),
		`record 2: "jump" does`:     pack("begin {}\njump\n"),
		"record 2: input must":      pack("begin {}\n0 2\n"),
		"record 1: a shape":         pack("ground [1,2,3]\n"),
		"record 2: the hash":        pack("begin {}\nhash xyz\n"),
		"record 2: the level reach": pack("ground [0,0,1e300,0]\nbegin {}\n"),
		"not as long as its inputs": packVersion(3, "begin {}\nkey 1 AA\n60 2\nseen 59 AA\n"),
		"record 2: the track must":  packVersion(3, "begin {}\nseen 1 AA\n"),
		"record 4: the track must":  packVersion(3, "begin {}\nkey 1 AA\n9999 0\nseen 9999 AA\n"),
		"record 2: a part of the":   packVersion(3, "begin {}\nkey 1 ???\n"),
		"limit of 24 hours":         pack(fmt.Sprintf("begin {}\n%d 0\n1 0\n", MaxTicks)),
		"record 2: the replay is":   pack("begin {}\n99999999999999999999 0\n"),
		"64 MiB after":              pack(strings.Repeat("\n", maxText+1)),
		"things than the limit":     pack(strings.Repeat("thing {}\n", limit.Things+1)),
		"weapons than the limit":    pack(strings.Repeat("weapon {}\n", maxWeapons+1)),
		"points than the limit":     pack("ground [" + strings.Repeat("0,0,", limit.Points) + "0,0]\n"),
		"longer than the limit of":  pack("begin " + strings.Repeat(" ", maxRecord) + "{}\n"),
	} {
		if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRecordingStopsAtTheLimitAndStillOpens(t *testing.T) {
	b, _ := flatWorld(t)
	var file bytes.Buffer
	w := begin(t, &file, b)
	w.ticks = MaxTicks - 60
	for range 200 {
		step(w, world.Command{})
	}
	if err := w.Finish(); !errors.Is(err, errTooLong) {
		t.Errorf("got %v", err)
	}
	if r, err := Parse(file.Bytes()); err != nil || r.Ticks != 60 {
		t.Errorf("got %+v, %v; want the 60 ticks before the limit", r, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("ground [0,0,9,0,9,1]\nthing {\"class\":\"crate\"}\nweapon {\"name\":\"a\"}\nbegin {\"seed\":\"1\"}\n60 18\nhash ff\nretune\n"))
	f.Add(pack("begin {}\n1 1\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Parse(data) // as a file, it must not panic
		r := &Replay{Version: 2 + len(data)%2, text: data}
		if r.survey() != nil {
			return
		}
		if r.HasTrack() {
			_ = r.CheckTrack() // It must not panic either.
		}
		c, ticks := r.Cursor(), 0
		for e, more := c.Next(); more; e, more = c.Next() {
			ticks += e.Ticks
		}
		if ticks != r.Ticks || ticks > MaxTicks {
			t.Errorf("the entries hold %d ticks, and the survey found %d", ticks, r.Ticks)
		}
	})
}

func TestADamagedTrackNamesItsTick(t *testing.T) {
	r, err := Parse(packVersion(3, "begin {}\nkey 1 AAAA\n"))
	if err == nil {
		err = r.CheckTrack()
	}
	if err == nil || !strings.Contains(err.Error(), "track is damaged at tick 0") {
		t.Errorf("got %v", err)
	}
}

func TestAKilledRecordingStillGivesItsSummary(t *testing.T) {
	b, _ := flatWorld(t)
	var file bytes.Buffer
	w := begin(t, &file, b)
	for range 120 {
		step(w, world.Command{Buttons: world.Fire})
	}
	r, err := Parse(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	want := w.live.Frame().Summary("flat", 120)
	want.Hash = frame.FormatHash(w.live.World().Hash())
	got, err := r.Player().Summary(120)
	if math.Abs(got.Player.Y-want.Player.Y) < 0.01 {
		got.Player.Y = want.Player.Y
	}
	if err != nil || got != want || got.Shots != 10 {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestActorsAreEitherRefusedOrReadBack(t *testing.T) {
	for count, fits := range map[int]bool{20: true, 100: false} {
		b, live := flatWorld(t)
		for i := range count {
			wordy := actor.New(fmt.Sprint("a", i))
			for k := range 8 {
				next := []string{fmt.Sprint("s", (k+1)%8)}
				do := slices.Repeat([]string{"hop 0." + strings.Repeat("1", 390)}, 30)
				wordy.States = append(wordy.States, actor.State{Name: fmt.Sprint("s", k), Time: time.Second, Do: do, Next: next})
			}
			b.Level.Actors = append(b.Level.Actors, wordy)
		}
		var file bytes.Buffer
		w := NewWriter(&file)
		if err := cmp.Or(w.Begin(b, live), w.Finish()); (err == nil) != fits {
			t.Fatalf("writing %d gave %v", count, err)
		}
		if _, err := Parse(file.Bytes()); fits && err != nil {
			t.Errorf("reading %d gave %v", count, err)
		}
	}
}
