package plot

import (
	"fmt"

	"kniferunner/physics"
)

// A Field is a bullet pattern to be drawn, in its own pixels: the emitter starts at
// (0, 0), and y is down.
type Field struct {
	Title   string          // any text
	Edge    float64         // how far the field reaches, either way
	Target  physics.Vec     // that the pattern aims at
	Trails  [][]physics.Vec // in the order fired
	Bullets []physics.Vec   // that are still flying
}

// SVG returns a picture of the field, with a pixel to each of its own.
func (f Field) SVG() []byte {
	const heading = top + legendLine
	side := 2 * f.Edge
	c := &canvas{}
	c.begin(f.Title, left+side+top, heading+side+bottom+legendLine/2)
	c.text(left, top+textHeight/2, "start", f.Title)
	c.text(left+f.Edge, heading+side+bottom-labelGap/2, "middle", "pixels; trails go from blue to red in the order fired, and dots are still flying")

	fmt.Fprintf(c, `<g transform="translate(%g %g)">`+"\n", left+f.Edge, heading+f.Edge)
	for _, mark := range (axis{-f.Edge, f.Edge}).marks(roundStep(2 * markSpacing)) {
		const grid = `stroke="#e3e3e3"`
		c.line(mark, -f.Edge, mark, f.Edge, grid)
		c.line(-f.Edge, mark, f.Edge, mark, grid)
		c.text(mark, f.Edge+labelGap/2+textHeight, "middle", fmt.Sprint(mark))
		c.text(-f.Edge-labelGap, mark+textHeight/3, "end", fmt.Sprint(mark))
	}
	fmt.Fprintf(c, `<rect x="%g" y="%[1]g" width="%g" height="%[2]g" fill="none" stroke="#333"/>`+"\n", -f.Edge, side)
	f.drawTrails(c)
	for _, at := range f.Bullets {
		fmt.Fprintf(c, `<circle cx="%.1f" cy="%.1f" r="%g" fill="#222"/>`+"\n", at.X, at.Y, endRadius)
	}
	drawPlace(c, physics.Vec{}, "emitter")
	drawPlace(c, f.Target, "target")
	c.WriteString("</g>\n</svg>\n")
	return c.Bytes()
}

// drawTrails makes them fainter as they grow many, so that a dense pattern keeps its shape.
func (f Field) drawTrails(c *canvas) {
	const (
		blue, red = 200, 380 // hues
		few       = 150.0
	)
	fmt.Fprintf(c, `<g fill="none" stroke-opacity="%.2f">`+"\n", min(max(few/float64(len(f.Trails)), 0.2), 0.7))
	for i, trail := range f.Trails {
		fmt.Fprintf(c, `<polyline stroke="hsl(%d,75%%,45%%)" points="`, (blue+(red-blue)*i/len(f.Trails))%360)
		for _, p := range trail {
			fmt.Fprintf(c, "%.1f,%.1f ", p.X, p.Y)
		}
		c.WriteString("\"/>\n")
	}
	c.WriteString("</g>\n")
}

func drawPlace(c *canvas, at physics.Vec, name string) {
	const radius = 6.0
	fmt.Fprintf(c, `<circle cx="%g" cy="%g" r="%g" fill="#fff" stroke="#007a58" stroke-width="2.5"/>`+"\n", at.X, at.Y, radius)
	for _, pen := range []string{`stroke="#fff" stroke-width="4" stroke-linejoin="round"`, `fill="#007a58"`} { // a halo, then the letters
		fmt.Fprintf(c, "<g %s>", pen)
		c.text(at.X+radius+labelGap/2, at.Y+textHeight/3, "start", name)
		c.WriteString("</g>\n")
	}
}
