package worldmap

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
)

const margin = 6 // pixels

// A layout places the tabs and the selected level's card. All that the map does can be
// done with those.
type layout struct {
	tabs        image.Rectangle
	tabGrid     image.Point // columns and rows
	card        image.Rectangle
	text        image.Rectangle // in the card
	back, on    image.Rectangle // the arrows
	play        image.Rectangle // a button, if the card has no room for the word
	medalWidths [medal.Kinds]int
	medalRows   int
}

// wide is the layout along the bottom of the picture.
func (m *Map) wide() layout {
	const width, height, tabHeight, arrowWidth = 380, 96, 22, 46 // pixels
	card := draw.Box((draw.Width-width)/2, draw.Height-height-2, width, height)
	l := layout{
		tabs: draw.Box(card.Min.X, card.Min.Y-tabHeight, width, tabHeight), tabGrid: image.Pt(len(m.regions)+1, 1), card: card,
		back: draw.Box(card.Min.X, card.Min.Y, arrowWidth, height), on: draw.Box(card.Max.X-arrowWidth, card.Min.Y, arrowWidth, height),
		medalWidths: [...]int{medal.Time: 86, medal.Coins: 82, medal.Throws: 84, medal.Secret: 0}, medalRows: 1,
	}
	l.text = image.Rect(l.back.Max.X-margin, card.Min.Y+margin+3, l.on.Min.X+margin, card.Max.Y-margin)
	return l
}

// tall is the layout in the room below the picture, where each button takes a fingertip.
func (m *Map) tall(room image.Rectangle) layout {
	const tabRows, mostHeight, widest, gap = 2, 152, 300, 2 // the last three are pixels
	room = room.Inset(gap)
	if spare := (room.Dx() - widest) / 2; spare > 0 {
		room.Min.X, room.Max.X = room.Min.X+spare, room.Max.X-spare
	}
	l := layout{
		tabs:    draw.Box(room.Min.X, room.Min.Y, room.Dx(), tabRows*draw.Fingertip),
		tabGrid: image.Pt((len(m.regions)+tabRows)/tabRows, tabRows), medalRows: 2,
	}
	l.card = draw.Box(room.Min.X, l.tabs.Max.Y+gap, room.Dx(), min(room.Dy()-l.tabs.Dy()-draw.Fingertip-2*gap, mostHeight))
	l.text = l.card.Inset(margin + 3)
	l.back = draw.Box(room.Min.X, l.card.Max.Y+gap, room.Dx()/4, draw.Fingertip)
	l.on = l.back.Add(image.Pt(room.Dx()-l.back.Dx(), 0))
	l.play = image.Rect(l.back.Max.X, l.back.Min.Y, l.on.Min.X, l.on.Max.Y)
	for kind := range l.medalWidths {
		l.medalWidths[kind] = l.text.Dx() / 2
	}
	return l
}

// tab returns a region's tab. That of −1 leads back.
func (l *layout) tab(region int) image.Rectangle {
	corner := func(column, row int) image.Point {
		return l.tabs.Min.Add(image.Pt(column*l.tabs.Dx()/l.tabGrid.X, row*l.tabs.Dy()/l.tabGrid.Y))
	}
	column, row := (region+1)%l.tabGrid.X, (region+1)/l.tabGrid.X
	return image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1)}
}
