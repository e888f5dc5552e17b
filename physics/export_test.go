package physics

// SetCrowd sets how many projectiles may fly before they are a crowd, so that a small
// test can reach the code for one.
func (w *World) SetCrowd(projectiles int) {
	if w.swept != nil {
		w.swept.crowd = projectiles
	}
}
