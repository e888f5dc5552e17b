// Package trace logs the life of every bullet, as a line of JSON for each fire, hit, rebound, stick,
// recall, cut, gather, release and reclaim. There is also one for each dash, strike, hurt, signal and rope:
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

var bulletEvents = map[world.EventKind]string{
	world.Fired: "fire", world.Hit: "hit", world.Rebounded: "rebound", world.Stuck: "stick", world.Recalled: "recall",
	world.Cut: "cut", world.Gathered: "gather", world.Released: "release", world.Reclaimed: "reclaim", world.Arced: "arc",
}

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
		if e := &events[i]; w.describeBullet(e) || w.describePlay(e) {
			w.end()
		}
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

// describeBullet makes the line of an event in a bullet's life, and reports whether it is one.
func (w *Writer) describeBullet(e *world.Event) bool {
	name, is := bulletEvents[e.Kind]
	if !is {
		return false
	}
	w.begin(name)
	w.number("body", float64(e.Body))
	w.place(e.At)
	switch e.Kind {
	case world.Hit:
		w.text("target", cmp.Or(string(e.Class), "ground"))
		w.number("damage", e.Amount)
	case world.Stuck, world.Recalled, world.Rebounded:
		w.text("target", cmp.Or(string(e.Class), "ground"))
	case world.Reclaimed:
		w.text("reason", e.Reason.String())
	}
	w.text("weapon", e.Weapon)
	if e.Hostile {
		w.flag("hostile", true)
	}
	return true
}

// describePlay does so for the other events that a trace has.
func (w *Writer) describePlay(e *world.Event) bool {
	switch {
	case e.Kind == world.Dashed:
		w.begin("dash")
		w.place(e.At)
		w.text("target", cmp.Or(string(e.Class), "knife"))
		w.number("angle", e.Direction.Angle()*180/math.Pi)
		w.number("speed", e.Amount)
		w.text("weapon", e.Weapon)
	case e.Kind == world.Arrived && e.Class != "":
		w.begin("strike")
		w.place(e.At)
		w.text("target", string(e.Class))
		w.number("damage", e.Amount)
	case e.Kind == world.Hurt:
		w.begin("hurt")
		w.place(e.At)
		w.number("damage", e.Amount)
	case e.Kind == world.Burned:
		w.begin("burn")
		w.place(e.At)
		w.text("target", string(e.Class))
		w.number("damage", e.Amount)
		w.text("weapon", e.Weapon)
	case e.Kind == world.Signalled:
		w.begin("signal")
		w.text("name", e.Signal)
		w.flag("on", e.Amount == 1)
	case e.Kind == world.Severed:
		w.begin("rope")
		w.place(e.At)
	default:
		return false
	}
	return true
}

func (w *Writer) begin(event string) {
	w.line = strconv.AppendInt(append(w.line[:0], `{"tick": `...), int64(w.tick), 10)
	w.text("event", event)
}

func (w *Writer) place(at physics.Vec) {
	w.number("x", at.X)
	w.number("y", at.Y)
}

func (w *Writer) flag(key string, value bool) {
	w.key(key)
	w.line = strconv.AppendBool(w.line, value)
}

func (w *Writer) end() {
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
