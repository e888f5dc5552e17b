package stage

import (
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/scene"
)

const goldGlow, greenGlow draw.Color = 0x603406FF, 0x185008FF

// ghost returns the one that is raced. The option hides only the player's own, as any other has been asked for.
func (s *Session) ghost() scene.Ghost {
	switch track := s.Records.RivalsGhost(); {
	case s.Records.Rival() == progress.Expert:
		return scene.Ghost{Track: track, Name: "Expert", Ink: draw.Gold, Glow: goldGlow, IsPointedAt: true}
	case s.Records.Rival() == progress.Friend:
		return scene.Ghost{Track: track, Name: "Friend", Ink: draw.Lime, Glow: greenGlow, IsPointedAt: true}
	case s.view.Options.Ghost:
		return scene.Ghost{Track: track, Name: "Your best", Ink: draw.Ice}
	}
	return scene.Ghost{}
}

// HasOwnGhost reports whether the player has a best run here that they would see if they raced it.
func (s *Session) HasOwnGhost() bool { return s.view.Options.Ghost && s.Records.Ghost.Ticks() > 0 }

func (s *Session) showsEarlierGhost() bool {
	return s.Records.Rival() == progress.Self && s.Records.GhostIsEarlier && s.view.Options.Ghost
}
