package screens

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/play/parcel"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/exchange"
)

// open plays files that were dropped or picked. On an error the game goes on as it was.
func (g *Game) open(p parcel.Parcel) error {
	if data := saveIn(p); data != nil {
		g.askToImport(data)
		return nil
	}
	g.keepWeapons()
	told, play := len(g.news), g.openLevel
	if p.Replay != "" {
		play = g.openReplay
	}
	if err := play(p); err != nil {
		return err
	}
	names := slices.DeleteFunc(append([]string{p.Replay, p.Level, p.Pattern}, p.Weapons...), func(file string) bool { return file == "" })
	g.news = slices.Insert(g.news, told, "Opened "+baseNames(names)+".")
	if len(p.Unused) > 0 {
		g.tell("Not opened with it: %s.", baseNames(p.Unused))
	}
	return nil
}

func baseNames(files []string) string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = filepath.Base(file)
	}
	return shorten(strings.Join(names, ", "), 2*longestName)
}

func (g *Game) openReplay(p parcel.Parcel) error {
	recording, err := replay.LoadFrom(p.From, p.Replay)
	if err != nil {
		return err
	}
	return g.watch(run.NewRecording(p.Replay, recording))
}

// openLevel starts a parcel's level with its weapons or pattern, if it has any. With no level
// of its own, it takes the one being played, or else the range. Weapon files that change
// no weapon count for nothing.
func (g *Game) openLevel(p parcel.Parcel) error {
	if len(p.Weapons) == 0 && p.Pattern == "" {
		return g.beginOpened(p)
	}
	l, warnings, err := p.Loadout(g.loadout())
	if err != nil {
		return err
	}
	outcome := "It changes no weapon."
	switch names := tunedNames(l); {
	case names != "":
		outcome = "Tuned: " + names + ". That goes with you until you reset it."
		err = g.rearm(l, func() error { return g.beginOpened(p) })
	case p.Level != "":
		err = g.beginOpened(p)
	}
	if err != nil {
		return err
	}
	g.news = slices.Insert(g.news, 0, outcome)
	for _, w := range warnings {
		g.warn(w.Error())
	}
	return nil
}

// beginOpened starts the level for a parcel, with the player in charge.
func (g *Game) beginOpened(p parcel.Parcel) error {
	f, source := g.Flags, cmp.Or(p.Level, rangeLevel)
	if s := g.session; p.Level == "" && s != nil {
		source = s.source
	}
	opened, script, autopilot := f.Opened, f.Script, f.Autopilot
	f.Script, f.Autopilot = "", false
	if p.Level != "" {
		f.Opened = p.From
	}
	if err := g.begin(source); err != nil {
		f.Opened, f.Script, f.Autopilot = opened, script, autopilot
		return err
	}
	g.openedLevel = cmp.Or(p.Level, g.openedLevel)
	return nil
}

// pickFile asks which file to open.
func (g *Game) pickFile() {
	if exchange.HasDisk {
		g.listFolder(cmp.Or(g.pickedIn, fullPath(".")))
	} else {
		g.port.Pick()
	}
}

// listFolder offers the files that can be opened in a folder, and then the folders round it.
func (g *Game) listFolder(dir string) {
	entries, err := os.ReadDir(dir)
	if g.pickedIn = ""; !g.succeeded("Not listed", err) {
		return
	}
	var files, folders []item
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); { // which follows a link
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folders = append(folders, item{entry.Name() + "/", func() { g.listFolder(path) }})
		case parcel.Offers(path):
			files = append(files, item{entry.Name(), func() {
				if p, err := parcel.FromDisk(path); g.succeeded("Not opened", err) {
					g.succeeded("Not opened", g.open(p))
				}
			}})
		}
	}
	if parent := filepath.Dir(dir); parent != dir {
		files = slices.Insert(files, 0, item{"../", func() { g.listFolder(parent) }})
	}
	g.pickedIn = dir
	g.showList(rowOpen, dir, append(files, folders...))
}
