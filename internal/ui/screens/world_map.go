package screens

import (
	"cmp"

	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/worldmap"
)

type worldMapScreen struct {
	*app
	revision int // This is the save's, when the map was laid out.
}

// showWorldMap leaves any level, and opens the map at that one.
func showWorldMap(a *app) {
	source := ""
	if a.session != nil {
		source = a.session.Run.Level().Source
	}
	showWorldMapAt(a, source)
}

// showWorldMapAtNext is [showWorldMap] after a win.
func showWorldMapAtNext(a *app) {
	l := a.session.Run.Level()
	showWorldMapAt(a, cmp.Or(l.Next, l.Source))
}

func showWorldMapAt(a *app, source string) {
	a.leaveStage()
	a.store.Refresh()
	s := &worldMapScreen{app: a}
	s.layOut(source)
	a.screens.reset(s)
}

func (s *worldMapScreen) layOut(selected string) {
	s.worldMap.Open(s.levels.Regions())
	s.worldMap.Select(selected)
	s.revision = s.store.Revision()
}

func (*worldMapScreen) name() string { return "levels" }

func (s *worldMapScreen) enter() { s.Keys.EnterMenu() }

func (s *worldMapScreen) tick() {
	if s.revision != s.store.Revision() { // Another tab may have set a record.
		s.layOut(s.worldMap.Selected().Source)
	}
	action := s.worldMap.Tick(s.Keys.Menu(), s.Keys.Pointer())
	s.Speaker.SetMusic(sound.ForTheme(s.worldMap.Selected().World))
	switch action {
	case worldmap.None:
	case worldmap.Moved:
		s.Speaker.Play(sound.MenuMove, 0)
	case worldmap.Chose:
		s.Keys.SpendChoice()
		s.Speaker.Play(sound.MenuChoose, 0)
		s.playOrSay(s.worldMap.Selected().Source)
	case worldmap.Left:
		s.Keys.SpendChoice()
		s.Speaker.Play(sound.MenuBack, 0)
		showTitle(s.app)
	}
}

func (s *worldMapScreen) draw(float64) {
	s.worldMap.Draw()
	drawHints(s.Context, "play", "back")
}

func (s *worldMapScreen) targets() []gui.Target { return s.worldMap.Targets() }
