// Package replay keeps a run in one small file that needs no other.
//
// To record, call [NewWriter], then [Writer.Begin] for each world and
// [Writer.Step] after each tick. To read one, call [Load]. A [Player] then gives what
// was seen at any tick, and a [Cursor] gives the inputs, to be played again. The format
// is described in docs/replays.md.
package replay

import (
	"bytes"

	"kniferunner/internal/fileio"
	"kniferunner/internal/limit"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// formatVersion is the newest format that can be read, and the one that is written.
const formatVersion = 3

// MaxTicks is the length of the longest replay.
const MaxTicks = limit.Hours * 60 * 60 * physics.TicksPerSecond

const (
	signature = "kniferunner replay " // the version follows, in plain text in every format

	maxText    = fileio.MaxSize // bytes after decompression
	maxRecord  = 1 << 20        // bytes in a line that is not a shape
	maxWeapons = 2_000          // in one beginning or retune
)

// The words that begin records. A record of input begins with a number instead.
const (
	groundWord  = "ground"
	wallWord    = "wall"
	patchWord   = "patch"
	ledgeWord   = "ledge"
	thingWord   = "thing"
	actorsWord  = "actors"
	weaponWord  = "weapon"
	patternWord = "pattern"
	beginWord   = "begin"
	retuneWord  = "retune"
	hashWord    = "hash"
	originWord  = "origin"
	keyWord     = "key"
	seenWord    = "seen"
	summaryWord = "summary"
)

// A Beginning is all that makes a world: at the start, for a further level, or
// when a level is reloaded.
type Beginning struct {
	Name     string // of the level
	BuiltIn  bool   // so that its art can be found by its name
	Level    *world.Level
	Settings world.Settings
	Stage    *frame.Stage // It is nil outside the Gauntlet.
}

// A Kind says what an [Entry] is, and so which of its fields holds it.
type Kind uint8

// The kinds of entry.
const (
	Begin      Kind = iota + 1 // a new world, in Beginning
	Retune                     // the Weapons that changed
	Hold                       // a Command for a number of Ticks
	Checkpoint                 // the Hash that the world had
)

// An Entry is one thing that happened in a run.
type Entry struct {
	Kind      Kind
	Command   world.Command
	Ticks     int
	Hash      uint64
	Weapons   []weapon.Weapon
	Beginning *Beginning
}

// A Replay is a recorded run. Its first entry is always a [Begin].
type Replay struct {
	Version  int // of its format
	Origin   Origin
	Ticks    int
	Restarts bool // it restarts, retries or begins a further world
	CutOff   bool // the recording was never finished, and holds what was saved until then

	text        []byte // the records, whose inputs are decoded only as they are played
	chapters    []Chapter
	chunks      []track.Chunk
	checkpoints []checkpoint
	summary     *frame.Summary // nil if the recording was never finished
}

// A Chapter is the part of a replay that one world lasts.
type Chapter struct {
	Name    string // of the level
	BuiltIn bool
	Level   *world.Level
	Engine  physics.Engine
	Start   int // the ticks before it
	Stage   *frame.Stage
}

type checkpoint struct {
	tick int
	hash uint64
}

// HasTrack reports whether the replay holds what was seen. Versions 1 and 2 hold only inputs.
func (r *Replay) HasTrack() bool { return r.Version >= 3 }

// Chapters returns the replay's worlds in order. There is at least one.
func (r *Replay) Chapters() []Chapter { return r.chapters }

// Checkpoints returns how many hashes the replay holds.
func (r *Replay) Checkpoints() int { return len(r.checkpoints) }

// Is reports whether data begins as a replay of any version does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Cursor returns a place before the first entry.
func (r *Replay) Cursor() Cursor { return Cursor{rest: r.text, texts: patternTexts{}} }

// FinalSummary returns how the run ended, or false if the recording does not say.
func (r *Replay) FinalSummary() (frame.Summary, bool) {
	if r.summary == nil {
		return frame.Summary{}, false
	}
	return *r.summary, true
}
