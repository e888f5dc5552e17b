package physics

import "kniferunner/internal/snapshot"

// A savedProjectile is what a flight has changed of a projectile. Its body follows from that.
type savedProjectile struct {
	projectile *Projectile
	motion     motion
	status     status
	flight     flight
	previous   Vec
}

// A savedRow says which of a row's projectiles flew.
type savedRow uint64

func (w *World) saveProjectiles(s *Snapshot) {
	rows, projectiles := snapshot.ListOf[savedRow](s), snapshot.ListOf[savedProjectile](s)
	for row := range w.flying.busyRows {
		*rows.Next() = savedRow(row.flying)
		for flying := row.flying; flying != 0; flying &= flying - 1 {
			p := row.projectiles[lowest(flying)]
			p.saveTo(projectiles.Next())
			if w.swept == nil {
				saveSolvedProjectile(s, p.b2)
			}
		}
	}
	for _, p := range w.stuck {
		snapshot.Value(s, &p.hold)
	}
	snapshot.Value(s, &w.flying.count)
	if w.swept != nil {
		snapshot.Value(s, &w.swept.bounds)
	}
}

// KeepParked adds a parked projectile's position and angle to a snapshot that is being saved.
// Otherwise those are not restored, as only the projectiles that fly are in it.
func (p *Projectile) KeepParked(s *Snapshot) {
	if !p.flying && !p.destroyed {
		p.saveTo(snapshot.ListOf[savedProjectile](s).Next())
	}
}

func (p *Projectile) saveTo(saved *savedProjectile) {
	saved.projectile = p
	saved.motion = *p.motion
	saved.status = p.status
	saved.flight = p.flight
	saved.previous = p.PreviousPosition()
}

func (w *World) restoreProjectiles(s *Snapshot) {
	w.restoreRows(snapshot.ListOf[savedRow](s).Items)
	projectiles := snapshot.ListOf[savedProjectile](s).Items
	for i := range projectiles {
		saved := &projectiles[i]
		p := saved.projectile
		// The settings seldom differ, and writing them would take several more trips to memory.
		sameSettings := p.flying == saved.status.flying && p.meets == saved.motion.meets &&
			p.layer == saved.motion.layer && p.leaf == saved.flight.leaf && p.gravity == saved.motion.gravity
		*p.motion = saved.motion
		p.status = saved.status
		p.flight = saved.flight
		p.rewriteMotion(saved.previous)
		if !sameSettings {
			p.rewriteSettings()
		}
	}
	restoreSolvedProjectiles(s)
}

// restoreRows parks the projectiles that did not fly in a snapshot. The tree and the contacts
// are restored whole, so there is nothing to take them out of.
func (w *World) restoreRows(saved []savedRow) {
	left := w.flying.count
	for i := 0; left > 0 || i < len(saved); i++ {
		row := w.flying.rows[i]
		var flew uint64
		if i < len(saved) {
			flew = uint64(saved[i])
		}
		for extra := row.flying &^ flew; extra != 0; extra &= extra - 1 {
			p := row.projectiles[lowest(extra)]
			p.flying = false
			p.stuck = false
			p.velocity = Vec{}
			p.rewriteMotion(p.at)
			p.rewriteSettings()
		}
		left -= row.count()
		row.flying = flew
	}
}
