package watch

// A Watcher follows nothing, as a browser has no files.
type Watcher struct{}

// New returns a Watcher.
func New(paths ...string) (*Watcher, error) { return &Watcher{}, nil }

// Watch does nothing.
func (w *Watcher) Watch(paths ...string) error { return nil }

// Changed reports false.
func (w *Watcher) Changed() bool { return false }

// Close does nothing.
func (w *Watcher) Close() error { return nil }
