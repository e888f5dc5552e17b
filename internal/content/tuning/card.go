package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"kniferunner/assets"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// A Card is a named change to a weapon.
type Card struct {
	Name, Title, Text string
	// Family is a word for the sort of build that it leads to, or "". The Gauntlet offers unlike ones.
	Family string
	// Rare is set for a card that the Gauntlet offers only after a boss. It always changes the weapon in hand.
	Rare bool

	changes []cardChange
	socket  *cardSocket // It is nil if the card fills none.
}

// A cardSocket is a payload, and the parameter that names it.
type cardSocket struct {
	param   Param
	base    string // With none, the payload starts as a copy of its carrier.
	line    int    // The base is named here.
	changes []cardChange
}

// An operation is what a card does to a parameter. Those of one card are done in this order.
type operation int

const (
	setTo operation = iota
	addTo
	multiplyBy
)

var operationNames = []string{"set", "add", "multiply"}

type cardChange struct {
	operation operation
	param     Param
	amount    float64        // This is added or multiplied by.
	value     *weapon.Weapon // Its field of the parameter is what is set.
	line      int
}

func (c *cardChange) apply(w *weapon.Weapon) {
	if c.operation == setTo {
		c.param.Copy(w, c.value)
		return
	}
	v := cmp.Or(c.param.amount(w), c.param.Zero)
	if c.operation == addTo {
		v += c.amount
	} else {
		v *= c.amount
	}
	c.param.setAmount(w, c.param.Game.Clamp(tidy(v)))
}

// Socket returns the parameter that the card puts a payload in, or "".
func (c *Card) Socket() string {
	if c.socket == nil {
		return ""
	}
	return c.socket.param.Name
}

// A Deck is some cards, each of a name of its own. It is only to be read.
type Deck []Card

// BuiltinDeck returns the cards in assets/cards.toml, in that file's order.
var BuiltinDeck = sync.OnceValue(func() Deck {
	a := arsenal{weapons: Builtin()}
	if mistakes := a.applyTables(parseDocument("assets/cards.toml", assets.Cards())); len(mistakes) > 0 {
		panic("tuning: the embedded cards are broken:\n" + errors.Join(mistakes...).Error())
	}
	return a.deck
})

// with returns the deck with more cards. Each takes the place of any of its name.
func (d Deck) with(more ...Card) Deck {
	d = slices.Clone(d)
	for _, c := range more {
		if i := d.index(c.Name); i >= 0 {
			d[i] = c
		} else {
			d = append(d, c)
		}
	}
	return d
}

func (d Deck) index(name string) int {
	return slices.IndexFunc(d, func(c Card) bool { return c.Name == name })
}

// Find returns the card of a name, in any letter case.
func (d Deck) Find(name string) (*Card, error) {
	if i := d.index(foldKey(name)); i >= 0 {
		return &d[i], nil
	}
	if strings.Contains(name, ",") {
		return nil, fmt.Errorf("%s is a list; name each card by itself", suggest.Quote(name))
	}
	names := make([]string, len(d))
	for i := range d {
		names[i] = d[i].Name
	}
	fix := "runner cards lists them"
	if nearest, isNear := suggest.Nearest(foldKey(name), names); isNear {
		fix = fmt.Sprintf("did you mean %q?", nearest)
	}
	return nil, fmt.Errorf("there is no card %s; %s", suggest.Quote(name), fix)
}

// CardsMarkdown returns the manual's table of the built-in cards.
func CardsMarkdown() string {
	var table strings.Builder
	table.WriteString("| Card | What it does | Family | Socket |\n|---|---|---|---|\n")
	for _, c := range BuiltinDeck() {
		socket := ""
		if c.socket != nil {
			socket = "`" + c.Socket() + "`"
		}
		family := c.Family
		if c.Rare {
			family += ", rare"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s | %s |\n", c.Name, c.Text, family, socket)
	}
	return table.String()
}
