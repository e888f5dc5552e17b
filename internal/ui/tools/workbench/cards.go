package workbench

import (
	"slices"

	"kniferunner/internal/content/tuning"
)

// A cardTable is the cards on the weapon in hand, and the deck that more are taken from.
type cardTable struct {
	deck  tuning.Deck
	stack []stacked

	marked   int  // Earlier, Later and Remove act on this place in the stack.
	picked   int  // This card of the deck was looked at last.
	browsing bool // Where there is room for only one of the two, the deck shows.

	stackPages, deckPages pager
}

// A stacked is a card in its place in the stack.
type stacked struct {
	*tuning.Card
	under *tuning.Card // The card changes the payload of this one. It is nil if it changes the weapon in hand.
}

// readCards takes in the cards of the weapon in hand.
func (b *Bench) readCards() {
	t := &b.cards
	t.deck = b.run.Level().Loadout.AllCards()
	t.stack = t.stack[:0]
	var under *tuning.Card
	for _, name := range b.run.Cards() {
		card, err := t.deck.Find(name)
		if err != nil { // Its file no longer has it, so it can only be removed.
			card = &tuning.Card{Name: name, Title: name, Text: "This card is no longer in its file."}
		}
		t.stack = append(t.stack, stacked{card, under})
		if card.Socket() != "" {
			under = card
		}
	}
	t.marked = max(min(t.marked, len(t.stack)-1), 0)
	t.picked = min(t.picked, len(t.deck)-1)
	t.stackPages.fit(len(t.stack), t.stackPages.perPage)
	t.deckPages.fit(len(t.deck), t.deckPages.perPage)
	if held, isHeld := b.layout.Held(); isHeld && held.ID.kind.isCard() { // Its place may now be empty.
		b.layout.Release()
	}
	t.browsing = t.browsing || len(t.stack) == 0
	if b.focus.kind.isCard() {
		b.focus = b.cardInFocus(b.focus.kind)
	}
}

// cardInFocus returns the marked card of the stack, or the picked one of the deck. An empty stack gives way to the deck.
func (b *Bench) cardInFocus(side kind) widget {
	if side == stackCard && len(b.cards.stack) > 0 {
		return widget{stackCard, b.cards.marked}
	}
	return widget{deckCard, b.cards.picked}
}

// goToCard moves the focus to a card, and turns to its page.
func (b *Bench) goToCard(w widget) {
	t := &b.cards
	t.browsing = w.kind == deckCard
	if t.browsing {
		t.picked = w.n
		t.deckPages.turnTo(w.n)
	} else {
		b.markCard(w.n)
	}
	b.look(w)
}

func (b *Bench) markCard(place int) {
	b.cards.marked = place
	b.cards.stackPages.turnTo(place)
}

// pressDeckCard adds a card. A finger cannot point at one to read it, so its first tap only picks it.
func (b *Bench) pressDeckCard(i int, wasInFocus bool) {
	b.cards.picked = i
	if wasInFocus || !b.layout.screen.touch {
		b.addCard()
	}
}

// turnCards turns the stack or the deck by some pages.
func (b *Bench) turnCards(side kind, pages int) {
	t := &b.cards
	if side == stackCard {
		t.stackPages.turn(pages)
		t.marked = t.stackPages.first // Remove must not take a card that cannot be seen.
		return
	}
	t.deckPages.turn(pages)
	t.picked = t.deckPages.first
	if b.layout.screen.touch { // Add must not take a card that cannot be seen.
		b.look(b.cardInFocus(deckCard))
	}
}

func (b *Bench) addCard() {
	t := &b.cards
	card := &t.deck[t.picked]
	if !b.restack("adding "+card.Title, append(b.run.Cards(), card.Name)) {
		return
	}
	b.markCard(len(t.stack) - 1)
	if !b.layout.dense { // The stack is out of sight.
		b.goToCard(b.cardInFocus(stackCard))
		b.keys.SpendChoice()
	}
}

func (b *Bench) removeCard() {
	t := &b.cards
	if b.idle(removeCard) {
		return
	}
	title := t.stack[t.marked].Title
	if b.restack("removing "+title, slices.Delete(b.run.Cards(), t.marked, t.marked+1)) {
		b.markCard(t.marked)
		b.say("Removed: " + title + ". Undo brings it back.")
	}
}

// moveCard swaps the marked card with the one before it, for −1, or after it.
func (b *Bench) moveCard(way int) {
	t, names := &b.cards, b.run.Cards()
	from, to := t.marked, t.marked+way
	if to < 0 || to >= len(names) {
		return
	}
	names[from], names[to] = names[to], names[from]
	if !b.restack("moving "+t.stack[from].Title, names) {
		return
	}
	b.markCard(to)
	if b.focus.kind == stackCard {
		b.focus.n = to
	}
}

// restack gives the weapon in hand other cards, and reports whether it could.
func (b *Bench) restack(what string, names []string) bool {
	if slices.Equal(names, b.run.Cards()) {
		return true
	}
	l, err := b.run.Loadout().WithCards(names)
	if err != nil {
		b.refuse(err)
		return false
	}
	return b.tryLoadout(what, l)
}

// copiesOf counts a card in the stack.
func (t *cardTable) copiesOf(card *tuning.Card) (copies int) {
	for _, each := range t.stack {
		if each.Name == card.Name {
			copies++
		}
	}
	return copies
}
