package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// An Action is something in play that the player can choose a key for.
type Action uint8

// The actions, in the order of a menu: range over ActionCount for all of them.
const (
	MoveLeft Action = iota
	MoveRight
	Drop
	Jump
	Fire
	NextWeapon
	PrevWeapon
	Restart
	ActionCount
)

var actions = [ActionCount]struct {
	name       string // in saves, so it never changes
	title      string
	button     world.Input
	keys       []ebiten.Key
	pad, touch string // labels
}{
	MoveLeft:   {"left", "Left", world.Left, []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyA}, "Left", "Left"},
	MoveRight:  {"right", "Right", world.Right, []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyD}, "Right", "Right"},
	Drop:       {"down", "Down", world.Down, []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyS}, "Down", "Down"},
	Jump:       {"jump", "Jump", world.Jump, []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyZ}, "A", "Jump"},
	Fire:       {"fire", "Fire", world.Fire, []ebiten.Key{ebiten.KeySpace, ebiten.KeyX}, "X", "Fire"},
	NextWeapon: {"next", "Next weapon", world.Next, []ebiten.Key{ebiten.KeyE}, "RB", "Swap"},
	PrevWeapon: {"prev", "Previous weapon", world.Prev, []ebiten.Key{ebiten.KeyQ}, "LB", "Swap"},
	Restart:    {"restart", "Restart", world.Restart, []ebiten.Key{ebiten.KeyR}, "Select", "Pause"},
}

// String returns the action's title in a menu.
func (a Action) String() string { return actions[a].title }

// ActionNamed finds an action by its name in saves and scripts, such as "jump".
func ActionNamed(name string) (Action, bool) {
	for a := range ActionCount {
		if actions[a].name == name {
			return a, true
		}
	}
	return 0, false
}
