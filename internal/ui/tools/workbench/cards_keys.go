package workbench

import (
	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/draw"
)

// workCardsByKey moves up and down the stack or the deck with I and K, and from one to the other with J and L.
// In the deck, L adds the card.
func (b *Bench) workCardsByKey() {
	at := b.focus
	if !at.kind.isCard() {
		at = b.cardInFocus(stackCard)
		if b.cards.browsing {
			at = b.cardInFocus(deckCard)
		}
	}
	if down := b.along(ebiten.KeyI, ebiten.KeyK); down != 0 {
		p := b.cards.pagesOf(at.kind)
		if b.keys.Shifted() {
			p.turn(down)
			at.n = p.first
		} else {
			at.n = wrap(at.n+down, p.length)
		}
		b.goToCard(at)
	}
	switch uses := b.keys.Spare(ebiten.KeyL) || b.keys.Spare(ebiten.KeyEnter); {
	case b.keys.Spare(ebiten.KeyJ):
		b.goToCard(b.cardInFocus(stackCard))
	case uses && at.kind == deckCard:
		b.goToCard(at)
		b.addCard()
	case uses:
		b.goToCard(b.cardInFocus(deckCard))
	}
}

// addCardKeys says what J and L would do.
func (b *Bench) addCardKeys(label *draw.Label) {
	j, l := b.keys.KeyLabel(ebiten.KeyJ), b.keys.KeyLabel(ebiten.KeyL)
	switch {
	case b.focus.kind == stackCard:
		label.Key(l).Text(" to the deck")
	case len(b.cards.stack) > 0:
		label.Key(l).Text(" add ").Key(j).Text(" to the stack")
	default:
		label.Key(l).Text(" add")
	}
}
