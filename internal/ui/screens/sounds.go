package screens

import (
	"cmp"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// songOf returns the song that a level names, or else that of its world or its name.
func songOf(c *level.Card) sound.Track { return sound.ForTheme(cmp.Or(c.Music, c.World, c.Name)) }

// playSounds makes the latest step heard, and keeps the music in step with the place.
func (g *Game) playSounds(r *run.Run) {
	w := r.World()
	middle, events := w.View().Centre().X, w.Events()
	for i := range events {
		if effect, heard := scene.Sound(&events[i], w); heard {
			g.Speaker.Play(effect, min(max((events[i].At.X-middle)/(world.ViewWidth/2), -1), 1))
		}
	}
	track := songOf(&r.Level().Card)
	if zone := scene.Zone(w); zone != "" && r.Level().Music == "" {
		track = sound.ForTheme(zone)
	}
	if _, fighting := scene.Boss(w); fighting {
		track = sound.Boss
	}
	g.Speaker.SetMusic(track)
}
