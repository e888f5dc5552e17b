package gauntlet

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A Pick is how the autopilot chooses cards.
type Pick string

// These are the ways.
const (
	PickNone   Pick = "none"
	PickRandom Pick = "random"
	PickBest   Pick = "best" // It tries each card out, and takes the one that measures best.
)

// Picks lists them.
func Picks() []string { return []string{string(PickNone), string(PickRandom), string(PickBest)} }

// A Picker makes the autopilot's choices.
type Picker struct {
	Pick Pick
	// Family, if set, has it take a card of that family whenever one is offered.
	Family string
}

// Choose returns one of a hall's choices.
func (p Picker) Choose(g *Gauntlet, choices []frame.Choice) frame.Choice {
	rng := g.rng(forPicking, g.state.Deals*Length+g.state.Rooms)
	of := func(kind frame.ChoiceKind) []frame.Choice {
		return slices.DeleteFunc(slices.Clone(choices), func(c frame.Choice) bool { return c.Kind != kind || c.Shut })
	}
	for _, name := range p.shoppingList(&g.state) {
		if i := slices.IndexFunc(of(frame.WareChoice), func(c frame.Choice) bool { return c.Name == name }); i >= 0 {
			return of(frame.WareChoice)[i]
		}
	}
	options := p.preferred(slices.Concat(of(frame.CardChoice), of(frame.DoorChoice)))
	switch {
	case p.Pick != PickBest:
		return options[rng.IntN(len(options))]
	case g.state.Step == AtDoors:
		return bestDoor(&g.state, options)
	}
	return g.bestCard(options)
}

// shoppingList names the wares that it wants, in order.
func (p Picker) shoppingList(s *State) (wares []string) {
	if s.Wounds >= wareHealth {
		wares = append(wares, healWare)
	}
	switch {
	case p.Pick == PickNone:
		wares = append(wares, skipWare, heartWare)
	case p.Pick == PickBest && s.Rooms >= level.RoomsInAWorld:
		wares = append(wares, heartWare, cardWare)
	case p.Pick == PickBest:
		wares = append(wares, cardWare)
	}
	return wares
}

func (p Picker) preferred(options []frame.Choice) []frame.Choice {
	liked := slices.DeleteFunc(slices.Clone(options), func(c frame.Choice) bool { return c.Family != p.Family })
	if p.Family == "" || len(liked) == 0 {
		return options
	}
	return liked
}

// bestDoor takes health when it is wounded, and otherwise a risk.
func bestDoor(s *State, doors []frame.Choice) frame.Choice {
	order := []Prize{elitePrize, coinsPrize, healPrize}
	if s.Wounds >= prizeHealth/2 {
		slices.Reverse(order)
	}
	rank := func(c frame.Choice) int { return slices.Index(order, Prize(c.Prize)) }
	return slices.MinFunc(doors, func(a, b frame.Choice) int { return cmp.Compare(rank(a), rank(b)) })
}

func (g *Gauntlet) bestCard(cards []frame.Choice) frame.Choice {
	health := g.TrialHealth()
	best, most := cards[0], math.Inf(-1)
	for _, c := range cards {
		f, err := Measure(c.Weapons, health)
		if worth := f.worth() * steadiness(&c.Weapons[0]); err == nil && worth > most {
			best = c
			most = worth
		}
	}
	return best
}

// TrialHealth returns what each of a trial's crowd needs, to be a fair test at this depth.
func (g *Gauntlet) TrialHealth() float64 {
	const first = 12 // Most of a real crowd is small.
	toughness := g.state.budget().Toughness()
	return first * toughness * toughness // A real crowd also grows in number.
}

// worth sums the figures up. A build needs both kinds of damage, and is better for keeping enemies off.
func (f Figures) worth() float64 {
	const deadly = 40 // At this much hurt in a second, a build is worth half.
	return math.Sqrt((1+f.Lone)*(1+f.Crowd)) / (1 + f.Hurt/deadly)
}

// steadiness is 1 for a weapon with no recoil, and falls as that makes it hard to go anywhere. A trial cannot tell.
func steadiness(w *weapon.Weapon) float64 {
	const overpowering = 60 // At this many m/s² it is a half.
	return 1 / (1 + kick(w)/overpowering)
}

// Approach returns the buttons that take the player below a choice, and then up into it.
func Approach(w *world.World, area physics.Rect) world.Command {
	player := w.Player()
	off := area.Centre().X - player.Position.X
	isBelow := math.Abs(off) < area.Size().X/2-player.Size.X
	switch {
	case !isBelow && off < 0:
		return world.Command{Buttons: world.Left}
	case !isBelow:
		return world.Command{Buttons: world.Right}
	case player.Grounded && w.Tick() >= world.OfferWait && w.Tick()%2 == 0, !player.Grounded && player.Velocity.Y > 0:
		return world.Command{Buttons: world.Jump} // On the ground it is let go in between, as a jump takes a fresh press.
	}
	return world.Command{}
}
