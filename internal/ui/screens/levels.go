package screens

import (
	"image"
	"slices"

	"kniferunner/internal/ui/draw"
)

// A place is a built-in level, as the choice of level offers it.
type place struct{ name, title, about string }

const (
	endlessLevel = "endless"
	// storyLevels is how many of the places are won one after another.
	storyLevels = 3
)

func places() [5]place {
	return [...]place{
		{"meadow", "Windmill Meadow", "Learn to run, jump and throw among crates, seesaws and rope bridges."},
		{"caverns", "Crystal Mine", "Cannons wait in the dark. Find stars, bolts and grenades to answer them."},
		{"citadel", "The Dusk Citadel", "Climb past the guards, and face the master and its thousand bullets."},
		{endlessLevel, "Endless Run", "The screen never stops, and only gets faster. How far can you go?"},
		{rangeLevel, "Weapon Range", "Every weapon, sliders to tune it, and targets that never hit back."},
	}
}

// storyIndex returns where a level comes in the story, or −1.
func storyIndex(name string) int {
	all := places()
	return slices.IndexFunc(all[:storyLevels], func(p place) bool { return p.name == name })
}

// levelMenu starts at the first level of the story that is yet to be won.
func (g *Game) levelMenu() menu {
	const left, top, width = 388, 76, 220
	var rows []string
	for _, p := range places() {
		rows = append(rows, p.title)
	}
	m := newMenu(top, width, append(rows, rowBack)...)
	m.area = m.area.Add(image.Pt(left-m.area.Min.X, 0)) // clear of the autopilot
	for i, p := range places() {
		if _, won := g.Store.BestTime(p.name); !won && i < storyLevels {
			m.selected = i
			break
		}
	}
	return m
}

func (g *Game) tickLevels() {
	chosen := g.choice(rowBack)
	if chosen == rowBack {
		g.show(titleScreen)
		return
	}
	for _, p := range places() {
		if p.title == chosen {
			g.beginOrSay(p.name)
			return
		}
		if p.title == g.menu.current() {
			g.showDemo(p.name)
		}
	}
}

func (g *Game) paintLevels() {
	const aboutHeight, gap = 58, 4
	c := g.canvas
	g.paintDialog("Choose a level", 0)
	for i, p := range places() {
		label := c.Label().Ink(draw.Lime)
		if best, won := g.Store.BestTime(p.name); won {
			label.Clock(best)
		} else if far := g.Store.BestDistance(); p.name == endlessLevel && far > 0 {
			label.Int(int(far)).Text(" m")
		} else if i < storyLevels {
			label.Ink(draw.Stone).Text("-:--.--")
		}
		g.paintValue(i, label)
		if i == g.menu.selected {
			above := g.menu.area.Inset(-panelInset)
			about := draw.Box(above.Min.X, above.Max.Y+gap, above.Dx(), aboutHeight)
			c.Panel(about)
			about = about.Inset(panelInset)
			c.Text(p.about, about.Min.X, about.Min.Y, draw.Steel, draw.Style{Wrap: about.Dx()})
		}
	}
	g.paintHint(true)
}
