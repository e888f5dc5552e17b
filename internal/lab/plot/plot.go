// Package plot draws SVG pictures: bullets' paths with [SVG], figures to compare
// with [Bars], and figures over a grid with [HeatMaps].
package plot

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kniferunner/physics"
)

// A Series is the paths that share a colour and a line of the legend.
type Series struct {
	Name  string
	Paths [][]physics.Vec // metres ahead, and above the ground
}

// The layout, in pixels.
const (
	left, top, bottom     = 60.0, 20.0, 50.0 // margins round the frame
	frameWidth            = 720.0
	minHeight, maxHeight  = 220.0, 480.0 // of the frame
	markSpacing           = 40.0         // at least
	labelGap              = 8.0
	textHeight            = 13.0
	letterWidth           = 8.0 // generous, as the reader's font is unknown
	legendGap, legendLine = 24.0, 20.0
	swatchWidth           = 30.0
	endRadius             = 2.5
)

// headroom is the share of each axis left empty beyond the paths.
const headroom = 0.04

// A canvas is a picture being written. Both axes have one scale, so that angles
// are true.
type canvas struct {
	bytes.Buffer
	x, y   axis
	scale  float64 // pixels to the metre
	height float64 // of the frame
}

// SVG returns a picture of the series. Their names may be any text.
func SVG(series []Series) []byte {
	c := newCanvas(series)
	letters := 0
	for _, s := range series {
		letters = max(letters, utf8.RuneCountInString(s.Name))
	}
	width := left + frameWidth + 2*legendGap + swatchWidth + float64(letters)*letterWidth
	height := top + max(c.height+bottom, float64(len(series)+1)*legendLine)

	c.begin("Paths of bullets over flat ground", width, height)
	c.drawAxes()
	for i, s := range series {
		c.drawSeries(i, s)
	}
	c.WriteString("</svg>\n")
	return c.Bytes()
}

func (c *canvas) begin(title string, width, height float64) {
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" font-family="sans-serif" font-size="%g">`+"\n",
		width, height, textHeight)
	c.WriteString("<title>" + escape(title) + "</title>\n" + `<rect width="100%" height="100%" fill="#fff"/>` + "\n")
}

func newCanvas(series []Series) *canvas {
	c := &canvas{x: axis{0, 1}, y: axis{0, 1}}
	for _, s := range series {
		for _, p := range slices.Concat(s.Paths...) {
			c.x.include(p.X)
			c.y.include(p.Y)
		}
	}
	c.scale = min(frameWidth/c.x.length(), maxHeight/c.y.length()) / (1 + headroom)
	c.height = max(minHeight, c.y.length()*c.scale*(1+headroom))
	c.x.max = c.x.min + frameWidth/c.scale
	c.y.max = c.y.min + c.height/c.scale
	return c
}

func (c *canvas) pixel(p physics.Vec) (x, y float64) {
	return left + (p.X-c.x.min)*c.scale, top + (c.y.max-p.Y)*c.scale
}

func (c *canvas) drawAxes() {
	const grid = `stroke="#e3e3e3"`
	step, foot := roundStep(markSpacing/c.scale), top+c.height
	for _, metres := range c.x.marks(step) {
		x, _ := c.pixel(physics.Vec{X: metres})
		c.line(x, top, x, foot, grid)
		c.text(x, foot+labelGap/2+textHeight, "middle", fmt.Sprintf("%.6g", metres))
	}
	for _, metres := range c.y.marks(step) {
		_, y := c.pixel(physics.Vec{Y: metres})
		c.line(left, y, left+frameWidth, y, grid)
		c.text(left-labelGap, y+textHeight/3, "end", fmt.Sprintf("%.6g", metres))
	}
	c.line(left, top, left, foot, `stroke="#333"`)
	c.line(left, foot, left+frameWidth, foot, `stroke="#333"`)
	c.text(left+frameWidth/2, foot+bottom-labelGap, "middle", "distance from the muzzle (m)")
	fmt.Fprintf(c, `<text transform="translate(%g %.1f) rotate(-90)" text-anchor="middle">height (m)</text>`+"\n", labelGap+textHeight, top+c.height/2)
}

func (c *canvas) drawSeries(index int, s Series) {
	// These stay apart for readers with the common kinds of colour blindness.
	colours := []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#7b4fc9"}
	dashes := []string{"none", "7 4", "2 3"}
	colour := colours[index%len(colours)]
	pen := fmt.Sprintf(`fill="none" stroke="%s" stroke-width="1.5" stroke-dasharray="%s"`, colour, dashes[index/len(colours)%len(dashes)])

	fmt.Fprintf(c, "<g><title>%s</title>\n", escape(s.Name))
	for _, path := range s.Paths {
		if len(path) == 0 {
			continue
		}
		var points []string
		for _, p := range path {
			x, y := c.pixel(p)
			points = append(points, fmt.Sprintf("%.1f,%.1f", x, y))
		}
		fmt.Fprintf(c, `<polyline %s points="%s"/>`+"\n", pen, strings.Join(slices.Compact(points), " "))
		x, y := c.pixel(path[len(path)-1])
		fmt.Fprintf(c, `<circle cx="%.1f" cy="%.1f" r="%g" fill="%s"/>`+"\n", x, y, endRadius, colour)
	}
	x, y := left+frameWidth+legendGap, top+(float64(index)+0.5)*legendLine
	c.line(x, y, x+swatchWidth, y, pen)
	c.text(x+swatchWidth+labelGap, y+textHeight/3, "start", s.Name)
	c.WriteString("</g>\n")
}

func (c *canvas) line(x1, y1, x2, y2 float64, pen string) {
	fmt.Fprintf(c, `<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" %s/>`+"\n", x1, y1, x2, y2, pen)
}

func (c *canvas) text(x, y float64, anchor, text string) {
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`+"\n", x, y, anchor, escape(text))
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
