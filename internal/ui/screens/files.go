package screens

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/address"
	"kniferunner/internal/play/parcel"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/physics"
)

const (
	rowFiles       = "Weapons and files"
	rowShare       = "Share the weapons"
	rowSaveWeapons = "Save the weapon file"
	rowSaveRun     = "Save this run"
	rowOpen        = "Open a file"
	rowEarlier     = "Earlier weapons"
	rowStock       = "Reset the weapons"
)

// A filesState is what the menu of weapons and files remembers while it shows.
type filesState struct {
	from screen
	body string
}

func (g *Game) showFiles() {
	g.files.from = g.screen
	g.show(filesScreen)
}

// filesMenu has only the rows that would do something.
func (g *Game) filesMenu() menu {
	const top, width = 182, 164 // so narrow that an upright phone shows its rows a fingertip tall
	l, s := g.loadout(), g.session
	rows, tuned := []string{rowOpen}, tunedNames(l)
	if s != nil {
		rows = append(rows, rowSaveRun)
	}
	g.files.body = "The weapons are as they come. What you tune in the range goes with you into every level."
	if tuned != "" {
		g.files.body = "Tuned: " + tuned + ". That goes with you into every level, so no records are kept."
		rows = append(rows, rowShare, rowSaveWeapons)
	}
	if len(g.earlierWeapons()) > 0 {
		rows = append(rows, rowEarlier)
	}
	if tuned != "" || g.Flags.Tuning.Given() {
		rows = append(rows, rowStock)
	}
	rows = append(rows, rowBack)
	return newMenu(top, width, rows...)
}

func (g *Game) tickFiles() {
	switch g.choice(rowBack) {
	case rowOpen:
		g.pickFile()
	case rowSaveRun:
		g.saveRun()
	case rowShare:
		g.share()
	case rowSaveWeapons:
		g.saveWeapons()
	case rowEarlier:
		g.listEarlier()
	case rowStock:
		g.resetWeapons()
	case rowBack:
		g.show(g.files.from)
		g.menu.selectRow(rowFiles)
	}
}

func (g *Game) paintFiles() {
	const bodyHeight = 5*draw.LineHeight + panelInset/2
	g.dim()
	body := g.paintDialog("Your weapons", bodyHeight)
	g.canvas.Text(g.files.body, draw.Width/2, body.Min.Y, draw.Steel, draw.Style{Align: draw.Centre, Wrap: body.Dx()})
	g.paintHint(true)
}

// obeyBench does what the range's panel has asked for in this tick.
func (g *Game) obeyBench() {
	if g.screen != playScreen || g.session.bench == nil {
		return
	}
	switch g.session.bench.Asked() {
	case workbench.Share:
		g.share()
	case workbench.Save:
		g.saveWeapons()
	case workbench.Open:
		g.pickFile()
	case workbench.Reset:
		g.resetWeapons()
	case workbench.NoAction:
	}
}

// loadout returns the weapons as they are in the range, or else as the next level gets them.
func (g *Game) loadout() tuning.Loadout {
	if s := g.session; s != nil && s.bench != nil {
		return s.run.Loadout()
	}
	if l, err := g.Flags.Loadout(); err == nil {
		return l
	}
	return g.kit.Loadout // a file is in the middle of an edit
}

func (g *Game) share() {
	l, engine := g.loadout(), physics.Swept
	if g.session != nil {
		engine = g.session.run.Engine()
	}
	if name, data, err := parcel.PackWeapons(l); g.succeeded("Not shared", err) {
		g.port.Share(address.Link(rangeLevel, engine, l), exchange.File{Name: name, Data: data})
	}
}

func (g *Game) saveWeapons() {
	if s := g.session; exchange.HasDisk && s != nil && s.run.CanSaveWeapons() {
		if path, err := s.run.SaveWeapons(); g.succeeded("Not saved", err) {
			g.tell("%s", exchange.Saved(path))
		}
	} else if name, data, err := parcel.PackWeapons(g.loadout()); g.succeeded("Not saved", err) {
		g.port.Save(exchange.File{Name: name, Data: data})
	}
}

func (g *Game) saveRun() {
	data, err := g.session.run.Tape()
	if len(data) > 0 {
		g.port.Save(exchange.File{Name: g.session.run.Level().Name + ".replay", Data: data})
	}
	g.succeeded("Only the first part of the run was recorded", err)
}

// resetWeapons needs no question, as the weapons that it replaces are kept.
func (g *Game) resetWeapons() {
	g.changeWeapons(tuning.Stock(), "The weapons are the built-in ones again.")
}

func (g *Game) listEarlier() {
	var items []item
	for _, stored := range g.earlierWeapons() {
		items = append(items, item{describe(stored), func() {
			if l, err := address.Decode(stored); g.succeeded("Not changed", err) {
				g.changeWeapons(l, "You have your tuned "+tunedNames(l)+" again.")
			}
		}})
	}
	g.showList(rowEarlier, "", items)
}

// changeWeapons starts the level again with other weapons, or with no level shows the menu.
func (g *Game) changeWeapons(l tuning.Loadout, outcome string) {
	var again func() error
	if s := g.session; s != nil {
		again = func() error { return g.begin(s.source) }
	}
	if g.succeeded("Not changed", g.rearm(l, again)) {
		if g.news = slices.Insert(g.news, 0, outcome); again == nil {
			g.show(filesScreen)
		}
	}
}

// tell adds a line to the notice that this tick will show.
func (g *Game) tell(format string, args ...any) {
	g.news = append(g.news, fmt.Sprintf(format, args...))
}

// warn says what is probably a mistake, both where the program's warnings go and in the window.
func (g *Game) warn(warnings ...string) {
	g.Warn(warnings...)
	g.news = append(g.news, warnings...)
}

// succeeded shows any error under a heading.
func (g *Game) succeeded(heading string, err error) bool {
	if err != nil {
		g.notice = notice{heading: heading + ".\n", text: err.Error(), bad: true, left: longTicks}
	}
	return err == nil
}

// showNews takes in what the system has to report, and shows all that has been told.
func (g *Game) showNews() {
	for e, ok := g.port.Next(); ok; e, ok = g.port.Next() {
		switch {
		case e.Parcel != nil:
			g.succeeded("Not opened", g.open(*e.Parcel))
		case g.succeeded("That did not work", e.Err):
			g.tell("%s", e.Done)
		}
	}
	if len(g.news) > 0 {
		const ticksPerLetter = 3
		text := strings.Join(g.news, "\n")
		if g.news = nil; g.notice.bad && g.notice.left == longTicks { // an error of this same tick
			g.notice.text += "\n" + text
		} else {
			g.notice = notice{text: text, left: briefTicks + ticksPerLetter*len(text)}
		}
	}
}
