package progress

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

// earlierLayouts returns those that a level has had, the latest first. A map that was opened
// into memory has none, since any other zip may have had the same name.
func (l *Levels) earlierLayouts(c *level.Card, layout string) []save.Level {
	if l.isInMemory(c.Source) {
		return nil
	}
	return l.store.EarlierLayouts(save.Level{Name: recordName(c), Layout: layout})
}

// Feats returns the best that has been done in one layout of a level, with assists or without.
func (l *Levels) Feats(layout save.Level) medal.Feats { return l.featsBy(&level.Card{}, layout) }

// featsBy is [Levels.Feats] with any more medals that they earn by some limits.
func (l *Levels) featsBy(limits *level.Card, layout save.Level) medal.Feats {
	under := func(assisted bool) medal.Feats {
		layout.Assisted = assisted
		best, won := l.store.BestTime(layout)
		return medal.Feats{Won: won, Time: best, Record: l.store.Record(layout)}.Judged(limits)
	}
	return under(false).With(under(true))
}

// standing returns what the world map shows of a level.
func (l *Levels) standing(c *level.Card) (feats medal.Feats, mark string) {
	if !l.store.MayHaveRecords(recordName(c)) {
		return medal.Feats{}, ""
	}
	layout, _ := level.ReadLayout(l.bundle.For(c.Source), c.Source) // Playing the level tells of any error.
	return l.standingIn(c, layout)
}

// standingIn is [Levels.standing] for a layout that is known. Medals stay through any change of layout,
// as they were earned. So does a time, until the new layout is won. The mark says so if it matters.
func (l *Levels) standingIn(c *level.Card, layout string) (feats medal.Feats, mark string) {
	now := l.featsBy(c, save.Level{Name: recordName(c), Layout: layout})
	var earlier medal.Feats
	for _, each := range l.earlierLayouts(c, layout) {
		old := l.Feats(each)
		if !earlier.Won {
			earlier.Won = old.Won
			earlier.Time = old.Time
			earlier.Assisted = old.Assisted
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
