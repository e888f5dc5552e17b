package workbench

import (
	"cmp"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// noTarget names the first of the targets, whose class is empty.
const noTarget = "dummies"

func (b *Bench) targetName(i int) string {
	if b.classes[i] == "" {
		return noTarget
	}
	return string(b.classes[i])
}

func (b *Bench) targetHelp(i int) string {
	if b.classes[i] == "" {
		return "targets that never die or hit back"
	}
	return cmp.Or(b.kinds.Kind(b.classes[i]).Help, "an actor of your own")
}

func (b *Bench) chooseTarget(i int) {
	t := b.run.Target()
	t.Class = b.classes[i]
	b.setTarget(t)
}

func (b *Bench) toggleHoldFire() {
	t := b.run.Target()
	t.HoldsFire = !t.HoldsFire
	b.setTarget(t)
}

func (b *Bench) setTarget(t run.Target) {
	if err := b.run.SetTarget(t); err != nil {
		b.refuse(err)
	}
	b.FollowWorld()
}

// FollowWorld takes in that the run may have gone on to another world.
func (b *Bench) FollowWorld() {
	w := b.run.World()
	if w == b.world {
		return
	}
	b.world = w
	b.kinds = w.Level().Catalogue()
	b.classes = append([]world.Class{""}, b.run.Targets()...)
	if b.focus.kind == enemy {
		b.focus.n = min(b.focus.n, len(b.classes)-1)
	}
	b.forecast.forecaster = nil
	b.fight = fight{}
	b.retuned()
	b.forecast.update(w)
}

// drawFight shows how both sides stand, and how the latest kill went, from a row of the pane.
// It returns the row below.
func (b *Bench) drawFight(c *draw.Canvas, top int) int {
	class, f := b.run.Target().Class, &b.fight
	if class == "" {
		return top
	}
	label := c.Label().Ink(draw.Gold).Text(string(class)).Text(" ")
	figure(label, f.health > 0, f.health, 0, " hp, you ")
	figure(label, true, max(b.world.Player().Health, 0), 0, " hp")
	top = drawShaded(c, label, top)

	label = figure(c.Label().Ink(draw.Steel).Text("killed in "), f.last.shots > 0, f.last.seconds, 2, " s")
	if f.last.shots > 0 {
		label.Text(", ").Count(f.last.shots, "shot", "shots").Text(", ").Fixed(f.last.lost, 0).Text(" hp lost")
	}
	return drawShaded(c, label, top)
}

func drawShaded(c *draw.Canvas, line *draw.Label, top int) (bottom int) {
	c.Rect(draw.Box(0, top, line.Size(draw.Style{}).X+2*margin, draw.LineHeight), draw.Ink.Fade(0.8))
	line.Draw(margin, top+1, draw.Style{})
	return top + draw.LineHeight
}
