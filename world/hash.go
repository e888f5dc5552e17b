package world

import (
	"kniferunner/internal/core/fingerprint"
	"kniferunner/weapon"
)

// Hash returns a fingerprint of the state: all that can be seen, and all that the
// player, the enemies and the level remember. Two runs that have parted almost surely
// differ in it.
func (w *World) Hash() uint64 {
	h, p := fingerprint.Sum(w.HashV1()), &w.player
	h.Ints(int(w.held), w.score.Ticks, w.score.OnTarget, p.SinceHurt, p.SinceFired)
	h.Add(w.camera.lead, w.camera.footing)
	h.Vecs(p.checkpoint, p.Aim)
	h.Flags(p.Aiming)
	if w.score.Spared {
		h.Vecs(p.lifeline.ground)
		h.Ints(p.lifeline.stood)
	}
	p.legs.Fingerprint(&h)
	hashGun(&h, &p.gun)
	for _, each := range p.owned {
		h.Text(each.Name)
	}
	for _, e := range w.stage.active {
		e.legs.Fingerprint(&h)
		e.mind.Fingerprint(&h)
		e.bout.hash(&h)
		if e.link != nil {
			h.Ints(e.link.strand.parted)
		}
		for i := range e.guns {
			hashGun(&h, &e.guns[i])
		}
	}
	for _, s := range w.stage.sections {
		for i := range s.spawns {
			s.spawns[i].hash(&h)
		}
	}
	for _, g := range w.wiring.groups {
		h.Ints(g.left, g.began, g.stalled)
		h.Flags(g == w.arena)
	}
	for b := range w.weapons.Bullets.All {
		h.Text(b.Identity().Name)
		h.Mix(b.Hash())
	}
	for _, side := range w.weapons.Sides {
		h.Mix(side.Dice.Uint64())
	}
	for runner := range w.weapons.Runners {
		h.Mix(runner.Hash())
	}
	return uint64(h)
}

func (p *spawn) hash(h *fingerprint.Sum) {
	if p.state != unseen || p.lit {
		h.Ints(p.index, int(p.state))
		h.Add(p.pose.Position.X, p.pose.Position.Y, p.pose.Angle, p.health)
		h.Ints(p.until, p.acted)
		h.Flags(p.lit, p.on)
	}
}

func hashGun(h *fingerprint.Sum, g *weapon.Gun) {
	if g.Weapon != nil {
		h.Text(g.Weapon.Name)
		h.Mix(g.Hash())
	}
}

// HashV1 returns the fingerprint that version 1 replays hold. It covers only the
// clock, the score, the camera, and where every actor and bullet is.
func (w *World) HashV1() uint64 {
	h, s, dice := fingerprint.Empty, w.score, w.dice
	actor := func(a Actor) bool {
		h.Vecs(a.Position, a.Velocity)
		h.Add(float64(a.Thing), a.Angle, a.Facing, a.Health)
		return true
	}
	h.Add(float64(w.tick), float64(w.clock), float64(dice.Uint64()), float64(len(w.outcome)))
	h.Add(float64(s.Shots), float64(s.Hits), s.Damage, float64(s.Kills), float64(s.Coins), float64(s.Deaths))
	h.Vecs(w.camera.centre)
	actor(w.player.Actor)
	w.Actors(actor)
	for b := range w.weapons.Bullets.All {
		h.Vecs(b.Position(), b.Velocity())
	}
	return uint64(h)
}
