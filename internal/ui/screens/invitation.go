package screens

import (
	"image"
	"strings"

	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/stage"
)

// An invitationScreen shows what a link asks the player to beat. It changes nothing in the save.
type invitationScreen struct {
	dialog
	title, score string
	notes        []string
}

// showInvitation opens the game at its challenge. A level stands ready behind it.
func showInvitation(a *app) error {
	c := a.launcher.Challenge()
	s := &invitationScreen{dialog: dialog{app: a}, score: stage.ScoreToBeat(a.Canvas, c)}
	if c.Contest == challenge.Rooms {
		showTitle(a)
		s.describeGauntlet(c)
	} else {
		if err := a.playAsAsked(); err != nil {
			return err
		}
		s.describeLevel()
	}
	if c.Score.Assisted {
		s.notes = append(s.notes, "They played with assists.")
	}
	a.screens.push(s)
	return nil
}

func (s *invitationScreen) describeLevel() {
	s.title = s.session.Run.Level().Title
	switch records := s.session.Records; {
	case !records.FriendWasHere:
		s.notes = []string{"This level has changed since your friend's run, so there is no ghost and no winner. You can set a time and send it back."}
	case records.Offers(progress.Friend):
		s.notes = []string{"A friend has sent you this run.", "Their ghost will race you."}
	default:
		s.notes = []string{"A friend has sent you this score."}
	}
	if tuned := launch.TunedNames(s.weapons.Loadout()); tuned != "" {
		s.notes = append(s.notes, "You both have a tuned "+tuned+", so no records are kept.")
	}
}

func (s *invitationScreen) describeGauntlet(c *challenge.Challenge) {
	s.title = "The Gauntlet"
	feat := "A friend got this far, and beat " + countOf(c.Score.Foes, "foe") + "."
	if c.Score.Rooms == gauntlet.Length {
		feat = "A friend won in this time."
	}
	s.notes = []string{describeEntry(progress.Entry{State: gauntlet.Begin(c.Setup)}), feat, "Their ghost runs the rooms they chose."}
}

func (*invitationScreen) name() string { return "invitation" }

func (s *invitationScreen) enter() {
	const inset = 12 // pixels
	notes, style := strings.Join(s.notes, "\n"), draw.Style{Align: draw.Centre, Wrap: sheetWidth - inset}
	body := gui.Body{Size: image.Pt(sheetWidth, scoreHeight+s.Canvas.Label().Text(notes).Size(style).Y+inset)}
	body.Draw = func(room image.Rectangle) {
		c, middle := s.Canvas, gui.Middle(room).X
		c.Label().Ink(draw.Steel).Text(s.title).Clip(room.Dx()/draw.GlyphWidth).Draw(middle, room.Min.Y+titleY, draw.Style{Align: draw.Centre})
		c.Text(s.score, middle, room.Min.Y+scoreY, draw.Gold, scoreStyle)
		c.Text(notes, middle, room.Min.Y+scoreHeight+sheetMargin, draw.Mist, style)
	}
	s.open(gui.Menu{Heading: "Beat my run", Body: body, OnePage: true, Rows: append(s.acceptRows(), s.row("Not now", showTitle)), Back: func() { showTitle(s.app) }})
}

func (s *invitationScreen) acceptRows() []gui.Row {
	c := s.launcher.Challenge()
	if c.Contest != challenge.Rooms {
		return []gui.Row{s.row("Race", showPlay)}
	}
	race := gui.Row{Title: "Race", Choose: func() { askToBeginRun(s.app, c.Setup) }}
	if saved, err := progress.SavedRun(s.store); err == nil && saved.Setup == c.Setup && !saved.Custom && s.gauntlets.AreKept() {
		race.Title = "Start again"
		return []gui.Row{s.row("Continue the race", continueRun), race}
	}
	return []gui.Row{race}
}
