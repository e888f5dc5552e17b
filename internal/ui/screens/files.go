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
	rowYourSave    = "Your save"
	rowWarnings    = "Warnings"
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
	const top, bottom, width = 182, 336, 164 // so narrow that an upright phone shows its rows a fingertip tall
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
	rows = append(rows, rowYourSave)
	if len(g.warnings.all) > 0 {
		rows = append(rows, rowWarnings)
	}
	rows = append(rows, rowBack)
	return newMenu(min(top, bottom-len(rows)*rowPitch), width, rows...)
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
	case rowYourSave:
		g.listSaveActions()
	case rowWarnings:
		g.listWarnings()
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
		inHand := g.session.run.World().InHand().Name
		g.resetWeapons()
		g.session.bench.Take(inHand)
	case workbench.Rearm:
		g.retrace(g.session.bench)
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
		path, err := s.run.SaveWeapons()
		if configs := g.Flags.Tuning.Configs; err == nil {
			err = tuning.SaveInHand(path, g.loadout().InHand, configs[:max(len(configs)-1, 0)]...)
		}
		if g.succeeded("Not saved", err) {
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

// tell adds a line to the notice that this tick will show.
func (g *Game) tell(format string, args ...any) {
	g.news = append(g.news, fmt.Sprintf(format, args...))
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
	g.warnings.add(g.Inbox.take())
	warnings := g.warnings.takeFresh()
	text := strings.Join(slices.Concat(g.news, warnings), "\n")
	g.news = nil
	switch {
	case text == "":
	case g.notice.bad && g.notice.left == longTicks: // It is an error of this same tick.
		g.notice.text += "\n" + text
	case len(warnings) > 0: // They can be read again, and so need not cover play for long.
		g.notice = notice{text: text, warns: true, left: min(ticksToRead(text), longTicks)}
	default:
		g.notice = notice{text: text, left: ticksToRead(text)}
	}
}

func ticksToRead(text string) int {
	const ticksPerLetter = 3
	return briefTicks + ticksPerLetter*len(text)
}
