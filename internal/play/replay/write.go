package replay

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"kniferunner/internal/limit"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var (
	errTooLong  = fmt.Errorf("the replay is longer than the limit of %d hours", limit.Hours)
	errTooLarge = fmt.Errorf("the replay is larger than the limit of %d MiB after decompression", maxText>>20)
	errRecord   = fmt.Errorf("a record is longer than the limit of %d MiB", maxRecord>>20)
	errThings   = fmt.Errorf("the level has more things than the limit of %d", limit.Things)
	errPoints   = fmt.Errorf("the level's shapes have more points than the limit of %d", limit.Points)
	errWeapons  = fmt.Errorf("there are more weapons than the limit of %d", maxWeapons)
)

// A Writer records a run. At its first error, which may be a limit, it stops and
// leaves a replay that still opens; [Writer.Finish] returns that error.
type Writer struct {
	// OnChunk, if set, is shown each chunk of the track. Its data holds only during the call.
	OnChunk func(track.Chunk)

	out     io.Writer
	zip     *gzip.Writer
	pending []byte // whole records, not yet compressed
	size    int    // bytes compressed so far
	err     error
	texts   patternTexts
	track   *track.Encoder
	sampler track.Sampler

	live  *frame.Live // of the world being recorded
	level string      // its name

	ticks   int
	held    world.Command
	heldFor int  // ticks
	checked bool // nothing has happened since the last hash

	// These are as of the latest checkpoint or beginning, as the world may go on unrecorded.
	summary frame.Summary
	hash    uint64
}

// NewWriter returns a writer to out. Call [Writer.Begin] first.
func NewWriter(out io.Writer) *Writer {
	const secondOfPlay = 256 << 10 // bytes, with room to spare
	w := &Writer{out: out, zip: gzip.NewWriter(out), pending: make([]byte, 0, secondOfPlay), texts: patternTexts{}, track: track.NewEncoder()}
	_, w.err = fmt.Fprintf(out, "%s%d\n", signature, formatVersion)
	add(w, originWord, ThisBuild(), maxRecord)
	return w
}

// Begin leaves any earlier world for a new one, whose frames come from live, and writes it through.
func (w *Writer) Begin(b Beginning, live *frame.Live) error {
	if w.live != nil {
		w.Checkpoint()
	}
	w.live = live
	w.level = b.Name
	points := 0
	for _, group := range []struct {
		word   string
		shapes [][]physics.Vec
	}{{groundWord, b.Level.Ground}, {wallWord, b.Level.Walls}, {ledgeWord, b.Level.Ledges}} {
		for _, shape := range group.shapes {
			points += max(1, len(shape))
			if points > limit.Points {
				w.fail(errPoints)
				return w.err
			}
			add(w, group.word, storeShape(shape), maxText)
		}
	}
	points = 0
	for _, p := range b.Level.Patches {
		points += max(1, len(p.Points))
		if points > limit.Points {
			w.fail(errPoints)
			return w.err
		}
		add(w, patchWord, storedPatch{string(p.Material), p.Open, storeShape(p.Points)}, maxText)
	}
	for _, t := range b.Level.Things {
		stored, err := storeThing(t)
		w.fail(err)
		add(w, thingWord, stored, maxRecord)
	}
	actors := storeActors(b.Level)
	w.fail(actors.checkSize())
	add(w, actorsWord, actors, maxText)
	w.addWeapons(b.Settings.Weapons)
	add(w, beginWord, storeBeginning(b), maxRecord)
	w.track.Cut()
	w.addFrame()
	w.endChunk()
	w.takeStock()
	w.checked = false
	w.flush()
	return w.err
}

// Retune records weapons that changed.
func (w *Writer) Retune(weapons []weapon.Weapon) {
	w.endHold()
	w.addWeapons(weapons)
	w.pending = append(w.pending, retuneWord+"\n"...)
	w.checked = false
	if len(w.pending) > maxRecord { // A slider has been dragged for long in a paused game.
		w.Checkpoint()
	}
}

// Step records the tick that the world has just taken, and its command. Once a second
// it adds a checkpoint and writes everything through. It allocates nothing.
func (w *Writer) Step(in world.Command) {
	if w.ticks == MaxTicks {
		w.fail(errTooLong)
	}
	if w.err != nil {
		return
	}
	if in != w.held || w.track.KeyIsDue() {
		w.endHold()
	}
	w.addFrame()
	w.held = in
	w.heldFor++
	w.ticks++
	w.checked = false
	if w.ticks%physics.TicksPerSecond == 0 {
		w.Checkpoint()
	}
}

// Checkpoint records the state of the world, and writes everything through. Call it
// when the world is left, so that its last part of a second is checked too.
func (w *Writer) Checkpoint() {
	if w.checked || w.err != nil {
		return
	}
	w.endHold()
	w.endChunk()
	w.takeStock()
	w.pending = append(w.pending, hashWord+" "...)
	w.pending = append(strconv.AppendUint(w.pending, w.hash, 16), '\n')
	w.checked = true
	w.flush()
}

// Finish completes the replay with the run's summary. A later call may carry it on.
func (w *Writer) Finish() error {
	w.Checkpoint()
	summary := w.summary
	summary.Hash = frame.FormatHash(w.hash)
	add(w, summaryWord, summary, maxRecord)
	w.compress()
	w.endStream()
	// An empty stream comes last, so that a power cut that zeroes only the last bytes of
	// the file cannot make the records' checksum look wrong.
	w.endStream()
	return w.err
}

// endStream ends a gzip stream. Another may simply follow it.
func (w *Writer) endStream() {
	w.fail(w.zip.Close())
	w.zip.Reset(w.out)
}

func (w *Writer) takeStock() {
	w.summary = w.live.Frame().Summary(w.level, w.ticks)
	w.hash = w.live.World().Hash()
}

func (w *Writer) addFrame() {
	if w.track.KeyIsDue() {
		w.endChunk()
	}
	w.fail(w.track.Add(w.sampler.Of(w.live.Frame())))
}

// endChunk adds the frames since the last chunk. Their inputs must be in already.
func (w *Writer) endChunk() {
	chunk, ok := w.track.Flush()
	if !ok {
		return
	}
	w.sampler.Weigh(chunk)
	if w.OnChunk != nil {
		w.OnChunk(chunk)
	}
	word := seenWord
	if chunk.Key {
		word = keyWord
	}
	w.pending = append(append(w.pending, word...), ' ')
	w.pending = append(strconv.AppendInt(w.pending, int64(chunk.Frames), 10), ' ')
	w.pending = append(base64.RawStdEncoding.AppendEncode(w.pending, chunk.Data), '\n')
}

func (w *Writer) addWeapons(weapons []weapon.Weapon) {
	if len(weapons) > maxWeapons {
		w.fail(errWeapons)
	}
	for _, each := range weapons {
		add(w, weaponWord, storedWeapon(each), maxRecord)
		if each.Pattern != (weapon.Pattern{}) {
			add(w, patternWord, w.texts.store(each.Pattern), maxText)
		}
	}
}

func add[T storedShape | storedPatch | storedThing | storedActors | storedWeapon | storedPattern | storedBeginning | Origin | frame.Summary](w *Writer, word string, value T, limit int) {
	text, err := json.Marshal(value)
	if len(text) > limit {
		err = errors.Join(err, errRecord)
	}
	w.fail(err)
	w.pending = fmt.Appendf(w.pending, "%s %s\n", word, text)
}

func (w *Writer) endHold() {
	if w.heldFor > 0 {
		w.pending = append(strconv.AppendInt(w.pending, int64(w.heldFor), 10), ' ')
		w.pending = strconv.AppendUint(w.pending, uint64(w.held.Buttons), 10)
		if w.held.Aimed {
			w.pending = strconv.AppendFloat(append(w.pending, ' '), w.held.Aim, 'g', -1, 64)
		}
		w.pending = append(w.pending, '\n')
		w.heldFor = 0
	}
}

func (w *Writer) compress() {
	w.size += len(w.pending)
	if w.size > maxText {
		w.fail(errTooLarge)
	}
	if w.err == nil {
		_, w.err = w.zip.Write(w.pending)
	}
	w.pending = w.pending[:0]
}

func (w *Writer) flush() {
	w.compress()
	if w.err == nil {
		w.err = w.zip.Flush()
	}
}

func (w *Writer) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}
