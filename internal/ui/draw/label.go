package draw

import (
	"image"
	"slices"
	"strconv"
	"time"
)

// A Label is text being put together, in a buffer that is used again:
//
//	c.Label().Ink(draw.Gold).Int(shots).Ink(draw.White).Text(" shots").Draw(x, y, draw.Style{})
type Label struct {
	canvas      *Canvas
	font, extra Sprite
	glyphs      []glyph
	digits      []byte
	ink         Color
}

type glyph struct {
	char  rune
	ink   Color
	width int
	onKey bool
}

const (
	labelRoom  = 1024 // glyphs; a longer label grows the buffer once
	keyPadding = 3    // pixels on each side of a key's name
)

func newLabel(c *Canvas) Label {
	return Label{
		canvas: c, font: c.Sprite("font"), extra: c.Sprite("font-extra"),
		glyphs: make([]glyph, 0, labelRoom), digits: make([]byte, 0, labelRoom),
	}
}

// Label begins a label in white. There is one, so finish it before the next.
func (c *Canvas) Label() *Label {
	c.label.glyphs = c.label.glyphs[:0]
	c.label.ink = White
	return &c.label
}

// Text draws one line in one colour.
func (c *Canvas) Text(text string, x, y int, ink Color, style Style) {
	c.Label().Ink(ink).Text(text).Draw(x, y, style)
}

// Ink sets the colour of what is added next.
func (l *Label) Ink(colour Color) *Label {
	l.ink = colour
	return l
}

// Text adds words. No character in them has a special meaning but the newline.
func (l *Label) Text(text string) *Label {
	for _, char := range text {
		l.add(char)
	}
	return l
}

// Bytes is [Label.Text] for UTF-8 in a buffer.
func (l *Label) Bytes(text []byte) *Label {
	for _, char := range string(text) {
		l.add(char)
	}
	return l
}

// Key adds the name of a key, on a key cap.
func (l *Label) Key(name string) *Label {
	l.glyphs = append(l.glyphs, glyph{' ', Ink, keyPadding, true})
	for _, char := range name {
		l.glyphs = append(l.glyphs, glyph{char, Ink, GlyphWidth, true})
	}
	l.glyphs = append(l.glyphs, glyph{' ', Ink, keyPadding, true})
	return l
}

// Int adds a number, with commas between its thousands.
func (l *Label) Int(n int) *Label {
	l.digits = strconv.AppendInt(l.digits[:0], int64(n), 10)
	for i, digit := range l.digits {
		if i > 0 && l.digits[i-1] != '-' && (len(l.digits)-i)%3 == 0 {
			l.add(',')
		}
		l.add(rune(digit))
	}
	return l
}

// Count adds a number and the noun that suits it.
func (l *Label) Count(n int, one, many string) *Label {
	if n == 1 {
		many = one
	}
	return l.Int(n).Text(" ").Text(many)
}

// Fixed adds a number with that many decimals, or with as few as it needs for −1.
func (l *Label) Fixed(v float64, decimals int) *Label {
	l.digits = strconv.AppendFloat(l.digits[:0], v, 'f', decimals, 64)
	for _, digit := range l.digits {
		l.add(rune(digit))
	}
	return l
}

// Clock adds a time as minutes, seconds and hundredths: 1:05.20.
func (l *Label) Clock(d time.Duration) *Label {
	const hundredth = time.Second / 100
	d = d.Round(hundredth)
	seconds := d % time.Minute
	l.Int(int(d / time.Minute)).Text(":")
	if seconds < 10*time.Second {
		l.add('0')
	}
	return l.Fixed(seconds.Seconds(), 2)
}

// Clip shortens the label to at most so many characters, ending in an ellipsis.
func (l *Label) Clip(most int) *Label {
	if len(l.glyphs) > most {
		l.glyphs = l.glyphs[:most-1]
		l.add('…')
	}
	return l
}

// String returns the label's characters.
func (l *Label) String() string { return stringOf(l.glyphs) }

func stringOf(glyphs []glyph) string {
	chars := make([]rune, len(glyphs))
	for i, g := range glyphs {
		chars[i] = g.char
	}
	return string(chars)
}

func (l *Label) add(char rune) { l.glyphs = append(l.glyphs, glyph{char, l.ink, GlyphWidth, false}) }

// extraChars are the frames of font-extra.
var extraChars = [...]rune{'°', '·', '×', 'µ', '²', '…'}

// frame returns a character's picture, or that of the nearest that the font has.
func (l *Label) frame(char rune) image.Rectangle {
	if i := slices.Index(extraChars[:], char); i >= 0 {
		return l.extra[i]
	}
	switch {
	case char == '−' || char == '–' || char == '—':
		char = '-'
	case char == '‘' || char == '’':
		char = '\''
	case char == '“' || char == '”':
		char = '"'
	case char < ' ':
		char = ' '
	case char > '~':
		char = '?'
	}
	return l.font[char-' ']
}
