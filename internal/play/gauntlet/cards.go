package gauntlet

import (
	"slices"
	"time"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/core/deal"
	"kniferunner/internal/play/frame"
	"kniferunner/weapon"
)

// GrowingFamily has one card in each offer, so that any build can come to fill the air.
const GrowingFamily = "volley"

const (
	cardsInOffer = 3

	// The first so many cards all make a difference that can be seen. None of them fills a socket,
	// as the cards after that go to the payload.
	boldCards   = 3
	mostSockets = 2

	// No card is offered that would leave the player waiting longer than this for a throw.
	longestWait = 2 * time.Second
)

// offerCards deals three cards of unlike families. If there is none to give, it goes on to the doors.
func (g *Gauntlet) offerCards() {
	s := &g.state
	s.Offer = nil
	s.Step = AtCards
	s.Deals++
	if build, err := g.Build(); err == nil {
		s.Offer = g.dealCards(build)
	}
	if len(s.Offer) == 0 {
		s.Owed = 0
		g.endOffer()
	}
}

func (g *Gauntlet) hasRoomForACard() bool {
	build, err := g.Build()
	return err == nil && len(cardsOf(build)) < tuning.MaxStack
}

// A dealer makes one offer.
type dealer struct {
	state   *State
	build   tuning.Loadout
	deck    []*tuning.Card // These may yet be dealt.
	roll    func(int) int
	owned   []string // The build has cards of these families.
	sockets int
}

func (g *Gauntlet) dealCards(build tuning.Loadout) (offer []string) {
	rng, all := g.rng(forCards, g.state.Deals), build.AllCards()
	d := dealer{state: &g.state, build: build, roll: rng.IntN}
	for i := range all {
		c := &all[i]
		if c.Rare == g.state.Rare && !g.state.isLocked(c.Name) {
			d.deck = append(d.deck, c)
		}
		if slices.Contains(cardsOf(build), c.Name) {
			d.noteOwned(c)
		}
	}

	grows := func(c *tuning.Card) bool { return c.Rare || c.Family == GrowingFamily }
	suits := func(c *tuning.Card) bool { return slices.Contains(d.owned, c.Family) }
	anything := func(*tuning.Card) bool { return true }
	for _, wanted := range []func(*tuning.Card) bool{grows, suits, anything, anything, anything} {
		if len(offer) == cardsInOffer {
			break
		}
		if c, found := d.deal(wanted); found {
			offer = append(offer, c.Name)
		}
	}
	rng.Shuffle(len(offer), func(i, j int) { offer[i], offer[j] = offer[j], offer[i] })
	return offer
}

func (d *dealer) noteOwned(c *tuning.Card) {
	d.owned = append(d.owned, c.Family)
	if c.Socket() != "" {
		d.sockets++
	}
}

// deal returns a card that is wanted and worth offering, and takes its family out of the deck.
func (d *dealer) deal(wanted func(*tuning.Card) bool) (*tuning.Card, bool) {
	for {
		c, found := deal.Next(d.deck, d.timesOffered, wanted, d.roll)
		if !found {
			return nil, false
		}
		isWorthIt := d.isWorthOffering(c)
		d.deck = slices.DeleteFunc(d.deck, func(other *tuning.Card) bool {
			return other == c || isWorthIt && c.Family != "" && other.Family == c.Family
		})
		if isWorthIt {
			d.state.Dealt[c.Name]++
			return c, true
		}
	}
}

// timesOffered puts a user's own cards first, as they were given to be played.
func (d *dealer) timesOffered(c *tuning.Card) int {
	times := 2 * d.state.Dealt[c.Name]
	if _, err := d.build.OwnCards.Find(c.Name); err != nil {
		times++
	}
	return times
}

func (d *dealer) isWorthOffering(c *tuning.Card) bool {
	after, err := withCard(d.build, c.Name)
	if err != nil || slices.Equal(after.Weapons, d.build.Weapons) {
		return false
	}
	was, is := inHand(d.build), inHand(after)
	switch {
	case waitOf(is) > max(longestWait, waitOf(was)):
		return false
	case len(d.state.Cards) < boldCards:
		return c.Socket() == "" && (c.Rare || looksUnlike(was, is))
	}
	return c.Socket() == "" || d.sockets < mostSockets
}

// waitOf returns the longest that a weapon goes without a throw, while it is fired as fast as it can be.
func waitOf(w weapon.Weapon) time.Duration { return max(w.Delay, w.Reload) + w.Charge }

// looksUnlike reports whether one throw shows that two weapons differ.
func looksUnlike(a, b weapon.Weapon) bool {
	look := func(w weapon.Weapon) weapon.Weapon {
		return weapon.Weapon{
			Sprite: w.Sprite, Size: w.Size, Count: w.Count, Burst: w.Burst, Spin: w.Spin, Jitter: w.Jitter, Pattern: w.Pattern,
			Gravity: w.Gravity, Drag: w.Drag, Turn: w.Turn, Wave: w.Wave, Orbit: w.Orbit, Return: w.Return, Blast: w.Blast,
		}
	}
	return look(a) != look(b)
}

// cardChoices returns the offer, less any card that no longer exists.
func (g *Gauntlet) cardChoices() (choices []frame.Choice) {
	const spacing, width, height = 10.375, 10, 12.75
	build, err := g.Build()
	if err != nil {
		return nil
	}
	for i, name := range g.state.Offer {
		after, err := withCard(build, name)
		if err != nil {
			continue
		}
		card, _ := build.AllCards().Find(name) // It has just been used.
		choices = append(choices, frame.Choice{
			Kind: frame.CardChoice, Name: name, Title: card.Title, Text: card.Text, Family: card.Family, Rare: card.Rare,
			Area: hanging(float64(i-1)*spacing, width, height), Changes: changes(build, after), Weapons: Weapons(after),
		})
	}
	return choices
}
