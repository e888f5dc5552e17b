package stage

import (
	"fmt"

	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
)

// ScoreToBeat returns a challenge's score in a few characters, such as "0:41.20" or "7 rooms".
func ScoreToBeat(canvas *draw.Canvas, c *challenge.Challenge) string {
	switch label := canvas.Label(); {
	case c.Contest == challenge.Distance:
		return label.Int(c.Score.Metres).Text(" m").String()
	case c.Contest == challenge.Rooms && c.Score.Rooms < gauntlet.Length:
		return label.Count(c.Score.Rooms, "room", "rooms").String()
	default:
		return label.Clock(scene.Duration(c.Score.Ticks)).String()
	}
}

// describeRace returns the tag of a race in the present map, or none.
func (s *Session) describeRace() Tag {
	c, stage := s.Records.Challenge, s.Run.Stage()
	if c == nil || stage == nil && !s.Records.FriendWasHere {
		return Tag{}
	}
	tag := Tag{Name: "To beat: " + ScoreToBeat(s.view.Canvas, c)}
	switch {
	case stage == nil:
	case stage.Rooms > c.Score.Rooms:
		tag = Tag{Name: fmt.Sprint("Ahead of your friend by ", stage.Rooms-c.Score.Rooms)}
	case s.inHall() && c.Score.Rooms == gauntlet.Length: // The Gauntlet shows no clock.
		tag.Remark = s.view.Canvas.Label().Text(" · so far ").Clock(scene.Duration(stage.Before.Ticks)).String()
	case !s.Records.FriendWasHere && !s.inHall() && stage.Rooms < len(c.Legs):
		tag.Remark = " · they took another way"
	}
	return tag
}
