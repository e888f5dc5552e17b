package controls

import (
	"image"
	"slices"
	"syscall/js"
)

// page asks the browser for what Ebitengine does not tell: whether this is a
// touch device, the taps that began and ended between two frames, and how many of
// the device's pixels make one of the page's.
type page struct {
	listening bool
	coarse    bool
	landed    []Finger // since the last tick
	cancelled []int    // likewise
}

func (p *page) addTo(s *Snapshot) {
	if !p.listening {
		p.listen()
	}
	s.TouchScreen = p.coarse
	for _, f := range p.landed {
		if !slices.ContainsFunc(s.Fingers, func(down Finger) bool { return down.ID == f.ID }) {
			s.Fingers = append(s.Fingers, f)
		}
	}
	p.landed = p.landed[:0]
	s.Cancelled = append(s.Cancelled[:0], p.cancelled...)
	p.cancelled = p.cancelled[:0]

	ratio := js.Global().Get("devicePixelRatio").Float()
	onDevice := func(at image.Point) image.Point { return image.Pt(int(float64(at.X)*ratio), int(float64(at.Y)*ratio)) }
	s.Mouse.At = onDevice(s.Mouse.At)
	for i, f := range s.Fingers {
		s.Fingers[i].At = onDevice(f.At)
	}
}

func (p *page) listen() {
	p.listening = true
	window := js.Global()
	p.coarse = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	canvas := window.Get("document").Call("querySelector", "body > canvas")
	if !canvas.Truthy() {
		return
	}
	forEachTouch(canvas, "touchstart", func(f Finger) { p.landed = append(p.landed, f) })
	forEachTouch(canvas, "touchcancel", func(cancelled Finger) { // it was a gesture, not a tap
		p.landed = slices.DeleteFunc(p.landed, func(f Finger) bool { return f.ID == cancelled.ID })
		p.cancelled = append(p.cancelled, cancelled.ID)
	})
}

// forEachTouch calls heed with every finger that an event of a kind concerns.
func forEachTouch(canvas js.Value, kind string, heed func(Finger)) {
	canvas.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		touches := args[0].Get("changedTouches")
		for i := range touches.Length() {
			t := touches.Index(i)
			heed(Finger{t.Get("identifier").Int(), image.Pt(t.Get("clientX").Int(), t.Get("clientY").Int())})
		}
		return nil
	}))
}
