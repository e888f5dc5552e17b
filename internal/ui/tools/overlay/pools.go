package overlay

import (
	"cmp"
	"image"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
)

// mostRows keeps the panel below the player.
const mostRows = 6

// The table's columns, in pixels.
const (
	nameWidth    = 70
	figureWidth  = 39
	reasonsWidth = 54
	columnGap    = 8
)

// chooseRows picks the pools to list, in their own order: those that have fired, or
// at first those that have bodies. If there are too many, the idlest are left out.
func (o *Overlay) chooseRows(pools []*bullet.Pool) {
	anyFired := Sum(pools).Fired > 0
	o.rows = o.rows[:0]
	for _, pool := range pools {
		n := pool.Counts()
		if n.Fired == 0 && (anyFired || n.Built == 0) {
			continue
		}
		o.rows = append(o.rows, pool)
		if len(o.rows) > mostRows {
			idlest := slices.Index(o.rows, slices.MinFunc(o.rows, byActivity))
			o.rows = slices.Delete(o.rows, idlest, idlest+1)
		}
	}
}

func byActivity(p, q *bullet.Pool) int {
	a, b := p.Counts(), q.Counts()
	return cmp.Or(min(a.Live, 1)-min(b.Live, 1), a.Fired-b.Fired)
}

func (o *Overlay) drawTable(area image.Rectangle) {
	c, right := o.canvas, draw.Style{Align: draw.Right}
	headings := [...]string{"built", "live", "peak", "fired"}
	reasonsX := area.Max.X - reasonsWidth
	figuresX := reasonsX - columnGap - len(headings)*figureWidth
	slotsX := area.Min.X + nameWidth

	c.Text("pool", area.Min.X, area.Min.Y, draw.Ash, draw.Style{})
	c.Text("bodies, lit in flight", slotsX, area.Min.Y, draw.Ash, draw.Style{})
	c.Text("reclaimed", reasonsX, area.Min.Y, draw.Ash, draw.Style{})
	for i, heading := range headings {
		c.Text(heading, figuresX+(i+1)*figureWidth, area.Min.Y, draw.Ash, right)
	}

	height := (area.Dy() - rowHeight) / max(len(o.rows), 1)
	for row, pool := range o.rows {
		n, y := pool.Counts(), area.Min.Y+rowHeight+row*height
		c.Label().Text(pool.Name()).Clip(nameWidth/draw.GlyphWidth).Draw(area.Min.X, y, draw.Style{})
		o.drawSlots(pool, draw.Box(slotsX, y, figuresX-slotsX, height-1))
		inks := [...]draw.Color{draw.Mist, draw.Amber, draw.Lime, draw.Gold}
		for i, figure := range [...]int{n.Built, n.Live, n.Peak, n.Fired} {
			brief(c.Label().Ink(inks[i]), figure).Draw(figuresX+(i+1)*figureWidth, y, right)
		}
		o.drawShares(n, draw.Box(reasonsX, y+1, reasonsWidth, rowHeight-4))
	}
}

// brief adds a number in at most five characters, which leaves a gap between columns.
func brief(label *draw.Label, n int) *draw.Label {
	switch {
	case n >= 1e9:
		return label.Fixed(float64(n)/1e9, 1).Text("G")
	case n >= 1e7:
		return label.Int(n / 1e6).Text("M")
	case n >= 1e6:
		return label.Fixed(float64(n)/1e6, 1).Text("M")
	case n >= 1e4:
		return label.Int(n / 1e3).Text("k")
	}
	return label.Int(n)
}

// slotPitch returns the distance in pixels between slots, the widest at which all
// of them fit, and how many bodies each must stand for if even single pixels do not.
func slotPitch(bodies int, room image.Point) (pitch, bodiesEach int) {
	const widest = 15
	for pitch = widest; pitch > 1; pitch-- {
		if (room.X/pitch)*(room.Y/pitch) >= bodies {
			return pitch, 1
		}
	}
	pixels := room.X * room.Y
	return 1, (bodies + pixels - 1) / pixels
}

func (o *Overlay) drawSlots(pool *bullet.Pool, area image.Rectangle) {
	const roomy = 6 // a pitch at which a slot has room for a rim
	built, flown := pool.Counts().Built, pool.Counts().Peak
	pitch, each := slotPitch(built, area.Size())
	side, columns := max(pitch-1, 1), area.Dx()/pitch
	for i := 0; i*each < built; i++ {
		slot := draw.Box(area.Min.X+i%columns*pitch, area.Min.Y+i/columns*pitch, side, side)
		rim, core := draw.Slate, draw.Ink
		state := pool.State(i * each)
		switch {
		case state == bullet.Stuck:
			rim = stuckInk
			core = draw.Ice
		case state != bullet.Parked:
			rim = draw.Amber
			core = draw.Gold
		case i*each < flown: // a pool takes new bodies in order
			rim = draw.Ash
			core = draw.Slate
		}
		if pitch < roomy {
			o.canvas.Rect(slot, rim)
			continue
		}
		o.canvas.Plate(slot, rim)
		o.canvas.Rect(slot.Inset(1), core)
		if state == bullet.Stuck { // a pin through it
			o.canvas.Rect(draw.Box(slot.Min.X, slot.Min.Y+side/2-1, side, 2), draw.Navy)
		}
	}
}

type reason struct {
	why   bullet.Reason
	count int
	ink   draw.Color
}

func reasonsOf(n bullet.Counts) [5]reason {
	return [5]reason{
		{bullet.Collision, n.Collision, draw.Flame}, {bullet.Offscreen, n.Offscreen, draw.Blue},
		{bullet.Expired, n.Expired, draw.Grass}, {bullet.Recycled, n.Recycled, draw.Magenta},
		{bullet.Caught, n.Caught, draw.White},
	}
}

// drawShares divides a bar among the reasons that a pool's bullets came back for.
func (o *Overlay) drawShares(n bullet.Counts, bar image.Rectangle) {
	o.canvas.Rect(bar, draw.Ink)
	all, sum, x := max(n.Fired-n.Live, 1), 0, bar.Min.X
	for _, r := range reasonsOf(n) {
		sum += r.count
		end := bar.Min.X + bar.Dx()*sum/all
		o.canvas.Rect(image.Rect(x, bar.Min.Y, end, bar.Max.Y), r.ink)
		x = end
	}
}

// drawReasons is the key to those bars, with the totals of all pools.
func (o *Overlay) drawReasons(total bullet.Counts, x, y int) {
	const swatch, gap = 7, 5
	for _, r := range reasonsOf(total) {
		o.canvas.Plate(draw.Box(x, y+1, swatch, swatch), r.ink)
		label := o.canvas.Label().Ink(draw.Steel).Text(r.why.String()).Text(" ").Ink(draw.White)
		brief(label, r.count).Draw(x+swatch+3, y, draw.Style{})
		x += swatch + 3 + label.Size(draw.Style{}).X + gap
	}
}
