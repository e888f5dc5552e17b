package pattern

// Count returns how many bullets one start of the pattern fires in some ticks, if none
// of them hits anything or leaves. It builds no bodies. A script cannot see where it
// is, so only $rank and $rand bear on the answer; they are as in a [Host]. The error is the [*Error] that
// playing would give. A very busy pattern is followed for a part of the time, and taken
// to keep up its rate.
func (p *Pattern) Count(ticks int, rank float64, rand func() float64) (int, error) {
	const mostWork = 5 * maxSteps
	var c counter
	m := newMachine(p, &c, rank, rand)
	m.start(ticks)
	for work := 0; m.now < ticks && len(m.live) > 0; work += m.steps + len(m.live) {
		if work > mostWork {
			return int(min(float64(c.fired)*float64(ticks)/float64(m.now), forEver)), nil
		}
		if err := m.step(); err != nil {
			return c.fired, err
		}
	}
	return c.fired, nil
}

// Ends reports whether one start of the pattern fires its last bullet within some ticks.
// It is taken to if it then fires nothing for as long again. A very busy pattern is
// followed for a part of the time, and one that fails does not end.
func (p *Pattern) Ends(ticks int, rank float64) bool {
	var c counter
	m := newMachine(p, &c, rank, nil)
	m.start(forEver)
	busyUntil := 0
	for work := 0; m.now/2 < ticks && work < maxSteps; work += m.steps + len(m.live) {
		before := c.fired
		if m.step() != nil {
			return false
		}
		if c.fired > before {
			busyUntil = m.now
		}
		if busyUntil > ticks || len(m.live) == 0 {
			return busyUntil <= ticks
		}
	}
	return busyUntil <= m.now/2
}

// A counter is a medium with no places in it.
type counter struct{ fired int }

func (*counter) present(*actor) bool { return true }
func (*counter) sense([]*actor, int) {}
func (*counter) aim(*actor) float64  { return straightDown }
func (*counter) move(*actor) bool    { return false }

func (c *counter) launch(_, _ *actor) (bool, error) {
	c.fired++
	return true, nil
}
