package run

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/weapon"
	"kniferunner/world"
)

const sample = "../replay/testdata/version1.replay"

// records returns the text inside run.replay.
func records(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("run.replay")
	must(t, err)
	_, body, _ := bytes.Cut(data, []byte("\n"))
	in, err := gzip.NewReader(bytes.NewReader(body))
	must(t, err)
	text, err := io.ReadAll(in)
	must(t, err)
	return string(text)
}

func pack(t testing.TB, version int, records string) []byte {
	t.Helper()
	file := bytes.NewBufferString(fmt.Sprintln("kniferunner replay", version))
	out := gzip.NewWriter(file)
	_, err := io.WriteString(out, records)
	must(t, errors.Join(err, out.Close()))
	return file.Bytes()
}

// edit changes the first of some text in the records of run.replay.
func edit(t *testing.T, old, with string) {
	t.Helper()
	save(t, "run.replay", string(pack(t, 3, strings.Replace(records(t), old, with, 1))))
}

func TestAReplayThatDivergesNamesTheFirstCheckpointAndPlaysOn(t *testing.T) {
	workshop(t)
	r := start(t, "-level flat.tmx -record run.replay")
	hold(r, 0, 130)
	hold(r, world.Fire, 170)
	must(t, r.Close())
	edit(t, `"speed":25`, `"speed":26`)

	again := playOut(start(t, "-replay run.replay"))
	got, ok := errors.AsType[*mismatchError](again.Err())
	if want := (mismatchError{Path: "run.replay", Checkpoint: 3, Tick: 180, Matched: 120}); !ok || *got != want || again.Ticks() != 300 {
		t.Errorf("got %v after %d ticks, want %v after 300", again.Err(), again.Ticks(), &want)
	}
}

func TestAReplayWithValuesThatCannotBePlayedIsRefused(t *testing.T) {
	for old, with := range map[string]string{`"count":1,`: `"count":999999999,`, `"size":[100,`: `"size":[-1,`, `"swept"`: `"warp"`} {
		workshop(t)
		must(t, start(t, "-level flat.tmx -record run.replay").Close())
		edit(t, old, with)
		if _, err := parseFlags(t, "-replay run.replay").Start(""); err == nil || !strings.HasPrefix(err.Error(), "run.replay: ") {
			t.Errorf("with %s: got %v", with, err)
		}
	}
}

func TestWhatIfFlagsWinOverRecordedRetunes(t *testing.T) {
	workshop(t)
	r := start(t, "-level flat.tmx -record run.replay")
	hold(r, world.Fire, 10)
	w := r.World().InHand()
	w.Speed, w.Damage = 40, 99
	must(t, r.Retune([]weapon.Weapon{w}))
	hold(r, world.Fire, 60)
	must(t, r.Close())

	whatIf := playOut(start(t, "-replay run.replay -speed 7"))
	if got := whatIf.World().InHand(); got.Speed != 7 || got.Damage != 99 || whatIf.Err() != nil {
		t.Errorf("got %+v, %v", got, whatIf.Err())
	}
}

func TestAReplayIsDrawnWithBuiltInArtOnlyIfThatFitsItsGround(t *testing.T) {
	workshop(t)
	hasArt := func() bool {
		art := watch(t, "-replay run.replay").Level().Art
		if len(art.Layers) == 0 && len(art.Plain) == 0 {
			t.Error("there is nothing to draw")
		}
		return len(art.Layers) > 0
	}
	must(t, start(t, "-level flat.tmx -record run.replay").Close())
	fromDisk := hasArt()
	must(t, start(t, "-level meadow -record run.replay").Close())
	edit(t, `"class":"coin"`, `"class":"health"`)
	builtIn := hasArt()
	save(t, "run.replay", string(pack(t, 3, strings.ReplaceAll(records(t), "\nground ", "\nwall "))))
	if changed := hasArt(); fromDisk || !builtIn || changed {
		t.Errorf("art from disk: %v, built in: %v, changed: %v", fromDisk, builtIn, changed)
	}
}

func TestTheVersion1SampleOpensAndPlays(t *testing.T) {
	recording, err := replay.Load(fileio.Disk, sample)
	must(t, err)
	r, err := NewRecording("sample", recording).Play()
	must(t, err)
	s := playOut(r).Summary()
	if _, parted := errors.AsType[*mismatchError](r.Err()); r.Err() != nil && !parted { // the rules may change, but not the format
		t.Error(r.Err())
	}
	if w, _ := r.World().Weapon("spear"); s.Ticks != 150 || s.Shots == 0 || s.Level != "template" || w.Speed != 31.5 {
		t.Errorf("got %+v with %+v", s, w)
	}
}

func FuzzPlayback(f *testing.F) {
	const knife = `weapon {"name":"a","delay_ns":1,"count":1,"speed":25,"kind":"knife","sprite":"knife","size":1,"lifetime_ns":90000000,"when_full":"grow"}`
	f.Add(`ground [0,0,50,0,50,2,0,2]
ledge [4,4,9,4]
wall [20,0,20,9]
thing {"class":"crate","min":[5,2],"max":[6,3]}
thing {"class":"walker","min":[9,2],"max":[9,2],"weapon":"a"}
` + knife + `
begin {"size":[50,25],"start":[3,2],"resume":[4,2]}
30 26
` + knife + "\nretune\n9 128\nhash 0\n")
	f.Fuzz(func(t *testing.T, text string) {
		recording, err := replay.Parse(pack(t, 2, text))
		if err != nil {
			return
		}
		r, err := NewRecording("fuzz", recording).Play()
		if err != nil {
			return
		}
		const most = 60
		for !r.Ended() && r.Ticks() < most {
			r.Do(world.Command{})
		}
		if r.Err() == nil && r.Ticks() != min(most, recording.Ticks) {
			t.Errorf("it played %d of %d ticks with no error", r.Ticks(), recording.Ticks)
		}
	})
}
