package worldmap

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
)

// Measures in pixels.
const (
	hopHeight = 30
	heroShift = -14 // The hero stands this far from the middle of an island, clear of its flag.
	flagShift = 34
	overHead  = 42
)

// Draw paints the whole picture.
func (m *Map) Draw() {
	m.arrange()
	m.drawBackdrops()
	for i := range m.islands {
		if math.Abs(float64(m.islands[i].page)-m.scroll) < 2 { // A path comes in from the page before.
			m.drawIsland(i)
			m.drawPath(i)
		}
	}
	m.drawHero()
	m.drawHeading()
	m.drawPanel()
}

// place returns the middle of an island's surface in the picture, as it bobs.
func (m *Map) place(i *island) image.Point {
	const bob, radiansPerTick, apart = 2, 0.03, 1.9 // pixels; radians; radians
	rise := draw.Round(bob * math.Sin(float64(m.ticks)*radiansPerTick+float64(i.slot)*apart))
	return i.top.Sub(image.Pt(draw.Round(m.scroll*draw.Width), rise))
}

// arc returns the point at a share of a hop.
func arc(from, to image.Point, share, height float64) image.Point {
	way := to.Sub(from)
	return from.Add(image.Pt(draw.Round(float64(way.X)*share), draw.Round(float64(way.Y)*share-4*height*share*(1-share))))
}

// drawBackdrops fades from one page to the next as the map scrolls. Each has its last island's land.
func (m *Map) drawBackdrops() {
	page, share := math.Modf(m.scroll)
	var here, next *land
	for i := range m.islands {
		switch m.islands[i].page - int(page) {
		case 0:
			here = m.islands[i].land
		case 1:
			next = m.islands[i].land
		}
	}
	m.drawBackdrop(here, 1)
	if share > 0 && next != here {
		m.drawBackdrop(next, share)
	}
}

func (m *Map) drawBackdrop(l *land, opacity float64) {
	const ticksPerPixel = 12 // This is the pace of whatever drifts.
	for _, layer := range l.backdrop {
		picture, left := m.pictures.get(layer.file), draw.Round(m.scroll*draw.Width*layer.parallax)
		if layer.drifts {
			left += m.ticks / ticksPerPixel
		}
		part := draw.Box(left, layer.top, draw.Width, min(draw.Height, picture.Bounds().Dy()-layer.top))
		m.canvas.Quad(picture, part, corners(draw.Box(0, 0, part.Dx(), part.Dy())), draw.Look{Tint: draw.Untinted.Fade(opacity)})
	}
}

func corners(r image.Rectangle) [4]draw.Point {
	left, top, right, bottom := float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)
	return [4]draw.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

func (m *Map) drawIsland(index int) {
	const rim, medalPitch, medalDrop, frameTicks = 3, 17, 24, 8 // The first three are in pixels.
	c, i := m.canvas, &m.islands[index]
	at, feet := m.place(i), draw.Look{Anchor: draw.Feet}
	for _, p := range i.land.landmarks[i.slot] {
		part := p.part.Add(image.Pt(m.ticks/frameTicks%max(p.frames, 1)*p.part.Dx(), 0))
		to := draw.Box(at.X+p.x-part.Dx()/2, at.Y-p.rise-part.Dy(), part.Dx(), part.Dy())
		c.Quad(m.pictures.get(i.land.tileset), part, corners(to), draw.Look{})
	}
	flag := c.Sprite("checkpoint-off")[0]
	if i.Won {
		flag = c.Sprite("checkpoint-on").Loop(m.ticks, frameTicks)
	}
	c.Draw(flag, at.Add(image.Pt(flagShift, 0)), feet)
	c.Draw(c.Sprite(i.land.island)[0], at.Sub(image.Pt(islandWidth/2, rim)), draw.Look{Anchor: draw.Corner})
	if m.sky.Hovers(index) && index != m.selected {
		c.Draw(c.Sprite("map-arrow")[0], at.Add(image.Pt(heroShift, -overHead)), draw.Look{Angle: -math.Pi / 2, Tint: draw.Untinted.Fade(0.5)})
	}
	if i.Boss && !i.Won {
		c.Draw(c.Sprite("ui-skull")[0], at.Add(image.Pt(0, medalDrop-rim)), draw.Look{Scale: 2})
	}

	medals, shown, perfect := medal.Of(&i.Card, i.Feats), 0, i.Won
	for k := range medals {
		each := &medals[k]
		each.Offered = each.Offered && (i.Won || each.Rank > 0)
		if each.Offered {
			shown++
			perfect = perfect && each.Best()
		}
	}
	next := at.Add(image.Pt(-(shown-1)*medalPitch/2, medalDrop-rim))
	if shown > 0 {
		c.Plate(draw.Box(next.X-medalPitch/2, next.Y-medalPitch/2, shown*medalPitch, medalPitch).Inset(-2), draw.Ink.Fade(0.8))
	}
	for _, each := range medals {
		if each.Offered {
			each.Draw(c, next, draw.Look{})
			next.X += medalPitch
		}
	}
	if perfect && shown > 0 {
		m.drawGlitter(at.Add(image.Pt(0, medalDrop-rim)))
	}
}

// drawGlitter circles the medals of a level that has nothing more to give.
func (m *Map) drawGlitter(centre image.Point) {
	const sparks, wide, high, radiansPerTick = 5, 44, 16, 0.02
	for k := range sparks {
		sin, cos := math.Sincos(float64(m.ticks)*radiansPerTick + 2*math.Pi*float64(k)/sparks)
		at := centre.Add(image.Pt(draw.Round(wide*cos), draw.Round(high*sin)))
		m.canvas.Draw(m.canvas.Sprite("twinkle").Loop(m.ticks+7*k, 7), at, draw.Look{})
	}
}

// drawPath dots the hop to the island that a level leads to. Once a level is won, a light runs along it.
func (m *Map) drawPath(index int) {
	const spacing, edge, lift, pulseTicks = 9, 44, 6, 6 // The first three are in pixels.
	if index+1 == len(m.islands) || m.islands[index].Next != m.islands[index+1].Source {
		return
	}
	from := m.place(&m.islands[index]).Add(image.Pt(edge, -lift))
	to := m.place(&m.islands[index+1]).Add(image.Pt(-edge, -lift))
	dots := (to.X-from.X)/spacing + 2
	for k := range dots + 1 {
		ink := draw.Mist
		if m.islands[index].Won {
			ink = draw.Gold
			if (m.ticks/pulseTicks-k)%(dots+1) == 0 {
				ink = draw.White
			}
		}
		at := arc(from, to, float64(k)/float64(dots), hopHeight/2)
		m.canvas.Plate(draw.Box(at.X-2, at.Y-2, 5, 5), draw.Ink)
		m.canvas.Rect(draw.Box(at.X-1, at.Y-1, 3, 3), ink)
	}
}

func (m *Map) drawHero() {
	const bobTicks = 20
	c, look := m.canvas, draw.Look{Anchor: draw.Feet, Mirror: m.hero > float64(m.selected)}
	whole, share := math.Modf(m.hero)
	at, frame := m.place(&m.islands[int(whole)]), c.Sprite("player-idle").Loop(m.ticks, 10)
	if share > 0 {
		at = arc(at, m.place(&m.islands[int(whole)+1]), share, hopHeight)
		frame = c.Sprite("player-fall").Loop(m.ticks, 6)
		if rising := share < 0.5 != look.Mirror; rising {
			frame = c.Sprite("player-jump").Loop(m.ticks, 6)
		}
	}
	c.Draw(frame, at.Add(image.Pt(heroShift, 0)), look)
	pointer := m.place(&m.islands[m.selected]).Add(image.Pt(heroShift, -overHead-2*(m.ticks/bobTicks%2)))
	c.Draw(c.Sprite("map-arrow")[0], pointer, draw.Look{Angle: -math.Pi / 2})
}
