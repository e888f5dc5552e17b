//go:build !js

package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"kniferunner/internal/fileio"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte("[knife]\n"), 0o644))
	return path
}

// newFile makes a file that was saved a while ago, as the disk's clock may be coarse.
func newFile(t *testing.T) string {
	path := write(t, filepath.Join(t.TempDir(), "weapons.toml"))
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	return path
}

func start(t *testing.T, paths ...string) *Watcher {
	t.Helper()
	w := New(paths...)
	t.Cleanup(w.Close)
	return w
}

// awaitSave waits far longer than a save takes to be seen, so that a slow
// machine passes too, and then lets the rest of that save go by.
func awaitSave(t *testing.T, w *Watcher) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !w.Changed(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the save was never reported")
		}
	}
	time.Sleep(2 * interval)
	w.Changed()
}

func expectNoSave(t *testing.T, w *Watcher) {
	t.Helper()
	time.Sleep(4 * interval)
	if w.Changed() {
		t.Fatal("a save was reported, but there was none")
	}
}

func TestEveryWayOfSavingIsSeenEveryTime(t *testing.T) {
	for name, save := range map[string]func(*testing.T, string){
		"in place":    func(t *testing.T, path string) { write(t, path) },
		"by renaming": func(t *testing.T, path string) { must(t, fileio.Write(path, []byte("#"))) },
		"after moving the old file aside": func(t *testing.T, path string) {
			must(t, os.Rename(path, path+"~"))
			write(t, path)
		},
		"a while after deleting": func(t *testing.T, path string) {
			must(t, os.Remove(path))
			time.Sleep(2 * interval)
			write(t, path)
		},
		"in several writes": func(t *testing.T, path string) {
			for range 5 {
				write(t, path)
			}
		},
		"by moving the folder aside": func(t *testing.T, path string) {
			folder := filepath.Dir(path)
			must(t, os.Rename(folder, folder+"~"))
			must(t, os.RemoveAll(folder+"~"))
			must(t, os.Mkdir(folder, 0o755))
			write(t, path)
		},
		"by replacing the folder": func(t *testing.T, path string) {
			must(t, os.RemoveAll(filepath.Dir(path)))
			time.Sleep(2 * interval)
			must(t, os.Mkdir(filepath.Dir(path), 0o755))
			write(t, path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := newFile(t)
			w := start(t, path)
			for range 2 {
				save(t, path)
				awaitSave(t, w)
			}
		})
	}
}

func TestALinkIsFollowedWhereverItPoints(t *testing.T) {
	t.Parallel()
	first, second, link := newFile(t), newFile(t), filepath.Join(t.TempDir(), "link.toml")
	if err := os.Symlink(first, link); err != nil {
		t.Skipf("this system makes no links: %v", err)
	}
	w := start(t, link)
	must(t, fileio.Write(first, nil))
	awaitSave(t, w)
	must(t, os.Remove(link))
	must(t, os.Symlink(second, link))
	awaitSave(t, w)
	write(t, second)
	awaitSave(t, w)
}

func TestNeitherANeighbourNorADeletionIsASave(t *testing.T) {
	t.Parallel()
	path := newFile(t)
	w := start(t, path, "")
	write(t, path+".swp")
	must(t, os.Remove(path))
	expectNoSave(t, w)
}

func TestWatchReplacesTheFiles(t *testing.T) {
	t.Parallel()
	old, unborn := newFile(t), filepath.Join(t.TempDir(), "level.tmx")
	w := start(t, old)
	w.Watch(unborn)
	write(t, old)
	expectNoSave(t, w)
	write(t, unborn)
	awaitSave(t, w)
}

func TestAMissingFolderStopsNothingAndIsAwaited(t *testing.T) {
	t.Parallel()
	there, unborn := newFile(t), filepath.Join(t.TempDir(), "art", "tiles", "grass.png")
	w := start(t, unborn, there)
	expectNoSave(t, w)
	must(t, os.MkdirAll(filepath.Dir(unborn), 0o755))
	write(t, unborn)
	awaitSave(t, w)

	w.Watch(filepath.Join(t.TempDir(), "nowhere", "grass.png"), there)
	write(t, there)
	awaitSave(t, w)
	must(t, os.RemoveAll(filepath.Dir(there)))
	must(t, os.Mkdir(filepath.Dir(there), 0o755))
	write(t, there)
	awaitSave(t, w)
}

func TestAFileThatCannotBeReachedStopsNoOther(t *testing.T) {
	t.Parallel()
	good, loop := newFile(t), filepath.Join(t.TempDir(), "loop.toml")
	if err := os.Symlink(loop, loop); err != nil {
		t.Skipf("this system makes no links: %v", err)
	}
	w := start(t, loop, good)
	write(t, good)
	awaitSave(t, w)
}

func TestASaveDuringAReloadIsStillReported(t *testing.T) {
	t.Parallel()
	path := newFile(t)
	w := start(t, path)
	write(t, path)
	w.Watch(path)
	awaitSave(t, w)
}

func TestAFileThatIsStillGrowingIsNotYetSaved(t *testing.T) {
	path := newFile(t)
	f := file{path: path}
	for size := range 3 {
		must(t, os.WriteFile(path, make([]byte, size), 0o644))
		if f.poll() {
			t.Fatalf("a save was reported at %d bytes", size)
		}
	}
	if !f.poll() || f.poll() {
		t.Error("the finished save was not reported exactly once")
	}
}

func TestAskingAllocatesNothing(t *testing.T) {
	for _, w := range []*Watcher{start(t, newFile(t)), nil} {
		if n := testing.AllocsPerRun(1000, func() { w.Changed() }); n != 0 {
			t.Errorf("Changed makes %v allocations", n)
		}
	}
}
