// Package replay keeps a run in one small file that needs no other.
//
// To record, call [NewWriter], then [Writer.Begin] for each world and
// [Writer.Step] after each tick. To play back, call [Load] and take entries from
// a [Cursor]. The format is described in docs/replays.md.
package replay

import (
	"bytes"

	"kniferunner/internal/fileio"
	"kniferunner/internal/limit"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// formatVersion is the newest format that can be read, and the one that is written.
const formatVersion = 2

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
	weaponWord  = "weapon"
	patternWord = "pattern"
	beginWord   = "begin"
	retuneWord  = "retune"
	hashWord    = "hash"
)

// A Beginning is all that makes a world: at the start, for a further level, or
// when a level is reloaded.
type Beginning struct {
	Name     string // of the level
	BuiltIn  bool   // so that its art can be found by its name
	Level    *world.Level
	Settings world.Settings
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
	Version     int // of its format
	Ticks       int
	Checkpoints int
	Restarts    bool // it restarts, retries or begins a further world
	CutOff      bool // the recording was never finished, and holds what was saved until then

	text []byte // the records, which are decoded only as they are played
}

// Is reports whether data begins as a replay of any version does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Cursor returns a place before the first entry.
func (r *Replay) Cursor() Cursor { return Cursor{rest: r.text, texts: patternTexts{}} }
