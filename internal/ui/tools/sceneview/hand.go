package sceneview

import (
	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/physics"
	"kniferunner/world"
)

// A hand is what the watcher pokes the scene with. It follows the pointer, or is steered by keys or a pad.
type hand struct {
	at      physics.Vec
	grip    scenes.Grip
	steered bool

	// The pointer's press is a tap until it has moved or been held for a while.
	pressed, dragging bool
	pressTicks        int
}

// reach is how near a body, in metres, the hand must be to take hold of it.
const reach = 0.4

// moveHand obeys the devices, and returns what they do to the scene in this tick.
func (v *View) moveHand(event gui.Event[control]) scenes.Poke {
	h, keys := &v.hand, v.ui.Keys
	switch {
	case event.Pressed && event.ID == stageArea:
		at := v.layout.toWorld(event.At)
		*h = hand{at: at, grip: v.play.GripAt(at, reach), pressed: true}
	case h.pressed:
		return v.followPointer(event)
	case keys.Fresh().Has(world.Recall), h.steered && keys.Menu().Has(controls.Back):
		*h = hand{at: h.at, steered: !h.steered}
	case h.steered:
		return v.steerHand()
	}
	return scenes.Poke{}
}

// followPointer drags the body that the pointer went down on. Any other press throws a knife as it ends.
func (v *View) followPointer(event gui.Event[control]) scenes.Poke {
	const tapTicks, tapPixels = 15, 4
	h, pointer := &v.hand, v.ui.Keys.Pointer()
	if event.ID != stageArea { // The press was called off.
		*h = hand{at: h.at}
		return scenes.Poke{}
	}
	h.at = v.layout.toWorld(event.At)
	h.pressTicks++
	moved := event.At.Sub(event.From)
	if h.grip.Holds() && (h.pressTicks > tapTicks || moved.X*moved.X+moved.Y*moved.Y > tapPixels*tapPixels) {
		h.dragging = true
	}
	poke := scenes.Poke{Point: h.at, Throws: pointer.Released && !h.dragging}
	if h.dragging {
		poke.Grip = h.grip
	}
	if !pointer.Held {
		*h = hand{at: h.at}
	}
	return poke
}

// steerHand moves the hand by the menu's directions. Throw throws at it, and Choose takes hold or lets go.
func (v *View) steerHand() scenes.Poke {
	const stride = 0.5 // m
	h, keys := &v.hand, v.ui.Keys
	way := gui.Direction(keys.Menu())
	h.at = scenes.OnStage(h.at.Add(physics.Vec{X: float64(way.X), Y: float64(-way.Y)}.Scale(stride)))
	throws := keys.Fresh().Has(world.Fire) // Space is Choose as well.
	switch {
	case throws || !keys.Menu().Has(controls.Choose):
	case h.grip.Holds():
		h.grip = scenes.Grip{}
	default:
		h.grip = v.play.GripAt(h.at, reach)
	}
	return scenes.Poke{Point: h.at, Throws: throws, Grip: h.grip}
}
