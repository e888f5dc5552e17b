package workbench

import (
	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/tools/timescale"
)

// A command is what a button does.
type command uint8

const (
	undo command = iota
	redo
	resetValue
	resetWeapon
	resetAll
	showWeapons
	showGroups
	showCards
	showRecipes
	showTargets
	holdFire
	showMore
	hide
	tune
	share
	save
	open
	pause
	step
	slower
	faster

	// These are only for the cards.
	showStack
	showDeck
	previousCards
	nextCards
	addCard
	earlierCard
	laterCard
	removeCard
)

func (c command) widget() widget { return widget{button, int(c)} }

// An icon is a frame of the sprite ui-tools.
type icon int

const (
	undoIcon icon = iota
	redoIcon
	resetIcon
	recipesIcon
	moreIcon
	hideIcon
	tuneIcon
	shareIcon
	saveIcon
	openIcon
	pauseIcon
	stepIcon
	slowerIcon
	fasterIcon
	nextIcon
	minusIcon
	plusIcon
	targetIcon
	holdFireIcon

	backIcon = -nextIcon // A negative icon is mirrored.
)

const noKey ebiten.Key = -1

var commands = [...]struct {
	title string
	icon  icon
	key   ebiten.Key
	help  string
}{
	undo:        {"Undo", undoIcon, ebiten.KeyU, "takes back the latest change"},
	redo:        {"Redo", redoIcon, ebiten.KeyY, "makes the change that was undone again"},
	resetValue:  {"Reset", resetIcon, ebiten.KeyBackspace, "puts the selected value back"},
	resetWeapon: {"Reset weapon", resetIcon, ebiten.KeyDelete, "takes off its cards, and puts every value back"},
	resetAll:    {"Reset all", resetIcon, noKey, "puts every weapon back; Undo brings yours back"},
	showWeapons: {"Weapon", tuneIcon, noKey, "chooses the weapon to tune"},
	showGroups:  {"Groups", tuneIcon, noKey, "lists every group of parameters"},
	showCards:   {"Cards", recipesIcon, ebiten.KeySemicolon, "ready-made changes that stack on this weapon"},
	showRecipes: {"Recipes", recipesIcon, ebiten.KeyO, "ready-made weapons to start from"},
	showTargets: {"Target", targetIcon, ebiten.KeyH, "chooses an enemy or a boss to fight"},
	holdFire:    {"Hold fire", holdFireIcon, noKey, "stops the target firing, or lets it again"},
	showMore:    {"More", moreIcon, ebiten.KeyM, "targets, sharing, files, resets and slow motion"},
	hide:        {"Hide", hideIcon, ebiten.KeyTab, "puts the panel away"},
	tune:        {"Tune", tuneIcon, ebiten.KeyTab, "brings the panel back"},
	share:       {"Share", shareIcon, noKey, "gives you a link to these weapons"},
	save:        {"Save", saveIcon, ebiten.KeyF2, "writes these weapons to a file"},
	open:        {"Open", openIcon, noKey, "takes a weapon file, pattern, replay or level"},
	pause:       {"Freeze", pauseIcon, noKey, "stops time, or lets it go on"},
	step:        {"Step", stepIcon, noKey, "lets one tick pass"},
	slower:      {"Slower", slowerIcon, noKey, "halves the speed of time, down to an eighth"},
	faster:      {"Faster", fasterIcon, noKey, "doubles the speed of time, up to the usual"},

	showStack:     {"Stack", recipesIcon, noKey, "shows the cards that the weapon has"},
	showDeck:      {"Add card", plusIcon, noKey, "shows the cards that can be added"},
	previousCards: {"Back", backIcon, noKey, "turns back a page"},
	nextCards:     {"Next", nextIcon, noKey, "turns to the next page"},
	addCard:       {"Add", plusIcon, noKey, "puts the marked card at the end of the stack"},
	earlierCard:   {"Earlier", backIcon, ebiten.KeyComma, "applies the marked card before its neighbour"},
	laterCard:     {"Later", nextIcon, ebiten.KeyPeriod, "applies the marked card after its neighbour"},
	removeCard:    {"Remove", hideIcon, ebiten.KeyBackspace, "takes the marked card off the weapon"},
}

func (b *Bench) obey(c command) {
	switch c {
	case undo:
		b.undo()
	case redo:
		b.redo()
	case resetValue:
		b.resetValue()
	case resetWeapon:
		b.resetWeapon()
	case showWeapons:
		b.toggle(weaponList)
	case showGroups:
		b.toggle(groupList)
	case showCards:
		b.toggle(cardList)
	case showRecipes:
		b.toggle(recipeList)
	case showTargets:
		b.toggle(targetList)
	case holdFire:
		b.toggleHoldFire()
	case showMore:
		b.toggle(moreList)
	case hide, tune:
		b.hidden = c == hide
		b.layout.Release()
		b.look(widget{slider, b.selected})
	case resetAll:
		b.asked = Reset
	case share:
		b.ask(Share)
	case save:
		b.ask(Save)
	case open:
		b.ask(Open)
	case pause:
		b.bar.Press(timescale.Pause)
	case step:
		b.bar.Press(timescale.Step)
	case slower:
		b.bar.Press(timescale.Slower)
	case faster:
		b.bar.Press(timescale.Faster)
	case showStack:
		b.goToCard(b.cardInFocus(stackCard))
	case showDeck:
		b.goToCard(b.cardInFocus(deckCard))
	case previousCards:
		b.turnCards(deckCard, -1)
	case nextCards:
		b.turnCards(deckCard, 1)
	case addCard:
		b.addCard()
	case earlierCard:
		b.moveCard(-1)
	case laterCard:
		b.moveCard(1)
	case removeCard:
		b.removeCard()
	}
}

// hasKey reports whether a command's key works now. Backspace removes a card while the cards show.
func (b *Bench) hasKey(c command) bool {
	switch {
	case commands[c].key == noKey || c == tune:
		return false
	case b.list == cardList:
		return c != resetValue
	}
	return c < showStack
}

// lit reports whether a command's button shows as switched on.
func (b *Bench) lit(c command) bool {
	switch c {
	case showWeapons:
		return b.list == weaponList
	case showGroups:
		return b.list == groupList
	case showRecipes:
		return b.list == recipeList
	case showTargets:
		return b.list == targetList
	case holdFire:
		return b.run.Target().HoldsFire
	case showMore:
		return b.list == moreList
	case pause:
		return b.bar.Clock().Paused()
	case slower:
		return b.bar.Clock().Speed() < 1
	}
	return false
}

// idle reports whether a command has nothing to do.
func (b *Bench) idle(c command) bool {
	switch c {
	case undo:
		return !b.history.canUndo()
	case redo:
		return !b.history.canRedo()
	case resetValue:
		return !b.changed(b.selected)
	case resetWeapon:
		return b.inHand == *b.original() && len(b.cards.stack) == 0
	case showStack, removeCard:
		return len(b.cards.stack) == 0
	case earlierCard:
		return b.cards.marked == 0
	case laterCard:
		return b.cards.marked >= len(b.cards.stack)-1
	case faster:
		return b.bar.Clock().Speed() >= 1
	}
	return false
}
