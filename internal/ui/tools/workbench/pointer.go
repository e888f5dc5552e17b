package workbench

import (
	"image"

	"kniferunner/internal/ui/controls"
)

// A step button that is held repeats, in ticks.
const repeatDelay, repeatEvery = 24, 4

// A grip is what the mouse or a finger last pressed.
type grip struct {
	target
	held bool
	age  int // ticks

	// Of a drag along the dial.
	sliding bool
	from    int     // the window's x
	start   float64 // where the knob was then
}

// Covers reports whether a pixel of the window is on the panel, or on the button that
// opens it. While the mouse drags a slider, every pixel is.
func (b *Bench) Covers(at image.Point) bool {
	l := &b.layout
	at = l.pane.FromWindow(at)
	return at.In(l.panel) && !at.In(l.pause) || b.grip.held && !l.screen.Touch
}

func (b *Bench) targetAt(at image.Point) (target, bool) {
	for _, t := range b.layout.targets {
		if at.In(t.area) {
			return t, true
		}
	}
	return target{}, false
}

func (b *Bench) obeyPointer(p controls.Pointer) {
	g, l := &b.grip, &b.layout
	at := l.pane.FromWindow(p.At)
	t, over := b.targetAt(at)
	g.age++
	switch {
	case l.moved: // the press was meant for what was there before
		g.held, l.moved = false, false
	case p.Pressed:
		if *g = (grip{target: t, held: over, from: p.At.X}); over {
			b.press(t.widget)
		}
	case g.held:
	case over && t.kind.ofParameter() && p.Wheel != 0:
		b.look(t.widget)
		b.nudge(p.Wheel * b.stride())
	case over && p.Moved && !p.Held && (l.dense || !t.kind.ofParameter()):
		b.look(t.widget) // on its way to the dial, a mouse must not select what it crosses
	}
	if g.held {
		b.follow(p, at)
	}
	g.held = g.held && p.Held // only now, as a quick drag moves and lets go in one tick
}

// follow goes on with a press. The pointer is at a pixel of the pane.
func (b *Bench) follow(p controls.Pointer, at image.Point) {
	const slop = 6 // device-independent pixels that a tap may slip
	g, l := &b.grip, &b.layout
	switch {
	case g.kind == less || g.kind == more:
		if g.age >= repeatDelay && g.age%repeatEvery == 0 && at.In(g.area) {
			b.press(g.widget)
		}
	case !p.Moved && !p.Pressed:
	case g.kind == slider && l.dense:
		b.slide(float64(at.X-g.area.Min.X) / float64(g.area.Dx()-1))
	case g.kind == dial:
		moved := float64(p.At.X - g.from)
		if !g.sliding && max(moved, -moved) > slop*l.screen.Density {
			g.sliding, g.start = true, b.sliders[b.selected].Fraction(&b.inHand)
		}
		if g.sliding {
			b.slide(g.start + moved/float64(l.pane.ToWindow(groove(g.area)).Dx()))
		}
	}
}
