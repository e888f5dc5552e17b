package gauntlet

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// Build returns the player's weapons as the run has made them.
func (g *Gauntlet) Build() (tuning.Loadout, error) { return g.BuildAfter(len(g.state.Cards)) }

// BuildAfter returns them as they were after so many of its cards.
func (g *Gauntlet) BuildAfter(cards int) (tuning.Loadout, error) {
	base, err := g.tune(tuning.Config{Loadout: tuning.Stock()})
	if err != nil {
		return base, err
	}
	return g.buildOn(base, g.state.Cards[:cards])
}

// tune reads the player's files only once for each config, so that editing one cannot break a run.
func (g *Gauntlet) tune(config tuning.Config) (l tuning.Loadout, err error) {
	if known, found := g.tuned[config.Digest]; found {
		return known, nil
	}
	l = config.Loadout
	if g.source.Tune != nil {
		l, err = g.source.Tune(config)
	}
	if err == nil {
		g.tuned[config.Digest] = l
	}
	return l, err
}

// buildOn puts the starting weapon in hand, and some cards on it. Whatever that weapon is, it dashes
// and gathers as the knife does.
func (g *Gauntlet) buildOn(l tuning.Loadout, cards []string) (tuning.Loadout, error) {
	l.InHand = cmp.Or(g.state.Weapon, l.InHand)
	l.Weapons = slices.Clone(l.Weapons)
	i := slices.IndexFunc(l.Weapons, func(w weapon.Weapon) bool { return w.Name == l.InHand })
	if i < 0 {
		return l, fmt.Errorf("there is no weapon %s to start with", suggest.Quote(l.InHand))
	}
	if knife := &l.Weapons[0]; i > 0 {
		l.Weapons[i].Dash = cmp.Or(l.Weapons[i].Dash, knife.Dash)
		l.Weapons[i].Gather = cmp.Or(l.Weapons[i].Gather, knife.Gather)
	}
	return l.WithCards(slices.Concat(cardsOf(l), cards))
}

// withHearts returns the loadout with the health that the player has bought.
func (s *State) withHearts(l tuning.Loadout) tuning.Loadout {
	l.Actors = slices.Clone(l.Actors)
	actor.Find(l.Actors, actor.Player).Health += float64(s.Hearts * heartHealth)
	return l
}

func cardsOf(l tuning.Loadout) []string { return l.BuildOf(l.InHand).Cards }

func withCard(l tuning.Loadout, name string) (tuning.Loadout, error) {
	return l.WithCards(slices.Concat(cardsOf(l), []string{name}))
}

func named(l tuning.Loadout, name string) weapon.Weapon {
	return l.Weapons[slices.IndexFunc(l.Weapons, func(w weapon.Weapon) bool { return w.Name == name })]
}

func inHand(l tuning.Loadout) weapon.Weapon { return named(l, l.InHand) }

// Weapons returns the weapon in hand, and after it all that it sets off.
func Weapons(l tuning.Loadout) []weapon.Weapon { return weapon.Chain(inHand(l), l.Weapons) }

// thinnedTo returns some weapons with small pools, which are quick to build and deal the same damage.
func thinnedTo(bodies int, weapons []weapon.Weapon) []weapon.Weapon {
	weapons = slices.Clone(weapons)
	for i := range weapons {
		if w := &weapons[i]; w.WhenFull == string(bullet.Thin) && w.Pool == 0 {
			w.Pool = bodies
		}
	}
	return weapons
}
