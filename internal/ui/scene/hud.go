package scene

import (
	"image"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

const (
	hudMargin   = 8    // pixels
	hudShade    = 0.75 // opacity of the plates behind it
	bannerTicks = 130
)

// hud is what the figures over the game remember from tick to tick.
type hud struct {
	// Bars of lost health, as shares, which drain after the real ones.
	playerTrail, bossTrail float64

	banner, detail string
	bannerLeft     int // ticks
	weapons        int // that the player owned a tick ago
}

// newHUD returns the figures of a frame that has no past.
func newHUD(f *frame.Frame) hud {
	h := hud{playerTrail: healthShare(&f.Player), bossTrail: 1, weapons: len(f.Arsenal)}
	if boss, ok := f.Boss(); ok {
		h.bossTrail = healthShare(boss)
	}
	return h
}

func healthShare(a *world.Actor) float64 {
	if a.FullHealth <= 0 {
		return 0
	}
	return min(max(a.Health/a.FullHealth, 0), 1)
}

func (h *hud) observe(f *frame.Frame, cast *Cast) {
	const drain = 0.006 // share of a bar in a tick
	h.playerTrail = max(h.playerTrail-drain, healthShare(&f.Player))
	if boss, ok := f.Boss(); ok {
		h.bossTrail = max(h.bossTrail-drain/4, healthShare(boss))
	}
	h.bannerLeft = max(h.bannerLeft-1, 0)
	had := h.weapons
	h.weapons = len(f.Arsenal)
	for _, e := range f.Events {
		known := e.Class.Traits().Arms && h.weapons == had
		if e.Kind == world.Restarted {
			h.bannerLeft = 0
		} else if look := cast.artOf(e.Class); look.banners[e.Kind] != "" && !known && !hidesTitle(&e, f) {
			h.banner = look.banners[e.Kind]
			h.detail = e.Weapon
			h.bannerLeft = bannerTicks
			if e.Class.Traits().Respawn { // it comes often, and says little
				h.bannerLeft /= 2
			}
		}
	}
}

// hidesTitle reports whether an event's banner would take the place of a room's title, only to say that enemies come.
func hidesTitle(e *world.Event, f *frame.Frame) bool {
	return f.Stage != nil && e.Class == world.Wave && f.Tick < bannerTicks
}

// DrawHUD paints health, weapons, score and whatever the level has to say, over
// the latest [Scene.Draw].
func (s *Scene) DrawHUD() {
	if !s.captioned {
		s.drawSigns()
	}
	s.drawHealth()
	s.drawArsenal()
	s.drawGatheredCount()
	if s.frame.Stage != nil {
		s.drawRun()
	} else {
		s.drawScore()
	}
	if boss, ok := s.frame.Boss(); ok {
		const width, height = 240, 7
		bar := draw.Box((draw.Width-width)/2, hudMargin+4, width, height)
		s.drawGauge(bar, "ui-skull", healthShare(boss), s.hud.bossTrail, draw.Magenta)
	}
	s.drawBanner()
}

func (s *Scene) drawHealth() {
	const width, height, low = 84, 7, 0.3
	share, colour := healthShare(&s.frame.Player), draw.Red
	if share <= low && s.frame.Tick/blinkTicks%2 == 0 {
		colour = draw.Amber
	}
	bar := draw.Box(hudMargin+16, hudMargin+4, width, height)
	s.drawGauge(bar, "ui-heart", share, s.hud.playerTrail, colour)
	if p := &s.frame.Player; s.frame.Stage != nil { // Health is kept and bought there, so its number matters.
		label := s.canvas.Label().Int(int(math.Ceil(max(p.Health, 0)))).Text("/").Int(int(p.FullHealth))
		label.Draw(bar.Min.X+width/2, bar.Min.Y-1, draw.Style{Align: draw.Centre, Outline: true})
	}
	s.drawKnives(image.Pt(bar.Max.X+6, hudMargin))
}

func (s *Scene) drawGauge(bar image.Rectangle, icon string, share, trail float64, colour draw.Color) {
	c := s.canvas
	c.Plate(image.Rect(bar.Min.X-16, bar.Min.Y-4, bar.Max.X+4, bar.Max.Y+4), draw.Ink.Fade(hudShade))
	c.Draw(c.Sprite(icon)[0], image.Pt(bar.Min.X-9, bar.Min.Y+bar.Dy()/2), draw.Look{})
	c.Bar(bar, trail, draw.White)
	c.Fill(bar, share, colour)
}

// drawArsenal shows a slot for each weapon, and names the one in hand.
func (s *Scene) drawArsenal() {
	const width, height, gap, top, perRow = 28, 16, 2, hudMargin + 17, 8
	c, inHand := s.canvas, s.frame.InHand
	var slot, held image.Rectangle
	for i, name := range s.frame.Arsenal {
		arm, _ := s.frame.Weapon(name)
		slot = draw.Box(hudMargin+i%perRow*(width+gap), top+i/perRow*(height+gap), width, height)
		var look draw.Look
		if name == inHand {
			held = slot
			c.Plate(slot, draw.Gold)
			c.Plate(slot.Inset(1), draw.Slate)
		} else {
			c.Plate(slot, draw.Ink.Fade(hudShade))
			look.Tint = draw.Steel
		}
		c.Draw(c.BulletSprite(arm.Sprite)[0], slot.Min.Add(slot.Size().Div(2)), look)
	}
	if s.frame.Stage == nil { // The cards say what a build is.
		s.drawTag(c.Label().Ink(draw.Gold).Text(inHand), image.Pt(held.Min.X+width/2, slot.Max.Y+gap))
	}
}

// drawTag hangs a label on a plate from the middle of its top edge, within the picture.
func (s *Scene) drawTag(label *draw.Label, from image.Point) {
	const padding = 4 // pixels
	size := label.Size(draw.Style{}).Add(image.Pt(2*padding, padding+1))
	left := max(min(from.X-size.X/2, draw.Width-hudMargin-size.X), hudMargin)
	s.canvas.Plate(draw.Box(left, from.Y, size.X, size.Y), draw.Ink.Fade(hudShade))
	label.Draw(left+padding, from.Y+padding-1, draw.Style{})
}

// drawScore shows the coins and the clock, or the distance of an endless run.
func (s *Scene) drawScore() {
	const width, height = 112, 15
	c, score := s.canvas, s.frame.Score
	plate := draw.Box(draw.Width-hudMargin-width, hudMargin, width, height)
	if len(s.keys.TouchButtons()) > 0 {
		plate = plate.Sub(image.Pt(pauseButton, 0))
	}
	middle, top := plate.Min.Y+height/2, plate.Min.Y+3
	c.Plate(plate, draw.Ink.Fade(hudShade))
	c.Draw(c.Sprite("ui-coin")[0], image.Pt(plate.Min.X+8, middle), draw.Look{})
	c.Label().Ink(draw.Gold).Int(score.Coins).Draw(plate.Min.X+16, top, draw.Style{})
	label := s.addProgress(c.Label())
	if !s.frame.Endless {
		c.Draw(c.Sprite("ui-clock")[0], image.Pt(plate.Max.X-11-label.Size(draw.Style{}).X, middle), draw.Look{})
	}
	label.Draw(plate.Max.X-3, top, draw.Style{Align: draw.Right})
}

// drawBanner announces the level, and then whatever has just happened.
func (s *Scene) drawBanner() {
	if label, style, plate, shade := s.setBanner(); shade > 0 {
		s.canvas.Plate(plate, draw.Ink.Fade(shade))
		label.Draw(draw.Width/2, plate.Min.Y+3, style)
	}
}

// setBanner returns the banner's words, its plate and that plate's opacity. Over the
// action, both are seen through.
func (s *Scene) setBanner() (label *draw.Label, style draw.Style, plate image.Rectangle, shade float64) {
	const top, longest, fade, veil = 59, 48, 20, 0.3 // pixels; characters; ticks; opacity
	h := s.hud
	if h.bannerLeft == 0 {
		h.banner = s.level.Title
		h.detail = ""
		h.bannerLeft = bannerTicks - s.frame.Tick
	}
	opacity := min(float64(h.bannerLeft)/fade, 1)
	if opacity <= 0 || s.inHall() {
		return nil, style, plate, 0
	}
	style = draw.Style{Align: draw.Centre, Scale: 2}
	size := s.canvas.Label().Text(h.banner).Text(h.detail).Clip(longest).Size(style)
	plate = draw.Box((draw.Width-size.X)/2-hudMargin, top, size.X+2*hudMargin, size.Y+5)
	if s.hidesAction(plate) {
		opacity *= veil
	}
	label = s.canvas.Label().Ink(draw.White.Fade(opacity)).Text(h.banner).Ink(draw.Gold.Fade(opacity)).Text(h.detail)
	return label.Clip(longest), style, plate, hudShade * opacity
}
