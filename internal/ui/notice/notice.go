// Package notice tells the player things, over whatever screen is showing.
//
// Anything may post to a [Board] during a tick. [Board.Tick] then joins what was posted into one
// notice, which stays for as long as it takes to read.
package notice

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// These bound how long a notice is shown, in ticks.
const (
	briefTicks = 120
	longTicks  = 600
)

// A Board holds the notice that is showing, and every warning so far.
type Board struct {
	log   func(...string)
	inbox *Inbox

	news     []string
	warnings warnings
	showing  message
	area     image.Rectangle // This is where the notice was last drawn, in the window's pixels.
}

type message struct {
	heading, text string
	ink           draw.Color
	ticksLeft     int
	pinned        bool
	isNewError    bool // It was posted in this tick.
}

// NewBoard returns an empty board. It passes each warning on to log, and shows those that come
// to the inbox, which may be nil.
func NewBoard(log func(...string), inbox *Inbox) *Board { return &Board{log: log, inbox: inbox} }

// Tell adds a line to this tick's notice.
func (b *Board) Tell(format string, args ...any) {
	b.news = append(b.news, fmt.Sprintf(format, args...))
}

// TellFirst is [Board.Tell] for a line that sums up those before it.
func (b *Board) TellFirst(format string, args ...any) {
	b.news = slices.Insert(b.news, 0, fmt.Sprintf(format, args...))
}

// Fail shows an error under a heading, such as "Not saved".
func (b *Board) Fail(heading string, err error) {
	b.showing = message{heading: heading + ".\n", text: err.Error(), ink: draw.White, ticksLeft: longTicks, isNewError: true}
}

// Succeeded reports whether err is nil, and otherwise shows it as [Board.Fail] does.
func (b *Board) Succeeded(heading string, err error) bool {
	if err != nil {
		b.Fail(heading, err)
	}
	return err == nil
}

// Pin logs an error, and shows it until another notice takes its place.
func (b *Board) Pin(heading string, err error) {
	b.log(err.Error())
	b.Fail(heading, err)
	b.showing.pinned = true
}

// Pinned reports whether such an error is showing.
func (b *Board) Pinned() bool { return b.showing.pinned }

// Dismiss takes down the notice that is showing.
func (b *Board) Dismiss() { b.showing = message{} }

// Text returns the notice that is showing, or "".
func (b *Board) Text() string {
	if !b.shows() {
		return ""
	}
	return b.showing.heading + b.showing.text
}

func (b *Board) shows() bool { return b.showing.ticksLeft > 0 || b.showing.pinned }

// Tick ends a tick, and shows what was posted in it.
func (b *Board) Tick() {
	b.warnings.add(b.inbox.take())
	warnings := b.warnings.takeFresh()
	text := strings.Join(slices.Concat(b.news, warnings), "\n")
	b.news = nil
	switch {
	case text == "":
		b.showing.ticksLeft = max(b.showing.ticksLeft-1, 0)
	case b.showing.isNewError:
		b.showing.text += "\n" + text
	case len(warnings) > 0: // They can be read again, and so need not cover play for long.
		b.showing = message{text: text, ink: draw.Amber, ticksLeft: min(ticksToRead(text), longTicks)}
	default:
		b.showing = message{text: text, ink: draw.Lime, ticksLeft: ticksToRead(text)}
	}
	b.showing.isNewError = false
}

func ticksToRead(text string) int {
	const ticksPerLetter = 3
	return briefTicks + ticksPerLetter*len(text)
}

// Covers reports whether a pixel of the window is on the notice.
func (b *Board) Covers(at image.Point) bool { return b.shows() && at.In(b.area) }

// Draw draws the notice from a row of the picture down. Where the picture's letters are too small,
// it is at the top of the window in larger ones.
func (b *Board) Draw(ui *gui.Context, top int) {
	const widest, padding, margin, mostLines = 540, 10, 4, 10 // The first three are in pixels.
	if !b.shows() {
		return
	}
	pane := ui.Picture()
	if ui.Small() {
		pane = draw.Pane{At: image.Rectangle{Max: ui.Window}, Zoom: ui.Zoom()}
		top = margin
	}
	c := ui.Canvas
	bounds := c.BeginPane(pane)
	defer c.EndPane()
	room := image.Pt(min(widest, bounds.Dx()-2*(padding+margin)), min(mostLines*draw.LineHeight, bounds.Dy()-top-2*padding))
	style := draw.Style{Wrap: room.X}
	label := c.Label().Ink(draw.Flame).Text(b.showing.heading).Ink(b.showing.ink).Text(b.showing.text).Fit(room)
	size := label.Size(style)
	text := draw.Box((bounds.Dx()-size.X)/2, top+padding, size.X, size.Y)
	c.Panel(text.Inset(-padding))
	label.Draw(text.Min.X, text.Min.Y, style)
	b.area = pane.ToWindow(text.Inset(-padding))
}

// Shorten cuts a text to at most so many characters, the last of which is then an ellipsis.
func Shorten(text string, most int) string {
	letters := []rune(text)
	if len(letters) <= most {
		return text
	}
	return string(letters[:most-1]) + "…"
}
