package hall

import (
	"image"
	"strconv"
	"strings"

	"kniferunner/internal/ui/draw"
)

// A change is a line such as "At a time 3 > 6", taken apart.
type change struct{ label, from, to string }

// parseChange reports false for a line that is a remark, and compares no figures.
func parseChange(line string) (c change, ok bool) {
	before, to, found := strings.Cut(line, " > ")
	space := strings.LastIndexByte(before, ' ')
	if !found || space < 0 {
		return change{}, false
	}
	return change{before[:space], before[space+1:], to}, true
}

// colour is green for a rise and red for a fall, as more is better of every figure.
func (c change) colour() draw.Color {
	from, _ := strconv.ParseFloat(c.from, 64) // What is no number counts as 0.
	to, _ := strconv.ParseFloat(c.to, 64)
	if to < from {
		return draw.Flame
	}
	return draw.Lime
}

// drawChange fills a row with one of a card's changes. A remark stands out, as it says what the figures are of.
func (h *Hall) drawChange(line string, row image.Rectangle) {
	const arrowWidth = 10 // pixels
	c, top := h.canvas, row.Min.Y+2
	parsed, compares := parseChange(line)
	if !compares {
		c.Plate(row, draw.Gold)
		c.Label().Ink(draw.Ink).Text(line).Clip(row.Dx()/draw.GlyphWidth).Draw(middleOf(row).X, top, draw.Style{Align: draw.Centre})
		return
	}

	c.Plate(row, draw.Night)
	right := row.Max.X - 1
	c.Text(parsed.to, right, top, parsed.colour(), draw.Style{Align: draw.Right})
	right -= len(parsed.to)*draw.GlyphWidth + arrowWidth
	h.drawArrow(image.Pt(right+1, top+3), parsed.colour())
	c.Text(parsed.from, right, top, draw.Steel, draw.Style{Align: draw.Right})
	right -= len(parsed.from) * draw.GlyphWidth
	c.Label().Ink(draw.Steel).Text(parsed.label).Clip(max((right-row.Min.X)/draw.GlyphWidth-1, 2)).Draw(row.Min.X+2, top, draw.Style{})
}

// drawArrow draws one that points right, from the end of its tail.
func (h *Hall) drawArrow(tail image.Point, colour draw.Color) {
	const shaft, head = 4, 3 // pixels
	h.canvas.Rect(draw.Box(tail.X, tail.Y, shaft, 1), colour)
	for i := range head {
		reach := head - 1 - i
		h.canvas.Rect(draw.Box(tail.X+shaft+i, tail.Y-reach, 1, 2*reach+1), colour)
	}
}
