package track

import (
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A launchOrder keeps each weapon's bullets in the order that they were fired, which a frame
// does not. Neighbours are then alike, and a pattern's volleys repeat, so they compress well.
type launchOrder struct {
	bodies [][]int32 // by weapon
	places []place   // by body
	frames int32
}

// A place says where a body's bullet is in a frame.
type place struct {
	frame, weapon, index int32
	fired, listed        bool
}

// follow brings the order up to date with the next frame.
func (o *launchOrder) follow(f *frame.Frame) {
	o.frames++
	o.locate(f)
	for i := range f.Events {
		if p := o.launched(&f.Events[i]); p != nil {
			p.fired = true
		}
	}
	for weapon := range o.bodies {
		o.bodies[weapon] = slices.DeleteFunc(o.bodies[weapon], func(body int32) bool {
			p := &o.places[body]
			goesOn := p.frame == o.frames && int(p.weapon) == weapon && !p.fired
			p.listed = p.listed || goesOn
			return !goesOn
		})
	}
	for i := range f.Events {
		if o.launched(&f.Events[i]) != nil {
			o.add(int32(f.Events[i].Body))
		}
	}
	for b := range f.Bullets { // Any others were in flight before the first frame.
		o.add(b.Body)
	}
}

func (o *launchOrder) locate(f *frame.Frame) {
	o.places = slices.Grow(o.places, max(f.Counts.Built-len(o.places), 0))
	for len(o.bodies) < len(f.Weapons) {
		o.bodies = append(o.bodies, nil)
	}
	for weapon := range f.Weapons {
		bullets := f.Weapons[weapon].Bullets
		o.bodies[weapon] = slices.Grow(o.bodies[weapon], max(cap(bullets)-len(o.bodies[weapon]), 0))
		for i := range bullets {
			for int(bullets[i].Body) >= len(o.places) {
				o.places = append(o.places, place{})
			}
			o.places[bullets[i].Body] = place{frame: o.frames, weapon: int32(weapon), index: int32(i)}
		}
	}
}

// launched returns the place of the bullet that an event fired, or nil if there is none.
func (o *launchOrder) launched(e *world.Event) *place {
	if e.Kind != world.Fired || e.Body >= len(o.places) || o.places[e.Body].frame != o.frames {
		return nil
	}
	return &o.places[e.Body]
}

func (o *launchOrder) add(body int32) {
	if p := &o.places[body]; !p.listed {
		p.listed = true
		o.bodies[p.weapon] = append(o.bodies[p.weapon], body)
	}
}
