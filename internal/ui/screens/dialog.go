package screens

import (
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// A dialog is most of a screen that is one menu over the dimmed stage. A type that embeds it
// adds a name, and an enter that calls [dialog.open].
type dialog struct {
	*app
	menu gui.Menu
}

// open stops play, and shows a menu.
func (d *dialog) open(menu gui.Menu) {
	d.suspend()
	d.Keys.EnterMenu()
	d.show(menu)
}

// show changes the menu. The focus stays on the row of the same title, if there is one.
func (d *dialog) show(menu gui.Menu) {
	if len(d.menu.Rows) > 0 {
		menu.Focus(d.menu.Focused())
	}
	d.menu = menu
}

func (d *dialog) tick() {
	d.tickBackdrop()
	d.menu.Tick(d.Context)
}

func (d *dialog) targets() []gui.Target { return d.menu.Targets(d.Context) }

func (d *dialog) draw(share float64) {
	d.drawDimmed(share)
	d.drawMenu()
}

func (d *dialog) drawDimmed(share float64) {
	d.drawBackdrop(share)
	d.Canvas.Rect(draw.Bounds(), draw.Ink.Fade(0.55))
}

// drawMenu also names the buttons for choosing and going back.
func (d *dialog) drawMenu() {
	back := ""
	if d.menu.Back != nil {
		back = "back"
	}
	drawHints(d.Context, "choose", back)
	d.menu.Draw(d.Context)
}

// drawHints says in the picture's corner what Choose and Back do, unless the player has only
// a touch screen. Either may be "".
func drawHints(ui *gui.Context, choose, back string) {
	const margin, pitch = 8, 17 // pixels
	if ui.Touch() {
		return
	}
	y := draw.Height - margin - draw.GlyphHeight
	hint := func(command controls.Command, text string) {
		if text != "" {
			ui.Canvas.Label().Key(ui.Keys.CommandLabel(command)).Text(" ").Text(text).Draw(draw.Width-margin, y, draw.Style{Align: draw.Right, Outline: true})
			y -= pitch
		}
	}
	hint(controls.Back, back)
	hint(controls.Choose, choose)
}

// row returns a row that calls an action with the app.
func (a *app) row(title string, action func(*app)) gui.Row {
	return gui.Row{Title: title, Choose: func() { action(a) }}
}

// backRow returns the row that ends most menus.
func (a *app) backRow() gui.Row { return gui.Row{Title: "Back", Choose: a.screens.pop} }
