// Package workbench tunes the weapon in hand while it is being fired: a slider for
// each parameter, the path that the next shot would take, and measured figures.
//
// Make a [Bench] for a run. Call [Bench.Tick] in each real tick and [Bench.Observe]
// after each step. In each frame call [Bench.DrawPath] and then [Bench.DrawPanel].
package workbench

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/toolbar"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The buttons, in their order.
const (
	resetOne = iota
	resetAll
	save
	hide
)

const (
	coarseSteps  = 10  // of a slider, with Shift
	messageTicks = 480 // that a message stays
)

// A Bench is the range's panel.
type Bench struct {
	run  *run.Run
	keys *controls.Controls

	sliders  []tuning.Slider
	groups   []group
	open     int // the group beside the basics
	selected int
	dragging bool
	refused  int // steps of the keys that were refused, so that the next can get past them
	hidden   bool
	buttons  toolbar.Row
	opener   toolbar.Row // shows while the panel is hidden

	inForce []weapon.Weapon
	kept    []weapon.Weapon // as loaded or last saved: what a reset goes back to
	inHand  weapon.Weapon
	draft   weapon.Weapon // here, and not on the stack, since it would escape from there

	wanted  string // a weapon that was clicked, until it is in hand
	pressed bool   // Next or Prev, for the sake of wanted, in the latest step

	meter    meter
	forecast forecast
	message  message
	asked    Action
	text     []byte
}

// A message takes the place of the help for a while.
type message struct {
	text string
	bad  bool
	left int // ticks
}

// New returns the bench of a run that is not a replay.
func New(r *run.Run, keys *controls.Controls) *Bench {
	const textRoom = 128 // bytes of a value
	b := &Bench{
		run: r, keys: keys, kept: r.World().Weapons(), text: make([]byte, 0, textRoom),
		meter: newMeter(), forecast: newForecast(),
		buttons: toolbar.Row{Keys: keys, Buttons: []toolbar.Button{
			resetOne: {Key: ebiten.KeyBackspace, Text: "reset"},
			resetAll: {Key: ebiten.KeyDelete, Text: "reset all"},
			save:     {Key: ebiten.KeyF2, Text: "save"},
			hide:     {Key: ebiten.KeyTab, Text: "hide"},
		}},
		opener: toolbar.Row{Keys: keys, Buttons: []toolbar.Button{{Key: ebiten.KeyTab, Text: "tune"}}},
	}
	b.sliders = tuning.Sliders(b.kept)
	b.groups, b.open = groupsOf(b.sliders), basics+1
	b.retuned()
	b.forecast.update(r.World())
	return b
}

// Hidden reports whether the panel has been put away.
func (b *Bench) Hidden() bool { return b.hidden }

// Covers reports whether a pixel of the picture is on the panel, or on the button that
// opens it. While a slider is dragged, every pixel is.
func (b *Bench) Covers(at image.Point) bool {
	if b.hidden {
		return at.In(b.opener.Area(0))
	}
	return b.dragging || at.In(draw.Box(0, 0, draw.Width, Height))
}

// Tick obeys the keys, and a pointer in the picture's pixels.
func (b *Bench) Tick(pointer controls.Pointer) {
	b.message.left = max(b.message.left-1, 0)
	b.asked = NoAction
	b.placeButtons()
	switch {
	case !b.hidden:
		b.obeyPointer(pointer)
		b.obeyKeys()
		b.obeyButton(b.buttons.Chosen(pointer))
	case b.keys.Spare(b.buttons.Buttons[save].Key):
		b.hidden = false // to say where it went
		b.obeyButton(save)
	case b.opener.Chosen(pointer) >= 0:
		b.hidden = false
	}
	b.forecast.update(b.run.World())
}

func (b *Bench) obeyPointer(p controls.Pointer) {
	if b.dragging = b.dragging && !p.Pressed; !b.dragging && (p.Moved || p.Pressed || p.Wheel != 0) {
		for i := range b.sliders {
			if b.shows(i) && p.At.In(b.cell(i)) {
				b.choose(i)
				b.dragging = p.Pressed
				b.nudge(p.Wheel)
			}
		}
	}
	if b.dragging && (p.Moved || p.Pressed) {
		track := b.track(b.selected)
		b.draft = b.inHand
		b.sliders[b.selected].SetFraction(&b.draft, float64(p.At.X-track.Min.X)/float64(track.Dx()-1))
		b.try()
	}
	b.dragging = b.dragging && p.Held // only now, as a quick drag moves and lets go in one tick
	if p.Pressed {
		for g := range b.groups {
			if p.At.In(b.tab(g)) {
				b.choose(b.groups[g].first)
			}
		}
		b.slots(func(slot slot) {
			if p.At.In(slot.area) {
				b.wanted = slot.name
			}
		})
	}
}

func (b *Bench) obeyKeys() {
	along := func(less, more ebiten.Key) int {
		switch {
		case b.keys.SpareRepeats(less):
			return -1
		case b.keys.SpareRepeats(more):
			return 1
		}
		return 0
	}
	if down := along(ebiten.KeyI, ebiten.KeyK); down != 0 && !b.dragging {
		if b.keys.Shifted() {
			b.choose(b.groups[(b.groupOf(b.selected)+down+len(b.groups))%len(b.groups)].first)
		} else {
			b.choose((b.selected + down + len(b.sliders)) % len(b.sliders))
		}
		b.message.left = 0
	}
	b.nudge(along(ebiten.KeyJ, ebiten.KeyL))
}

func (b *Bench) obeyButton(button int) {
	switch button {
	case resetOne:
		b.draft = b.inHand
		b.sliders[b.selected].Copy(&b.draft, b.original())
		b.try()
	case resetAll:
		b.draft = *b.original()
		b.try()
	case save:
		b.asked = Save
	case hide:
		b.hidden, b.dragging = true, false
	}
}

func (b *Bench) choose(slider int) {
	if slider != b.selected {
		b.selected, b.refused = slider, 0
	}
	if g := b.groupOf(slider); g != basics {
		b.open = g
	}
}

func (b *Bench) nudge(steps int) {
	if steps == 0 {
		return
	}
	if b.keys.Shifted() {
		steps *= coarseSteps
	}
	if steps*b.refused > 0 {
		steps += b.refused
	}
	b.draft = b.inHand
	b.sliders[b.selected].Nudge(&b.draft, steps)
	if !b.try() {
		b.refused = steps
	}
}

// try puts the draft in force, or else says why it cannot be.
func (b *Bench) try() bool {
	if b.refused = 0; b.draft == b.inHand {
		return true
	}
	if err := b.run.Retune([]weapon.Weapon{b.draft}); err != nil {
		b.message = message{"Refused: " + err.Error(), true, messageTicks}
		return false
	}
	b.message.left = 0
	b.retuned()
	return true
}

// retuned forgets what was measured and foreseen with other settings.
func (b *Bench) retuned() {
	w := b.run.World()
	b.inForce, b.inHand = w.Weapons(), w.InHand()
	b.meter.reset()
	b.forecast.rearm(b.inHand, b.inForce)
}

// Reloaded takes in a change of the weapons that the bench did not make, and
// reports whether there was one. A reset goes back to the new values.
func (b *Bench) Reloaded() bool {
	now := b.run.World().Weapons()
	if slices.Equal(now, b.inForce) {
		return false
	}
	b.kept, b.sliders = tuning.Carry(b.kept, b.inForce, now), tuning.Sliders(now)
	b.retuned()
	return true
}

// original returns the weapon in hand as it was loaded or last saved.
func (b *Bench) original() *weapon.Weapon {
	return &b.kept[slices.IndexFunc(b.kept, func(w weapon.Weapon) bool { return w.Name == b.inHand.Name })]
}

// Input returns the button that leads to a weapon that was clicked. Going through
// the buttons puts the change in a recording.
func (b *Bench) Input() world.Input {
	if b.wanted == "" || b.pressed {
		return 0
	}
	for arm := range b.run.World().Arsenal {
		switch arm.Name {
		case b.inHand.Name:
			if arm.Name == b.wanted {
				return 0
			}
			return world.Next
		case b.wanted:
			return world.Prev
		}
	}
	return 0
}

// Observe takes in the step that the world has just made with these buttons.
func (b *Bench) Observe(in world.Input) {
	w := b.run.World()
	if now := w.InHand(); now != b.inHand {
		b.inHand, b.dragging, b.refused = now, false, 0
		b.forecast.rearm(now, b.inForce)
		b.meter.reset()
	}
	if b.pressed = in.Has(world.Next | world.Prev); b.wanted == b.inHand.Name {
		b.wanted = ""
	}
	b.meter.observe(w, &b.inHand)
	b.forecast.observe(w, b.run.Level().Rules)
}
