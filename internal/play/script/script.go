// Package script plays the game from a text file of buttons.
//
// A script has one line for each stretch of play: a number of ticks, then the
// buttons held and any aim. A # starts a comment.
//
//	30            # stand
//	120 right fire
//	30 fire aim=45
//
// Read one with [Load], then call [Script.Next] once a tick.
package script

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kniferunner/internal/fileio"
	"kniferunner/internal/limit"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
)

const maxTicks = limit.Hours * 60 * 60 * physics.TicksPerSecond

// A Script is a list of stretches, and a place in it.
type Script struct {
	stretches []stretch // those not yet played to their end
	ticks     int
	uses      world.Input
}

type stretch struct {
	ticks int32 // at least 1
	held  world.Command
}

// Load reads a script. Its errors begin with the path and the line.
func Load(path string) (*Script, error) {
	data, err := fileio.Read(fileio.Disk, path)
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// Ticks returns the length of the whole script.
func (s *Script) Ticks() int { return s.ticks }

// Uses returns the buttons that the script holds at any time.
func (s *Script) Uses() world.Input { return s.uses }

// Next returns the command for the next tick, or false once the script has ended.
func (s *Script) Next() (world.Command, bool) {
	if len(s.stretches) == 0 {
		return world.Command{}, false
	}
	now := &s.stretches[0]
	now.ticks--
	if now.ticks == 0 {
		s.stretches = s.stretches[1:]
	}
	return now.held, true
}

func parse(path string, data []byte) (*Script, error) {
	s, number := &Script{}, 0
	for line := range strings.Lines(string(fileio.Decode(data))) {
		number++
		if line[0] == '\n' {
			continue
		}
		line, _, _ = strings.Cut(line, "#")
		ticks, held, err := parseLine(line)
		if err == nil && ticks > maxTicks-s.ticks {
			err = fmt.Errorf("the script is longer than the limit of %d hours (%d ticks)", limit.Hours, maxTicks)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if ticks > 0 {
			s.stretches = append(s.stretches, stretch{int32(ticks), held})
			s.ticks += ticks
			s.uses |= held.Buttons
		}
	}
	return s, nil
}

// separates allows what a spreadsheet puts between cells and round them, and the
// byte-order mark left in the middle of two files that were joined.
func separates(r rune) bool {
	return r == ',' || r == ';' || r == '"' || r == '\uFEFF' || unicode.IsSpace(r)
}

// aimWord finds an aim, with any spaces round its = and a decimal comma in it.
var aimWord = regexp.MustCompile(`(?i)\baim\b\s*[=:]?\s*((?:[^\s,;"]|,\d)*)`)

func parseLine(line string) (ticks int, held world.Command, err error) {
	if strings.ContainsRune(line, 0) {
		return 0, held, fileio.ErrNotText
	}
	if strings.Contains(strings.ToLower(line), "aim") { // which spares most lines the search
		if held, err = parseAim(line); err != nil {
			return 0, held, err
		}
		line = aimWord.ReplaceAllString(line, " aim ")
	}
	first := true
	for word := range strings.FieldsFuncSeq(line, separates) {
		var button world.Input
		if first {
			ticks, err = parseTicks(word)
		} else if word != "aim" {
			button, err = parseButton(word)
		}
		if err != nil {
			return 0, held, err
		}
		held.Buttons |= button
		first = false
	}
	return ticks, held, nil
}

func parseAim(line string) (c world.Command, err error) {
	const fullTurn = 360
	found := aimWord.FindAllStringSubmatch(line, 2)
	if len(found) == 0 {
		return c, nil
	}
	text := found[0][1]
	c.Aim, err = strconv.ParseFloat(strings.NewReplacer("−", "-", "°", "").Replace(text), 64)
	c.Aimed = true
	switch {
	case len(found) > 1:
		return c, errors.New("there are two aims; give one on a line")
	case err != nil || !(math.Abs(c.Aim) <= fullTurn):
		return c, fmt.Errorf("aim is %s; give degrees anticlockwise from the right, from -360 to 360, such as aim=45 or aim=22.5", suggest.Quote(text))
	}
	return c, nil
}

func parseTicks(word string) (int, error) {
	// A spreadsheet may write 30 as 30.0. But 1.000 is a thousand in much of the world.
	digits := strings.TrimSuffix(strings.TrimSuffix(word, ".00"), ".0")
	ticks, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), 10, 31)
	switch {
	case err == nil, errors.Is(err, strconv.ErrRange): // the largest number, which the limit refuses
		return int(ticks), nil
	case strings.ContainsAny(word, "0123456789"):
		return 0, fmt.Errorf("%s is not a number of ticks; give a whole number, 0 or more, then a space (60 ticks are a second)", suggest.Quote(word))
	}
	return 0, fmt.Errorf("the line begins with %s; begin with a number of ticks, such as \"120 right fire\", or with # for a comment", suggest.Quote(word))
}

func parseButton(word string) (world.Input, error) {
	if strings.Trim(word, "0123456789") == "" {
		return 0, fmt.Errorf("%s is a second number; give one whole number of ticks on a line, with no comma or space in it", suggest.Quote(word))
	}
	return Button(word)
}

// Each name is that of the button at its index.
var (
	names   = []string{"left", "right", "down", "jump", "fire", "next", "prev", "restart", "retry", "respawn", "recall", "dash"}
	buttons = []world.Input{world.Left, world.Right, world.Down, world.Jump, world.Fire, world.Next, world.Prev, world.Restart, world.Retry, world.Respawn, world.Recall, world.Dash}
)

// Button returns the button that a word names, in any letter case.
func Button(word string) (world.Input, error) {
	if i := slices.Index(names, strings.ToLower(word)); i >= 0 {
		return buttons[i], nil
	}
	return 0, fmt.Errorf("there is no button %s; %s", suggest.Quote(word), suggest.Fix(word, names))
}
