package scene

import (
	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// An element is how a burn, a chill or a chain looks and sounds.
type element struct {
	coat  draw.Coat  // Its bullets wear this.
	glow  draw.Color // Its beams and arcs have this.
	glaze draw.Color // With a flash, this turns a target's sprite to its colour.
	speck string     // Its bullets and its targets shed this sprite.
	rise  float64    // A speck goes up at these m/s.

	strikes, pulses sound.Effect
}

var (
	noElement = &element{glow: draw.Sky}
	fire      = &element{coat: draw.Fiery, glow: draw.Flame, glaze: 0xFF180660, speck: "cinder", rise: 2, strikes: sound.Ignite, pulses: sound.Crackle}
	poison    = &element{coat: draw.Venomous, glow: draw.Grass, glaze: 0x0C3008A0, speck: "fume", rise: 1.2, strikes: sound.Poison, pulses: sound.Bubble}
	frost     = &element{coat: draw.Icy, glow: draw.Ice, glaze: 0x103458C0, speck: "snowflake", rise: -1, strikes: sound.Freeze}
	lightning = &element{coat: draw.Charged, glow: draw.Gold, speck: "crackle"}
)

// elementsOf returns all of a weapon's, and how many those are. A dart's burn is poison.
func elementsOf(arm *frame.Weapon) (all [3]*element, count int) {
	list := all[:0]
	if arm.Burns && arm.Sprite == "dart" {
		list = append(list, poison)
	} else if arm.Burns {
		list = append(list, fire)
	}
	if arm.Chills {
		list = append(list, frost)
	}
	if arm.Chains {
		list = append(list, lightning)
	}
	return all, len(list)
}

// elementOf returns the one that colours a weapon's bullets.
func elementOf(arm *frame.Weapon) *element {
	if all, count := elementsOf(arm); count > 0 {
		return all[0]
	}
	return noElement
}

// burnOf returns how burning targets look. A frame does not say which weapon burns which, so
// that is poison only if no weapon has fire.
func burnOf(f *frame.Frame) *element {
	burn := fire
	for i := range f.Weapons {
		switch elementOf(&f.Weapons[i]) {
		case fire:
			return fire
		case poison:
			burn = poison
		}
	}
	return burn
}

// shed leaves specks behind bullets that have an element. Of many bullets, a few are picked at random.
func (fx *effects) shed(f *frame.Frame, counted *census) {
	const mostSpecks, chance = 6.0, 0.6 // Both are for a tick: of all bullets, and of each.
	shedding := 0
	for i := range f.Weapons {
		if elementOf(&f.Weapons[i]) != noElement {
			shedding += counted.of[i].live
		}
	}
	for i := 0; i < len(f.Weapons) && shedding > 0; i++ {
		arm := &f.Weapons[i]
		all, count := elementsOf(arm)
		if count == 0 {
			continue
		}
		share := min(chance, mostSpecks/float64(shedding))
		for due := share*float64(len(arm.Bullets)) - fx.rng.Float64(); due > 0; due-- {
			b := &arm.Bullets[fx.rng.IntN(len(arm.Bullets))]
			if b.State != bullet.Stuck && !b.Gathered {
				behind := b.Velocity.Scale(-physics.Tick * fx.between(1, 2))
				fx.speck(all[fx.rng.IntN(count)], b.Position.Add(behind))
			}
		}
	}
}

func (fx *effects) speck(of *element, at physics.Vec) {
	const life = 18 // ticks
	if !fx.busy() {
		velocity := fx.within(physics.Vec{X: 1.5, Y: 1.5}).Add(physics.Vec{Y: of.rise})
		fx.add(particle{sprite: fx.canvas.Sprite(of.speck), at: at.Add(fx.within(physics.Vec{X: 0.2, Y: 0.2})), velocity: velocity, life: life})
	}
}

// smoulder shows a pulse of a burn.
func (fx *effects) smoulder(e *world.Event, f *frame.Frame) {
	const above = 0.5 // m
	if fx.cast.artOf(e.Class).counts {
		fx.count(e.Amount, e.At)
	}
	if arm, _ := f.Weapon(e.Weapon); arm.Burns {
		fx.speck(elementOf(arm), e.At.Add(physics.Vec{Y: above}))
	}
}

// soundOfElement returns what a burn or a chill adds to the sound of an event.
func soundOfElement(e *world.Event, f *frame.Frame) (effect sound.Effect, heard bool) {
	switch {
	case e.Kind == world.Burned:
		arm, _ := f.Weapon(e.Weapon)
		return elementOf(arm).pulses, arm.Burns && inSight(e, f)
	case e.Kind == world.Hit && e.Class != "" && e.Hostile == (e.Class == world.Player):
		arm, _ := f.Weapon(e.Weapon)
		if arm.Chills { // A burn is soon heard by its pulses, and a chill has only this.
			return frost.strikes, true
		}
		return elementOf(arm).strikes, arm.Burns
	}
	return 0, false
}
