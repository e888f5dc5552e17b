package screens

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/worldmap"
)

const endlessLevel = "endless"

// chooseLevel leaves any level for the world map, which opens where the player has got to.
func (g *Game) chooseLevel() {
	var source string
	if s := g.session; s != nil {
		source = s.run.Level().Source
		if next := s.run.Level().Next; next != "" && g.screen == resultsScreen {
			source = next
		}
	}
	g.endSession()
	g.Store.Refresh()
	g.openWorldMap(source)
	g.show(levelScreen)
}

// regions returns the campaign's worlds, the levels outside it, and the player's folders.
func (g *Game) regions() []worldmap.Region {
	var regions []worldmap.Region
	for i, card := range g.campaign {
		if i == 0 || card.World != g.campaign[i-1].World {
			regions = append(regions, worldmap.Region{Name: card.World, Counts: true})
		}
		stop, r := g.stop(card), &regions[len(regions)-1]
		stop.Boss = i+1 == len(g.campaign) || card.World != g.campaign[i+1].World
		r.Stops = append(r.Stops, stop)
	}
	regions = append(regions, g.region("Extras", g.extras))
	for _, dir := range g.folders() {
		if cards := g.folder(nil, dir); len(cards) > 0 {
			regions = append(regions, g.region(filepath.Base(fullPath(dir)), cards))
		}
	}
	if g.Flags.Opened != nil {
		if cards := g.beside(g.openedLevel); len(cards) > 0 {
			regions = append(regions, g.region("Opened", cards))
		}
	}
	return regions
}

func (g *Game) region(name string, cards []level.Card) worldmap.Region {
	r := worldmap.Region{Name: name}
	for _, card := range cards {
		r.Stops = append(r.Stops, g.stop(card))
	}
	return r
}

func (g *Game) stop(card level.Card) worldmap.Stop {
	feats, mark := g.standing(&card)
	stop := worldmap.Stop{Card: card, Feats: feats}
	stop.Blurb = mark + stop.Blurb
	if card.Source == endlessLevel {
		own, assisted := g.Store.BestDistance(), g.Store.BestAssistedDistance()
		stop.Distance, stop.Assisted = max(own, assisted), assisted > own
	}
	return stop
}

// folders returns those of the maps that -level names and that was last opened, and the one
// beside the save.
func (g *Game) folders() []string {
	var dirs []string
	if file := g.Flags.Level; file != "" && !slices.Contains(level.Names(), file) {
		dirs = append(dirs, filepath.Dir(file))
	}
	add := func(dir string) {
		if !slices.ContainsFunc(dirs, func(listed string) bool { return fullPath(listed) == fullPath(dir) }) {
			dirs = append(dirs, dir)
		}
	}
	if g.openedLevel != "" && g.Flags.Opened == nil {
		add(filepath.Dir(g.openedLevel))
	}
	if own := g.Store.LevelFolder(); own != "" {
		add(own)
	}
	return dirs
}

// beside lists the maps in the same folder as one, which may have been opened into memory.
func (g *Game) beside(file string) []level.Card {
	if g.Flags.Opened.Has(file) {
		return g.folder(g.Flags.Opened, filepath.Dir(file))
	}
	return g.folder(nil, filepath.Dir(file))
}

// folder lists a folder's maps, and notes which are part of a campaign.
func (g *Game) folder(from fileio.Bundle, dir string) []level.Card {
	cards, warnings, err := level.FolderIn(from, dir)
	g.warnOnce(warnings...)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		g.warnOnce(err.Error())
	}
	for _, card := range cards {
		g.ledTo[card.Next] = true
	}
	return cards
}

func fullPath(path string) string {
	full, _ := filepath.Abs(path) // empty if the working folder has gone
	return cmp.Or(full, path)
}

func (g *Game) tickLevels() {
	action := g.worldMap.Tick(g.keys.Menu(), g.pointer())
	if at, room, ok := g.pressBelow(); ok {
		action = g.worldMap.PressBelow(room, at)
	}
	switch action {
	case worldmap.Moved:
		g.Speaker.Play(sound.MenuMove, 0)
	case worldmap.Chose:
		g.Speaker.Play(sound.MenuChoose, 0)
		g.beginOrSay(g.worldMap.Selected().Source)
		return
	case worldmap.Left:
		g.Speaker.Play(sound.MenuBack, 0)
		g.quitToTitle()
		return
	}
	g.Speaker.SetMusic(sound.ForTheme(g.worldMap.Selected().World))
}

func (g *Game) paintLevels() {
	g.worldMap.Draw()
	if pane, ok := g.reading(); ok {
		g.worldMap.DrawBelow(g.canvas.BeginPane(pane))
		g.canvas.EndPane()
	}
	if g.keys.Device() != controls.Touch { // in two lines, to fit beside the map's panel
		const margin, pitch = 8, 17 // pixels
		style, bottom := draw.Style{Align: draw.Right, Outline: true}, draw.Height-margin-draw.GlyphHeight
		g.canvas.Label().Key(g.keys.CommandLabel(controls.Choose)).Text(" play").Draw(draw.Width-margin, bottom-pitch, style)
		g.canvas.Label().Key(g.keys.CommandLabel(controls.Back)).Text(" back").Draw(draw.Width-margin, bottom, style)
	}
}

// listLevels reads the cards of the built-in levels that the world map offers.
func (g *Game) listLevels() (err error) {
	if g.campaign, err = level.Campaign(); err != nil {
		return err
	}
	for _, name := range []string{endlessLevel, rangeLevel} {
		card, err := level.BuiltInCard(name)
		if err != nil {
			return err
		}
		g.extras = append(g.extras, card)
	}
	return nil
}
