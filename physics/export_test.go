package physics

// SetCrowd sets how many projectiles may fly before they are a crowd, so that a small
// test can reach the code for one.
func (w *World) SetCrowd(projectiles int) {
	if w.swept != nil {
		w.swept.crowd = projectiles
	}
}

// PairingWork returns how many proxies and contacts the search for new contacts has looked at.
func (w *World) PairingWork() int { return w.pairing.work }

// PairMoved makes the contacts that the next step would begin with.
func (w *World) PairMoved() { w.pairMovedProxies() }

// Iterations returns how many passes the solver makes over speeds and over positions.
func (w *World) Iterations() (velocity, position int) {
	return w.iterations.velocity, w.iterations.position
}

// SetLanes shares the projectiles among so many lanes, however few they are.
func (w *World) SetLanes(lanes int) {
	w.swept.laneLoad = 1
	w.swept.lanes = nil
	for range lanes {
		w.swept.addLane()
	}
}
