package plot

import "fmt"

// A Panel is bars that share a scale, which starts at zero.
type Panel struct {
	Title string
	Bars  []Bar
}

// A Bar is one figure, with the text that stands at its end.
type Bar struct {
	Name  string
	Value float64
	Text  string
}

// Bars returns a picture of the panels, one beneath the other.
func Bars(title string, panels []Panel) []byte {
	const nameWidth, barWidth, textWidth, row, thickness = 170.0, 460.0, 90.0, 24.0, 16.0 // pixels
	rows := 0
	for _, p := range panels {
		rows += len(p.Bars) + 2
	}
	c, y := &canvas{}, 0.0
	c.begin(title, nameWidth+barWidth+textWidth, float64(rows)*row)
	for _, p := range panels {
		y += row
		c.text(nameWidth, y, "start", p.Title)
		most := 0.0
		for _, b := range p.Bars {
			most = max(most, b.Value)
		}
		for _, b := range p.Bars {
			y += row
			length := 1.0 // so that next to nothing still shows
			if most > 0 {
				length = max(length, b.Value/most*barWidth)
			}
			c.text(nameWidth-labelGap, y, "end", b.Name)
			c.line(nameWidth, y-textHeight/3, nameWidth+length, y-textHeight/3, fmt.Sprintf(`stroke="#0072b2" stroke-width="%g"`, thickness))
			c.text(nameWidth+length+labelGap, y, "start", b.Text)
		}
		y += row
	}
	c.WriteString("</svg>\n")
	return c.Bytes()
}
