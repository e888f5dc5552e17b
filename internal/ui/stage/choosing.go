package stage

import (
	"image"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/hall"
	"kniferunner/world"
)

// inHall reports whether the session is in one of the Gauntlet's.
func (s *Session) inHall() bool { return s.Run.Stage() != nil && s.Run.Stage().Kind == level.Hall }

// choiceAt returns the index of the choice that the player would point to at a pixel of the window, or [hall.None].
func (s *Session) choiceAt(at image.Point) int {
	isUnder := func(b controls.TouchButton) bool { return at.In(b.Rect) }
	if !s.active || !s.inHall() || s.Run.Driven() || slices.ContainsFunc(s.view.Keys.TouchButtons(), isUnder) {
		return hall.None
	}
	if pane, ok := s.CaptionPane(); ok && at.In(pane.At) {
		return s.hall.EntryAt(pane.FromWindow(at))
	}
	return s.hall.ChoiceAt(draw.FromWindow(at, s.view.Window))
}

// choiceTargets lists a hall's choices by their titles, where they hang in the picture.
func (s *Session) choiceTargets() (targets []gui.Target) {
	if !s.active || !s.inHall() {
		return nil
	}
	for i := range s.Run.Stage().Choices {
		c := &s.Run.Stage().Choices[i]
		targets = append(targets, gui.Target{Name: c.Title, Area: s.view.Picture().ToWindow(s.hall.Place(c))})
	}
	return targets
}

// followPointer lights the choice that the mouse is on. A click or a tap sends the hero to take it,
// until the player presses something else.
func (s *Session) followPointer(pressed world.Input) {
	pointer := s.view.Keys.SparePointer()
	under := s.choiceAt(pointer.At)
	switch {
	case pointer.Pressed && under != hall.None:
		s.hall.Pointed = under
		s.sentTo = nil
		if choice := &s.Run.Stage().Choices[under]; !choice.Shut {
			s.sentTo = choice
		}
	case pressed != 0:
		s.hall.Pointed = hall.None
		s.sentTo = nil
	case pointer.Moved && !pointer.Finger && s.sentTo == nil:
		s.hall.Pointed = under
	}
}

// inHallCommand returns what the hero does in a hall, given what the player presses. A jump in
// mid-air is no dash here, and no throw is aimed for the player: either could take a choice unasked.
func (s *Session) inHallCommand(c world.Command) world.Command {
	if s.sentTo != nil {
		return gauntlet.Approach(s.Run.World(), s.sentTo.Area)
	}
	if s.throwBeganIn != s.Run.World() { // It is held from the fight, or from the last choice.
		c.Buttons &^= world.Fire
	}
	return c
}
