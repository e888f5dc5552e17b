package workbench

import (
	"strconv"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
)

// A widget is something on the panel that can be worked.
type widget struct {
	kind kind
	n    int // It says which one of that kind.
}

type kind uint8

const (
	_ kind = iota // The zero widget is none.

	// Of a parameter.
	slider // In the dense layout a click sets it. Otherwise a press only selects it.
	dial   // This is the selected slider, large. It follows a drag, and a tap does nothing.
	less
	more

	tab        // It opens a group of sliders.
	groupEntry // It does the same from a list.
	arm        // It is a place in the arsenal.
	recipe     // It is one of tuning.Recipes.
	enemy      // It is a class that can be the target.
	button     // It runs a command.
	turner     // It turns to a list's next page.

	stackCard  // It is a place in the stack of the weapon in hand.
	deckCard   // It is a card that can be added.
	cardTurner // It turns to the next page of one of those two kinds.
)

func (k kind) ofParameter() bool { return k >= slider && k <= more }

func (k kind) isCard() bool { return k == stackCard || k == deckCard }

// A target is a widget in its place.
type target = gui.Control[widget]

// A list takes the place of the sliders while it is open.
type list uint8

const (
	noList list = iota
	weaponList
	groupList
	cardList // It has a layout of its own.
	recipeList
	targetList
	moreList
)

// moreCommands are those that may have no button of their own.
var moreCommands = [...]command{showTargets, share, save, open, resetWeapon, resetAll, redo, pause, slower, faster, step}

func (b *Bench) listLength() int {
	return [...]int{
		weaponList: len(b.arsenal), groupList: len(b.groups), recipeList: len(b.recipes), targetList: 1 + len(b.classes), moreList: len(moreCommands),
	}[b.list]
}

func (b *Bench) listItem(i int) widget {
	switch b.list {
	case weaponList:
		return widget{arm, i}
	case groupList:
		return widget{groupEntry, i}
	case recipeList:
		return widget{recipe, i}
	case targetList:
		if i == 0 {
			return holdFire.widget()
		}
		return widget{enemy, i - 1}
	}
	return moreCommands[i].widget()
}

// toggle opens a list, or closes it if it is open.
func (b *Bench) toggle(l list) {
	if b.list == l {
		b.list = noList
		b.focus = widget{slider, b.selected}
		return
	}
	b.list = l
	b.page = 0
	switch {
	case l == cardList && b.layout.dense:
		b.goToCard(b.cardInFocus(deckCard))
	case l == cardList:
		b.goToCard(b.cardInFocus(stackCard))
	case b.keys.Device() != controls.Touch: // A finger has no use for a place to start from.
		b.look(b.listItem(0))
	}
}

// look turns the help to a widget. It changes no value.
func (b *Bench) look(w widget) {
	if w.kind.ofParameter() {
		b.choose(w.n)
		w.kind = slider
	}
	if w != b.focus {
		b.focus = w
		b.message.left = 0
	}
}

// press does what a widget is for.
func (b *Bench) press(w widget) {
	wasInFocus := w == b.focus
	b.look(w)
	switch w.kind {
	case less:
		b.nudge(-b.stride())
	case more:
		b.nudge(b.stride())
	case tab, groupEntry:
		b.look(widget{slider, b.groups[w.n].first})
	case arm:
		b.wanted = b.arsenal[w.n].name
		if b.list == weaponList {
			b.toggle(weaponList)
		}
	case recipe:
		b.applyPreset(w.n)
	case enemy:
		b.chooseTarget(w.n)
	case button:
		b.obey(command(w.n))
	case turner:
		b.page = (b.page + 1) % b.layout.pages
	case stackCard:
		b.goToCard(w)
	case deckCard:
		b.pressDeckCard(w.n, wasInFocus)
	case cardTurner:
		b.turnCards(kind(w.n), 1)
	}
}

// Targets lists everything that can be pressed.
func (b *Bench) Targets() []gui.Target { return b.layout.Targets(b.nameOf) }

func (b *Bench) nameOf(w widget) string {
	switch w.kind {
	case slider:
		return b.sliders[w.n].Name
	case dial:
		return "dial"
	case less:
		return "less " + b.sliders[w.n].Name
	case more:
		return "more " + b.sliders[w.n].Name
	case tab, groupEntry:
		return b.groups[w.n].name
	case arm:
		return b.arsenal[w.n].name
	case recipe:
		return b.recipes[w.n].Name
	case enemy:
		return b.targetName(w.n)
	case button:
		return commands[w.n].title
	case stackCard:
		return strconv.Itoa(w.n+1) + " " + b.cards.stack[w.n].Title
	case deckCard:
		return b.cards.deck[w.n].Title
	case cardTurner:
		if kind(w.n) == stackCard {
			return "more of the stack"
		}
	}
	return "next page"
}
