package workbench

import (
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

func named(weapons []weapon.Weapon, name string) *weapon.Weapon {
	return &weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })]
}

// original returns the weapon in hand as a reset would leave it.
func (b *Bench) original() *weapon.Weapon { return named(b.kept, b.inHand.Name) }

func (b *Bench) changed(slider int) bool {
	b.draft = b.inHand
	b.sliders[slider].Copy(&b.draft, b.original())
	return b.draft != b.inHand
}

// choose selects a slider, and brings its group into view.
func (b *Bench) choose(i int) {
	if i != b.selected {
		b.selected = i
		b.refused = 0
	}
	if g := b.groupOf(i); g != basics {
		b.open = g
	}
	b.list = noList
}

// nudge moves the selected slider by so many steps.
func (b *Bench) nudge(steps int) {
	if steps*b.refused > 0 {
		steps += b.refused
	}
	b.draft = b.inHand
	b.sliders[b.selected].Nudge(&b.draft, steps)
	if !b.trySlider() {
		b.refused = steps
	}
}

// slide moves the selected slider's knob to a place from 0 to 1.
func (b *Bench) slide(fraction float64) {
	b.draft = b.inHand
	b.sliders[b.selected].SetFraction(&b.draft, fraction)
	b.trySlider()
}

func (b *Bench) resetValue() {
	b.draft = b.inHand
	b.sliders[b.selected].Copy(&b.draft, b.original())
	b.history.settle()
	if b.draft == b.inHand {
		return
	}
	b.BeforeReplacing()
	if b.trySlider() {
		b.say("Reset: " + b.sliders[b.selected].Name + ". Undo brings your value back.")
	}
	b.history.settle()
}

func (b *Bench) resetWeapon() {
	untuned := *b.original()
	if b.idle(resetWeapon) {
		return
	}
	b.BeforeReplacing()
	if b.tryLoadout("the reset", b.run.Loadout().Replacing(untuned)) {
		b.say("Reset: " + b.inHand.Name + ". Undo brings your tuning back.")
	}
}

// applyPreset makes a recipe from an untuned weapon, so that it comes out as the manual says.
func (b *Bench) applyPreset(recipe int) {
	r := b.recipes[recipe]
	name := r.Weapon()
	l, err := r.Over(b.run.WithoutOrphans(b.run.Loadout().Replacing(*named(b.kept, name))))
	if err != nil {
		b.refuse(err)
		return
	}
	before, made := *named(b.inForce, name), *named(l.Weapons, name)
	// Choosing its recipe again brings back a weapon that a recipe made.
	replaces := before != *named(b.kept, name) && !slices.Contains(b.applied, before) && before != made
	if replaces {
		b.BeforeReplacing()
	}
	if !b.tryLoadout(r.Name, l) {
		return
	}
	b.applied[recipe] = made
	b.wanted = name
	if replaces {
		b.say(r.Name + " has replaced your " + name + ". Undo brings that back.")
	}
}

func (b *Bench) trySlider() bool {
	if b.draft.Fires() != b.inHand.Fires() { // A card's payload that leaves its socket must not become a weapon to hold.
		l := b.run.Loadout()
		*named(l.Weapons, b.draft.Name) = b.draft
		if less := l.WithoutUnusedPayloads(); len(less.Weapons) < len(l.Weapons) {
			return b.tryLoadout(b.sliders[b.selected].Name, less)
		}
	}
	return b.try(change{what: b.sliders[b.selected].Name, before: b.inHand, after: b.draft})
}

// try makes a change that can be undone, or else says why it cannot be made.
func (b *Bench) try(c change) bool {
	b.refused = 0
	if c.before == c.after {
		return true
	}
	if !b.retune([]weapon.Weapon{c.after}) {
		return false
	}
	b.history.add(c)
	return true
}

// tryLoadout is [Bench.try] for a change that may also add or remove cards and payloads.
func (b *Bench) tryLoadout(what string, l tuning.Loadout) bool {
	before := b.run.Loadout()
	before.InHand = l.InHand
	if !b.refit(b.run.WithoutOrphans(l)) {
		return false
	}
	after := b.run.Loadout()
	after.InHand = l.InHand
	if !slices.Equal(before.Weapons, after.Weapons) || !slices.Equal(before.BuildOf(l.InHand).Cards, after.BuildOf(l.InHand).Cards) {
		b.history.settle()
		b.history.add(change{what: what, refit: &loadouts{before, after}})
		b.history.settle()
	}
	return true
}

func (b *Bench) refit(l tuning.Loadout) bool {
	if err := b.run.Refit(l); err != nil {
		b.refuse(err)
		return false
	}
	b.message.left = 0
	b.refused = 0
	b.FollowWorld()
	b.retuned()
	return true
}

func (b *Bench) retune(weapons []weapon.Weapon) bool {
	if err := b.run.Retune(weapons); err != nil {
		b.refuse(err)
		return false
	}
	b.message.left = 0
	b.retuned()
	return true
}

func (b *Bench) say(text string) { b.message = message{text, false, messageTicks} }

func (b *Bench) refuse(err error) { b.message = message{"Refused: " + err.Error(), true, messageTicks} }
