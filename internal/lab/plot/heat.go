package plot

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf8"
)

// A Scale is one side of a grid: its title, and a label for each row or column.
type Scale struct {
	Title  string
	Labels []string
}

// A Heat is one figure over a grid.
type Heat struct {
	Title       string
	LowIsStrong bool   // the least value gets the deepest colour, and not the greatest
	Cells       []Cell // the first column from the bottom up, then the next
}

// A Cell is a figure and its text. One that is Missing is grey.
type Cell struct {
	Value   float64
	Text    string
	Missing bool
}

// The layout of a heat map, in pixels.
const (
	heatWidth, heatHeight = 440.0, 300.0 // of its cells together
	heatLeft, heatRight   = 90.0, 100.0  // margins, for the rows' labels and for the key
	heatTop, heatBottom   = 40.0, 56.0
	keyWidth              = 16.0
	mapsAcross            = 2
)

const missingColour = "#d0d0d0"

// HeatMaps returns a picture with a map of each figure over the same grid.
func HeatMaps(title string, across, up Scale, maps []Heat) []byte {
	const width, height = heatLeft + heatWidth + heatRight, heatTop + heatHeight + heatBottom
	c := &canvas{}
	c.begin(title, width*float64(min(len(maps), mapsAcross)), top+height*math.Ceil(float64(len(maps))/mapsAcross))
	c.text(heatLeft, top, "start", title)
	for i, h := range maps {
		fmt.Fprintf(c, `<g transform="translate(%g %g)">`+"\n", heatLeft+width*float64(i%mapsAcross), top+heatTop+height*float64(i/mapsAcross))
		fmt.Fprintf(c, `<text y="%g" font-weight="bold">%s</text>`+"\n", -labelGap, escape(h.Title))
		c.drawScales(across, up)
		c.drawHeat(h, across, up)
		c.WriteString("</g>\n")
	}
	c.WriteString("</svg>\n")
	return c.Bytes()
}

// drawScales labels as many of the rows and columns as have room.
func (c *canvas) drawScales(across, up Scale) {
	width, height := cellSize(across, up)
	for i := 0; i < len(across.Labels); i += int(math.Ceil((widest(across.Labels) + labelGap) / width)) {
		c.text((float64(i)+0.5)*width, heatHeight+labelGap/2+textHeight, "middle", across.Labels[i])
	}
	for i := 0; i < len(up.Labels); i += int(math.Ceil(legendLine / height)) {
		c.text(-labelGap, heatHeight-(float64(i)+0.5)*height+textHeight/3, "end", up.Labels[i])
	}
	c.text(heatWidth/2, heatHeight+bottom-labelGap, "middle", across.Title)
	fmt.Fprintf(c, `<text transform="translate(%g %g) rotate(-90)" text-anchor="middle">%s</text>`+"\n", labelGap+textHeight-heatLeft, heatHeight/2, escape(up.Title))
}

// drawHeat draws the cells, with their texts if all of them fit, and the key.
func (c *canvas) drawHeat(h Heat, across, up Scale) {
	width, height := cellSize(across, up)
	var texts []string
	for _, cell := range h.Cells {
		texts = append(texts, cell.Text)
	}
	roomy := widest(texts) <= width && textHeight <= height
	weak, strong := h.extremes()
	for i, cell := range h.Cells {
		column, row := i/len(up.Labels), i%len(up.Labels)
		x, y := float64(column)*width, heatHeight-float64(row+1)*height
		fill, ink := missingColour, "#000"
		if !cell.Missing {
			fill, ink = shade(strength(cell, weak, strong))
		}
		c.box(x, y, width, height, fill, across.Labels[column]+", "+up.Labels[row]+": "+cell.Text)
		if roomy {
			fmt.Fprintf(c, `<text x="%.1f" y="%.1f" text-anchor="middle" fill="%s">%s</text>`+"\n", x+width/2, y+height/2+textHeight/3, ink, escape(cell.Text))
		}
	}
	c.drawKey(h, weak, strong)
}

func (c *canvas) drawKey(h Heat, weak, strong Cell) {
	const x, textX, steps, step = heatWidth + labelGap, heatWidth + 1.5*labelGap + keyWidth, 12, keyWidth
	entry := func(place int, fill, text string) {
		y := float64(place) * step
		c.box(x, y, keyWidth, step, fill, text)
		if text != "" {
			c.text(textX, y+step/2+textHeight/3, "start", text)
		}
	}
	if i := slices.IndexFunc(h.Cells, func(c Cell) bool { return c.Missing }); i >= 0 {
		entry(steps+1, missingColour, h.Cells[i].Text)
	}
	switch {
	case weak.Missing:
	case weak.Value == strong.Value:
		fill, _ := shade(strength(weak, weak, strong))
		entry(0, fill, weak.Text)
	default:
		texts := [steps]string{0: strong.Text, steps - 1: weak.Text}
		for i, text := range texts {
			fill, _ := shade(1 - float64(i)/(steps-1))
			entry(i, fill, text)
		}
	}
}

// extremes returns the cells at the two ends of the key, which are Missing only if all are.
func (h Heat) extremes() (weak, strong Cell) {
	weak.Missing = true
	strong.Missing = true
	for _, c := range h.Cells {
		if !c.Missing && (weak.Missing || c.Value < weak.Value) {
			weak = c
		}
		if !c.Missing && (strong.Missing || c.Value > strong.Value) {
			strong = c
		}
	}
	if h.LowIsStrong {
		return strong, weak
	}
	return weak, strong
}

// strength places a cell between two others, from 0 to 1.
func strength(c, weak, strong Cell) float64 {
	if weak.Value == strong.Value {
		return 0
	}
	return (c.Value - weak.Value) / (strong.Value - weak.Value)
}

// shade returns the colour of a strength, and one for text on it. The ramp darkens all
// the way, so it reads without colour vision too.
func shade(strength float64) (fill, ink string) {
	ramp := [...][3]float64{{255, 247, 188}, {120, 198, 170}, {34, 120, 180}, {16, 32, 96}}
	at := strength * float64(len(ramp)-1)
	i := min(int(at), len(ramp)-2)
	fill = "#"
	ink = "#000"
	for channel, from := range ramp[i] {
		fill += fmt.Sprintf("%02x", int(math.Round(from+(ramp[i+1][channel]-from)*(at-float64(i)))))
	}
	if strength > 0.6 {
		ink = "#fff"
	}
	return fill, ink
}

// box draws a rectangle, with a tip that shows under the pointer.
func (c *canvas) box(x, y, width, height float64, fill, tip string) {
	fmt.Fprintf(c, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s" shape-rendering="crispEdges"><title>%s</title></rect>`+"\n",
		x, y, width, height, fill, escape(tip))
}

func cellSize(across, up Scale) (width, height float64) {
	return heatWidth / float64(len(across.Labels)), heatHeight / float64(len(up.Labels))
}

// widest returns the pixels that the longest of some texts may take.
func widest(texts []string) float64 {
	letters := 0
	for _, text := range texts {
		letters = max(letters, utf8.RuneCountInString(text))
	}
	return float64(letters) * letterWidth
}
