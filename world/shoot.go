package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// The sides, as the tags of their shots.
const (
	playerSide = iota
	enemySide
)

func sides() []firing.Side {
	return []firing.Side{
		playerSide: {Cover: Footing, Shot: bullet.Shot{
			Layer: playerShotLayer, Ignores: playerLayer | frameLayer, Seeks: enemyLayer, Cuts: enemyShotLayer, Ledge: stuckLayer,
		}},
		enemySide: {Cover: Footing, Shot: bullet.Shot{
			Layer: enemyShotLayer, Ignores: enemyLayer | frameLayer, Seeks: playerLayer, Ledge: stuckLayer,
		}},
	}
}

// Hostile reports whether one of a world's bullets is an enemy's.
func Hostile(id bullet.Identity) bool { return id.Tag == enemySide }

// Bullets returns the bullets in flight and their counts, to be read only.
func (w *World) Bullets() *bullet.Manager { return w.weapons.Bullets }

// Pools returns the pools of bullets, to be read only. Each has its weapon's name.
func (w *World) Pools() []*bullet.Pool { return w.weapons.Factory.Pools() }

// launch puts one of a weapon's bullets into the air, and counts and reports it.
func (w *World) launch(name string, shot bullet.Shot) (bullet.Handle, error) {
	handle, err := w.weapons.Bullets.Launch(name, shot)
	w.reportReclaimed(w.weapons.Bullets.Recycled())
	if w.check(err); err != nil {
		return handle, err
	}
	fired := bulletEvent(Fired, handle.Bullet().Identity(), shot.Position)
	if shot.Tag == playerSide {
		w.score.Shots++
		for len(w.scored) <= fired.Body {
			w.scored = append(w.scored, false)
		}
		w.scored[fired.Body] = false
	}
	fired.Direction, fired.Parent = shot.Aim, -1
	w.report(fired)
	return handle, nil
}

// fireWeapons runs the weapon system for the player and for every enemy.
func (w *World) fireWeapons() {
	p := &w.player
	if w.weapons.Update(&p.gun, p.shooter(p.Aim), playerSide, p.legs.Body) {
		p.SinceFired = -1 // the step that follows makes it 0
	}
	for _, e := range w.stage.lively {
		for i := range e.guns {
			trigger := e.mind.Triggers[i]
			if !trigger.Pulled {
				e.guns[i].Cancel()
			} else if e.guns[i].Charge() < 1 { // it lets go of a full charge
				e.guns[i].Request()
			}
			if w.weapons.Update(&e.guns[i], e.shooter(trigger.Aim), enemySide, e.body) {
				e.SinceFired = -1
			}
		}
	}
}

func (a *Actor) shooter(aim physics.Vec) weapon.Shooter {
	return weapon.Shooter{Centre: a.Position, Radius: a.Size.X / 2, Aim: aim, Velocity: a.Velocity}
}

// recall calls the player's stuck bullets back.
func (w *World) recall() {
	for _, hit := range w.weapons.Bullets.Recall(w.player.legs.Body) {
		w.reportTouch(Recalled, hit)
	}
}

func (w *World) reportTouch(kind EventKind, hit bullet.Hit) {
	e := bulletEvent(kind, hit.Identity, hit.Point)
	e.Direction, e.Material = hit.Normal, hit.Target.MaterialAt(hit.Point)
	if target := w.ownerOf(hit.Target); target != nil {
		if e.Class = target.Class; kind == Rebounded && target.kind.traits.Defends {
			e.Material, target.SinceDefended = physics.Metal, 0
		}
	}
	w.report(e)
}

// endFlight shows a bullet's blast, and fires the weapon that it carried.
func (w *World) endFlight(hit bullet.Hit) {
	if hit.Blast > 0 {
		blast := bulletEvent(Blasted, hit.Identity, hit.Point)
		blast.Amount = hit.Blast
		w.report(blast)
	}
	w.setOff(hit)
}

// setOff fires any weapon that a bullet carried to its impact or to the end of its lifetime.
func (w *World) setOff(end bullet.Hit) {
	first := len(w.events)
	w.weapons.SetOff(end)
	for i := first; i < len(w.events); i++ {
		if e := &w.events[i]; e.Kind == Fired {
			e.Parent = end.Body
		}
	}
}

func (w *World) reportBeam(hit bullet.Hit) {
	e, way := bulletEvent(Beamed, hit.Identity, hit.From), hit.Point.Sub(hit.From)
	e.Direction, e.Amount = way.Unit(), way.Len()
	w.report(e)
}

// reclaimBullets runs the reclaim system on what the camera now shows.
func (w *World) reclaimBullets() { w.reportReclaimed(w.weapons.Bullets.Reclaim(w.View())) }

func (w *World) reportReclaimed(bullets []bullet.Reclaimed) {
	for _, r := range bullets {
		e := bulletEvent(Reclaimed, r.Identity, r.Position)
		e.Reason = r.Reason
		w.report(e)
	}
}
