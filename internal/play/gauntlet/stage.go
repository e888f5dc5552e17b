package gauntlet

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/spawn"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A Stage is all that it takes to make the run's present world.
type Stage struct {
	Level    *level.Level
	Settings world.Settings // They name no engine.
	Frame    *frame.Stage
}

// Stage loads the room or the hall that the run has come to.
func (g *Gauntlet) Stage() (Stage, error) {
	s := &g.state
	l, err := g.loadLevel()
	if err != nil {
		return Stage{}, err
	}
	build, err := g.buildOn(l.Loadout, s.Cards)
	if err != nil {
		return Stage{}, err
	}
	stage := Stage{
		Level:    equipped(l, s.withHearts(build)),
		Settings: world.Settings{Weapon: build.InHand, Seed: s.Seed, Stakes: world.Stakes{Wounds: s.Wounds, FallDamage: FallDamage}},
		Frame: &frame.Stage{
			Kind: level.Hall, Rooms: s.Rooms, Of: Length, Tier: s.Tier, Cards: frame.NamesOf(cardsOf(build)), Purse: s.Purse,
			News: g.news, Taken: g.taken, Choices: g.choices(), Before: s.Totals,
		},
	}
	stage.Settings.Weapons = stage.Level.Loadout.Weapons
	if s.Step == InRoom {
		stage.Frame.Kind = g.room(s.Door.Room).Room
	} else {
		g.furnishHall(&stage)
	}
	return stage, nil
}

func (g *Gauntlet) furnishHall(stage *Stage) {
	const bodies = 500 // More would make each choice slow to follow.
	stage.Settings.Weapons = thinnedTo(bodies, stage.Settings.Weapons)
	stage.Settings.Resume = g.resume
	rules := stage.Level.Rules
	for _, c := range stage.Frame.Choices {
		if !c.Shut {
			rules.Things = append(rules.Things, world.Thing{Class: world.Offer, Area: c.Area})
		}
	}
}

// equipped returns a copy of a level, to be played with a build. The plain knife is always beside
// that, as a build may be unable to climb or to reach.
func equipped(l *level.Level, build tuning.Loadout) *level.Level {
	own, rules := *l, *l.Rules
	own.Loadout, _ = build.WithPlainKnife(l.Config.Loadout)
	rules.Actors = build.TunedActors()
	rules.Arsenal = []string{own.Loadout.Weapons[0].Name}
	rules.Things = slices.Clone(rules.Things)
	own.Rules = &rules
	return &own
}

func (g *Gauntlet) loadLevel() (l *level.Level, err error) {
	s := &g.state
	options := level.Options{Tune: g.tune}
	if s.Step == InRoom {
		options.Bundle = g.room(s.Door.Room).Bundle
		options.Budget = new(s.budget())
		return level.Load(s.Door.Room, options)
	}
	name := level.Gauntlet + "/" + s.world() + "-hall"
	if g.halls[name] == nil {
		g.halls[name], err = level.Load(name, options)
	}
	return g.halls[name], err
}

func (s *State) budget() spawn.Budget {
	b := spawn.Budget{Seed: s.Seed, Depth: s.Rooms, More: MorePerTier * float64(s.Tier), Tougher: TougherPerTier * float64(s.Tier)}
	if s.Step == InRoom && s.Door.Prize == elitePrize {
		b.More += eliteMore
		b.Tougher += eliteTougher
	}
	return b
}

// CheckOwnRooms makes a world of each of a user's rooms, so that a mistake shows before a run and not in the middle of it.
func (g *Gauntlet) CheckOwnRooms() (warnings []string, err error) {
	for _, room := range g.source.Rooms {
		if level.IsBuiltIn(room.Source) {
			continue
		}
		l, err := level.Load(room.Source, level.Options{Bundle: room.Bundle, Tune: g.tune})
		if err != nil {
			return nil, err
		}
		w, err := world.New(l.Rules, world.Settings{Weapons: l.Loadout.Weapons})
		if err != nil {
			return nil, l.Locate(err, l.Loadout.Weapons)
		}
		warnings = append(warnings, l.Report.Warnings...)
		for _, warning := range w.Warnings() {
			warnings = append(warnings, l.Locate(warning, nil).Error())
		}
	}
	return warnings, nil
}
