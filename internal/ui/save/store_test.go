//go:build !js

package save

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

// A home is a folder for saves, and the warnings of the games that use it.
type home struct {
	folder
	t        *testing.T
	warnings []string
}

func newHome(t *testing.T) *home { return &home{folder: folder(t.TempDir()), t: t} }

func (h *home) warn(err error) { h.warnings = append(h.warnings, err.Error()) }

func (h *home) open() *Store { return open(h.folder, h.warn) }

func (h *home) put(text string) {
	h.t.Helper()
	if err := os.WriteFile(h.String(), []byte(text), 0o644); err != nil {
		h.t.Fatal(err)
	}
}

func (h *home) text() string {
	h.t.Helper()
	data, err := h.read()
	if err != nil {
		h.t.Fatal(err)
	}
	return string(data)
}

func (h *home) wantFile(name, want string) {
	h.t.Helper()
	if got, err := os.ReadFile(h.path(name)); err != nil || string(got) != want {
		h.t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func (h *home) wantWarnings(want ...string) {
	h.t.Helper()
	if len(h.warnings) != len(want) {
		h.t.Fatalf("warnings %q, want %q", h.warnings, want)
	}
	for i, text := range want {
		if !strings.Contains(h.warnings[i], text) {
			h.t.Errorf("warning %q, want %q", h.warnings[i], text)
		}
	}
}

func wantBest(t *testing.T, s *Store, level string, want time.Duration) {
	t.Helper()
	if got, won := s.BestTime(named(level)); !won || got != want {
		t.Errorf("best time of %s is %v (won: %v), want %v", level, got, won, want)
	}
}

func TestTheVersion3SampleIsWrittenBackAsItIs(t *testing.T) {
	h := newHome(t)
	h.put(version3)
	s := h.open()
	s.RecordDistance(2000)
	h.wantFile("save.json", strings.Replace(version3, "1234.5", "2000", 1))
	if left, _ := fs.Glob(os.DirFS(string(h.folder)), "*"); !slices.Equal(left, []string{"save.json", "save.json.lock"}) {
		t.Errorf("the folder holds %v", left)
	}
	h.wantWarnings()
}

func TestOnlyABetterResultIsARecord(t *testing.T) {
	h := newHome(t)
	const tick = time.Second / 60
	s := h.open()
	got := []bool{
		s.RecordTime(named("a"), 601*tick), h.open().RecordTime(named("a"), 601*tick), s.RecordTime(named("a"), 602*tick), s.RecordTime(named("a"), 0), s.RecordTime(named("a"), 599*tick),
		s.RecordDistance(5), s.RecordDistance(4), s.RecordDistance(math.NaN()), s.RecordDistance(math.Inf(1)), s.RecordDistance(6),
	}
	if want := []bool{true, false, false, false, true, true, false, false, false, true}; !reflect.DeepEqual(got, want) {
		t.Errorf("records %v, want %v", got, want)
	}
	wantBest(t, h.open(), "a", 599*tick)
}

func TestTheEnvironmentNamesTheFolderAndStartingWritesNothing(t *testing.T) {
	h := newHome(t)
	dir := h.path("not made yet")
	t.Setenv("KNIFERUNNER_HOME", dir)
	s := Open(h.warn)
	if _, err := os.Stat(dir); err == nil {
		t.Error("starting made the folder")
	}
	s.RecordDistance(1)
	if _, err := os.Stat(filepath.Join(dir, "save.json")); err != nil {
		t.Error(err)
	}
	h.wantWarnings()
}

func TestEachDamagedSaveIsSetAsideUnderAFreshName(t *testing.T) {
	h := newHome(t)
	h.put(version1[:60])
	s := h.open()
	s.RecordTime(named("meadow"), time.Minute)
	h.put("damaged while the game runs")
	s.RecordDistance(3)
	h.wantWarnings("kept as save.damaged-1.json", "kept as save.damaged-2.json")
	h.wantFile("save.damaged-1.json", version1[:60])
	h.wantFile("save.damaged-2.json", "damaged while the game runs")
	wantBest(t, h.open(), "meadow", time.Minute)
}

func TestALaterVersionIsLeftAlone(t *testing.T) {
	const later = `{"version": 4, "options": ["another", "shape"]}`
	h := newHome(t)
	h.put(later)
	s := h.open()
	h.wantWarnings("later version")
	s.RecordTime(named("meadow"), time.Minute)
	s.SetOptions(Options{})
	wantBest(t, s, "meadow", time.Minute)
	h.wantFile("save.json", later)
	h.wantWarnings("later version")
}

func TestAMisspeltKeyIsNamedAndTheRestIsUsed(t *testing.T) {
	h := newHome(t)
	h.put(strings.Replace(version2, "shake", "shaek", 1))
	wantBest(t, h.open(), "meadow", 98500*time.Millisecond)
	h.wantWarnings(`"options.shaek"`)
}

// readOnly stands in for permissions, which do not stop root.
type readOnly struct{ folder }

func (readOnly) lock() (func(), error) { return nil, fs.ErrPermission }

func TestAReadOnlyFolderGivesOneWarningAndPlayGoesOn(t *testing.T) {
	for _, text := range []string{version1, "damaged"} {
		h := newHome(t)
		h.put(text)
		s := open(readOnly{h.folder}, h.warn)
		s.RecordTime(named("meadow"), time.Minute)
		s.SetOptions(Options{Shake: true})
		wantBest(t, s, "meadow", time.Minute)
		h.wantWarnings("will not be saved")
		h.wantFile("save.json", text)
	}
}

// memory is a medium that can be made to refuse writes.
type memory struct {
	folder
	data []byte
	full bool
}

func (*memory) lock() (func(), error) { return func() {}, nil }

func (m *memory) read() ([]byte, error) {
	if m.data == nil {
		return nil, fs.ErrNotExist
	}
	return m.data, nil
}

func (m *memory) write(data []byte) error {
	if m.full {
		return errors.New("no space left")
	}
	m.data = data
	return nil
}

func failOn(t *rapid.T) func(error) { return func(err error) { t.Error(err) } }

func TestWhatCouldNotBeWrittenIsSavedOnceThereIsRoom(t *testing.T) {
	h, disk := newHome(t), &memory{full: true}
	s := open(disk, h.warn)
	s.RecordTime(named("a"), time.Minute)
	s.SetTuning("", "mine")
	if !s.Failing() {
		t.Error("the store does not know that it failed")
	}
	disk.full = false
	open(disk, h.warn).RecordTime(named("b"), time.Hour)
	s.RecordDistance(1)
	later := open(disk, h.warn)
	wantBest(t, later, "a", time.Minute)
	wantBest(t, later, "b", time.Hour)
	if s.Failing() || later.Tuning() != "mine" {
		t.Errorf("the save is %s", disk.data)
	}
	disk.full = true
	s.RecordDistance(2)
	h.wantWarnings("will not be saved", "will not be saved")
}

func TestAFileInPlaceOfTheFolderGivesOneWarning(t *testing.T) {
	h := newHome(t)
	h.put("mine")
	s := open(folder(h.String()), h.warn)
	s.RecordDistance(1)
	s.RecordDistance(2)
	h.wantWarnings("will not be saved")
	h.wantFile("save.json", "mine")
}

func TestCopiesThatSaveAtOnceLoseNoRecords(t *testing.T) {
	const copies, levels = 4, 10
	h := newHome(t)
	var games sync.WaitGroup
	for c := range copies {
		s := open(h.folder, func(err error) { t.Error(err) })
		games.Go(func() {
			for l := range levels {
				s.RecordTime(named(fmt.Sprint(c, "-", l)), time.Minute)
			}
			s.RecordTime(named("shared"), time.Duration(c+1)*time.Second)
		})
	}
	games.Wait()
	s := h.open()
	wantBest(t, s, "shared", time.Second)
	if n := len(s.profile.BestTimes); n != copies*levels+1 {
		t.Errorf("%d records, want %d", n, copies*levels+1)
	}
}

func TestARecordDoesNotUndoAnotherCopysOptions(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.SetOptions(Options{MusicVolume: 0.25, EffectsVolume: math.NaN()})
	second.RecordDistance(10)
	if got := h.open().Options(); !reflect.DeepEqual(got, Options{MusicVolume: 0.25}) {
		t.Errorf("options %+v", got)
	}
}

func TestALockLeftByACrashIsBroken(t *testing.T) {
	const crashIn, crashed = "KNIFERUNNER_TEST_CRASH_IN", 7
	if dir := os.Getenv(crashIn); dir != "" {
		if _, err := folder(dir).lock(); err != nil {
			t.Fatal(err)
		}
		os.Exit(crashed)
	}
	h := newHome(t)
	game := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	game.Env = append(os.Environ(), crashIn+"="+string(h.folder))
	if out, err := game.CombinedOutput(); game.ProcessState.ExitCode() != crashed {
		t.Fatalf("the other copy did not crash with the lock: %v\n%s", err, out)
	}
	h.open().RecordTime(named("meadow"), time.Minute)
	wantBest(t, h.open(), "meadow", time.Minute)
	h.wantWarnings()
}

func TestARecordWaitsForTheNextSaveWhileASuspendedCopyHasTheLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHome(t)
		unlock, err := h.lock()
		if err != nil {
			t.Fatal(err)
		}
		s := h.open()
		s.RecordTime(named("meadow"), time.Minute)
		h.wantWarnings("another copy of the game has it locked")
		unlock()
		s.RecordDistance(1)
		wantBest(t, h.open(), "meadow", time.Minute)
	})
}
