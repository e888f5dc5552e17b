package tuning

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// These keys stand above any table, and hold lists. They are applied after the file's tables, as -card and then -set would be.
const (
	cardsKey      = "cards"
	afterCardsKey = "after-cards"
)

// maxListed is the most entries in each of those lists.
const maxListed = 2000

// A listing is the value of one of those keys. Its line is 0 if the file lacks the key.
type listing struct {
	line    int
	entries []entry
}

func (d *document) readListing(key string, n *unstable.Node, line int) {
	list, example := &d.stacked, `["fan", "spear.powder"]`
	if key == afterCardsKey {
		list = &d.afterCards
		example = `["knife.speed=30"]`
	}
	if list.line > 0 {
		d.fail(line, "%s is already set on line %d; join the two", key, list.line)
		return
	}
	list.line = line
	isGood := n.Value().Kind == unstable.Array
	for items := n.Value().Children(); isGood && items.Next(); {
		item := items.Node()
		if item.Kind == unstable.String {
			list.entries = append(list.entries, entry{key: key, value: string(item.Data), line: d.lineAt(d.start(item))})
		}
		isGood = item.Kind == unstable.String || item.Kind == unstable.Comment
	}
	switch {
	case !isGood:
		d.fail(line, "%s is a list of words in quotes, such as %s", key, example)
		list.entries = nil
	case len(list.entries) > maxListed:
		d.fail(line, "%s has too many entries; the most is %d", key, maxListed)
		list.entries = nil
	}
}

// takeBuilds puts a file's cards on its weapons, once its tables have been applied, and then sets what comes after them.
func (a *arsenal) takeBuilds(d *document) {
	for _, e := range slices.Concat(d.stacked.entries, d.afterCards.entries) {
		take := a.takeCard
		if e.key == afterCardsKey {
			take = a.takeAfterCards
		}
		if err := take(d, e.value, change{path: d.path, line: e.line}); err != nil && !d.full() {
			d.mistakes = append(d.mistakes, err)
		}
	}
}

func (a *arsenal) takeCard(_ *document, text string, c change) error {
	name, card := splitCard(text)
	name = cmp.Or(name, a.inHand, builtin()[0].Name)
	if indexOf(a.weapons, name) < 0 {
		return c.fail(cardsKey + ": " + a.unknownWeapon(name))
	}
	return a.addCard(name, card, c)
}

// splitCard parts a text such as "spear.fan". The weapon is "" if it names only a card.
func splitCard(text string) (weaponName, card string) {
	if dot := strings.LastIndex(text, "."); dot > 0 {
		return fold(text[:dot]), text[dot+1:]
	}
	return "", text
}

func (a *arsenal) takeAfterCards(d *document, text string, c change) error {
	target, value, found := strings.Cut(text, "=")
	dot := strings.LastIndex(target, ".")
	if !found || dot < 0 {
		return c.fail(fmt.Sprintf("%s has %s; write weapon.param=value, such as knife.speed=30", afterCardsKey, suggest.Quote(text)))
	}
	i := indexOf(a.weapons, fold(target[:dot]))
	if i < 0 {
		return c.fail(afterCardsKey + ": " + a.unknownWeapon(target[:dot]))
	}
	p, err := findParam(d.params, target[dot+1:])
	if err != nil {
		return c.fail(afterCardsKey + ": " + err.Error())
	}
	if err := p.set(&weapon.Weapon{}, value); err != nil {
		return c.fail(fmt.Sprintf("%s.%s %v", a.weapons[i].Name, p.Name, err))
	}
	return a.set(&a.weapons[i], p, value, c)
}

// buildLines returns the keys that give a loadout's cards, and the weapons that a file's tables must then give.
func (l Loadout) buildLines() (lines string, plain []weapon.Weapon) {
	var cards, after []string
	var builds []Build
	_, steps := l.stepsFrom(Loadout{Weapons: builtin()})
	for _, step := range steps {
		switch {
		case step.IsCard():
			cards = append(cards, quote(step.CardFlag(l.InHand)))
			if len(builds) == 0 || builds[len(builds)-1].Plain.Name != step.Of {
				builds = append(builds, l.BuildOf(step.Of))
			}
		case len(cards) > 0:
			after = append(after, quote(step.Of+"."+step.Param+"="+step.Value))
		}
	}
	return listLine(cardsKey, cards) + listLine(afterCardsKey, after), plainWeapons(l.Weapons, builds)
}

func listLine(key string, items []string) string {
	const longest = 100 // A longer list has a line to each item.
	switch joined := strings.Join(items, ", "); {
	case len(items) == 0:
		return ""
	case len(joined) <= longest:
		return key + " = [" + joined + "]\n"
	}
	return key + " = [\n  " + strings.Join(items, ",\n  ") + ",\n]\n"
}
