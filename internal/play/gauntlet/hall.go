package gauntlet

import (
	"fmt"
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
)

// These name the wares.
const (
	skipWare    = "coins"
	shuffleWare = "shuffle"
	healWare    = "heal"
	heartWare   = "heart"
	cardWare    = "card"
)

const (
	skipCoins    = 6
	shufflePrice = 3

	healPrice, wareHealth   = 8, 35
	heartPrice, heartHealth = 14, 20
	mostHearts              = 3

	cardPrice, cardPriceRise = 18, 8
)

// A hall is as wide as the view. All that it offers hangs at one height, which takes a jump to reach.
const (
	hallMiddle = 20.0
	hallFloor  = 3.0
	hangHeight = 3.4
)

// hanging returns the area of a choice, from its middle's distance to the right of the hall's and its size.
func hanging(offset, width, height float64) physics.Rect {
	return physics.RectAt(physics.Vec{X: hallMiddle + offset, Y: hallFloor + hangHeight + height/2}, physics.Vec{X: width, Y: height})
}

// choices returns what the hall offers at this step.
func (g *Gauntlet) choices() []frame.Choice {
	var all []frame.Choice
	switch g.state.Step {
	case InRoom:
	case AtCards:
		all = slices.Concat(g.cardChoices(), waresAtCards())
	case AtDoors:
		all = slices.Concat(g.doorChoices(), g.waresAtDoors())
	}
	for i := range all {
		all[i].Shut = all[i].Shut || all[i].Price > g.state.Purse
	}
	return all
}

func waresAtCards() []frame.Choice {
	const offset, width, height = 17.75, 4, 4
	return []frame.Choice{
		{Kind: frame.WareChoice, Name: shuffleWare, Title: "Shuffle", Price: shufflePrice, Area: hanging(-offset, width, height)},
		{Kind: frame.WareChoice, Name: skipWare, Title: "No card", Text: fmt.Sprintf("+%d coins", skipCoins), Area: hanging(offset, width, height)},
	}
}

func (g *Gauntlet) waresAtDoors() []frame.Choice {
	const spacing, width, height = 6.5, 6, 7.25
	s := &g.state
	return []frame.Choice{
		{
			Kind: frame.WareChoice, Name: healWare, Title: "Bandage", Text: fmt.Sprintf("Heals %d.", wareHealth),
			Price: healPrice, Shut: s.Wounds == 0, Area: hanging(-spacing, width, height),
		},
		{
			Kind: frame.WareChoice, Name: cardWare, Title: "One more", Text: "Choose another card.",
			Price: cardPrice + cardPriceRise*s.Bought, Shut: !g.hasRoomForACard(), Area: hanging(0, width, height),
		},
		{
			Kind: frame.WareChoice, Name: heartWare, Title: "Heart", Text: fmt.Sprintf("%d more health, for good.", heartHealth),
			Price: heartPrice, Shut: s.Hearts == mostHearts, Area: hanging(spacing, width, height),
		},
	}
}

func (g *Gauntlet) doorChoices() (choices []frame.Choice) {
	const offset, width, height = 15, 9, 10
	for i, door := range g.state.Doors {
		room := g.room(door.Room)
		c := frame.Choice{
			Kind: frame.DoorChoice, Name: string(room.Room), Title: room.Title, Text: door.Prize.promise(), Prize: string(door.Prize),
			Area: hanging(float64(2*i-1)*offset, width, height),
		}
		if g.state.Rooms+1 == Length {
			c.Text = "Win the run."
		}
		choices = append(choices, c)
	}
	return choices
}

// take pays for one of a hall's choices, and gives it.
func (g *Gauntlet) take(c *frame.Choice, among []frame.Choice) {
	s := &g.state
	s.Purse -= c.Price
	switch c.Kind {
	case frame.CardChoice:
		s.Cards = append(s.Cards, c.Name)
		g.endOffer()
	case frame.WareChoice:
		g.takeWare(c.Name)
	case frame.DoorChoice: // The doors are listed first.
		s.Door = s.Doors[slices.IndexFunc(among, func(each frame.Choice) bool { return each.Area == c.Area })]
		s.Doors = nil
		s.Step = InRoom
	}
}

func (g *Gauntlet) takeWare(name string) {
	s := &g.state
	switch name {
	case skipWare:
		s.Purse += skipCoins
		g.endOffer()
	case shuffleWare:
		g.offerCards()
	case healWare:
		s.heal(wareHealth)
	case heartWare:
		s.Hearts++
	case cardWare:
		s.Bought++
		g.offerCards()
	}
}

// endOffer goes on to the next that is owed, or else to the doors.
func (g *Gauntlet) endOffer() {
	s := &g.state
	s.Offer = nil
	s.Rare = false
	s.Step = AtDoors
	if s.Owed > 0 {
		s.Owed--
		g.offerCards()
	}
}
