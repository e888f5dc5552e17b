package gui

import (
	"image"
	"slices"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// A Kind says how a control answers the pointer.
type Kind uint8

// The kinds of control.
const (
	// A Button acts when the pointer is let go on it, if it also went down there.
	Button Kind = iota
	// A Stepper acts as the pointer goes down, and repeats while it is held.
	Stepper
	// A Slider follows the pointer wherever it goes, until it is let go.
	Slider
)

// A Control is something in a panel that can be worked. Its area is in the pane's pixels.
type Control[ID comparable] struct {
	ID   ID
	Kind Kind
	Area image.Rectangle
}

// A Panel is a set of controls on a pane. Its owner may lay them out afresh in every tick,
// as a press is remembered by the control's ID. Where two overlap, the earlier is on top.
type Panel[ID comparable] struct {
	Pane     draw.Pane
	Controls []Control[ID]

	hovered  ID
	hovering bool
	grip     grip[ID]
}

// A grip is the latest press on a control.
type grip[ID comparable] struct {
	Control[ID]
	pane  draw.Pane // The control stays where the player saw it, even if the layout changes.
	from  image.Point
	held  bool
	flash int // It shows as pushed for this many more ticks, so that the shortest tap is seen.
	age   int // ticks
}

// An Event is what the pointer did to a control in a tick. The zero Event is nothing.
type Event[ID comparable] struct {
	Control[ID]
	At, From image.Point // These are where the pointer is and where it went down, in the pane's pixels.

	Hovered bool // A mouse moved over the control.
	Pressed bool // The pointer went down on it.
	Clicked bool // A button or a stepper is to act.
	Dragged bool // A slider is to follow the pointer.
	Wheel   int  // The wheel turned over it; see [controls.Pointer].
}

// Clear takes away the controls, ready for a new layout on a pane.
func (p *Panel[ID]) Clear(pane draw.Pane) {
	p.Pane = pane
	p.Controls = p.Controls[:0]
}

// Add adds a control.
func (p *Panel[ID]) Add(id ID, kind Kind, area image.Rectangle) {
	p.Controls = append(p.Controls, Control[ID]{id, kind, area})
}

// Find returns the control with an ID, if it shows.
func (p *Panel[ID]) Find(id ID) (Control[ID], bool) {
	return p.first(func(c Control[ID]) bool { return c.ID == id })
}

func (p *Panel[ID]) first(matches func(Control[ID]) bool) (Control[ID], bool) {
	i := slices.IndexFunc(p.Controls, matches)
	if i < 0 {
		return Control[ID]{}, false
	}
	return p.Controls[i], true
}

// Point takes in the pointer, in the window's pixels. Call it once a tick.
func (p *Panel[ID]) Point(pointer controls.Pointer) Event[ID] {
	at := p.Pane.FromWindow(pointer.At)
	under, over := p.first(func(c Control[ID]) bool { return at.In(c.Area) })
	p.hovered = under.ID
	p.hovering = over && !pointer.Finger
	p.grip.flash = max(p.grip.flash-1, 0)
	switch {
	case pointer.Pressed && over:
		return p.press(under, at)
	case pointer.Pressed:
		p.Release()
	case p.grip.held:
		return p.grip.follow(pointer)
	case p.hovering:
		return Event[ID]{Control: under, At: at, Hovered: pointer.Moved && !pointer.Held, Wheel: pointer.Wheel}
	}
	return Event[ID]{}
}

func (p *Panel[ID]) press(c Control[ID], at image.Point) Event[ID] {
	const flashTicks = 6
	p.grip = grip[ID]{Control: c, pane: p.Pane, from: at, held: true, flash: flashTicks}
	return Event[ID]{Control: c, At: at, From: at, Pressed: true, Clicked: c.Kind == Stepper, Dragged: c.Kind == Slider}
}

func (g *grip[ID]) follow(pointer controls.Pointer) Event[ID] {
	const repeatDelay, repeatEvery = 24, 4 // ticks
	g.age++
	g.held = pointer.Held
	e := Event[ID]{Control: g.Control, At: g.pane.FromWindow(pointer.At), From: g.from}
	switch g.Kind {
	case Button:
		e.Clicked = pointer.Released && e.At.In(g.Area)
	case Stepper:
		e.Clicked = g.held && e.At.In(g.Area) && g.age >= repeatDelay && g.age%repeatEvery == 0
	case Slider:
		e.Dragged = pointer.Moved && (pointer.Held || pointer.Released) // A quick drag moves and lets go in one tick.
	}
	return e
}

// Release calls off the press, if there is one.
func (p *Panel[ID]) Release() { p.grip.held = false }

// Held returns the control that is being held down, if one is.
func (p *Panel[ID]) Held() (Control[ID], bool) { return p.grip.Control, p.grip.held }

// Pushed reports whether a control is to be drawn as pushed.
func (p *Panel[ID]) Pushed(id ID) bool { return p.grip.ID == id && (p.grip.held || p.grip.flash > 0) }

// Hovers reports whether the mouse is over a control.
func (p *Panel[ID]) Hovers(id ID) bool { return p.hovering && p.hovered == id }

// Targets lists the controls under the names that a function gives them.
func (p *Panel[ID]) Targets(name func(ID) string) []Target {
	targets := make([]Target, len(p.Controls))
	for i, c := range p.Controls {
		targets[i] = Target{name(c.ID), p.Pane.ToWindow(c.Area)}
	}
	return targets
}
