package scene

import (
	"image"
	"strings"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawSigns shows the words of each sign that the player is at.
func (s *Scene) drawSigns() {
	const tail, veil = 4, 0.3 // pixels; opacity
	for _, a := range s.frame.Actors {
		if s.wordsOf(&a) == "" {
			continue
		}
		label, style, panel := s.setSign(&a)
		style.Outline = s.hidesAction(panel)
		if style.Outline {
			s.canvas.Plate(panel, draw.Ink.Fade(veil))
		} else {
			s.canvas.Panel(panel)
			post := s.centre(&a)
			x := min(max(post.X, panel.Min.X+signPadding), panel.Max.X-signPadding)
			for i := 0; i < tail && panel.Max.Y < post.Y; i++ {
				s.canvas.Rect(draw.Box(x-tail+i, panel.Max.Y+i, 2*(tail-i), 1), draw.Ink)
			}
		}
		label.Draw((panel.Min.X+panel.Max.X)/2, panel.Min.Y+signPadding+1, style)
	}
}

// wordsOf returns what an actor has to say to the player, if it is a sign and they are at it.
func (s *Scene) wordsOf(a *world.Actor) string {
	if !a.Traits.Readable || !a.Reading {
		return ""
	}
	return s.forDevice(s.level.Rules.Things[a.Thing].Text)
}

// forDevice chooses between the parts of a text before and after any {touch}.
func (s *Scene) forDevice(text string) string {
	words, forTouch, differs := strings.Cut(text, "{touch}")
	if differs && s.touching() {
		words = forTouch
	}
	return strings.TrimSpace(words)
}

func (s *Scene) touching() bool { return s.keys.Device() == controls.Touch }

const signPadding = 9 // pixels

// setSign returns a sign's words and the place for them: above the highest jump from
// the sign's foot, or below that foot if the picture has no room there.
func (s *Scene) setSign(sign *world.Actor) (*draw.Label, draw.Style, image.Rectangle) {
	const wrap, below, longest = 204, 6, 600 // pixels; the last is characters
	const headroom = 5.5                     // m that a jumping player's head reaches, and a little more
	style := draw.Style{Align: draw.Centre, Wrap: wrap}
	label := s.withKeys(s.canvas.Label(), s.forDevice(s.level.Rules.Things[sign.Thing].Text)).Clip(longest)
	size, foot := label.Size(style).Add(image.Pt(2*signPadding, 2*signPadding)), s.feet(sign)
	left := min(max(foot.X-size.X/2, hudMargin), draw.Width-hudMargin-size.X)
	top := foot.Y - headroom*draw.PixelsPerMetre - size.Y
	if top < hudMargin && foot.Y+below+size.Y <= draw.Height-s.Covered {
		top = foot.Y + below
	}
	return label, style, draw.Box(left, max(top, hudMargin), size.X, size.Y)
}

// hidesAction reports whether a panel would lie over the player, or over anything
// that can be fought or worked, or must be dodged. Such a panel is drawn to be seen through.
func (s *Scene) hidesAction(panel image.Rectangle) bool {
	const rim = 3 // pixels by which a sprite may overhang its body
	under := func(centre, size physics.Vec) bool {
		at, pixels := s.camera.Fixed(centre), draw.Pixels(size)
		return image.Rectangle{Max: pixels}.Add(at.Sub(pixels.Div(2))).Inset(-rim).Overlaps(panel)
	}
	for _, a := range s.frame.Actors {
		if is := a.Traits; (a.FullHealth > 0 || is.Link || is.Signals && !is.Hidden) && under(a.Position, a.Size) {
			return true
		}
	}
	for b := range s.hostileBullets {
		if under(b.Position, physics.Vec{}) {
			return true
		}
	}
	if s.frame.Anchored && under(s.frame.Anchor.Position, physics.Vec{X: 1, Y: 1}) {
		return true
	}
	player := s.frame.Player
	return under(player.Position, player.Size)
}

// withKeys adds text in which {jump} and its like stand for an action's key. Other
// braces stay as they are.
func (s *Scene) withKeys(label *draw.Label, text string) *draw.Label {
	for {
		before, after, opened := strings.Cut(text, "{")
		label.Text(before)
		if !opened {
			return label
		}
		name, rest, closed := strings.Cut(after, "}")
		if action, ok := controls.ActionNamed(name); ok && closed {
			label.Key(s.keys.Label(action))
			text = rest
			s.named[action] = true
		} else {
			label.Text("{")
			text = after
		}
	}
}

// Names reports whether the words on the screen name a touch button, which shows only
// a picture and so must be pointed out.
func (s *Scene) Names(button controls.TouchButton) bool {
	for action := range controls.ActionCount {
		if s.named[action] && button.Does(action) {
			return true
		}
	}
	return false
}

const (
	hintTicks = 480
	// touchHint is the one thing that the buttons' pictures do not tell.
	touchHint = "Drag from {fire} to aim, and lift to throw."
)

// DrawKeys shows the keys for the first seconds of a level, along the bottom unless
// the player or the touch buttons are there.
func (s *Scene) DrawKeys() {
	const highTop = 92
	sunk := max(s.frame.Tick-hintTicks, 0) // it slides away at a pixel a tick
	high := s.lowStart || s.touching()
	if !s.isFirstPlace() || s.captioned && s.touching() || high && sunk > 0 {
		return
	}
	label, style, plate := s.setKeys()
	top := draw.Height - hudMargin - plate.Dy() + sunk
	if high {
		top = highTop
	}
	if top >= draw.Height {
		return
	}
	plate, shade := plate.Add(image.Pt(0, top)), 0.8
	style.Outline = s.hidesAction(plate)
	if style.Outline {
		shade = 0.3
	}
	s.canvas.Plate(plate, draw.Ink.Fade(shade))
	label.Draw(draw.Width/2, top+keysPadding, style)
}

// isFirstPlace reports whether the player may be new to the keys, which in the Gauntlet is only in the first room.
func (s *Scene) isFirstPlace() bool { return s.frame.Stage == nil || s.frame.Stage.Rooms == 0 }

const keysPadding = 6 // pixels

// setKeys returns the hint and its plate, at the top of the picture. Long names take
// more lines.
func (s *Scene) setKeys() (*draw.Label, draw.Style, image.Rectangle) {
	style := draw.Style{Align: draw.Centre, Wrap: draw.Width - 2*hudMargin - 2*keysPadding}
	label := s.canvas.Label()
	if s.touching() {
		s.withKeys(label, touchHint)
	} else {
		s.listKeys(label)
	}
	size := label.Size(style).Add(image.Pt(2*keysPadding, 2*keysPadding))
	return label, style, draw.Box((draw.Width-size.X)/2, 0, size.X, size.Y)
}

func (s *Scene) listKeys(label *draw.Label) {
	s.withKeys(label, "{left} {right} run   {jump} jump   {fire} throw   {dash} dash   {recall} recall   ")
	if len(s.frame.Arsenal) > 1 {
		s.withKeys(label, "{prev} {next} weapon   ")
	}
	s.withKeys(label, "{pause} pause\n")
	if s.keys.Device() == controls.Keyboard {
		s.withKeys(label, "click to throw at the mouse, right-click to dash, or hold {aim} to aim   ").Key("F1").Text(" the engine")
	} else {
		s.withKeys(label, "aim with the right stick, or hold {aim} to stand and aim")
	}
}
