package screens

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/parcel"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/exchange"
)

// open plays files that were dropped or picked. On an error the game goes on as it was.
func (g *Game) open(p parcel.Parcel) error {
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
	if exchange.HasDisk && g.session != nil { // a page shows warnings itself
		g.news = append(g.news, g.session.run.Warnings()...)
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
// of its own, it takes the one being played, or else the range.
func (g *Game) openLevel(p parcel.Parcel) (err error) {
	f, source := g.Flags, cmp.Or(p.Level, rangeLevel)
	if s := g.session; p.Level == "" && s != nil {
		source = s.source
	}
	opened, script, autopilot := f.Opened, f.Script, f.Autopilot
	defer func() {
		if err != nil {
			f.Opened, f.Script, f.Autopilot = opened, script, autopilot
		} else if p.Level != "" {
			g.openedLevel = p.Level
		}
	}()
	f.Script, f.Autopilot = "", false
	if p.Level != "" {
		f.Opened = p.From
	}
	if len(p.Weapons) == 0 && p.Pattern == "" {
		return g.begin(source)
	}
	l, warnings, err := p.Loadout(g.loadout())
	if err == nil {
		err = g.rearm(l, func() error { return g.begin(source) })
	}
	if err == nil {
		g.tellOfWeapons(l, warnings)
	}
	return err
}

func (g *Game) tellOfWeapons(l tuning.Loadout, warnings []error) {
	if names := tunedNames(l); names != "" {
		g.news = slices.Insert(g.news, 0, "Tuned: "+names+". That goes with you until you reset it.")
	} else {
		g.news = slices.Insert(g.news, 0, "It changes no weapon.")
	}
	for _, w := range warnings {
		g.tell("%v", w)
	}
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
