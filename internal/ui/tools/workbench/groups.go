package workbench

import (
	"image"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/ui/draw"
)

// The panel has two halves, each with a row of tabs over two columns of sliders. The
// basics stay in the left half, and the other groups take turns in the right.
const (
	basics    = 0 // the first group
	columns   = 2
	rows      = 5
	rowHeight = (helpTop - 2 - slidersTop) / (1 + rows)
)

// A group is the sliders from first up to end, which share a heading.
type group struct {
	name       string
	first, end int
}

func groupsOf(sliders []tuning.Slider) (groups []group) {
	for i, s := range sliders {
		if i == 0 || s.Group != sliders[i-1].Group {
			groups = append(groups, group{name: s.Group, first: i})
		}
		groups[len(groups)-1].end = i + 1
	}
	return groups
}

func (b *Bench) groupOf(slider int) (g int) {
	for slider >= b.groups[g].end {
		g++
	}
	return g
}

func (b *Bench) shows(slider int) bool {
	g := b.groupOf(slider)
	return g == basics || g == b.open
}

// half returns the left edge and the width of a group's half of the panel.
func (b *Bench) half(g int) (left, width int) {
	width = b.right() / 2
	return margin/2 + min(g, 1)*width, width
}

// cell returns a slider's share of the panel. Cells touch, so no click falls between.
func (b *Bench) cell(slider int) image.Rectangle {
	g := b.groupOf(slider)
	left, width := b.half(g)
	place := slider - b.groups[g].first
	return draw.Box(left+place/rows*(width/columns), slidersTop+(1+place%rows)*rowHeight, width/columns, rowHeight)
}

// tab returns where a group's name is. Those of one half share it by their lengths.
func (b *Bench) tab(g int) image.Rectangle {
	const padding = 2 // characters
	var before, own, all int
	for i, each := range b.groups {
		if (i == basics) != (g == basics) {
			continue
		}
		if i == g {
			before, own = all, len(each.name)+padding
		}
		all += len(each.name) + padding
	}
	left, width := b.half(g)
	return image.Rect(left+width*before/all, slidersTop, left+width*(before+own)/all, slidersTop+rowHeight)
}

func (b *Bench) drawTabs(c *draw.Canvas) {
	for g, each := range b.groups {
		tab, plate, ink := b.tab(g), draw.Night, draw.Steel
		if g == basics || g == b.open {
			plate, ink = draw.Slate, draw.Gold
		}
		tab = image.Rect(tab.Min.X+margin/2, tab.Min.Y, tab.Max.X-margin/2, tab.Max.Y-1)
		c.Plate(tab, plate)
		c.Text(each.name, (tab.Min.X+tab.Max.X)/2, tab.Min.Y+(tab.Dy()-draw.GlyphHeight)/2, ink, draw.Style{Align: draw.Centre})
		for i := each.first; i < each.end; i++ {
			if b.changed(i) {
				c.Rect(draw.Box(tab.Max.X-mark, tab.Min.Y, mark, mark), draw.Amber)
				break
			}
		}
	}
}
