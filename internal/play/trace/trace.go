// Package trace logs the life of every bullet, as a line of JSON for each fire, hit,
// rebound, stick, recall, cut and reclaim:
//
//	{"tick": 31, "event": "reclaim", "body": 2, "x": 14.5, "y": 3, "reason": "collision", "weapon": "knife"}
//
// Call [Writer.Step] after each tick and [Writer.Flush] at the end.
package trace

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"strconv"
	"unicode/utf8"

	"kniferunner/physics"
	"kniferunner/world"
)

const (
	lineRoom  = 1024 // bytes; more than a line with the longest weapon name
	precision = 1e6  // numbers are rounded to millionths
)

var touches = [...]string{world.Stuck: "stick", world.Recalled: "recall", world.Rebounded: "rebound"}

// A Writer writes a trace. It counts ticks itself, so they carry on rising when
// one world follows another.
type Writer struct {
	file io.Writer
	out  *bufio.Writer
	line []byte
	tick int
}

// NewWriter returns a writer to out.
func NewWriter(out io.Writer) *Writer {
	return &Writer{file: out, out: bufio.NewWriter(out), line: make([]byte, 0, lineRoom)}
}

// Step logs the events of one tick, and allocates nothing. Lines reach the output
// within a second of play. An error is kept for [Writer.Flush].
func (w *Writer) Step(events []world.Event) {
	w.tick++
	for i := range events {
		switch e := &events[i]; e.Kind {
		case world.Fired:
			w.begin("fire", e)
		case world.Hit:
			w.begin("hit", e)
			w.text("target", cmp.Or(string(e.Class), "ground"))
			w.number("damage", e.Amount)
		case world.Stuck, world.Recalled, world.Rebounded:
			w.begin(touches[e.Kind], e)
			w.text("target", cmp.Or(string(e.Class), "ground"))
		case world.Cut:
			w.begin("cut", e)
		case world.Reclaimed:
			w.begin("reclaim", e)
			w.text("reason", e.Reason.String())
		default:
			continue
		}
		w.end(&events[i])
	}
	if w.tick%physics.TicksPerSecond == 0 {
		_ = w.out.Flush() // bufio keeps the error
	}
}

// Flush writes out what is held, and returns the first error of any write.
func (w *Writer) Flush() error { return w.out.Flush() }

// A Mark is a tick to which a trace can be cut back.
type Mark int

// Mark writes everything through.
func (w *Writer) Mark() Mark {
	_ = w.out.Flush() // bufio keeps the error.
	return Mark(w.tick)
}

// CutBack goes on from a mark. The caller cuts the output back to the length that it had then.
func (w *Writer) CutBack(m Mark) {
	w.out.Reset(w.file)
	w.tick = int(m)
}

func (w *Writer) begin(event string, e *world.Event) {
	w.line = strconv.AppendInt(append(w.line[:0], `{"tick": `...), int64(w.tick), 10)
	w.text("event", event)
	w.number("body", float64(e.Body))
	w.number("x", e.At.X)
	w.number("y", e.At.Y)
}

func (w *Writer) end(e *world.Event) {
	w.text("weapon", e.Weapon)
	if e.Hostile {
		w.line = append(w.line, `, "hostile": true`...)
	}
	w.line = append(w.line, "}\n"...)
	if len(w.line) > w.out.Available() {
		_ = w.out.Flush() // whole lines only, for whoever follows the file as it grows
	}
	_, _ = w.out.Write(w.line) // bufio keeps the error
}

func (w *Writer) key(name string) {
	w.line = append(append(append(w.line, `, "`...), name...), `": `...)
}

func (w *Writer) number(key string, n float64) {
	w.key(key)
	w.line = strconv.AppendFloat(w.line, math.Round(n*precision)/precision+0, 'f', -1, 64) // adding 0 turns −0 into 0
}

func (w *Writer) text(key, value string) {
	const hex = "0123456789abcdef"
	w.key(key)
	w.line = append(w.line, '"')
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			w.line = append(w.line, '\\', byte(r))
		case r < ' ':
			w.line = append(w.line, '\\', 'u', '0', '0', hex[r>>4], hex[r&0xF])
		default:
			w.line = utf8.AppendRune(w.line, r)
		}
	}
	w.line = append(w.line, '"')
}
