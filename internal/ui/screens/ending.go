package screens

import (
	"image"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/sound"
)

// An endingScreen sums up the campaign, or the trials, whose last level has just been won.
type endingScreen struct {
	dialog
	heading, story string
	onward         gui.Row // It leads to what there is to do next.
	haul           medal.Haul
	ticks          int
}

func showEnding(a *app) {
	last := &a.session.Run.Level().Card
	s := &endingScreen{dialog: dialog{app: a}, heading: "The End", story: "That was the last level. Thank you for playing!", haul: a.levels.Haul(last)}
	s.onward = gui.Row{Title: "Try the endless run", Choose: func() { a.playOrSay(level.Endless) }}
	switch trial := a.levels.FirstTrial(); {
	case a.levels.EndsTheStory(last) && trial != "":
		s.story = dawn + " The trials remain, where speed is all that counts."
		s.onward = gui.Row{Title: "On to the trials", Choose: func() { showWorldMapAt(a, trial) }}
	case a.levels.EndsTheStory(last):
		s.story = dawn + " Thank you for playing!"
	case a.levels.EndsTheTrials(last):
		s.heading = "The last trial"
		s.story = "Only the clock is left to beat. Win gold in any level, and its expert will race you."
	}
	a.Speaker.SetMusic(sound.Meadow)
	a.screens.replace(s)
}

const dawn = "The master's eye is shut, and dawn finds the citadel."

func (*endingScreen) name() string { return "ending" }

func (s *endingScreen) enter() {
	const bodyHeight = 186 // pixels
	s.open(gui.Menu{
		Heading: s.heading,
		Body:    gui.Body{Size: image.Pt(sheetWidth, bodyHeight), Draw: s.drawBody},
		Rows: []gui.Row{
			s.onward,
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
	s.haul.Draw(c, image.Pt(middle-s.haul.Width()/2, room.Max.Y-haulHeight))
}
