package pattern

import (
	"fmt"
	"slices"
)

// PixelsPerMetre is the scale of a pattern, whose speeds are in pixels a tick.
const PixelsPerMetre = 16

// MiddleRank is the $rank of a game that has one difficulty.
const MiddleRank = 0.5

// MaxSize is the most bytes that a pattern's text may have.
const MaxSize = 1 << 20

// The other limits. Those on work are what keeps a pattern from hanging a game.
const (
	maxNesting    = 100       // of elements
	maxExpression = 1000      // bytes
	maxParams     = 32        // $1 to $32
	maxNumber     = 1e100     // so that no sum of numbers overflows
	maxStack      = 256       // numbers that a script holds: parameters, counts and returns
	maxTops       = 100       // actions that run at once
	maxSteps      = 2_000_000 // commands and operators in one tick of a runner
	maxVolley     = 20_000    // bullets from one script in one tick
	maxActors     = 200_000   // emitters and scripted bullets in one runner
)

// A Pattern is a compiled BulletML file. It never changes, so runners may share it.
type Pattern struct {
	file       string
	horizontal bool
	code       []op
	tops       []*routine
	params     int  // the highest $n in the file
	stack      int  // the most numbers that a script holds
	scripted   bool // some bullet has actions
	warnings   []error
}

// An Error is a mistake in a pattern, found in reading it or in playing it.
type Error struct {
	File  string
	Line  int // from 1; 0 when the mistake is on no one line
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Parse reads BulletML in UTF-8, whatever encoding it declares, and fetches no DTD.
// The file's name is only for messages. The error is an [*Error].
func Parse(file, text string) (*Pattern, error) {
	p := &Pattern{file: file}
	if len(text) > MaxSize {
		return nil, p.errorf(0, "the file is larger than the limit of %d MiB for a pattern", MaxSize>>20)
	}
	root, err := p.read(text)
	if err == nil {
		err = p.compile(root)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Warnings returns an [*Error] for each part of the file that is ignored, or was probably not meant.
func (p *Pattern) Warnings() []error { return slices.Clone(p.warnings) }

func (p *Pattern) errorf(line int, format string, args ...any) error {
	return &Error{p.file, line, fmt.Sprintf(format, args...)}
}

func (p *Pattern) warnf(line int, format string, args ...any) {
	const most = 20
	if len(p.warnings) < most {
		p.warnings = append(p.warnings, p.errorf(line, format, args...))
	}
}
