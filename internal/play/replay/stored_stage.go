package replay

import (
	"errors"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/world"
)

var errStage = errors.New("it is no stage of the Gauntlet")

// checkStage refuses one that could not be drawn.
func checkStage(s *frame.Stage) error {
	const most, longest = 100, 10_000 // items of a list; bytes of a text
	if s == nil {
		return nil
	}
	if s.Rooms < 0 || s.Rooms >= s.Of || max(s.Of, len(s.Choices), len(s.News), len(s.Cards.List())) > most {
		return errStage
	}
	hall := physics.Rect{Max: physics.Vec{X: world.ViewWidth, Y: world.ViewHeight}}.Grow(world.ViewWidth)
	for _, c := range choicesOf(s) {
		if !hall.Contains(c.Area.Min) || !hall.Contains(c.Area.Max) || len(c.Changes) > most {
			return errStage
		}
	}
	for _, text := range textsOf(s) {
		if len(*text) > longest {
			return errStage
		}
	}
	return nil
}

func makePrintable(s *frame.Stage) {
	if s == nil {
		return
	}
	for _, text := range textsOf(s) {
		*text = printable(*text)
	}
}

func choicesOf(s *frame.Stage) (all []*frame.Choice) {
	for i := range s.Choices {
		all = append(all, &s.Choices[i])
	}
	if s.Taken != nil {
		all = append(all, s.Taken)
	}
	return all
}

func textsOf(s *frame.Stage) []*string {
	texts := []*string{(*string)(&s.Kind), (*string)(&s.Cards)}
	for i := range s.News {
		texts = append(texts, &s.News[i])
	}
	for _, c := range choicesOf(s) {
		texts = append(texts, &c.Name, &c.Title, &c.Text, &c.Prize, &c.Family)
		for i := range c.Changes {
			texts = append(texts, &c.Changes[i])
		}
	}
	return texts
}
