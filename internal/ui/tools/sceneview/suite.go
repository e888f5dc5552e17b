package sceneview

import (
	"slices"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/physics"
)

// A Suite is the verdicts on all scenes under some settings. It works them out a scene at a time,
// so that a menu which shows them is never held up.
type Suite struct {
	settings scenes.Settings
	waiting  []scenes.Scene
	passed   map[string]bool // It has each scene that has been checked.
}

// NewSuite returns a suite in which nothing has been checked yet.
func NewSuite(settings scenes.Settings) *Suite {
	return &Suite{settings: settings, waiting: scenes.All(), passed: map[string]bool{}}
}

// Settings returns those that the scenes are run with.
func (s *Suite) Settings() scenes.Settings { return s.settings }

// CheckNext runs one more scene, if any is left.
func (s *Suite) CheckNext() {
	if len(s.waiting) == 0 {
		return
	}
	scene := s.waiting[0]
	s.waiting = s.waiting[1:]
	result, err := scene.Check(s.settings)
	s.passed[scene.Name] = err == nil && result.OK()
}

// Describe adds the verdict on some scenes to a label. It is always of the same width.
func (s *Suite) Describe(label *draw.Label, some []scenes.Scene) {
	passed, failed := 0, 0
	for _, scene := range some {
		switch ok, checked := s.passed[scene.Name]; {
		case ok:
			passed++
		case checked:
			failed++
		}
	}
	if len(some) > 1 {
		label.Ink(draw.Steel).Int(len(some)).Text(" ")
	}
	switch {
	case failed > 0:
		label.Ink(draw.Flame).Text("FAIL")
	case passed == len(some):
		label.Ink(draw.Lime).Text("  ok")
	default:
		label.Ink(draw.Ash).Text(" ...")
	}
}

// gravities are those that the menu offers, in m/s². The Moon's and the Earth's are among them.
var gravities = []float64{scenes.LeastGravity, 1.62, 9.81, scenes.UsualGravity, 60, scenes.MostGravity}

// Rows returns the rows of a menu that change the settings.
func (s *Suite) Rows() []gui.Row {
	return []gui.Row{{
		Title: "Gravity", Choose: func() { s.changeGravity(1) }, Adjust: s.changeGravity,
		Value: func(label *draw.Label) { label.Fixed(s.settings.Gravity, -1).Text(" m/s²") },
	}, {
		Title: "Engine", Choose: s.changeEngine, Adjust: func(int) { s.changeEngine() },
		Value: func(label *draw.Label) { label.Text(string(s.settings.Engine)) },
	}}
}

func (s *Suite) changeGravity(way int) {
	i, offered := slices.BinarySearch(gravities, s.settings.Gravity)
	if offered || way < 0 {
		i += way
	}
	*s = *NewSuite(scenes.Settings{Gravity: gravities[(i+len(gravities))%len(gravities)], Engine: s.settings.Engine})
}

func (s *Suite) changeEngine() {
	other := physics.Pooled
	if s.settings.Engine == other {
		other = physics.Swept
	}
	*s = *NewSuite(scenes.Settings{Gravity: s.settings.Gravity, Engine: other})
}
