package screens

import (
	"errors"
	"image"

	"kniferunner/internal/fileio/watch"
	"kniferunner/internal/ui/draw"
)

// watchFiles follows the -config files, the patterns and the files of the session's level.
func (g *Game) watchFiles() {
	s := g.session
	if paths := g.Flags.Tuning.Files(); len(paths) > 0 {
		s.config = watch.New(paths...)
	}
	if files := s.run.Level().Files; len(files) > 0 && !g.Flags.Opened.Has(files[0]) {
		s.level = watch.New(files...)
	}
}

// reload takes in whichever file has been saved. A bad one changes nothing, and
// its error stays on the screen until it is mended.
func (g *Game) reload() {
	s := g.session
	var done string
	switch {
	case s.config.Changed():
		s.badConfig, done = s.run.ReloadConfig(), "Weapons reloaded"
		s.config.Watch(g.Flags.Tuning.Files()...) // They may name a new pattern.
		if s.bench != nil && !s.bench.Reloaded() && s.badConfig == nil && !g.notice.stays {
			return // its own save
		}
	case s.level.Changed():
		s.badLevel, done = s.run.ReloadLevel(), "Level reloaded"
		g.followWorld()
		s.level.Watch(s.run.LevelFiles()...) // It may have a new tileset.
	default:
		return
	}
	if err := errors.Join(s.badConfig, s.badLevel); err != nil {
		g.notice = notice{heading: notLoaded, text: err.Error(), bad: true, stays: true}
		g.Warn(err.Error())
		return
	}
	g.tell("%s", done)
	g.warn(s.run.Warnings()...)
}

const notLoaded = "Not loaded. The game keeps what it had until the file is saved again.\n"

// How long a notice is shown, in ticks.
const (
	briefTicks   = 120
	readingTicks = 300
	longTicks    = 600
)

// A notice is a message over whatever screen is showing.
type notice struct {
	heading, text string
	bad, stays    bool
	warns         bool // The text has a warning in it.
	left          int  // ticks
}

func (n *notice) tick() { n.left = max(n.left-1, 0) }

func (n *notice) fail(err error) { *n = notice{text: err.Error(), bad: true, left: longTicks} }

func (g *Game) paintNotice() {
	const mostWrap, padding, longest = 540, 10, 700 // pixels; the last is characters
	c, n := g.canvas, &g.notice
	if n.left == 0 && !n.stays {
		return
	}
	width, top := draw.Width, 32 // pixels
	switch {
	case g.window.Y > g.window.X && g.small(): // over the picture's sky, in larger letters
		width, top = c.BeginPane(draw.Pane{At: image.Rectangle{Max: g.window}, Zoom: draw.PaneZoom(g.window, g.density)}).Dx(), paneMargin
		defer c.EndPane()
	case g.tuning():
		top = g.underBench(top, padding)
	case g.screen == keysScreen: // whose menu is the tallest
		top = 2
	}
	label, style := c.Label().Ink(draw.Flame).Text(n.heading).Ink(draw.Lime), draw.Style{Wrap: min(mostWrap, width-2*(padding+paneMargin))}
	if n.bad {
		label.Ink(draw.White)
	} else if n.warns {
		label.Ink(draw.Amber)
	}
	size := label.Text(n.text).Clip(longest).Size(style)
	text := draw.Box((width-size.X)/2, top+padding, size.X, size.Y)
	c.Panel(text.Inset(-padding))
	label.Draw(text.Min.X, text.Min.Y, style)
}
