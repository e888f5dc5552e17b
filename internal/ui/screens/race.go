package screens

import (
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/stage"
)

// isFitToRace reports whether the session's run is all the player's own, from a start that a friend can be given.
func (a *app) isFitToRace() bool {
	isCustom := a.runkeeper() != nil && a.runkeeper().Custom
	return a.session.Records.IsOwnRun() && !isCustom && !a.launcher.StartsElsewhere()
}

// sendRows returns one that sends the run which has just ended, if that can be raced.
func (a *app) sendRows() []gui.Row {
	switch {
	case !a.isFitToRace():
		return nil
	case a.session.Records.Challenge != nil:
		return []gui.Row{a.row("Send your run back", sendRun)}
	}
	return []gui.Row{a.row("Send: Beat my run", sendRun)}
}

func sendRun(a *app) {
	r, c := a.session.Run, a.session.Records.AsChallenge()
	course := link.Course{Source: r.Source(), Bundle: r.Bundle(), Engine: r.Engine()}
	if r.Gauntlet() == nil && a.weapons.CanReset() {
		course.Weapons = new(a.weapons.Loadout())
	}
	end, err := link.Beat(course, c)
	if !a.Notices.Succeeded("Not sent", err) {
		return
	}
	if len(end) > link.ChatLength {
		a.Notices.Warn("with its map or weapons, this link is too long for some chat programs; send it by mail or in a file")
	}
	where := r.Level().Title
	if r.Gauntlet() != nil {
		where = "the Gauntlet"
	}
	a.port.Send(exchange.Offer{What: "your run to beat", Link: end, Boast: "Beat my run: " + stage.ScoreToBeat(a.Canvas, c) + " in " + where})
}

// A verdict is what the end of a run says of its race. It is empty if there was none.
type verdict struct {
	headline, detail string
	ink              draw.Color
}

func newVerdict(a *app) verdict {
	records := a.session.Records
	c := records.Challenge
	if c == nil {
		return verdict{}
	}
	v := verdict{detail: "Their run: " + stage.ScoreToBeat(a.Canvas, c), ink: draw.Mist}
	if c.Contest == challenge.Rooms && c.Score.Rooms < gauntlet.Length { // Foes settle a tie of rooms.
		v.detail += " and " + countOf(c.Score.Foes, "foe")
	}
	if c.Score.Assisted {
		v.detail += ", with assists"
	}
	switch outcome, isFair := records.Verdict(); {
	case !isFair:
		v.headline = "No winner: the level has changed"
	case !a.isFitToRace():
		v.headline = "No winner: you did not play it all"
	case outcome.Lead > 0:
		v.headline = "You win by " + margin(a.Canvas, outcome) + "!"
		v.ink = draw.Lime
	case outcome.Lead < 0:
		v.headline = "Your friend wins by " + margin(a.Canvas, outcome)
		v.ink = draw.Amber
	default:
		v.headline = "A dead heat!"
	}
	return v
}

func margin(c *draw.Canvas, v challenge.Verdict) string {
	switch gap, label := max(v.Lead, -v.Lead), c.Label(); v.By {
	case challenge.ByMetres:
		return label.Int(gap).Text(" m").String()
	case challenge.ByRooms:
		return label.Count(gap, "room", "rooms").String()
	case challenge.ByFoes:
		return label.Count(gap, "foe", "foes").String()
	default:
		return label.Fixed(scene.Duration(gap).Seconds(), 2).Text(" s").String()
	}
}

// height is in pixels.
func (v verdict) height() int {
	if v == (verdict{}) {
		return 0
	}
	return 2*draw.LineHeight + 3*sheetMargin
}

// draw sets it on a plate of some width, below a point.
func (v verdict) draw(c *draw.Canvas, middle, top, width int) {
	if v == (verdict{}) {
		return
	}
	centred := draw.Style{Align: draw.Centre}
	c.Plate(draw.Box(middle-width/2, top, width, v.height()-sheetMargin), v.ink.Fade(0.2))
	c.Text(v.headline, middle, top+sheetMargin, v.ink, centred)
	c.Text(v.detail, middle, top+sheetMargin+draw.LineHeight, draw.Steel, centred)
}
