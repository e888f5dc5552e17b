package controls

import (
	"image"
	"math"

	"kniferunner/world"
)

const (
	// holdTicks is how long a finger rests on the throw button before that is a hold,
	// and not the start of a tap or a drag.
	holdTicks = 15

	// Lengths of a drag, in thumbs.
	aimingDrag   = 0.35 // more than a thumb rolls as it presses
	throwingDrag = 1.3
)

// A drag is a finger that landed on the throw button, which is then a stick. It throws
// once as it lifts, so no knife goes before it is aimed. If it rests where it landed,
// or goes far, it keeps throwing instead.
type drag struct {
	active   bool
	id       int
	from     image.Point
	age      int // ticks
	aim      aim
	aimed    bool // at any time
	throwing bool
}

// read follows the finger for a tick, among those that are down.
func (d *drag) read(fingers []finger, thumb float64) (r reading) {
	throw := meaning{play: world.Fire}
	for _, f := range fingers {
		if f.ID != d.id {
			continue
		}
		x, y := float64(f.At.X-d.from.X), float64(f.At.Y-d.from.Y)
		length := math.Hypot(x, y) / thumb
		d.aim = (aim{})
		if length >= aimingDrag {
			d.aim = thumbAim(x, y)
			d.aimed = true
		}
		d.age++
		if d.throwing || length >= throwingDrag || !d.aimed && d.age > holdTicks {
			r.add(throw, !d.throwing)
			d.throwing = true
		}
		r.thumb = d.aim
		return r
	}
	if calledOff := d.aimed && !d.aim.taken; !d.throwing && !calledOff {
		r.add(throw, true)
		r.thumb = d.aim
	}
	*d = drag{}
	return r
}
