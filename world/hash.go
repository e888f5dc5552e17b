package world

import (
	"kniferunner/internal/core/hash"
	"kniferunner/weapon"
)

// Hash returns a hash of the state: all that can be seen, and all that the
// player, the enemies and the level remember. Two runs that have parted almost surely
// differ in it.
func (w *World) Hash() uint64 {
	h, dice := hash.Empty, w.dice
	h.Ints(w.tick, w.clock, int(w.held))
	h.Word(dice.Uint64())
	h.Text(string(w.outcome))
	h.Floats(w.camera.centre.X, w.camera.centre.Y, w.camera.lead, w.camera.footing)
	w.score.hash(&h)
	w.player.hash(&h)
	for a := range w.Actors {
		a.hash(&h)
	}
	for _, e := range w.stage.active {
		e.legs.Hash(&h)
		e.mind.Hash(&h)
		e.bout.hash(&h)
		h.Bools(e.clear)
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
	if r := w.road; r != nil {
		h.Ints(r.next, r.zone)
		h.Floats(r.end, r.zoneStart)
	}
	for _, g := range w.wiring.groups {
		h.Ints(g.left, g.began, g.stalled)
		h.Bools(g == w.arena)
	}
	for b := range w.weapons.Bullets.All {
		h.Text(b.Identity().Name)
		h.Vecs(b.Position(), b.Velocity())
		h.Word(b.Hash())
	}
	for _, side := range w.weapons.Sides {
		h.Word(side.Dice.Uint64())
	}
	for runner := range w.weapons.Runners {
		h.Word(runner.Hash())
	}
	return uint64(h)
}

func (s *Score) hash(h *hash.Sum) {
	h.Ints(s.Ticks, s.Shots, s.Hits, s.OnTarget, s.Kills, s.Coins, s.Deaths, s.Secrets)
	h.Floats(s.Damage, s.Distance)
	h.Bools(s.Spared)
}

func (a *Actor) hash(h *hash.Sum) {
	h.Ints(a.Thing)
	h.Vecs(a.Position, a.Velocity)
	h.Floats(a.Angle, a.Facing, a.Health)
}

func (p *player) hash(h *hash.Sum) {
	p.Actor.hash(h)
	h.Ints(p.SinceHurt, p.SinceFired, p.lifeline.stood)
	h.Vecs(p.checkpoint, p.Aim, p.lifeline.ground)
	h.Bools(p.Aiming)
	p.legs.Hash(h)
	hashGun(h, &p.gun)
	for _, each := range p.owned {
		h.Text(each.Name)
	}
}

// hash skips a thing that is as the level placed it, as most of a long level's are.
func (p *spawn) hash(h *hash.Sum) {
	if p.state != unseen || p.lit {
		h.Ints(p.index, int(p.state))
		h.Floats(p.pose.Position.X, p.pose.Position.Y, p.pose.Angle, p.health)
		h.Ints(p.until, p.acted, p.stirsUntil, p.offstage)
		h.Bools(p.lit, p.on)
	}
	if was := &p.atFlag; was.state != unseen {
		h.Ints(p.index, int(was.state), was.ticksLeft, was.acted, was.parted)
		h.Vecs(was.pose.Position, was.drift.velocity)
		h.Floats(was.pose.Angle, was.drift.spin, was.health)
		h.Bools(was.lit, was.on, was.setsASignal)
	}
}

func hashGun(h *hash.Sum, g *weapon.Gun) {
	if g.Weapon != nil {
		h.Text(g.Weapon.Name)
		h.Word(g.Hash())
	}
}
