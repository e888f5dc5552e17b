package scene

import (
	"image"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
)

// These are in pixels.
const (
	hudRowHeight = 15
	secondRow    = hudMargin + 17
	cardsLeft    = hudMargin + 62 // The weapons' slots come before.
	cardSide     = 16
	pauseButton  = 52 // A touch button may cover this much of the top right corner.
)

func (s *Scene) inHall() bool { return s.frame.Stage != nil && s.frame.Stage.Kind == level.Hall }

// drawRun is the part of the HUD that only the Gauntlet has.
func (s *Scene) drawRun() {
	s.drawPurse()
	if _, fighting := s.frame.Boss(); !fighting { // Its health has that place.
		s.drawRooms()
	}
	s.drawFoesLeft()
	s.drawCards()
	s.drawTaken()
}

// purse returns the coins that the player has, with any from earlier worlds.
func (s *Scene) purse() int {
	if s.frame.Stage == nil {
		return s.frame.Score.Coins
	}
	return s.frame.Stage.Purse + s.frame.Score.Coins
}

func (s *Scene) pursePlate() image.Rectangle {
	const width = 44 // pixels
	plate := draw.Box(draw.Width-hudMargin-width, hudMargin, width, hudRowHeight)
	if len(s.keys.TouchButtons()) > 0 {
		return plate.Sub(image.Pt(pauseButton, 0))
	}
	return plate
}

func (s *Scene) drawPurse() {
	s.drawCount(s.pursePlate(), "ui-coin", s.canvas.Label().Ink(draw.Gold).Int(s.purse()))
}

func (s *Scene) drawCount(plate image.Rectangle, icon string, label *draw.Label) {
	c := s.canvas
	c.Plate(plate, draw.Ink.Fade(hudShade))
	c.Draw(c.Sprite(icon)[0], image.Pt(plate.Min.X+8, plate.Min.Y+plate.Dy()/2), draw.Look{})
	label.Draw(plate.Max.X-3, plate.Min.Y+3, draw.Style{Align: draw.Right})
}

// drawFoesLeft counts the enemies that keep the exit shut, and then says that it is open.
func (s *Scene) drawFoesLeft() {
	const width = 68 // pixels
	plate := draw.Box(s.pursePlate().Min.X-2-width, hudMargin, width, hudRowHeight)
	switch left := s.horde.left; {
	case s.exit.shut && left > 0:
		s.drawCount(plate, "ui-skull", s.canvas.Label().Int(left).Ink(draw.Steel).Text(" left"))
	case s.exit.hasOpened:
		s.canvas.Plate(plate, draw.Ink.Fade(hudShade))
		s.canvas.Text("Exit open", plate.Min.X+width/2, plate.Min.Y+3, draw.Lime, draw.Style{Align: draw.Centre})
	}
}

// drawRooms draws the run as a row of stops. Those that are cleared are gold, and bosses are skulls.
func (s *Scene) drawRooms() {
	const pitch, roomsInWorld, mostRooms = 11, 5, 20 // The first is in pixels.
	c, stage := s.canvas, s.frame.Stage
	rooms := min(stage.Of, mostRooms)
	plate := draw.Box((draw.Width-rooms*pitch)/2-4, hudMargin, rooms*pitch+10, hudRowHeight)
	c.Plate(plate, draw.Ink.Fade(hudShade))

	for i := range rooms {
		at, colour := image.Pt(plate.Min.X+4+i*pitch+pitch/2, plate.Min.Y+hudRowHeight/2), draw.Stone
		switch {
		case i < stage.Rooms:
			colour = draw.Gold
		case i == stage.Rooms:
			colour = draw.White
			c.Rect(draw.Box(at.X-4, plate.Max.Y-1, 9, 2), draw.White)
		}
		if (i+1)%roomsInWorld != 0 {
			c.Plate(draw.Box(at.X-2, at.Y-2, 5, 5), colour)
			continue
		}
		if i > stage.Rooms {
			colour = draw.Magenta
		}
		c.Draw(c.Sprite("ui-skull")[0], at, draw.Look{Tint: colour})
	}
}

// cardSlot returns the middle of the place for one of the player's cards. They close up when they are many.
func (s *Scene) cardSlot(index int) image.Point {
	room := s.pursePlate().Max.X - cardsLeft - 2
	pitch := min(cardSide+1, room/max(len(s.cards), 1))
	return image.Pt(cardsLeft+1+index*pitch+cardSide/2, secondRow+cardSide/2)
}

func (s *Scene) drawCards() {
	c, cards := s.canvas, s.cards
	if s.isFlying(frame.CardChoice) && len(cards) > 0 {
		cards = cards[:len(cards)-1]
	}
	if len(cards) == 0 {
		return
	}
	c.Plate(image.Rect(cardsLeft, secondRow-1, s.cardSlot(len(cards)-1).X+cardSide/2+1, secondRow+cardSide+1), draw.Ink.Fade(hudShade))
	for i, name := range cards {
		c.Draw(c.CardIcon(name), s.cardSlot(i), draw.Look{})
	}
}
