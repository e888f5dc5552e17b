package screens

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// recordName returns what a level is called in the save: a file goes by its full path.
func recordName(c *level.Card) string {
	if c.Source == c.Name && slices.Contains(level.Names(), c.Name) {
		return c.Name
	}
	return fullPath(c.Source)
}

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

// markTuned notes whether the session has tuned weapons. The range shows that itself.
func (g *Game) markTuned() {
	s := g.session
	if names := tunedNames(s.run.Loadout()); names != "" && s.bench == nil {
		s.tuned = "Tuned " + names
	}
}

// openRecords finds what the save has on the session's level, whenever that is loaded.
func (g *Game) openRecords() {
	s, l := g.session, g.session.run.Level()
	s.name = ""
	if g.keepsRecords(&l.Card) {
		s.name, s.edition, g.ledTo[l.Next] = recordName(&l.Card), ghost.Edition(l.Rules), true
	}
	s.track.Observe(s.run.World())
	g.summonGhost()
}

func (g *Game) summonGhost() {
	s := g.session
	var err error
	if s.ghost, err = ghost.Decode(g.Store.Ghost(s.name, s.edition)); err != nil {
		g.Warn(s.name + ": " + err.Error())
	}
}

// feats returns the best that has been done in a level, with assists or without.
func (g *Game) feats(name string) medal.Feats {
	return g.featsUnder(name).With(g.featsUnder(save.Assisted(name)))
}

func (g *Game) featsUnder(name string) medal.Feats {
	best, won := g.Store.BestTime(name)
	return medal.Feats{Won: won, Time: best, Record: g.Store.Record(name)}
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
	switch a.feats = featsOf(w); {
	case !g.ranked():
	case w.Endless() && a.assisted:
		a.newBest = g.Store.RecordAssistedDistance(w.Score().Distance) || a.newBest
	case w.Endless():
		a.newBest = g.Store.RecordDistance(w.Score().Distance) || a.newBest
	case a.feats.Won || a.feats.Secrets.Got > 0:
		g.recordFeats()
	}
}

// savedAs returns the name under which the attempt's records go.
func (s *session) savedAs() string {
	if s.attempt.assisted {
		return save.Assisted(s.name)
	}
	return s.name
}

func (g *Game) recordFeats() {
	s, a := g.session, &g.session.attempt
	had := medal.Of(&s.run.Level().Card, g.feats(s.name))
	for kind, m := range medal.Of(&s.run.Level().Card, a.feats) {
		a.newMedals[kind] = a.newMedals[kind] || m.Rank > had[kind].Rank
	}
	if g.Store.Note(s.savedAs(), a.feats.Record); !a.feats.Won {
		return
	}
	a.newBest = g.Store.RecordTime(s.savedAs(), a.feats.Time) || a.newBest
	if track := s.track.Bytes(); track != nil && !a.assisted {
		g.Store.RecordGhost(s.name, s.edition, s.run.World().Score().Ticks, track)
		g.summonGhost()
	}
}
