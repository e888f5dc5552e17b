package main

import (
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
)

// checkCards looks for a card that every win has, and for one that never measures best in an offer.
func (r *report) checkCards(won, best []*play) {
	var needed, unplayed, neverBest []string
	for _, c := range tuning.BuiltinDeck() {
		has := func(p *play) bool { return slices.Contains(p.Cards.List(), c.Name) }
		if !slices.ContainsFunc(won, func(p *play) bool { return !has(p) }) {
			needed = append(needed, c.Name)
		}
		if slices.ContainsFunc(best, func(p *play) bool { return p.picker.Family != c.Family && has(p) }) {
			continue
		}
		unplayed = append(unplayed, c.Name)
		if !r.isEverBest(&c, best) {
			neverBest = append(neverBest, c.Name)
		}
	}
	r.require(len(needed) == 0, "cards that every win has: %d %v", len(needed), needed)
	r.require(len(neverBest) == 0, "cards that were never the best of an offer: %v in those runs, and %v in further deals to their builds", unplayed, neverBest)
}

// isEverBest deals more offers to the builds that some plays went through. A card that the runs
// offered only a few times may have met the wrong builds.
func (r *report) isEverBest(card *tuning.Card, plays []*play) bool {
	const shuffles = 10
	rooms, err := gauntlet.BuiltInRooms()
	if err != nil {
		r.fail("%v", err)
		return false
	}
	for _, p := range plays {
		taken := p.Cards.List()
		for depth := 1; depth < min(len(taken), gauntlet.Length); depth++ {
			for deals := range shuffles {
				state := gauntlet.State{Setup: p.from.Setup, Step: gauntlet.AtCards, Rooms: depth, Cards: taken[:depth-1], Deals: deals, Rare: card.Rare}
				isBest, err := isBestAt(state, rooms, card.Name)
				if err != nil {
					r.fail("%v", err)
				}
				if isBest || err != nil {
					return isBest
				}
			}
		}
	}
	return false
}

func isBestAt(state gauntlet.State, rooms []gauntlet.Room, card string) (bool, error) {
	g, err := gauntlet.New(state, gauntlet.Source{Rooms: rooms})
	if err != nil || !slices.Contains(g.State().Offer, card) {
		return false, err
	}
	stage, err := g.Stage()
	if err != nil {
		return false, err
	}
	choice := gauntlet.Picker{Pick: gauntlet.PickBest}.Choose(g, stage.Frame.Choices)
	return choice.Kind == frame.CardChoice && choice.Name == card, nil
}
