package screens

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/physics"
	"kniferunner/world"
)

// keepsRecords reports whether a level is part of a campaign, offers a medal or is the endless run.
func (g *Game) keepsRecords(c *level.Card) bool {
	return c.Source == endlessLevel || c.Next != "" || g.ledTo[c.Source] || max(c.Gold, c.Silver, c.Bronze) > 0 || c.Throws > 0
}

// ranked reports whether the run may set a record: a person plays such a level from its
// start, with the weapons as they come.
func (g *Game) ranked() bool { return g.unranked() == "" }

// unranked says in a few words why the run sets no record, or is "" if it may.
func (g *Game) unranked() string {
	switch s, f := g.session, g.Flags; {
	case s.run.Driven() || s.attempt.helped || g.unwatched:
		return "not kept for this run"
	case s.name == "":
		return "not kept for this level"
	case s.tuned != "":
		return "not kept: tuned weapons"
	case f.Tuning.Given():
		return "not kept: weapon chosen"
	case f.Given("start") || f.Given("scale"):
		return "not kept: start or scale set"
	}
	return ""
}

// markTuned notes whether the session has tuned weapons, and points to any plain knife that
// was added to them. The range shows its tuning itself.
func (g *Game) markTuned() {
	s := g.session
	if names := tunedNames(g.loadout()); names != "" && s.bench == nil {
		s.tuned = "Tuned " + names
	}
	if added := len(s.run.World().Weapons()) > len(g.loadout().Weapons); added && s.run.Level().Rules.Has(physics.Wood) {
		g.tell("The plain knife is beside your tuned one. Change weapon to climb with it.")
	}
}

// openRecords finds what the save has on the session's level, whenever that is loaded.
func (g *Game) openRecords() {
	s, l := g.session, g.session.run.Level()
	s.name = ""
	// The save has one best distance, which another endless map must not take.
	if g.keepsRecords(&l.Card) && (!s.run.World().Endless() || l.Source == endlessLevel) {
		s.name = recordName(&l.Card)
		g.ledTo[l.Next] = true
	}
	s.track.Observe(s.run.World())
	g.summonGhost()
	if s.ghostIsEarlier && g.options.Ghost {
		g.tell("The ghost ran in an earlier layout of this level.")
	}
}

// summonGhost takes the ghost of the level as it is, or else that of its latest layout to have one.
func (g *Game) summonGhost() {
	s, l := g.session, g.session.run.Level()
	s.ghost = ghost.Track{}
	s.ghostIsEarlier = false
	if s.name == "" {
		return
	}
	layouts := append([]save.Level{s.layout()}, g.earlierLayouts(&l.Card, l.Layout)...)
	i := slices.IndexFunc(layouts, func(each save.Level) bool { return len(g.Store.Ghost(each)) > 0 })
	if i < 0 {
		return
	}
	track, err := ghost.Decode(g.Store.Ghost(layouts[i]))
	if err != nil {
		g.warnOnce("the ghost of " + l.Title + " is damaged; your next win takes its place")
		return
	}
	s.ghost = track
	s.ghostIsEarlier = i > 0
}

// featsOf returns what has been done in a world. Only a secret counts without a win.
func featsOf(w *world.World) medal.Feats {
	score := w.Score()
	coins, secrets := save.Tally{Got: score.Coins}, save.Tally{Got: score.Secrets}
	for i := range w.Level().Things {
		switch is := w.Level().Things[i].Class.Traits(); {
		case is.Treasure:
			coins.Of++
		case is.Secret:
			secrets.Of++
		}
	}
	if w.Outcome() != world.Won {
		return medal.Feats{Record: save.Record{Secrets: secrets}}
	}
	return medal.Feats{Won: true, Time: scene.Duration(score.Ticks), Record: save.Record{Coins: coins, Secrets: secrets, Throws: new(score.Shots)}}
}

// record saves what the attempt has achieved so far, if that is a new best. A distance or
// a secret counts from the moment it is reached, so this comes before every way of ending
// or leaving play.
func (g *Game) record() {
	s := g.session
	if s == nil {
		return
	}
	w, a := s.run.World(), &s.attempt
	a.feats = featsOf(w)
	switch distance := w.Score().Distance; {
	case !g.ranked():
	case w.Endless() && a.assisted:
		a.noteBest(g.Store.RecordAssistedDistance(distance), distance == g.Store.BestAssistedDistance())
	case w.Endless():
		a.noteBest(g.Store.RecordDistance(distance), distance == g.Store.BestDistance())
	case a.feats.Won || a.feats.Secrets.Got > 0:
		g.recordFeats()
	}
}

// layout returns the level that is being played, as the save knows it.
func (s *session) layout() save.Level { return save.Level{Name: s.name, Layout: s.run.Level().Layout} }

// savedAs returns where the attempt's records go.
func (s *session) savedAs() save.Level {
	l := s.layout()
	l.Assisted = s.attempt.assisted
	return l
}

func (g *Game) recordFeats() {
	s, a := g.session, &g.session.attempt
	had := medal.Of(&s.run.Level().Card, g.feats(s.layout()))
	for kind, m := range medal.Of(&s.run.Level().Card, a.feats) {
		a.newMedals[kind] = a.newMedals[kind] || m.Rank > had[kind].Rank
	}
	g.Store.Note(s.savedAs(), a.feats.Record)
	if !a.feats.Won {
		return
	}
	improved := g.Store.RecordTime(s.savedAs(), a.feats.Time)
	best, _ := g.Store.BestTime(s.savedAs())
	a.noteBest(improved, best == a.feats.Time)
	if track := s.track.Bytes(); track != nil && !a.assisted {
		g.Store.RecordGhost(s.layout(), s.run.World().Score().Ticks, track)
		g.summonGhost()
	}
}
