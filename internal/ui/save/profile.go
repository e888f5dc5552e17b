package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/assist"
)

// version is the format that this game writes. A change that an older game
// would misread needs a new one, and so do new records, which it would drop when it next
// saved. A new option does not: an older game names it in a warning, and reads the rest.
//
// Version 2 adds records, ghosts and tuned weapons to version 1, whose keys all keep their meaning.
const version = 2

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
	o.Keys, o.PadButtons, o.OtherPadButtons = cloneNames(o.Keys), cloneNames(o.PadButtons), cloneNames(o.OtherPadButtons)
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

// A profile is the content of a save.
type profile struct {
	Version      float64            `json:"version"` // some tools write 1.0
	BestTimes    map[string]float64 `json:"best_seconds"`
	BestDistance float64            `json:"best_endless_metres"`
	Options      Options            `json:"options"`
	Records      map[string]Record  `json:"records,omitempty"`
	Ghosts       map[string]ghost   `json:"ghosts,omitempty"`
	Tunings      tunings            `json:"tuned_weapons,omitzero"`

	AssistedDistance float64 `json:"best_assisted_endless_metres,omitzero"`
}

func newProfile() profile {
	return profile{
		Version:   version,
		BestTimes: map[string]float64{},
		Options:   Options{MusicVolume: defaultMusicVolume, EffectsVolume: defaultEffectsVolume, Shake: true, Ghost: true},
	}
}

// noteTime keeps a time if it is the level's best, and reports whether it was.
func (p *profile) noteTime(level string, seconds float64) bool {
	if best, ok := p.BestTimes[level]; ok && best <= seconds {
		return false
	}
	p.BestTimes[level] = seconds
	return true
}

// takeRecords keeps the better of each of the two profiles' records.
func (p *profile) takeRecords(other profile) {
	for level, seconds := range other.BestTimes {
		p.noteTime(level, seconds)
	}
	for level, r := range other.Records {
		p.note(level, r)
	}
	for level, g := range other.Ghosts {
		p.noteGhost(level, g)
	}
	p.fitGhosts()
	p.BestDistance = max(p.BestDistance, other.BestDistance)
	p.AssistedDistance = max(p.AssistedDistance, other.AssistedDistance)
}

func (p *profile) encode() ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false) // so that a tuning can be copied into a link
	err := encoder.Encode(p)
	return data.Bytes(), err
}

var errLaterVersion = errors.New("it is from a later version of the game")

// decode reads a save of any version up to ours, and makes it one of ours. Whatever it
// leaves out keeps its default.
func decode(data []byte) (profile, error) {
	text := fileio.Decode(data)
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return profile{}, errors.New(`it does not begin with "{"`)
	}
	// The version is read alone, as a later one may have any shape.
	var head struct {
		Version float64 `json:"version"`
	}
	if err := json.Unmarshal(text, &head); err != nil {
		return profile{}, locate(err, text)
	}
	if head.Version > version {
		return profile{}, errLaterVersion
	}
	p := newProfile()
	if err := json.Unmarshal(text, &p); err != nil {
		return profile{}, locate(err, text)
	}
	if p.BestTimes == nil { // written as null
		p.BestTimes = map[string]float64{}
	}
	if len(p.Records) == 0 {
		p.Records = nil
	}
	if len(p.Ghosts) == 0 {
		p.Ghosts = nil
	}
	if len(p.Tunings.Earlier) == 0 {
		p.Tunings.Earlier = nil
	}
	err := p.check()
	p.Version = version
	return p, err
}

// strayKey names a key that means nothing to us in a save that decodes.
func strayKey(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(fileio.Decode(data)))
	decoder.DisallowUnknownFields()
	return decoder.Decode(new(profile))
}

func (p *profile) check() error {
	switch o := p.Options; {
	case p.Version < 1:
		return fmt.Errorf("version is %g; the first is 1", p.Version)
	case o.MusicVolume < 0 || o.MusicVolume > 1:
		return fmt.Errorf("music_volume is %g; it goes from 0 to 1", o.MusicVolume)
	case o.EffectsVolume < 0 || o.EffectsVolume > 1:
		return fmt.Errorf("effects_volume is %g; it goes from 0 to 1", o.EffectsVolume)
	case o.Assists.Slowdown < 0 || o.Assists.Slowdown > assist.MostSlowdown:
		return fmt.Errorf("slowdown_percent is %d; it goes from 0 to %d", o.Assists.Slowdown, assist.MostSlowdown)
	case p.AssistedDistance < 0:
		return fmt.Errorf("best_assisted_endless_metres is %g; the least is 0", p.AssistedDistance)
	case p.BestDistance < 0:
		return fmt.Errorf("best_endless_metres is %g; the least is 0", p.BestDistance)
	}
	for _, level := range slices.Sorted(maps.Keys(p.BestTimes)) {
		if seconds := p.BestTimes[level]; !possibleTime(seconds) {
			return fmt.Errorf("best_seconds of %q is %g; it must be above 0 and at most %g", level, seconds, longestTime)
		}
	}
	for _, level := range slices.Sorted(maps.Keys(p.Records)) {
		if err := p.Records[level].check(); err != nil {
			return fmt.Errorf("in the records of %q, %w", level, err)
		}
	}
	return nil
}

func possibleTime(seconds float64) bool { return seconds > 0 && seconds <= longestTime }

// locate gives an error of the JSON reader its line, and words for a player.
func locate(err error, text []byte) error {
	line := func(offset int64) int {
		return 1 + bytes.Count(text[:min(max(int(offset)-1, 0), len(text))], []byte("\n"))
	}
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(e.Offset), err)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be this %s", line(e.Offset), e.Field, e.Value)
	}
	return err
}
