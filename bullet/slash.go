package bullet

import "kniferunner/physics"

// A Slash is a stroke that cuts fragile bullets and is no bullet itself, such as a sword's or a dash's.
type Slash struct {
	From, To physics.Vec
	Radius   float64 // It cuts what is within this many metres of that line.
	Gather   int     // This is as in a [Flight].

	// By says which layers are cut, and whose the gathered bullets become. Only its Shooter,
	// its Tag and its layers are read.
	By Shot
}

// Slash cuts the fragile bullets along a line at once. Call it before the step. It returns
// the [Cut] and [Gathered] hits, in a slice that is reused by the next call.
func (m *Manager) Slash(s Slash) []Hit {
	m.slashed = m.slashed[:0]
	m.projectiles = m.factory.space.AppendProjectiles(m.projectiles[:0], s.From, s.To, s.Radius, s.By.Cuts)
	for _, body := range m.projectiles {
		if b := m.factory.bulletOf(body); b != nil && b.ended == 0 && b.state == Flying && b.maker.Flight.Fragile {
			m.slashed = m.cutDown(m.slashed, b, s.By.side(), s.Gather)
		}
	}
	return m.slashed
}
