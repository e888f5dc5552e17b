// Package progress joins the levels to the save: which are on offer, what has been done in each,
// and what a run adds to that.
package progress

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/worldmap"
)

// Levels are those that the world map offers.
type Levels struct {
	// ExpertGhost returns the stored ghost of a level's expert run, or nil.
	ExpertGhost func(source string) []byte

	store   *save.Store
	notices *notice.Board

	campaign, trials []level.Card
	extras           []level.Card
	rival            Rival           // The player last chose to race this one.
	named            string          // This is the level that the game was started with, if any.
	opened           string          // This is the latest that was dropped or picked.
	bundle           level.Bundle    // These are the files that came with it.
	ledTo            map[string]bool // These are the sources that some map's next is known to name.
}

// NewLevels returns the built-in levels, the player's own, and those beside a named map, which
// may be in a zip or have come in a bundle.
func NewLevels(store *save.Store, notices *notice.Board, named string, bundle level.Bundle) (*Levels, error) {
	campaign, err := level.Campaign()
	if err != nil {
		return nil, err
	}
	trials, err := level.Trials()
	if err != nil {
		return nil, err
	}
	l := &Levels{ExpertGhost: level.ExpertGhost, store: store, notices: notices, campaign: campaign, trials: trials, ledTo: map[string]bool{}}
	l.addNamed(named, bundle)
	for _, name := range []string{level.Trial, level.Endless, level.Range} {
		card, err := level.BuiltInCard(name)
		if err != nil {
			return nil, err
		}
		l.extras = append(l.extras, card)
	}
	return l, nil
}

func (l *Levels) addNamed(source string, bundle level.Bundle) {
	if bundle.OnDisk() {
		bundle, source, _ = level.OpenZip(source) // Playing the level tells of any error.
	}
	if bundle.OnDisk() {
		l.named = source
	} else {
		l.AddOpened(source, bundle)
	}
}

// AddOpened puts a level that was dropped or picked on offer, in place of the last such.
func (l *Levels) AddOpened(source string, bundle level.Bundle) {
	l.opened = source
	l.bundle = bundle
}

// Opened returns the files that came with that level.
func (l *Levels) Opened() level.Bundle { return l.bundle }

// Regions returns the campaign's worlds, the trials, the other built-in levels, and the player's folders.
func (l *Levels) Regions() []worldmap.Region {
	var regions []worldmap.Region
	for i, card := range l.campaign {
		if i == 0 || card.World != l.campaign[i-1].World {
			regions = append(regions, worldmap.Region{Name: card.World, Counts: true})
		}
		stop := l.Stop(card)
		stop.Boss = i+1 == len(l.campaign) || card.World != l.campaign[i+1].World
		last := &regions[len(regions)-1]
		last.Stops = append(last.Stops, stop)
	}
	if len(l.trials) > 0 {
		regions = l.appendRegion(regions, "Trials", l.trials)
		regions[len(regions)-1].HasOwnTotals = true
	}
	regions = l.appendRegion(regions, "Extras", l.extras)
	for _, dir := range l.folders() {
		regions = l.appendRegion(regions, filepath.Base(fullPath(dir)), l.listFolder(fileio.Disk, dir))
	}
	if !l.bundle.OnDisk() {
		regions = l.appendRegion(regions, "Opened", l.beside(l.opened))
	}
	return regions
}

func (l *Levels) appendRegion(regions []worldmap.Region, name string, cards []level.Card) []worldmap.Region {
	if len(cards) == 0 {
		return regions
	}
	region := worldmap.Region{Name: name}
	for _, card := range cards {
		region.Stops = append(region.Stops, l.Stop(card))
	}
	return append(regions, region)
}

// Stop returns what the world map shows of a level.
func (l *Levels) Stop(card level.Card) worldmap.Stop {
	feats, mark := l.standing(&card)
	stop := worldmap.Stop{Card: card, Feats: feats}
	stop.Blurb = mark + stop.Blurb
	if card.Source == level.Endless {
		own, assisted := l.store.BestDistance(), l.store.BestAssistedDistance()
		stop.Distance = max(own, assisted)
		stop.Assisted = assisted > own
	}
	return stop
}

// folders returns those of the named and the opened map, and the one beside the save.
func (l *Levels) folders() []string {
	var dirs []string
	add := func(dir string) {
		if !slices.ContainsFunc(dirs, func(listed string) bool { return fullPath(listed) == fullPath(dir) }) {
			dirs = append(dirs, dir)
		}
	}
	if l.named != "" && !level.IsBuiltIn(l.named) {
		add(filepath.Dir(l.named))
	}
	if l.opened != "" && l.bundle.OnDisk() {
		add(filepath.Dir(l.opened))
	}
	if own := l.store.LevelFolder(); own != "" {
		add(own)
	}
	return dirs
}

// isInMemory reports whether a map came in a zip or a link, or was given to a page.
func (l *Levels) isInMemory(source string) bool { return !l.bundle.For(source).OnDisk() }

// beside lists the maps in the same folder as one.
func (l *Levels) beside(source string) []level.Card {
	return l.listFolder(l.bundle.For(source).FS(), filepath.Dir(source))
}

// listFolder lists a folder's maps, and notes which are part of a campaign.
func (l *Levels) listFolder(from fs.FS, dir string) []level.Card {
	cards, warnings, err := level.Folder(from, dir)
	l.notices.WarnOnce(warnings...)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.notices.WarnOnce(err.Error())
	}
	for _, card := range cards {
		l.ledTo[card.Next] = true
	}
	return cards
}

func fullPath(path string) string {
	full, _ := filepath.Abs(path) // It is empty if the working folder has gone.
	return cmp.Or(full, path)
}

// keepsRecords reports whether a level is part of a campaign, offers a medal or is the endless run.
func (l *Levels) keepsRecords(c *level.Card) bool {
	return c.Source == level.Endless || c.Next != "" || l.ledTo[c.Source] || medal.Next(c, level.NoMedal) != level.NoMedal || c.Throws > 0
}

// EndsTheStory reports whether a level is the last of the built-in campaign.
func (l *Levels) EndsTheStory(c *level.Card) bool {
	return c.Source == l.campaign[len(l.campaign)-1].Source
}

// FirstTrial returns the source of the first trial that is yet to be won, or else of the first of all.
// It is "" if there are none.
func (l *Levels) FirstTrial() string {
	if len(l.trials) == 0 {
		return ""
	}
	isOpen := func(c level.Card) bool { return !l.Stop(c).Won }
	return l.trials[max(slices.IndexFunc(l.trials, isOpen), 0)].Source
}

// EndsTheTrials reports whether a level is the last of those.
func (l *Levels) EndsTheTrials(c *level.Card) bool {
	return len(l.trials) > 0 && c.Source == l.trials[len(l.trials)-1].Source
}

// EndsACampaign reports whether a level is the last of the story, of the trials, or of a chain of maps.
func (l *Levels) EndsACampaign(c *level.Card) bool {
	return c.Next == "" && (l.ledTo[c.Source] || l.EndsTheStory(c) || l.EndsTheTrials(c))
}

// Haul sums up the campaign that a level ends.
func (l *Levels) Haul(last *level.Card) medal.Haul {
	var cards []level.Card
	switch {
	case l.EndsTheStory(last):
		cards = l.campaign
	case l.EndsTheTrials(last):
		cards = l.trials
	default:
		cards = l.beside(last.Source)
	}
	var haul medal.Haul
	for i := range cards {
		if card := &cards[i]; l.keepsRecords(card) {
			feats, _ := l.standing(card)
			haul.Add(card, feats)
		}
	}
	return haul
}
