package stage

import (
	"testing"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/world"
)

// wipesToward goes to a hall's first choice, and returns the wipe in the last frame before the next world and in the first of that.
func (s *Session) wipesToward() (before, after float64) {
	hall, area := s.Run.World(), s.Run.Stage().Choices[0].Area
	for hall == s.Run.World() {
		before = wipeOf(s.Run.Frame(), 1)
		s.Step(gauntlet.Approach(hall, area))
	}
	return before, wipeOf(s.Run.Frame(), 0)
}

func TestOnlyADoorWipesThePictureAndTheNextRoomIsMadeInTheDark(t *testing.T) {
	s := gauntletAt(t, gauntlet.State{Step: gauntlet.AtCards, Rooms: 1})
	defer s.finish(t)
	if before, after := s.wipesToward(); before != 1 || after != 1 {
		t.Errorf("a card is taken between wipes of %g and %g", before, after)
	}
	if before, after := s.wipesToward(); before != 0 || after != 1.0/arrivingTicks {
		t.Errorf("a door is taken between wipes of %g and %g", before, after)
	}

	for range arrivingTicks {
		s.Step(world.Command{})
	}
	if wipe := wipeOf(s.Run.Frame(), 0); wipe != 1 {
		t.Errorf("the room is still hidden, at %g", wipe)
	}
}
