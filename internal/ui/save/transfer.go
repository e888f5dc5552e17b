package save

import (
	"encoding/json"
	"slices"

	"kniferunner/internal/fileio"
)

// Export returns the whole save as a file, with any changes that could not be written. It is
// the same as the desktop's save.json.
func (s *Store) Export() []byte {
	s.Refresh()
	return s.profile.encode()
}

// Is reports whether a file is a save, of any version, and not some other JSON such as a map.
func Is(data []byte) bool {
	var members object
	if json.Unmarshal(fileio.Decode(data), &members) != nil {
		return false
	}
	return members["layers"] == nil && (members["best_seconds"] != nil || members["best_endless_metres"] != nil)
}

// Import joins another save to this one, and returns the tuning that it had in use. The better
// of each record and ghost stays, and its tunings become earlier ones. Its options replace
// these, so ask the player first.
func (s *Store) Import(data []byte) (tuning string, err error) {
	other, warnings, err := decode(data)
	if err != nil {
		return "", err
	}
	s.warnOfStrays("the imported save", warnings)
	s.change(func(p *profile) { p.join(&other) })
	return other.Tunings.InUse, nil
}

func (p *profile) join(other *profile) {
	for _, key := range other.keys() {
		l := other.levelAt(key)
		p.note(l, other.Records[key])
		if seconds, won := other.BestTimes[key]; won {
			p.noteTime(l, seconds)
		}
		if g, exists := other.Ghosts[key]; exists {
			p.noteGhost(l, g)
		}
	}
	p.BestDistance = max(p.BestDistance, other.BestDistance)
	p.AssistedDistance = max(p.AssistedDistance, other.AssistedDistance)
	p.Gauntlet.join(&other.Gauntlet)
	for _, tuning := range slices.Backward(other.Tunings.all()) {
		p.Tunings.shelve(tuning)
	}

	fullScreen := p.Options.FullScreen // It belongs to this window.
	p.Options = other.Options.clone()
	p.Options.FullScreen = fullScreen

	for _, each := range other.unknown {
		i := slices.IndexFunc(p.unknown, func(ours stray) bool { return slices.Equal(ours.Path, each.Path) })
		if i < 0 {
			p.unknown = append(p.unknown, each)
		} else if !each.equals(p.unknown[i]) {
			p.setAside(each)
		}
	}
	for _, each := range other.SetAside {
		p.setAside(each)
	}
}
