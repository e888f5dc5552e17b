package screens

import (
	"fmt"
	"slices"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
)

// recordName returns what a level is called in the save: a file goes by its full path.
func recordName(c *level.Card) string {
	if c.Source == c.Name && slices.Contains(level.Names(), c.Name) {
		return c.Name
	}
	return fullPath(c.Source)
}

// readLayout returns the layout of a level that is not being played, or "" if its map cannot be read.
func (g *Game) readLayout(c *level.Card) string {
	from := g.Flags.Opened
	if !from.Has(c.Source) {
		from = nil
	}
	layout, _ := level.ReadLayout(from, c.Source) // Playing the level tells of the error.
	return layout
}

// earlierLayouts returns those that a level has had, the latest first. A map that was opened
// into memory has none, since any other zip may have had the same name.
func (g *Game) earlierLayouts(c *level.Card, layout string) []save.Level {
	if g.Flags.Opened.Has(c.Source) {
		return nil
	}
	return g.Store.EarlierLayouts(save.Level{Name: recordName(c), Layout: layout})
}

// feats returns the best that has been done in one layout of a level, with assists or without.
func (g *Game) feats(l save.Level) medal.Feats {
	under := func(assisted bool) medal.Feats {
		l.Assisted = assisted
		best, won := g.Store.BestTime(l)
		return medal.Feats{Won: won, Time: best, Record: g.Store.Record(l)}
	}
	return under(false).With(under(true))
}

// standing returns what the world map shows of a level. Medals stay through any change of
// layout, and so does a time until the new layout is won. The mark says so if it matters.
func (g *Game) standing(c *level.Card) (feats medal.Feats, mark string) {
	name := recordName(c)
	if !g.Store.MayHaveRecords(name) {
		return medal.Feats{}, ""
	}
	layout := g.readLayout(c)
	now := g.feats(save.Level{Name: name, Layout: layout})
	var earlier medal.Feats
	for _, each := range g.earlierLayouts(c, layout) {
		old := g.feats(each)
		if !earlier.Won {
			earlier.Won, earlier.Time, earlier.Assisted = old.Won, old.Time, old.Assisted
		}
		earlier.Record = earlier.Best(old.Record)
	}

	feats = now
	if earlier.Won && !now.Won {
		feats = earlier
	}
	feats.Record = now.Best(earlier.Record)
	switch {
	case earlier.Won && !now.Won:
		mark = "These records are from an earlier layout. "
	case earlier.Won && earlier.Time < now.Time:
		mark = "Best on an earlier layout: " + clock(earlier.Time) + ". "
	case medal.Of(c, feats) != medal.Of(c, now):
		mark = "Some medals are from an earlier layout. "
	}
	return feats, mark
}

// clock returns a time as the results show it.
func clock(d time.Duration) string {
	d = d.Round(time.Second / 100)
	return fmt.Sprintf("%d:%05.2f", d/time.Minute, (d % time.Minute).Seconds())
}

// followSave draws the world map again when the save changes, as another tab may change it.
func (g *Game) followSave() {
	if g.screen == levelScreen && g.mapRevision != g.Store.Revision() {
		g.openWorldMap(g.worldMap.Selected().Source)
	}
}

// openWorldMap lays out the world map with the records as they are, and selects a level.
func (g *Game) openWorldMap(source string) {
	g.worldMap.Open(g.regions())
	g.worldMap.Select(source)
	g.mapRevision = g.Store.Revision()
}
