package screens

import (
	"slices"
	"strings"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/sceneview"
)

// The physics tests are three screens: the topics, one topic's scenes, and a scene that is playing.

const sceneListWidth = 300 // pixels

type topicsScreen struct {
	dialog
	suite *sceneview.Suite
}

func showTopics(a *app) { showChoice(a, scenes.Choice{Settings: scenes.Usual()}) }

// showChoice opens the topics, and goes on to the topic or the scene that a choice names.
func showChoice(a *app, choice scenes.Choice) {
	suite := sceneview.NewSuite(choice.Settings)
	topics := &topicsScreen{dialog{app: a}, suite}
	a.screens.push(topics)
	if choice.Name == "" {
		return
	}
	named, err := scenes.Named(choice.Name)
	if !a.Notices.Succeeded("Not started", err) {
		return
	}
	list := topics.showScenes(named[0].Topic())
	if strings.EqualFold(named[0].Name, choice.Name) {
		list.watch(named[0])
	}
}

func (*topicsScreen) name() string { return "topics" }

func (s *topicsScreen) enter() {
	var rows []gui.Row
	for _, topic := range scenes.Topics() {
		rows = append(rows, gui.Row{
			Title:  titleOf(topic),
			Choose: func() { s.showScenes(topic) },
			Value:  func(label *draw.Label) { s.suite.Describe(label, topic.Scenes) },
		})
	}
	rows = append(rows, s.row("Gravity and engine", s.showSettings), s.backRow())
	s.open(gui.Menu{Heading: "Physics tests", Rows: rows, Back: s.screens.pop, Width: sceneListWidth})
}

func (s *topicsScreen) tick() {
	s.suite.CheckNext()
	s.dialog.tick()
}

func (s *topicsScreen) showSettings(a *app) {
	showList(a, "Settings", func() (string, []gui.Row) { return "The formulas follow them.", s.suite.Rows() })
}

func (s *topicsScreen) showScenes(topic scenes.Topic) *scenesScreen {
	list := &scenesScreen{dialog{app: s.app}, s, topic}
	s.menu.Focus(titleOf(topic))
	s.screens.push(list)
	return list
}

func titleOf(topic scenes.Topic) string { return strings.ToUpper(topic.Name[:1]) + topic.Name[1:] }

type scenesScreen struct {
	dialog
	topics *topicsScreen
	topic  scenes.Topic
}

func (*scenesScreen) name() string { return "scenes" }

func (s *scenesScreen) enter() {
	var rows []gui.Row
	for i, scene := range s.topic.Scenes {
		rows = append(rows, gui.Row{
			Title: scene.Name, Help: scene.Shows,
			Choose: func() { s.watch(scene) },
			Value:  func(label *draw.Label) { s.topics.suite.Describe(label, s.topic.Scenes[i:i+1]) },
		})
	}
	s.open(gui.Menu{Heading: titleOf(s.topic), Rows: append(rows, s.backRow()), Back: s.screens.pop, Width: sceneListWidth})
}

func (s *scenesScreen) tick() {
	s.topics.suite.CheckNext()
	s.dialog.tick()
}

func (s *scenesScreen) watch(scene scenes.Scene) {
	view, err := sceneview.New(s.Context, scene, s.topics.suite.Settings())
	if s.Notices.Succeeded("Not started", err) {
		s.screens.push(&sceneScreen{s.app, s.topics, view})
	}
}

type sceneScreen struct {
	*app
	topics *topicsScreen
	view   *sceneview.View
}

func (*sceneScreen) name() string { return "scene" }

func (s *sceneScreen) enter() { s.Keys.EnterMenu() }

func (s *sceneScreen) tick() {
	switch s.view.Tick() {
	case sceneview.Stay:
	case sceneview.Leave:
		s.Keys.SpendChoice()
		s.backToListOf(s.view.Scene())
	case sceneview.Previous:
		s.turn(-1)
	case sceneview.Next:
		s.turn(1)
	}
}

// turn goes to a neighbouring scene, which may be of another topic.
func (s *sceneScreen) turn(way int) {
	all := scenes.All()
	now := slices.IndexFunc(all, func(scene scenes.Scene) bool { return scene.Name == s.view.Scene().Name })
	next := all[(now+way+len(all))%len(all)]
	s.backToListOf(next).watch(next)
}

// backToListOf leaves this screen for the list that has a scene, with the focus on it.
func (s *sceneScreen) backToListOf(scene scenes.Scene) *scenesScreen {
	s.screens.pop()
	s.screens.pop()
	list := s.topics.showScenes(scene.Topic())
	list.menu.Focus(scene.Name)
	return list
}

func (s *sceneScreen) draw(share float64) { s.view.Draw(share) }

func (s *sceneScreen) targets() []gui.Target { return s.view.Targets() }
