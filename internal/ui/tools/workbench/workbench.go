// Package workbench tunes the weapon in hand while it is being fired: a slider for
// each parameter, cards, recipes, undo, the path that the next shot would take, and measured
// figures. Fingers, a mouse, keys and a pad all work the same widgets.
//
// Make a [Bench] for a run. In each real tick call [Bench.Place] and [Bench.Tick], and
// after each step [Bench.Observe]. In each frame call [Bench.DrawPath] and then
// [Bench.DrawPanel].
package workbench

import (
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A Bench is the range's panel.
type Bench struct {
	// BeforeReplacing is called before a reset or a recipe replaces values that were tuned.
	BeforeReplacing func()

	run   *run.Run
	world *world.World // The run takes another when its target or an actor changes.
	ui    *gui.Context
	keys  *controls.Controls
	bar   *timescale.Bar

	sliders []tuning.Slider
	units   []string // These are the sliders' units, in short.
	groups  []group
	recipes []tuning.Recipe
	arsenal []slot
	kinds   *world.Catalogue
	classes []world.Class // Any of these can be the target.

	hidden   bool
	selected int  // It is an index of the sliders.
	open     int  // This is the latest group to be selected, other than the basics.
	list     list // It shows in place of the sliders.
	page     int  // This page of the list is showing.
	cards    cardTable
	layout   layout

	focus    widget // The help is about this, and keys and a pad work it.
	dialDrag dialDrag
	pad      padState

	inForce []weapon.Weapon
	kept    []weapon.Weapon // A reset goes back to these.
	inHand  weapon.Weapon
	chain   []weapon.Weapon // These are the weapon in hand and all that it sets off.
	draft   weapon.Weapon   // It is kept here because it would escape from the stack.
	history history
	refused int             // It counts the steps that were refused, so that the next can get past them.
	applied []weapon.Weapon // These are what each recipe has made, once it has been chosen.

	wanted  string // It names a weapon that was chosen, until that is in hand.
	pressed bool   // Next or Prev, for the sake of wanted, in the latest step

	meter    meter
	fight    fight
	forecast forecast
	message  message
	asked    Action
	rearming tuning.Loadout
	text     []byte
}

// A group is the sliders from first up to end, which share a heading.
type group struct {
	name       string
	title      string // It is the name's first word, which is all that a tab has room for.
	first, end int
}

const basics = 0 // This is the index of the first group.

// A slot is a weapon that the player owns.
type slot struct {
	name, sprite string
	changed      bool
}

// A message takes the place of the help for a while.
type message struct {
	text string
	bad  bool
	left int // ticks
}

const messageTicks = 480

// New returns the bench of a run that is not a replay. The bar works that run's clock.
func New(r *run.Run, ui *gui.Context, bar *timescale.Bar) *Bench {
	const textRoom = 128 // A value's text may take this many bytes.
	b := &Bench{
		run: r, ui: ui, keys: ui.Keys, bar: bar, kept: r.Untuned(), text: make([]byte, 0, textRoom),
		recipes: tuning.Recipes(), open: basics + 1, focus: widget{kind: slider},
		meter: newMeter(), forecast: newForecast(), BeforeReplacing: func() {},
	}
	b.applied = make([]weapon.Weapon, len(b.recipes))
	b.sliders = tuning.Sliders(b.kept)
	for i, s := range b.sliders {
		if i == 0 || s.Group != b.sliders[i-1].Group {
			title, _, _ := strings.Cut(s.Group, ",")
			b.groups = append(b.groups, group{name: s.Group, title: title, first: i})
		}
		b.groups[len(b.groups)-1].end = i + 1
		b.units = append(b.units, shortUnit(s.Unit))
	}
	b.FollowWorld()
	return b
}

// shortUnit returns what follows a number.
func shortUnit(unit string) string {
	if rest, isAngle := strings.CutPrefix(unit, "degrees"); isAngle {
		return "°" + rest
	}
	return strings.TrimRight(" "+unit, " ")
}

func (b *Bench) groupOf(slider int) (g int) {
	for slider >= b.groups[g].end {
		g++
	}
	return g
}

// Hidden reports whether the panel has been put away.
func (b *Bench) Hidden() bool { return b.hidden }

// Tick obeys the keys, a pad, and a pointer in the window's pixels.
func (b *Bench) Tick(pointer controls.Pointer) {
	b.asked = NoAction
	b.message.left = max(b.message.left-1, 0)
	b.history.tick(b.holding())
	b.obeyPointer(pointer)
	b.obeyKeys()
	b.obeyPad()
	b.arrange()
	b.forecast.update(b.run.World())
}

// retuned forgets what was measured and foreseen with other settings.
func (b *Bench) retuned() {
	w := b.run.World()
	b.inForce = w.Weapons()
	if !slices.EqualFunc(b.kept, b.inForce, func(a, b weapon.Weapon) bool { return a.Name == b.Name }) {
		b.followWeapons()
	}
	b.arsenal = b.arsenal[:0]
	for arm := range w.Arsenal {
		b.arsenal = append(b.arsenal, slot{arm.Name, arm.Sprite, !slices.Contains(b.kept, arm)})
	}
	if b.focus.kind == arm {
		b.focus.n = min(b.focus.n, len(b.arsenal)-1)
	}
	b.tookInHand(w.InHand())
}

// followWeapons takes in that weapons have come or gone. The others keep the values that a reset goes back to.
func (b *Bench) followWeapons() {
	before := b.kept
	b.kept = b.run.Untuned()[:len(b.inForce)]
	for i := range b.kept {
		if old := slices.IndexFunc(before, func(w weapon.Weapon) bool { return w.Name == b.kept[i].Name }); old >= 0 {
			b.kept[i] = before[old]
		}
	}
	b.sliders = tuning.Sliders(b.kept)
}

// tookInHand starts afresh with the weapon in hand, which may be another or have other values.
func (b *Bench) tookInHand(now weapon.Weapon) {
	b.inHand = now
	b.chain = weapon.Chain(now, b.inForce)
	b.readCards()
	b.forecast.rearm(b.chain)
	b.meter.reset()
	b.meter.thinnedBefore = b.bodies().Thinned
	b.fight.reset()
	if b.layout.screen != (screen{}) { // A frame may be drawn before the next tick, and must show no card that has gone.
		b.arrange()
	}
}

// Rewound takes in that the world has gone back, perhaps to another weapon in hand.
func (b *Bench) Rewound() {
	b.wanted = ""
	b.retuned()
	b.fight.rewound(b.world)
}

// Reloaded takes in a change of the weapons that the bench did not make, and
// reports whether there was one. A reset goes back to what the files now give.
func (b *Bench) Reloaded() bool {
	now := b.run.World().Weapons()
	changed := !slices.Equal(now, b.inForce)
	b.kept = b.run.Untuned()
	b.sliders = tuning.Sliders(now)
	b.retuned()
	return changed
}

// place returns where a weapon is in the arsenal, or −1.
func (b *Bench) place(name string) int {
	return slices.IndexFunc(b.arsenal, func(s slot) bool { return s.name == name })
}

// Input returns the button that leads to a weapon that was chosen. Going through
// the buttons puts the change in a recording.
func (b *Bench) Input() world.Input {
	switch wanted, held := b.place(b.wanted), b.place(b.inHand.Name); {
	case wanted < 0 || wanted == held || b.pressed:
		return 0
	case wanted < held:
		return world.Prev
	}
	return world.Next
}

// Take has a weapon taken in hand, if the player owns it.
func (b *Bench) Take(name string) {
	if b.place(name) >= 0 {
		b.wanted = name
	}
}

func isRestart(e world.Event) bool { return e.Kind == world.Restarted }

// Observe takes in the step that the world has just made with these buttons.
func (b *Bench) Observe(in world.Input) {
	w := b.run.World()
	if b.wanted == "" && slices.ContainsFunc(w.Events(), isRestart) { // A restart hands out the level's first weapon again.
		b.wanted = b.inHand.Name
	}
	if now := w.InHand(); now != b.inHand {
		b.refused = 0
		b.layout.Release()
		b.tookInHand(now)
	}
	b.pressed = in.Has(world.Next | world.Prev)
	if b.wanted == b.inHand.Name {
		b.wanted = ""
	}
	b.meter.observe(w, &b.inHand)
	b.fight.observe(w)
	b.forecast.observe(w, b.run.Level().Rules)
}
