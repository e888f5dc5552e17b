package save

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"kniferunner/internal/play/assist"
)

const (
	defaultMusicVolume   = 0.7
	defaultEffectsVolume = 0.9
	longestTime          = 1e9 // seconds; a time.Duration holds nine times as much
)

// Options are the player's choices.
type Options struct {
	MusicVolume   float64        `json:"music_volume"`   // 0 to 1
	EffectsVolume float64        `json:"effects_volume"` // 0 to 1
	Shake         bool           `json:"shake"`          // screen shake and hit-stop
	Ghost         bool           `json:"ghost"`          // of the best run is shown
	FullScreen    bool           `json:"full_screen"`
	Assists       assist.Assists `json:"assists,omitzero"`
	// Keys gives the names of each action's keys. An action that is missing has
	// its usual ones.
	Keys map[string][]string `json:"keys,omitempty"`
	// PadButtons and OtherPadButtons are the same for pads with the standard layout,
	// and for those without.
	PadButtons      map[string][]string `json:"pad_buttons,omitempty"`
	OtherPadButtons map[string][]string `json:"other_pad_buttons,omitempty"`
}

func (o Options) clone() Options {
	o.Keys = cloneNames(o.Keys)
	o.PadButtons = cloneNames(o.PadButtons)
	o.OtherPadButtons = cloneNames(o.OtherPadButtons)
	return o
}

// cloneNames gives nil for an empty map, as saving and loading it does.
func cloneNames(names map[string][]string) map[string][]string {
	if len(names) == 0 {
		return nil
	}
	names = maps.Clone(names)
	for action, buttons := range names {
		names[action] = slices.Clone(buttons)
	}
	return names
}

// A profile is the content of a save. The maps of records go by [profile.key].
type profile struct {
	Version      float64                `json:"version"` // some tools write 1.0
	BestTimes    map[string]float64     `json:"best_seconds"`
	BestDistance float64                `json:"best_endless_metres"`
	Options      Options                `json:"options"`
	Records      map[string]Record      `json:"records,omitempty"`
	Ghosts       map[string]storedGhost `json:"ghosts,omitempty"`
	Layouts      map[string]string      `json:"layouts,omitempty"`
	Tunings      tunings                `json:"tuned_weapons,omitzero"`

	AssistedDistance float64 `json:"best_assisted_endless_metres,omitzero"`

	Gauntlet gauntletProfile `json:"gauntlet,omitzero"`

	// SetAside holds the values that could not be used, since the game writes its own in their place.
	SetAside []stray `json:"set_aside,omitempty"`
	// unknown holds the keys that mean nothing to this game. They are written back where they were.
	unknown []stray
}

func newProfile() profile {
	return profile{
		Version:   version,
		BestTimes: map[string]float64{},
		Options:   Options{MusicVolume: defaultMusicVolume, EffectsVolume: defaultEffectsVolume, Shake: true, Ghost: true},
		Records:   map[string]Record{},
		Ghosts:    map[string]storedGhost{},
		Layouts:   map[string]string{},
	}
}

var (
	errNegative = errors.New("the least is 0")
	errVolume   = errors.New("it goes from 0 to 1")
)

// check returns the rule that some value breaks, if one does.
func (p *profile) check() error {
	switch o := p.Options; {
	case p.Version < 1:
		return errors.New("the first is 1")
	case o.MusicVolume != volume(o.MusicVolume), o.EffectsVolume != volume(o.EffectsVolume):
		return errVolume
	case o.Assists.Slowdown < 0 || o.Assists.Slowdown > assist.MostSlowdown:
		return fmt.Errorf("it goes from 0 to %d", assist.MostSlowdown)
	case p.AssistedDistance < 0, p.BestDistance < 0:
		return errNegative
	}
	for _, seconds := range p.BestTimes {
		if !possibleTime(seconds) {
			return fmt.Errorf("a time is above 0 and at most %.0f seconds", longestTime)
		}
	}
	for _, r := range p.Records {
		if err := r.check(); err != nil {
			return err
		}
	}
	return p.Gauntlet.check()
}

func possibleTime(seconds float64) bool { return seconds > 0 && seconds <= longestTime }

// volume returns the nearest that is allowed.
func volume(v float64) float64 {
	if v > 0 { // which NaN is not
		return min(v, 1)
	}
	return 0
}
