package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"kniferunner/internal/fileio"
)

// version is the format that this game writes. Only a change that an older game would
// misread needs a new one. A new key does not: an older game names it in a warning, and keeps it.
//
// Version 2 adds records, ghosts and tuned weapons to version 1. Version 3 adds layouts.
const version = 3

var errLaterVersion = errors.New("it is from a later version of the game")

// encode cannot fail, as a profile holds only finite numbers and JSON that has been read.
func (p *profile) encode() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // so that a tuning can be copied into a link
	_ = encoder.Encode(p)
	var indented bytes.Buffer
	_ = json.Indent(&indented, withStrays(text.Bytes(), p.unknown), "", "  ")
	return append(bytes.TrimSpace(indented.Bytes()), '\n')
}

// decode reads a save of any version up to ours, and makes it one of ours. Whatever it
// leaves out keeps its default, and so does a value that cannot be used. It returns a warning
// of each such value and each unknown key. It fails only if the text is not a JSON object, or is
// of a later version.
func decode(data []byte) (p profile, warnings []error, err error) {
	text := fileio.Decode(data)
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return profile{}, nil, errors.New(`it does not begin with "{"`)
	}
	// The version is read alone, as a later one may have any shape.
	var head struct {
		Version float64 `json:"version"`
	}
	if e, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &head)); ok {
		before := text[:min(max(int(e.Offset)-1, 0), len(text))]
		return profile{}, nil, fmt.Errorf("line %d: %w", 1+bytes.Count(before, []byte("\n")), e)
	}
	if head.Version > version {
		return profile{}, nil, errLaterVersion
	}
	var s sifter
	p, err = decodeStrictly(s.sift(nil, text))
	if err != nil {
		return profile{}, nil, err
	}
	p.unknown = s.unknown
	p.upgrade()
	for _, each := range p.unknown {
		warnings = append(warnings, fmt.Errorf("the game does not know %s, and keeps it as it is", each.name()))
	}
	for _, each := range s.bad {
		p.setAside(each.stray)
		warnings = append(warnings, each)
	}
	return p, warnings, nil
}

// decodeStrictly refuses an unknown key, and a value of the wrong type.
func decodeStrictly(text []byte) (profile, error) {
	p := newProfile()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&p)
	if p.BestTimes == nil { // It was written as null.
		p.BestTimes = map[string]float64{}
	}
	if p.Records == nil {
		p.Records = map[string]Record{}
	}
	if p.Ghosts == nil {
		p.Ghosts = map[string]storedGhost{}
	}
	if p.Layouts == nil {
		p.Layouts = map[string]string{}
	}
	return p, err
}
