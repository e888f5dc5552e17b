package controls

import (
	"image"
	"slices"
	"syscall/js"
)

// page asks the browser for what Ebitengine does not tell: whether this is a
// touch device, and the taps that began and ended between two frames.
type page struct {
	listening bool
	coarse    bool
	landed    []Finger // since the last tick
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
}

func (p *page) listen() {
	p.listening = true
	window := js.Global()
	p.coarse = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	canvas := window.Get("document").Call("querySelector", "body > canvas")
	if !canvas.Truthy() {
		return
	}
	canvas.Call("addEventListener", "touchstart", js.FuncOf(func(_ js.Value, args []js.Value) any {
		scale := window.Get("devicePixelRatio").Float()
		touches := args[0].Get("changedTouches")
		for i := range touches.Length() {
			t := touches.Index(i)
			at := image.Pt(int(t.Get("clientX").Float()*scale), int(t.Get("clientY").Float()*scale))
			p.landed = append(p.landed, Finger{t.Get("identifier").Int(), at})
		}
		return nil
	}))
}
