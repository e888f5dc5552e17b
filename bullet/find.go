package bullet

import "kniferunner/physics"

// AppendNear appends the bullets of the given layers whose shapes reach within radius of
// centre, with the nearest position first. It leaves out those that have ended.
//
// It searches box2d's tree, and makes no garbage if found has room.
func (m *Manager) AppendNear(found []*Bullet, centre physics.Vec, radius float64, layers physics.Layers) []*Bullet {
	return m.AppendAlong(found, centre, centre, radius, layers)
}

// AppendAlong is [Manager.AppendNear] for the line between two points. The bullet that is
// nearest to from comes first.
func (m *Manager) AppendAlong(found []*Bullet, from, to physics.Vec, radius float64, layers physics.Layers) []*Bullet {
	m.projectiles = m.factory.space.AppendProjectiles(m.projectiles[:0], from, to, radius, layers)
	for _, body := range m.projectiles {
		if b := m.factory.bulletOf(body); b != nil && b.ended == 0 {
			found = append(found, b)
		}
	}
	return found
}
