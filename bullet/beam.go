package bullet

import "kniferunner/physics"

// lengthen makes a launch into a beam. The bullet starts at the far end of a barrel as
// long as the beam, and physics reports all that stands in a barrel, nearest first.
func lengthen(l *physics.Launch, beam physics.Vec) {
	l.Position, l.Barrel = l.Position.Add(beam), l.Barrel.Add(beam)
}

// absorbedBy reports whether a beam has met what would turn it back, with too little
// speed to rebound. Any other bullet would roll along that, but this one is beyond it.
func (b *Bullet) absorbedBy(touch physics.Hit) bool {
	return b.beaming && b.closing(touch) < rollingSpeed &&
		(touch.Body.MaterialAt(touch.Point) == physics.Metal || touch.Body.Terrain() && b.bouncy())
}

// reportBeam tells how far a beam got, once its touches have been played.
func (m *Manager) reportBeam(b *Bullet) {
	b.beaming = false
	way := b.Position().Sub(b.origin).Unit()
	tip := b.Position().Add(way.Scale(b.pool.size.X / 2))
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Beamed, From: b.origin, Point: tip})
}
