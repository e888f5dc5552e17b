package screens

import (
	"image"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/sound"
)

// An endingScreen sums up the campaign whose last level has just been won.
type endingScreen struct {
	dialog
	story string
	haul  medal.Haul
	ticks int
}

func showEnding(a *app) {
	last := &a.session.Run.Level().Card
	story := "That was the last level."
	if a.levels.EndsTheStory(last) {
		story = "The master's eye is shut, and dawn finds the citadel."
	}
	story += " Every knife is back in its pool. Thank you for playing!"
	a.Speaker.SetMusic(sound.Meadow)
	a.screens.replace(&endingScreen{dialog: dialog{app: a}, story: story, haul: a.levels.Haul(last)})
}

func (*endingScreen) name() string { return "ending" }

func (s *endingScreen) enter() {
	const bodyHeight = 186 // pixels
	s.open(gui.Menu{
		Heading: "The End",
		Body:    gui.Body{Size: image.Pt(sheetWidth, bodyHeight), Draw: s.drawBody},
		Rows: []gui.Row{
			{Title: "Try the endless run", Choose: func() { s.playOrSay(level.Endless) }},
			s.row("World map", showWorldMap),
			s.row("Quit to title", showTitle),
		},
		Back: func() { showTitle(s.app) },
	})
}

func (s *endingScreen) tick() {
	s.ticks++
	s.dialog.tick()
}

func (s *endingScreen) draw(share float64) {
	const confetti = 40
	s.drawDimmed(share)
	c := s.Canvas
	for i := range confetti { // Each falls in a lane and at a pace of its own.
		at := image.Pt(i*draw.Width/confetti+i*i%draw.GlyphHeight, (s.ticks*(2+i%3)/4+i*i*37)%draw.Height)
		c.Draw(c.Sprite("twinkle").Loop(s.ticks+5*i, 8), at, draw.Look{})
	}
	s.drawMenu()
}

func (s *endingScreen) drawBody(room image.Rectangle) {
	const heroY, storyY, figuresY, inset, haulHeight = 66, 76, 126, 12, 16 // pixels
	c, middle := s.Canvas, gui.Middle(room).X
	c.Draw(c.Sprite("player-idle").Loop(s.ticks, 10), image.Pt(middle, room.Min.Y+heroY), draw.Look{Anchor: draw.Feet, Scale: 2})
	c.Text(s.story, middle, room.Min.Y+storyY, draw.Mist, draw.Style{Align: draw.Centre, Wrap: room.Dx() - 2*inset})

	sheet := figures{c, image.Rect(room.Min.X+2*inset, room.Min.Y+figuresY, room.Max.X-2*inset, room.Max.Y)}
	sheet.add("Levels won", c.Label().Int(s.haul.Won).Ink(draw.Ash).Text(" of ").Int(s.haul.Levels))
	sheet.add("Their best times", c.Label().Ink(draw.Lime).Clock(s.haul.Time))
	s.haul.Draw(c, image.Pt(middle-medal.HaulWidth/2, room.Max.Y-haulHeight))
}
