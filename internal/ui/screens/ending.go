package screens

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/sound"
)

// An ending is what the last screen of a campaign tells.
type ending struct {
	story string
	haul  medal.Haul
}

// endsTheCampaign reports whether the level being played is the last of the built-in campaign.
func (g *Game) endsTheCampaign() bool {
	return g.session.run.Level().Source == g.campaign[len(g.campaign)-1].Source
}

// showEnding sums up the built-in campaign, or else the folder of the level just won.
func (g *Game) showEnding() {
	cards, story := g.campaign, "The master's eye is shut, and dawn finds the citadel. "
	if !g.endsTheCampaign() {
		cards, story = g.beside(g.session.run.Level().Source), "That was the last level. "
	}
	g.ending = ending{story: story + "Every knife is back in its pool. Thank you for playing!"}
	for i := range cards {
		if card := &cards[i]; g.keepsRecords(card) {
			feats, _ := g.standing(card)
			g.ending.haul.Add(card, feats)
		}
	}
	g.Speaker.SetMusic(sound.Meadow)
	g.show(endingScreen)
}

const rowEndless = "Try the endless run"

func endingMenu() menu {
	const top, width = 252, 264
	return newMenu(top, width, rowEndless, rowLevels, rowToTitle)
}

func (g *Game) tickEnding() {
	switch g.choice(rowToTitle) {
	case rowEndless:
		g.beginOrSay(endlessLevel)
	case rowLevels:
		g.chooseLevel()
	case rowToTitle:
		g.quitToTitle()
	}
}

func (g *Game) paintEnding() {
	const bodyHeight, heroY, storyY, timesY, confetti = 186, 66, 76, 126, 40
	c := g.canvas
	g.dim()
	for i := range confetti { // each falls in a lane and at a pace of its own
		at := image.Pt(i*draw.Width/confetti+i*i%draw.GlyphHeight, (g.shown*(2+i%3)/4+i*i*37)%draw.Height)
		c.Draw(c.Sprite("twinkle").Loop(g.shown+5*i, 8), at, draw.Look{})
	}
	body := g.paintDialog("The End", bodyHeight)
	c.Draw(c.Sprite("player-idle").Loop(g.shown, 10), image.Pt(draw.Width/2, body.Min.Y+heroY), draw.Look{Anchor: draw.Feet, Scale: 2})
	c.Text(g.ending.story, draw.Width/2, body.Min.Y+storyY, draw.Mist, draw.Style{Align: draw.Centre, Wrap: body.Dx() - 2*panelInset})

	sheet, haul := figures{c, image.Rect(body.Min.X+rowIndent, body.Min.Y+timesY, body.Max.X-rowIndent, body.Max.Y), 0}, &g.ending.haul
	sheet.add("Levels won", c.Label().Int(haul.Won).Ink(draw.Ash).Text(" of ").Int(haul.Levels))
	sheet.add("Their best times", c.Label().Ink(draw.Lime).Clock(haul.Time))
	haul.Draw(c, image.Pt((draw.Width-medal.HaulWidth)/2, body.Max.Y-panelInset-4))
}
