package controls

import (
	"image"
	"slices"
)

// A TouchButton is a button on the screen, for the front end to draw.
type TouchButton struct {
	Sprite  string
	Rect    image.Rectangle // in window pixels
	Pressed bool
}

// touchSprites has the button that each action's label on a touch screen stands for.
var touchSprites = map[string]string{
	"Left": "touch-left", "Right": "touch-right", "Down": "touch-down", "Jump": "touch-jump",
	"Throw": "touch-fire", "Recall": "touch-recall", "Swap": "touch-next", "Pause": "touch-pause", "Rewind": "touch-rewind",
}

// Does reports whether this is the button that [Controls.Label] names for an action.
func (b TouchButton) Does(a Action) bool { return touchSprites[actions[a].touch] == b.Sprite }

// A finger is a [Finger] that is being followed.
type finger struct {
	Finger
	landed  bool // in this tick
	ignored bool
	onTools bool // is where it landed
}

type touch struct {
	buttons [len(touchPlan)]TouchButton
	reach   int     // pixels outside a button that still press it
	thumb   float64 // pixels
	fingers []finger
	drag    drag

	rewinds bool // There is a button for that.
	cramped bool // Any such button is in the place of Swap.
}

// TouchButtons returns the buttons to draw over play, as [Controls.PlaceTouch]
// laid them out. There are some on a touch device, and on any other once it is
// touched, until a key or a pad is used.
func (c *Controls) TouchButtons() []TouchButton {
	if c.device != Touch {
		return nil
	}
	return c.touch.shown()
}

// OfferRewind says whether there is a touch button for Rewind. Lay the buttons out afterwards.
func (c *Controls) OfferRewind(offered bool) { c.touch.rewinds = offered }

func (t *touch) shown() []TouchButton {
	if t.rewinds && !t.cramped {
		return t.buttons[:]
	}
	return t.buttons[:rewindButton]
}

// jobOf returns the button whose job is done in the place of one.
func (t *touch) jobOf(place int) int {
	if place == nextButton && t.rewinds && t.cramped {
		return rewindButton
	}
	return place
}

// update reports whether a finger has landed.
func (t *touch) update(now []Finger, overTools func(image.Point) bool) (landed bool) {
	t.fingers = slices.DeleteFunc(t.fingers, func(f finger) bool {
		return !slices.ContainsFunc(now, func(n Finger) bool { return n.ID == f.ID })
	})
	for _, n := range now {
		if i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.ID == n.ID }); i >= 0 {
			t.fingers[i].At = n.At
			t.fingers[i].landed = false
		} else {
			t.fingers = append(t.fingers, finger{Finger: n, landed: true, onTools: overTools(n.At)})
			landed = true
		}
	}
	return landed
}

func (t *touch) release() {
	for i := range t.fingers {
		t.fingers[i].ignored = true
	}
	t.drag = drag{}
	t.liftButtons()
}

// ignore passes over one finger until it lifts.
func (t *touch) ignore(id int) {
	for i := range t.fingers {
		f := &t.fingers[i]
		f.ignored = f.ignored || f.ID == id
	}
	if t.drag.id == id {
		t.drag = drag{}
	}
}

// pressing reports whether a finger rests on a button.
func (t *touch) pressing(id int) bool {
	return slices.ContainsFunc(t.fingers, func(f finger) bool {
		_, over := t.buttonAt(f.At)
		return f.ID == id && over
	})
}

func (t *touch) liftButtons() {
	for i := range t.buttons {
		t.buttons[i].Pressed = false
	}
}

// read presses the button under each finger, wherever that finger landed, unless
// it is a drag. Only landing is a fresh press, so a thumb that slides over Pause does
// not pause.
func (t *touch) read() reading {
	var r reading
	t.liftButtons()
	for _, f := range t.fingers {
		switch i, ok := t.buttonAt(f.At); {
		case !ok || f.ignored || f.onTools || t.drag.active && t.drag.id == f.ID:
		case i == throwButton && f.landed && !t.drag.active:
			t.drag = drag{active: true, id: f.ID, from: f.At}
		default:
			t.buttons[i].Pressed = true
			r.add(touchPlan[t.jobOf(i)].meaning, f.landed)
		}
	}
	if t.drag.active {
		t.buttons[throwButton].Pressed = true
		r.merge(t.drag.read(t.fingers, t.thumb))
	}
	return r
}

// buttonAt finds the nearest button within reach, so that there is no dead strip
// between two of them.
func (t *touch) buttonAt(p image.Point) (index int, ok bool) { return t.buttonWithin(t.reach, p) }

func (t *touch) buttonWithin(pixels int, p image.Point) (index int, ok bool) {
	nearest := pixels * pixels
	for i, b := range t.shown() {
		dx := max(b.Rect.Min.X-p.X, p.X-b.Rect.Max.X, 0)
		dy := max(b.Rect.Min.Y-p.Y, p.Y-b.Rect.Max.Y, 0)
		if d := dx*dx + dy*dy; d < nearest {
			nearest = d
			index = i
			ok = true
		}
	}
	return index, ok
}
