package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A Cursor is a place in a replay.
type Cursor struct {
	rest   []byte
	record int // how many have been read
	texts  patternTexts
}

// Next returns the next entry, or false at the end. Only a [Begin] or a [Retune]
// allocates.
func (c *Cursor) Next() (Entry, bool) {
	e, err := c.next()
	return e, err == nil // Parse has ruled out every error but the end
}

func (c *Cursor) next() (Entry, error) {
	var held *parts
	for len(c.rest) > 0 {
		var line []byte
		line, c.rest, _ = bytes.Cut(c.rest, []byte("\n"))
		c.record++
		word, value := split(line)
		switch {
		case isAboutTheRun(word):
			continue
		case held != nil:
		case string(word) == hashWord:
			return parseHash(value)
		case isNumber(word):
			return parseHold(word, value)
		default:
			held = &parts{texts: c.texts}
		}
		if e, err := held.add(word, value); err != nil || e.Kind != 0 {
			return e, err
		}
	}
	return Entry{}, io.EOF
}

// isAboutTheRun reports whether a record tells how the run went, and so takes no part in playing it.
func isAboutTheRun(word []byte) bool {
	switch string(word) {
	case originWord, keyWord, seenWord, summaryWord:
		return true
	}
	return false
}

func parseHash(value []byte) (Entry, error) {
	hash, err := strconv.ParseUint(string(value), 16, 64)
	if err != nil {
		return Entry{}, errors.New("the hash is not a hexadecimal number")
	}
	return Entry{Kind: Checkpoint, Hash: hash}, nil
}

func isNumber(word []byte) bool { return len(word) > 0 && '0' <= word[0] && word[0] <= '9' }

func misplaced(word []byte) error {
	const shown = 40 // bytes
	return fmt.Errorf("%s does not belong here", suggest.Quote(string(word[:min(len(word), shown)])))
}

func parseHold(length, value []byte) (Entry, error) {
	if !isNumber(length) {
		return Entry{}, misplaced(length)
	}
	ticks, err := strconv.ParseUint(string(length), 10, 31)
	if errors.Is(err, strconv.ErrRange) {
		return Entry{}, errTooLong
	}
	buttons, aim := split(value)
	held, buttonsErr := strconv.ParseUint(string(buttons), 10, 16)
	if err != nil || buttonsErr != nil || ticks == 0 {
		return Entry{}, errors.New("input must be a number of ticks above 0 and a number for the buttons")
	}
	e := Entry{Kind: Hold, Ticks: int(ticks), Command: world.Command{Buttons: world.Input(held), Aimed: len(aim) > 0}}
	if e.Command.Aimed {
		if e.Command.Aim, err = strconv.ParseFloat(string(aim), 64); err != nil {
			return Entry{}, errors.New("the aim must be a number of degrees")
		}
	}
	return e, nil
}

// parts gathers the records that lead up to a beginning or a retune. Each part is
// a record of its own so that it can be counted before it takes memory.
type parts struct {
	level   world.Level
	weapons []weapon.Weapon
	texts   patternTexts
}

// add takes a record, and returns an entry if that completes one.
func (p *parts) add(word, value []byte) (Entry, error) {
	switch string(word) {
	case groundWord:
		return Entry{}, addShape(&p.level.Ground, value)
	case wallWord:
		return Entry{}, addShape(&p.level.Walls, value)
	case ledgeWord:
		return Entry{}, addShape(&p.level.Ledges, value)
	case patchWord:
		var s storedPatch
		err := json.Unmarshal(value, &s)
		p.level.Patches = append(p.level.Patches, physics.Patch{Material: physics.Material(s.Material), Open: s.Open, Points: s.Points.restore()})
		return Entry{}, err
	case thingWord:
		stored, err := decode[storedThing](value)
		t, misfit := stored.restore()
		p.level.Things = append(p.level.Things, t)
		return Entry{}, cmp.Or(err, misfit)
	case actorsWord:
		var s storedActors
		err := json.Unmarshal(value, &s)
		if err := s.checkSize(); err != nil {
			return Entry{}, err
		}
		p.level.Actors = s.restore()
		return Entry{}, err
	case weaponWord:
		w, err := decode[storedWeapon](value)
		p.weapons = append(p.weapons, weapon.Weapon(w))
		return Entry{}, err
	case patternWord:
		var s storedPattern
		if err := json.Unmarshal(value, &s); err != nil {
			return Entry{}, err
		}
		return Entry{}, p.texts.restore(s, p.weapons)
	case beginWord:
		if p.level.Actors == nil {
			p.level.Actors = firstActors()
		}
		b, err := decode[storedBeginning](value)
		return Entry{Kind: Begin, Beginning: b.restore(p.level, p.weapons)}, err
	case retuneWord:
		return Entry{Kind: Retune, Weapons: p.weapons}, nil
	}
	return Entry{}, misplaced(word)
}

func addShape(to *[][]physics.Vec, value []byte) error {
	var s storedShape
	if json.Unmarshal(value, &s) != nil || len(s)%2 != 0 {
		return errors.New("a shape must be a list of pairs of numbers")
	}
	*to = append(*to, s.restore())
	return nil
}

func decode[T storedThing | storedWeapon | storedBeginning | Origin | frame.Summary](value []byte) (stored T, err error) {
	if len(value) > maxRecord {
		return stored, errRecord
	}
	err = json.Unmarshal(value, &stored)
	return stored, err
}
