package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// cardKey begins every table that is about a card. A table of just this name, with plain values
// in it, is a weapon.
const cardKey = "card"

// The limits of the cards in a file.
const (
	maxCards      = 1000
	maxTextLength = 200  // characters
	maxFactor     = 1000 // A card multiplies by no more, either way.
)

// A cardTable is all that a file says about one card.
type cardTable struct {
	Card
	line  int
	lines map[string]int // By key, this is where each has been set.
}

// openCard returns the table of a card, or nil if there can be none of that name.
func (d *document) openCard(written string, line int) *cardTable {
	name := foldKey(written)
	if i := slices.IndexFunc(d.cards, func(c *cardTable) bool { return c.Name == name }); i >= 0 {
		return d.cards[i]
	}
	switch {
	case name == "" || strings.Trim(name, bareCharacters) != "" || len(name) > maxNameLength:
		d.fail(line, "%s cannot be a card's name; use up to %d letters, digits and hyphens", suggest.Quote(written), maxNameLength)
	case len(d.cards) == maxCards:
		d.fail(line, "there are too many cards; the most is %d", maxCards)
	default:
		d.cards = append(d.cards, &cardTable{Card: Card{Name: name, Title: name}, line: line, lines: map[string]int{}})
		return d.cards[len(d.cards)-1]
	}
	return nil
}

// readCardValue reads a key and its value. The path begins with a card's name.
func (d *document) readCardValue(path []string, n *unstable.Node) {
	const deepest = 4 // NAME.SOCKET.add.PARAM
	line, value := d.lineAt(d.start(n)), n.Value()
	if value.Kind == unstable.InlineTable && len(path) < deepest {
		d.declareCard(path, line)
		for children := value.Children(); children.Next() && !d.full(); {
			if child := children.Node(); child.Kind == unstable.KeyValue {
				d.readCardValue(slices.Concat(path, keyOf(child)), child)
			}
		}
		return
	}
	c := d.openCard(path[0], line)
	if c == nil {
		return
	}
	err := errors.New("holds a list or a table; give it one value")
	if value.Kind != unstable.Array && value.Kind != unstable.InlineTable {
		err = c.take(d.params, path[1:], textOf(value), line)
	}
	if err != nil {
		d.fail(line, "%s.%s %v", cardKey, unquoted(strings.Join(path, ".")), err)
	}
}

// declareCard notes a table, which makes a card or fills a socket even if it is empty.
func (d *document) declareCard(path []string, line int) {
	c := d.openCard(path[0], line)
	if c == nil || len(path) == 1 {
		return
	}
	if p, err := findParam(d.params, path[1]); err == nil && p.namesWeapon() {
		if err := c.openSocket(p); err != nil {
			d.fail(line, "%s.%s.%s %v", cardKey, c.Name, p.Name, err)
		}
	}
}

func (c *cardTable) openSocket(p Param) error {
	if c.socket == nil {
		c.socket = &cardSocket{param: p}
	}
	if c.socket.param.Name != p.Name {
		return fmt.Errorf("is a second socket beside %s; a card fills one, so make it two cards", c.socket.param.Name)
	}
	return nil
}

// take reads one value. Its error is the rest of a sentence whose subject is the key.
func (c *cardTable) take(params []Param, key []string, text string, line int) error {
	var words []string
	for _, word := range key {
		if word = foldKey(word); word != operationNames[setTo] { // That goes without saying.
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return errors.New("is a table; give it keys, such as add.count = 2")
	}
	joined := strings.Join(words, ".")
	if earlier, twice := c.lines[joined]; twice {
		return fmt.Errorf("is already set on line %d; remove one of the two", earlier)
	}
	c.lines[joined] = line

	switch p, err := findParam(params, words[0]); {
	case joined == "title":
		return readLabel(&c.Title, text)
	case joined == "text":
		return readLabel(&c.Text, text)
	case joined == "family":
		return readLabel(&c.Family, fold(text))
	case joined == "rare":
		return readRare(&c.Rare, text)
	case err == nil && p.namesWeapon() && (len(words) > 1 || fold(text) != noWeapon):
		return cmp.Or(c.openSocket(p), c.socket.take(params, words[1:], text, line))
	}
	return addChange(&c.changes, params, words, text, line)
}

func (s *cardSocket) take(params []Param, words []string, text string, line int) error {
	if len(words) > 0 && !slices.Equal(words, []string{baseKey}) {
		return addChange(&s.changes, params, words, text, line)
	}
	s.base = fold(text)
	s.line = line
	return nil
}

func readLabel(to *string, text string) error {
	text = strings.Join(strings.Fields(text), " ")
	switch {
	case utf8.RuneCountInString(text) > maxTextLength:
		return fmt.Errorf("is too long; the most is %d characters", maxTextLength)
	case strings.ContainsFunc(text, isInvisible):
		return errors.New("has a character that cannot be seen; remove it")
	}
	*to = cmp.Or(text, *to) // With a blank title, a card keeps its name for one.
	return nil
}

func readRare(to *bool, text string) error {
	rare, err := strconv.ParseBool(fold(text))
	if err != nil {
		return fmt.Errorf("is %s; give true or false", suggest.Quote(text))
	}
	*to = rare
	return nil
}

// addChange reads a parameter, which may follow an operation, and keeps the changes in their order.
func addChange(to *[]cardChange, params []Param, words []string, text string, line int) (err error) {
	c := cardChange{line: line}
	if i := slices.Index(operationNames, words[0]); i >= 0 && len(words) > 1 {
		c.operation = operation(i)
		words = words[1:]
	} else if i >= 0 {
		return fmt.Errorf("needs a parameter, such as %s.count = 2", words[0])
	}
	switch words[0] {
	case baseKey:
		return errors.New(`belongs in a socket, such as impact.base = "shard"`)
	case "title", "text", "family", "rare":
		return errors.New("belongs at the top of the card, with nothing before or after its key")
	}
	if slices.Contains(operationNames, words[0]) {
		return errors.New("has two operations; give each a key of its own")
	}
	c.param, err = findParam(params, words[0], slices.Concat(operationNames, []string{"title", "text", "family", "rare", baseKey})...)
	switch {
	case err != nil:
		return fmt.Errorf("is unknown: %w", err)
	case c.param.namesWeapon() && (len(words) > 1 || fold(text) != noWeapon) && c.operation == setTo:
		return errors.New("is a payload's socket; fill that with a later card")
	case len(words) > 1:
		return fmt.Errorf("is not a key; write %s, add.%[1]s or multiply.%[1]s", c.param.Name)
	}
	if err := c.read(text); err != nil {
		return err
	}
	*to = append(*to, c)
	slices.SortStableFunc(*to, func(a, b cardChange) int { return cmp.Compare(a.operation, b.operation) })
	return nil
}

func (c *cardChange) read(text string) (err error) {
	switch {
	case c.operation == setTo:
		c.value = &weapon.Weapon{}
		return c.param.set(c.value, text)
	case !c.param.numeric():
		return errors.New("is not a number, so it can only be set")
	case c.operation == addTo:
		c.amount, err = c.param.parse(text)
		return err
	}
	c.amount, err = strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(math.Abs(c.amount) <= maxFactor) {
		return fmt.Errorf("is %s; give a number from -%d to %[2]d, such as 1.5", suggest.Quote(text), maxFactor)
	}
	return nil
}

// takeCards adds a file's cards to the deck, once its weapons are there.
func (a *arsenal) takeCards(d *document) {
	var cards []Card
	for _, c := range d.cards {
		a.readCardPatterns(d, c.Name, c.changes)
		if s := c.socket; s != nil {
			a.readCardPatterns(d, c.Name, s.changes)
			if s.base != "" && indexOf(a.weapons, s.base) < 0 && !slices.Contains(a.coming, s.base) {
				d.fail(s.line, "%s.%s.%s: %s", cardKey, c.Name, s.param.Name, a.unknownWeapon(s.base))
			}
		}
		cards = append(cards, c.Card)
	}
	a.deck = a.deck.with(cards...)
}

func (a *arsenal) readCardPatterns(d *document, card string, changes []cardChange) {
	for _, c := range changes {
		if c.param.takes != aPattern {
			continue
		}
		c.value.Name = cardKey + "." + card
		if err := a.readPattern(c.value, change{path: d.path, line: c.line}); err != nil {
			d.mistakes = append(d.mistakes, err)
		}
	}
}
