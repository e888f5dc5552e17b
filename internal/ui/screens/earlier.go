package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/address"
	"kniferunner/internal/ui/tools/workbench"
)

// shelveWeapons keeps the weapons as they are among the earlier ones, before the range's panel
// replaces some of their values.
func (g *Game) shelveWeapons() {
	if tuned := g.tunedForm(); tuned != "" {
		g.Store.ShelveTuning(tuned)
	}
}

func (g *Game) tellOfShelved(stored string) {
	what := describe(valuesOf(stored))
	if g.Store.Failing() {
		g.tell("Your earlier weapons (%s) are under \"%s\" only until the game is closed.", what, rowFiles)
	} else {
		g.tell("Your earlier weapons (%s) are kept under \"%s\".", what, rowFiles)
	}
}

// earlierWeapons returns the tunings in the save, but for the one in the kit.
func (g *Game) earlierWeapons() []string {
	return slices.DeleteFunc(g.Store.Tunings(), func(each string) bool { return each == g.kit.stored })
}

// listEarlier numbers the tunings from the oldest. Each one's rarest values come first, so
// that the end of a row is never all that tells two apart.
func (g *Game) listEarlier() {
	all := g.Store.Tunings()
	values, uses := make([][]tuning.Difference, len(all)), map[tuning.Difference]int{}
	for i, stored := range all {
		values[i] = valuesOf(stored)
		for _, v := range values[i] {
			uses[v]++
		}
	}
	var items []item
	for i, stored := range all {
		if stored == g.kit.stored {
			continue
		}
		slices.SortStableFunc(values[i], func(a, b tuning.Difference) int { return cmp.Compare(uses[a], uses[b]) })
		items = append(items, item{fmt.Sprintf("%d. %s", len(all)-i, describe(values[i])), func() { g.bringBack(stored) }})
	}
	g.showList(rowEarlier, "The latest is first.", items)
}

func (g *Game) bringBack(stored string) {
	if l, err := address.Decode(stored); g.succeeded("Not changed", err) {
		g.changeWeapons(l, "You have your tuned "+tunedNames(l)+" again.")
	}
}

// resetWeapons needs no question, as the weapons that it replaces are kept.
func (g *Game) resetWeapons() {
	g.changeWeapons(tuning.Stock(), "The weapons are the built-in ones again.")
}

// changeWeapons starts the level again with other weapons, or with no level shows the menu.
func (g *Game) changeWeapons(l tuning.Loadout, outcome string) {
	var again func() error
	if s := g.session; s != nil {
		again = func() error { return g.begin(s.source) }
	}
	if !g.succeeded("Not changed", g.rearm(l, again)) {
		return
	}
	g.news = slices.Insert(g.news, 0, outcome)
	if again == nil {
		g.show(filesScreen)
	}
}

// retrace starts the range again with the weapons that its Undo or Redo has asked for.
func (g *Game) retrace(b *workbench.Bench) {
	l, source := b.Rearming(), g.session.source
	inHand := l.InHand
	if len(l.Tuned()) == 0 {
		inHand = g.loadout().InHand
	}
	// An untuned weapon is in hand only in the range, or it would set records in other levels.
	if g.succeeded("Not changed", g.replaceKit(l.Wielding(), func() error { return g.begin(source) })) {
		g.session.bench.Continue(b)
		g.session.bench.Take(inHand)
	}
}

// valuesOf returns what is tuned in a tuning of the save. A new weapon counts as a value.
func valuesOf(stored string) []tuning.Difference {
	l, err := address.Decode(stored)
	if err != nil {
		return []tuning.Difference{{Weapon: "unplayable:", Value: stored}}
	}
	added, values := l.Differences()
	for _, name := range added {
		if !slices.ContainsFunc(values, func(v tuning.Difference) bool { return v.Weapon == name }) {
			values = append(values, tuning.Difference{Weapon: name})
		}
	}
	return values
}

// describe returns something like "spear speed 30, count 3".
func describe(values []tuning.Difference) string {
	words := make([]string, len(values))
	for i, v := range values {
		if i > 0 && v.Weapon == values[i-1].Weapon {
			v.Weapon = ""
		}
		words[i] = strings.Join(strings.Fields(v.Weapon+" "+v.Param+" "+v.Value), " ")
	}
	return shorten(strings.Join(words, ", "), longestName)
}
