package stage

import (
	"errors"

	"kniferunner/internal/fileio/watch"
	"kniferunner/internal/play/run"
)

// A reloader follows the files of a run. A watcher is nil if it would have none.
type reloader struct {
	config, level       *watch.Watcher
	configErr, levelErr error
}

func newReloader(r *run.Run) reloader {
	var files reloader
	if paths := r.ConfigFiles(); len(paths) > 0 {
		files.config = watch.New(paths...)
	}
	if paths := r.LevelFiles(); len(paths) > 0 {
		files.level = watch.New(paths...)
	}
	return files
}

func (r *reloader) close() {
	r.config.Close()
	r.level.Close()
}

// Reload takes in whichever file has been saved. A bad one changes nothing, and its error stays
// on the screen until it is put right. Call it once a tick.
func (s *Session) Reload() {
	files := &s.reloader
	switch {
	case s.Rewinding(): // The file waits until that is over.
	case files.config.Changed():
		files.configErr = s.Run.ReloadConfig()
		files.config.Watch(s.Run.ConfigFiles()...) // They may name a new pattern.
		actorsChanged := s.shows != s.Run.World()
		s.followWorld()
		wasOwnSave := s.Bench != nil && !s.Bench.Reloaded()
		if actorsChanged {
			s.reportReload("Actors reloaded")
		} else if !wasOwnSave || files.configErr != nil || s.view.Notices.Pinned() {
			s.reportReload("Weapons reloaded")
		}
	case files.level.Changed():
		files.levelErr = s.Run.ReloadLevel()
		files.level.Watch(s.Run.LevelFiles()...) // It may have a new tileset.
		s.followWorld()
		s.reportReload("Level reloaded")
	}
}

func (s *Session) reportReload(success string) {
	notices := s.view.Notices
	if err := errors.Join(s.reloader.configErr, s.reloader.levelErr); err != nil {
		notices.Pin("Not loaded. The game keeps what it had until the file is saved again", err)
		return
	}
	notices.Tell("%s", success)
	notices.Warn(s.Run.Warnings()...)
}
