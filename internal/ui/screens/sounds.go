package screens

import (
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/scene"
)

// playSounds makes a frame heard, and keeps the music in step with the place.
func (g *Game) playSounds(f *frame.Frame, l *level.Level) {
	for effect, pan := range scene.Sounds(f) {
		g.Speaker.Play(effect, pan)
	}
	g.Speaker.SetMusic(scene.Song(f, &l.Card))
}
