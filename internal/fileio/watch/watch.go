// Package watch tells a game loop that a file has been saved.
//
// Make a [Watcher] with [New] and ask [Watcher.Changed] once a frame. It polls each
// path with [os.Stat], so it makes no difference how an editor saves, where a
// symbolic link points, or whether the file exists yet.
package watch

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// interval is the time between polls. A save is reported once two polls agree, so
// that a file is not read while it is half written.
const interval = 100 * time.Millisecond

// A Watcher follows a set of files. A nil one follows none.
type Watcher struct {
	changed atomic.Bool
	stop    context.CancelFunc

	mu    sync.Mutex
	files []file
}

// A file is a path and what was found there. Nil means that nothing was.
type file struct {
	path    string
	latest  fs.FileInfo // at the latest poll
	settled fs.FileInfo // when two polls last agreed
}

// New starts to watch the files, as [Watcher.Watch] does. It polls in a goroutine,
// because [os.Stat] allocates and may wait for a slow disk.
func New(paths ...string) *Watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{stop: stop}
	w.Watch(paths...)
	go w.run(ctx)
	return w
}

// Watch replaces the set of files, which need not exist yet. A file that was in
// the old set too keeps any save that is yet to be reported.
func (w *Watcher) Watch(paths ...string) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	var files []file
	for _, path := range paths {
		known := slices.IndexFunc(w.files, func(f file) bool { return f.path == path })
		if known >= 0 {
			files = append(files, w.files[known])
			continue
		}
		info := stat(path)
		files = append(files, file{path: path, latest: info, settled: info})
	}
	w.files = files
}

// Changed reports whether a file has been saved since it last said so. It never
// waits and allocates nothing. Deleting a file is not saving it.
func (w *Watcher) Changed() bool { return w != nil && w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() {
	if w != nil {
		w.stop()
	}
}

func (w *Watcher) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
			w.poll()
		}
	}
}

func (w *Watcher) poll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range w.files {
		if w.files[i].poll() {
			w.changed.Store(true)
		}
	}
}

// poll looks at the file again, and reports whether a save has ended.
func (f *file) poll() (saved bool) {
	previous := f.latest
	f.latest = stat(f.path)
	if !sameVersion(f.latest, previous) {
		return false
	}
	saved = f.latest != nil && !sameVersion(f.latest, f.settled)
	f.settled = f.latest
	return saved
}

// stat returns nil unless the path leads to an ordinary file. A pipe cannot be read twice.
func stat(path string) fs.FileInfo {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return info
}

func sameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
