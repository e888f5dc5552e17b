package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// An Action is something in play that the player can choose a key or a button for.
type Action uint8

// The actions, in the order of a menu: range over ActionCount for all of them.
const (
	MoveLeft Action = iota
	MoveRight
	Drop
	Jump
	Fire
	Dash
	Recall
	Aim
	AimUp
	AimDown
	NextWeapon
	PrevWeapon
	Rewind
	Restart
	PauseGame
	ActionCount
)

// actions is all that there is to know of each. A new one needs only its row: menus,
// saves and signs follow from here, and a save that lacks it keeps what it has.
var actions = [ActionCount]struct {
	name    string // in saves and signs, so it never changes
	title   string
	meaning meaning
	touch   string // its label on a touch screen

	// The usual bindings.
	keys          []ebiten.Key // none if its key is fixed
	pad, otherPad []button
}{
	MoveLeft: {
		name: "left", title: "Left", meaning: meaning{play: world.Left}, touch: "Left",
		keys: []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyA}, pad: []button{crossLeft}, otherPad: []button{crossLeft},
	},
	MoveRight: {
		name: "right", title: "Right", meaning: meaning{play: world.Right}, touch: "Right",
		keys: []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyD}, pad: []button{crossRight}, otherPad: []button{crossRight},
	},
	Drop: {
		name: "down", title: "Down", meaning: meaning{play: world.Down}, touch: "Down",
		keys: []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyS}, pad: []button{crossDown}, otherPad: []button{crossDown},
	},
	Jump: {
		name: "jump", title: "Jump", meaning: meaning{play: world.Jump}, touch: "Jump",
		keys: []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyZ}, pad: []button{buttonA}, otherPad: []button{0},
	},
	Fire: {
		name: "fire", title: "Throw", meaning: meaning{play: world.Fire}, touch: "Throw",
		keys: []ebiten.Key{ebiten.KeySpace, ebiten.KeyX}, pad: []button{buttonX, buttonRT}, otherPad: []button{2},
	},
	Dash: { // A touch screen has no button for it.
		name: "dash", title: "Dash", meaning: meaning{play: world.Dash}, touch: "Tap",
		keys: []ebiten.Key{ebiten.KeyV}, pad: []button{buttonB}, otherPad: []button{1},
	},
	Recall: {
		name: "recall", title: "Recall", meaning: meaning{play: world.Recall}, touch: "Recall",
		keys: []ebiten.Key{ebiten.KeyC, ebiten.KeyF}, pad: []button{buttonLT}, otherPad: []button{6},
	},
	Aim: {
		name: "aim", title: "Stand and aim", meaning: meaning{aim: standing}, touch: "Throw",
		keys: []ebiten.Key{ebiten.KeyShiftLeft}, pad: []button{buttonRS, buttonLS}, otherPad: []button{8},
	},
	AimUp: { // a pad has its right stick for aiming on the run
		name: "aim_up", title: "Aim up", meaning: meaning{aim: upwards}, touch: "Throw",
		keys: []ebiten.Key{ebiten.KeyT},
	},
	AimDown: {
		name: "aim_down", title: "Aim down", meaning: meaning{aim: downwards}, touch: "Throw",
		keys: []ebiten.Key{ebiten.KeyG},
	},
	NextWeapon: {
		name: "next", title: "Next weapon", meaning: meaning{play: world.Next}, touch: "Swap",
		keys: []ebiten.Key{ebiten.KeyE}, pad: []button{buttonRB}, otherPad: []button{5},
	},
	PrevWeapon: {
		name: "prev", title: "Previous weapon", meaning: meaning{play: world.Prev}, touch: "Swap",
		keys: []ebiten.Key{ebiten.KeyQ}, pad: []button{buttonLB}, otherPad: []button{4},
	},
	Rewind: {
		name: "rewind", title: "Rewind", meaning: meaning{rewind: true}, touch: "Rewind",
		keys: []ebiten.Key{ebiten.KeyB}, pad: []button{buttonY}, otherPad: []button{3},
	},
	Restart: { // no guess at an unknown pad restarts the level
		name: "restart", title: "Restart", meaning: meaning{play: world.Restart}, touch: "Pause",
		keys: []ebiten.Key{ebiten.KeyR}, pad: []button{buttonSelect},
	},
	PauseGame: { // most unknown pads have Start at 9 or 7
		name: "pause", title: "Pause", meaning: meaning{menu: Pause | Resume}, touch: "Pause",
		pad: []button{buttonStart}, otherPad: []button{9, 7},
	},
}

// String returns the action's title in a menu.
func (a Action) String() string { return actions[a].title }

// HasKeys reports whether the action's key can be chosen. That of [PauseGame] cannot.
func (a Action) HasKeys() bool { return len(actions[a].keys) > 0 }

// ActionNamed finds an action by its name in saves and signs, such as "jump".
func ActionNamed(name string) (Action, bool) {
	for a := range ActionCount {
		if actions[a].name == name {
			return a, true
		}
	}
	return 0, false
}
