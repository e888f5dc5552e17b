package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// The sides, as the tags of their shots.
const (
	playerSide = iota
	enemySide
	sides
)

// quarry is the layer that each side's shots seek.
var quarry = [sides]physics.Layers{playerSide: enemyLayer, enemySide: playerLayer}

// Hostile reports whether one of a world's bullets is an enemy's.
func Hostile(id bullet.Identity) bool { return id.Tag == enemySide }

// Bullets returns the bullets in flight and their counts, to be read only.
func (w *World) Bullets() *bullet.Manager { return w.weapons.bullets }

// Pools returns the pools of bullets, to be read only. Each has its weapon's name.
func (w *World) Pools() []*bullet.Pool { return w.weapons.factory.Pools() }

// A launcher joins package weapon to package bullet, for one shooter at a time.
type launcher struct {
	world   *World
	side    int
	shooter *physics.Body
}

func (w *World) launcherFor(side int, shooter *physics.Body) *launcher {
	w.weapons.launcher = launcher{w, side, shooter}
	return &w.weapons.launcher
}

func (l *launcher) Launch(s weapon.Shot) bool {
	w := l.world
	shot := bullet.Shot{
		Position: s.Muzzle, Aim: s.Direction, Carry: s.Carry, Power: s.Power, Barrel: s.Barrel, Shooter: l.shooter, Tag: l.side,
		Layer: playerShotLayer, Ignores: playerLayer | frameLayer, Seeks: quarry[l.side], Cuts: enemyShotLayer, Ledge: stuckLayer,
	}
	if l.side == enemySide {
		shot.Layer, shot.Ignores, shot.Cuts = enemyShotLayer, enemyLayer|frameLayer, 0
	}
	if patterned(s.Weapon) {
		return w.startPattern(s.Weapon, shot)
	}
	_, err := w.launch(s.Weapon.Name, shot)
	return err == nil
}

// launch puts one of a weapon's bullets into the air, and counts and reports it.
func (w *World) launch(name string, shot bullet.Shot) (bullet.Handle, error) {
	handle, err := w.weapons.bullets.Launch(name, shot)
	w.reportReclaimed(w.weapons.bullets.Recycled())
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
	if w.launcherFor(playerSide, p.legs.Body).update(&p.gun, p.shooter(p.Aim)) {
		p.SinceFired = -1 // the step that follows makes it 0
	}
	for _, e := range w.stage.active {
		for i := range e.guns {
			trigger := e.mind.Triggers[i]
			if !trigger.Pulled {
				e.guns[i].Cancel()
			} else if e.guns[i].Charge() < 1 { // it lets go of a full charge
				e.guns[i].Request()
			}
			if w.launcherFor(enemySide, e.body).update(&e.guns[i], e.shooter(trigger.Aim)) {
				e.SinceFired = -1
			}
		}
	}
}

// update runs a gun for a tick, and reports whether it fired.
func (l *launcher) update(gun *weapon.Gun, from weapon.Shooter) bool {
	return gun.Update(l.ready(gun.Weapon, from), l) > 0
}

// ready gives a shooter its side's dice, and the aim of a weapon that locks on.
func (l *launcher) ready(arm *weapon.Weapon, from weapon.Shooter) weapon.Shooter {
	w := l.world
	if from.Dice = &w.weapons.scatter[l.side]; arm == nil || arm.LockOn == 0 {
		return from
	}
	for _, n := range w.space.Near(from.Centre, arm.LockOn, quarry[l.side]) {
		if _, hidden := w.space.Obstacle(from.Centre, n.Middle, Footing); !hidden {
			from.Aim = n.Middle.Sub(from.Centre)
			break
		}
	}
	return from
}

func (a *Actor) shooter(aim physics.Vec) weapon.Shooter {
	return weapon.Shooter{Centre: a.Position, Radius: a.Size.X / 2, Aim: aim, Velocity: a.Velocity}
}

// recall calls the player's stuck bullets back.
func (w *World) recall() {
	for _, hit := range w.weapons.bullets.Recall(w.player.legs.Body) {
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
	w.setOff(w.weapons.find(hit.Name).Impact, hit, physics.Vec{})
}

// lapse fires the weapon that a bullet carried to the end of its lifetime.
func (w *World) lapse(hit bullet.Hit) {
	w.setOff(w.weapons.find(hit.Name).OnExpire, hit, hit.Velocity)
}

// setOff fires a weapon, if one is named, from a bullet's end and along its normal.
func (w *World) setOff(name string, end bullet.Hit, velocity physics.Vec) {
	if name == "" {
		return
	}
	arm, l, first := w.weapons.find(name), w.launcherFor(end.Tag, nil), len(w.events)
	arm.Fire(l.ready(arm, weapon.Shooter{Centre: end.Point, Aim: end.Normal, Velocity: velocity}), l)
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
func (w *World) reclaimBullets() { w.reportReclaimed(w.weapons.bullets.Reclaim(w.View())) }

func (w *World) reportReclaimed(bullets []bullet.Reclaimed) {
	for _, r := range bullets {
		e := bulletEvent(Reclaimed, r.Identity, r.Position)
		e.Reason = r.Reason
		w.report(e)
	}
}
