package pattern

// Scripts starts a pattern with no bodies, for a benchmark of the interpreter alone.
func (p *Pattern) Scripts() (step func() error, running func() int) {
	m := newMachine(p, &counter{}, MiddleRank, nil)
	m.start(forEver)
	return m.step, func() int { return len(m.live) }
}
