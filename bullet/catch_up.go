package bullet

// A game may take several steps before it calls Update and Reclaim. The manager does the
// work of each of those steps before the next begins, so that no hit is lost and no flight
// depends on the frame rate. It leaves only what needs the game: the view, and the return
// of bullets to their pools, which would turn the handles in unread hits stale.

// catchUp does what Update and Reclaim have not been asked to do since the last step.
func (m *Manager) catchUp() {
	if m.behind() {
		m.playStep()
	}
	f := m.factory
	if f.aged == f.space.Steps() {
		return
	}
	f.aged = f.space.Steps()
	for b := range f.dueForReview {
		if b.review(false) {
			b.body.Park()
		}
	}
}

// behind reports whether the last step has yet to be played.
func (m *Manager) behind() bool { return m.factory.played != m.factory.space.Steps() }

// dropReadHits makes room for new hits, unless Update has yet to return the old ones.
func (r *reports) dropReadHits() {
	if r.hitsRead {
		r.hits = r.hits[:0]
		r.hitsRead = false
	}
}
