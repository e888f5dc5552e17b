package player

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/def"
)

// Gun returns the player's gun, for the combat system to run.
func (p *Player) Gun() *weapon.Gun { return &p.gun }

// Shooter returns where a shot would leave from.
func (p *Player) Shooter() weapon.Shooter {
	return weapon.Shooter{Centre: p.state.position, Radius: p.size.X / 2, Aim: p.state.aim, Velocity: p.state.velocity}
}

// NoteShot says that the gun has fired, before this tick's step.
func (p *Player) NoteShot() {
	p.state.throwGap = def.Older(p.state.sinceFired)
	p.state.sinceFired = -1 // The step makes it 0.
}

// ThrowingRapidly reports whether the player is making two throws a second or more.
func (p *Player) ThrowingRapidly() bool {
	const gap = physics.TicksPerSecond / 2
	return max(p.state.throwGap, p.state.sinceFired) <= gap
}

// Owned returns the player's weapons, in the order that Next takes them.
func (p *Player) Owned() []*weapon.Weapon { return p.owned }

// Own adds a weapon to those.
func (p *Player) Own(w *weapon.Weapon) {
	if !slices.Contains(p.owned, w) {
		p.owned = append(p.owned, w)
	}
}

// ReserveWeapons takes the memory for so many more.
func (p *Player) ReserveWeapons(n int) { p.owned = slices.Grow(p.owned, n) }

// Take adds a weapon, and puts it in hand.
func (p *Player) Take(w *weapon.Weapon) {
	p.Own(w)
	p.gun.Weapon = w
}

// Issue leaves the player with just these weapons, and the first in hand.
func (p *Player) Issue(weapons []*weapon.Weapon) {
	p.owned = p.owned[:0]
	for _, w := range weapons {
		p.Own(w)
	}
	p.gun.Weapon = weapons[0]
}

func (p *Player) switchWeapon(by int) {
	if len(p.owned) < 2 {
		return
	}
	next := slices.Index(p.owned, p.gun.Weapon) + by
	p.gun.Weapon = p.owned[(next+len(p.owned))%len(p.owned)]
	p.sim.Report(def.Event{Kind: def.Switched, At: p.state.position, Weapon: p.gun.Weapon.Name})
}
