package screens

import (
	"errors"
	"fmt"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/tempo"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/world"
)

const rangeLevel = "range"

// equip gives the range its workbench and the buttons for time.
func (g *Game) equip(s *session) {
	if l := s.run.Level(); l.Name == rangeLevel && len(l.Files) == 0 {
		s.bar = tempo.NewBar(&s.clock, g.keys)
		s.bench = workbench.New(s.run, g.keys, s.bar)
		s.bench.BeforeReplacing = g.shelveWeapons
		s.scene.Guides, s.scene.Steady = s.bench.DrawPath, true // a built-in level is never reloaded, so the scene lasts
	}
}

// advance works the session's tools, and takes as many steps as its clock says.
func (g *Game) advance(c world.Command) {
	const switches = world.Next | world.Prev | world.Restart
	s := g.session
	if s.bar != nil {
		var pointer controls.Pointer
		if g.barShows() {
			pointer = g.keys.SparePointer()
			pointer.At = draw.FromWindow(pointer.At, g.window)
		}
		s.bar.Tick(pointer)
	}
	if s.bench != nil {
		g.placeBench() // for the device that has just been used
		s.bench.Tick(g.keys.SparePointer())
		g.placeBench()
		s.bench.Avoid(g.heroInWindow())
		if c.Buttons |= s.bench.Input(); (c.Buttons^s.held)&switches != 0 && !s.run.Driven() {
			s.clock.Hurry() // only a step can change the weapon
		}
	}
	s.clock.Slowdown = float64(g.assists().Slowdown) / 100
	steps := s.clock.Tick()
	if !s.clock.Usual() {
		s.stop = 0
	}
	if g.ticks--; steps == 0 {
		s.owe(c)
		g.move()
	}
	for i := 0; i < steps && (i == 0 || !s.run.Ended() && !s.run.Decided()); i++ {
		g.ticks++
		g.step(c)
	}
	if fault, ok := errors.AsType[*pattern.Error](s.run.Err()); ok && fault != s.told {
		s.told = fault
		g.notice = notice{heading: "A pattern has stopped.\n", text: fault.Error(), bad: true, left: longTicks}
	}
}

// paintTools draws the workbench and the bar, whose bottom is at a row of pixels.
func (g *Game) paintTools(bottom int) {
	s, c := g.session, g.canvas
	if b := g.bench(); b != nil {
		b.DrawPanel(c)
	}
	if !g.barShows() {
		return
	}
	if g.screen != playScreen { // the world may have been lifted clear of the bar
		c.Rect(draw.Box(0, bottom-tempo.Height, draw.Width, tempo.Height), draw.Ink)
		return
	}
	s.bench.DrawKeys(c, s.bar.Draw(c, bottom))
}

// report tells of a session that is being left. For the range, that is the command
// that opens it as it is now.
func (g *Game) report(s *session) error {
	if s.bench == nil || g.Output == nil || g.unwatched || s.run.CommandLine() == "" {
		return nil
	}
	_, err := fmt.Fprintln(g.Output, "runner -level", rangeLevel, s.run.CommandLine())
	return err
}
