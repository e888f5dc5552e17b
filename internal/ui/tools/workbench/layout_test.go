package workbench

import (
	"image"
	"testing"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// Package screens tests the sizes of the targets, and what the panel must keep clear of.
func TestEveryNameAndHelpFitsItsPlace(t *testing.T) {
	c, err := draw.NewCanvas()
	check(t, err)
	u := newTuner(t)
	fits := func(label *draw.Label, room image.Rectangle) {
		if size := label.Size(draw.Style{Wrap: room.Dx()}); size.Y > room.Dy() {
			t.Errorf("%+v: %q takes %v of %v", u.layout.screen, label, size, room.Size())
		}
	}
	for _, size := range []image.Point{{}, {360, 640}, {412, 915}, {520, 640}, {768, 1024}, {640, 360}, {800, 360}, {844, 390}, {1024, 768}} {
		if size != (image.Point{}) { // the first is the dense layout
			u.onPhone(size.X, size.Y)
		}
		for i := range u.sliders {
			u.look(widget{slider, i})
			u.arrange()
			fits(u.helpLabel(c), u.helpRoom())
			chip, _ := u.layout.Find(u.focus)
			fits(c.Label().Text(u.sliders[i].Name), draw.Box(0, 0, u.outline(chip).Dx(), draw.GlyphHeight))
		}
		u.toggle(recipeList)
		for u.arrange(); ; u.arrange() {
			for _, each := range u.layout.Controls {
				if face, _ := u.drawFace(c, each, gui.Plain, false); each.ID.kind == recipe || each.ID.kind == tab {
					title := u.nameOf(each.ID)
					if each.ID.kind == tab {
						title = u.groups[each.ID.n].title
					}
					fits(c.Label().Text(title), face)
					u.look(each.ID)
					fits(u.helpLabel(c), u.helpRoom())
				}
			}
			u.press(widget{kind: turner})
			if u.page == 0 {
				break
			}
		}
	}
}
