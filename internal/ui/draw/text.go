package draw

import "image"

// The font's measures at a scale of 1, in pixels.
const (
	GlyphWidth  = 6
	GlyphHeight = 10
	LineHeight  = 13 // leaves room for key caps
)

// An Align says which part of each line lies at the x that it is drawn at.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// A Style is how a label is set. The zero Style is small plain lines from the left.
type Style struct {
	Align   Align
	Scale   int  // 1 if zero
	Wrap    int  // the greatest width in pixels; none if zero
	Outline bool // in ink, so that it can be read over anything
}

// Size returns the room that the label takes.
func (l *Label) Size(style Style) image.Point {
	var size image.Point
	scale := max(style.Scale, 1)
	for rest := l.glyphs; len(rest) > 0; {
		var line []glyph
		line, rest = breakLine(rest, style.Wrap/scale)
		size = image.Pt(max(size.X, widthOf(line)), size.Y+LineHeight)
	}
	return image.Pt(size.X, max(size.Y-LineHeight, 0)+GlyphHeight).Mul(scale)
}

// Fit shortens the label until, wrapped to the width of a room, it is no taller than that.
func (l *Label) Fit(room image.Point) *Label {
	l.Clip(max((room.X/GlyphWidth+2)*(room.Y/GlyphHeight), 2)) // This saves time on a long one.
	for len(l.glyphs) > 1 && l.Size(Style{Wrap: room.X}).Y > room.Y {
		l.Clip(len(l.glyphs) - 1)
	}
	return l
}

// A TextLine is a line of text that has been drawn.
type TextLine struct {
	Text  string
	Area  image.Rectangle
	Room  image.Rectangle // These are the bounds of the picture or pane.
	Layer int             // It is 0 for the picture, and counts the frame's panes from 1.
}

// Draw draws the label with its top at y.
func (l *Label) Draw(x, y int, style Style) {
	scale := max(style.Scale, 1)
	for rest := l.glyphs; len(rest) > 0; y += LineHeight * scale {
		var line []glyph
		line, rest = breakLine(rest, style.Wrap/scale)
		at := image.Pt(x-widthOf(line)*scale*int(style.Align)/2, y)
		if c := l.canvas; c.OnText != nil {
			c.OnText(TextLine{stringOf(line), Box(at.X, y, widthOf(line)*scale, GlyphHeight*scale), c.room, c.layer})
		}
		if y >= l.canvas.room.Max.Y {
			return
		}
		if style.Outline {
			for _, by := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, scale}} {
				l.drawLine(line, at.Add(by), scale, true)
			}
		}
		l.drawKeys(line, at, scale)
		l.drawLine(line, at, scale, false)
	}
}

func (l *Label) drawLine(line []glyph, at image.Point, scale int, outline bool) {
	for _, g := range line {
		if outline {
			g.ink = Ink&^fullChannel | g.ink&fullChannel
		}
		char, mark := accentOf(g.char)
		if mark != nil {
			mark.draw(l.canvas, at, scale, g.ink)
		}
		if char != ' ' {
			l.canvas.blit(l.frame(char), Box(at.X, at.Y, GlyphWidth*scale, GlyphHeight*scale), g.ink.overWhite())
		}
		at.X += g.width * scale
	}
}

func (l *Label) drawKeys(line []glyph, at image.Point, scale int) {
	const corner = 4
	start, open := 0, false
	for _, g := range line {
		if g.width == keyPadding {
			open = !open
			if open {
				start = at.X
			} else {
				key := image.Rect(start-1, at.Y-2, at.X+keyPadding*scale, at.Y+GlyphHeight*scale+2)
				l.canvas.nineSlice(l.canvas.Sprite("keycap")[0], key, corner, Untinted)
			}
		}
		at.X += g.width * scale
	}
}

// breakLine splits off the first line: at a newline, else at the last space that
// fits, else in the middle of a word that is wider than a line.
func breakLine(glyphs []glyph, wrap int) (line, rest []glyph) {
	width, space := 0, -1
	for i, g := range glyphs {
		if g.char == '\n' {
			return glyphs[:i], glyphs[i+1:]
		}
		if g.char == ' ' && !g.onKey {
			space = i
		}
		width += g.width
		if wrap > 0 && width > wrap && i > 0 {
			if space > 0 {
				return glyphs[:space], glyphs[space+1:]
			}
			return glyphs[:i], glyphs[i:]
		}
	}
	return glyphs, nil
}

func widthOf(line []glyph) (width int) {
	for _, g := range line {
		width += g.width
	}
	return width
}
