package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"os"
	"slices"
	"strings"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/preview"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/run"
	"kniferunner/internal/play/script"
	"kniferunner/physics"
	"kniferunner/world"
)

// A verdict is what runner check says of one file. No list is ever null.
type verdict struct {
	File     string       `json:"file"`
	OK       bool         `json:"ok"`
	Errors   []string     `json:"errors"`
	Warnings []string     `json:"warnings"`
	Kind     fileset.Kind `json:"kind"`
	Found    []string     `json:"found"`
	Guessed  []string     `json:"guessed"`
	Ignored  []string     `json:"ignored"`
}

// A checker holds the flags that bear on levels.
type checker struct {
	options *level.Options
	tuning  *tuning.Flags
	picture string // the -png file, or ""
}

func check(args []string) error {
	set := newFlagSet("check")
	c := checker{options: run.LevelFlags(set), tuning: tuning.NewFileFlags(set)}
	asJSON := set.Bool("json", false, "print the results as JSON")
	set.StringVar(&c.picture, "png", "", "draw the level, with its collision shapes, in a PNG `file`")
	files, err := parseWithWords(set, args)
	files = withRoomsOfGauntlet(files)
	switch {
	case err != nil:
		return err
	case len(files) == 0:
		return usagef("give the levels, weapon files, patterns, replays or scripts to check: runner check FILE...")
	case c.picture != "" && (len(files) > 1 || !isLevel(files[0])):
		return usagef("-png draws one level; give exactly one, and no other file")
	}
	if err := run.CheckOutput("-png", c.picture, append(slices.Clone(files), c.tuning.Configs...)); err != nil {
		return err
	}
	if !slices.ContainsFunc(files, isLevel) { // Otherwise the flags may name a level's own weapons.
		if _, err := c.tuning.Over(tuning.Stock()); err != nil {
			return err
		}
	}

	var verdicts []verdict
	failed := 0
	for _, file := range files {
		v, err := c.check(file)
		if err != nil {
			return err
		}
		verdicts = append(verdicts, v)
		if !v.OK {
			failed++
		}
		if *asJSON {
			continue
		}
		if err := v.print(); err != nil {
			return err
		}
	}
	if *asJSON {
		err = printJSON(verdicts)
	}
	if failed > 0 {
		return errors.Join(err, fmt.Errorf("%d of %d checked did not pass", failed, len(files)))
	}
	return err
}

// withRoomsOfGauntlet puts those in the place of its name, as it is no map itself.
func withRoomsOfGauntlet(files []string) (all []string) {
	for _, file := range files {
		if file == level.Gauntlet {
			all = append(all, level.RoomNames()...)
		} else {
			all = append(all, file)
		}
	}
	return all
}

func isLevel(file string) bool {
	return archive.IsZip(file) || fileset.KindOf(fileio.Disk, file) == fileset.Level
}

// check returns an error only for a fault that is not the file's.
func (c *checker) check(file string) (v verdict, err error) {
	none := []string{}
	v = verdict{File: file, Kind: fileset.KindOf(fileio.Disk, file), Errors: none, Warnings: none, Found: none, Guessed: none, Ignored: none}
	switch {
	case archive.IsZip(file):
		err = c.checkZip(&v)
	case v.Kind == fileset.Level:
		err = c.checkLevel(&v)
	case v.Kind == fileset.Weapons:
		checkWeapons(&v)
	case v.Kind == fileset.Pattern:
		v.fail(checkPattern(&v))
	case v.Kind == fileset.Replay:
		v.fail(checkReplay(&v))
	case v.Kind == fileset.Script:
		v.fail(checkScript(&v))
	}
	v.OK = len(v.Errors) == 0
	return v, err
}

func checkWeapons(v *verdict) {
	flags := &tuning.Flags{Configs: []string{v.File}}
	v.fail(flags.Check(v.File)...)
	v.Warnings = append(v.Warnings, messages(flags.Warnings())...)
	if len(v.Errors) > 0 {
		return
	}
	l, err := flags.Over(tuning.Stock())
	v.fail(err)
	v.Warnings = append(v.Warnings, messages(tuning.PatternWarnings(l.Weapons))...)
	for _, t := range l.TunedActors() {
		v.Found = append(v.Found, "It gives the actor "+t.Name+".")
	}
	for _, c := range l.OwnCards {
		v.Found = append(v.Found, "It gives the card "+c.Name+".")
	}
}

// checkZip checks what the game would open of a zip: its first map, or else its weapon files.
func (c *checker) checkZip(v *verdict) error {
	v.Kind = fileset.Level
	files, err := fileset.FromDisk(v.File)
	switch {
	case err != nil:
		v.fail(err)
	case files.Level != "":
		v.Found = append(v.Found, "It opens at "+files.Level+".")
		return c.checkLevel(v)
	case len(files.Weapons) > 0:
		v.Kind = fileset.Weapons
		flags := &tuning.Flags{From: files.From, Configs: files.Weapons}
		weapons, _, err := flags.Resolve()
		v.fail(err)
		v.Warnings = append(v.Warnings, messages(slices.Concat(flags.Warnings(), tuning.PatternWarnings(weapons)))...)
	default:
		v.fail(fmt.Errorf("%s: it holds no map or weapon file; unzip a pattern or a replay to check it", v.File))
	}
	return nil
}

func (c *checker) checkLevel(v *verdict) error {
	options := *c.options
	var flagErr error
	options.Tune = func(config tuning.Config) (l tuning.Loadout, err error) {
		l, flagErr = c.tuning.Over(config.Loadout)
		return l, flagErr
	}
	l, err := level.Load(v.File, options)
	if flagErr != nil || errors.Is(err, level.ErrOption) {
		return err
	}
	v.fail(err)
	if l == nil {
		return nil
	}
	weapons := l.Loadout.Weapons
	v.Warnings = append(v.Warnings, messages(tuning.PatternWarnings(weapons))...)
	v.Found = append(v.Found, l.Report.Found...)
	v.Guessed = append(v.Guessed, l.Report.Guessed...)
	v.Ignored = append(v.Ignored, l.Report.Ignored...)
	v.Warnings = append(v.Warnings, l.Report.Warnings...)
	if w, err := world.New(l.Rules, world.Settings{Weapons: weapons, Weapon: l.Loadout.InHand}); err != nil {
		v.fail(l.Locate(err, weapons))
	} else {
		for _, warning := range w.Warnings() {
			v.Warnings = append(v.Warnings, l.Locate(warning, nil).Error())
		}
	}
	if c.picture == "" {
		return nil
	}
	var picture bytes.Buffer
	if err := cmp.Or(run.CheckOutput("-png", c.picture, l.Files), png.Encode(&picture, preview.Draw(l))); err != nil {
		return err
	}
	return fileio.Write(c.picture, picture.Bytes())
}

func checkScript(v *verdict) error {
	s, err := script.Load(v.File)
	if err != nil {
		return err
	}
	v.Found = append(v.Found, length(s.Ticks()))
	if s.Ticks() == 0 {
		v.Warnings = append(v.Warnings, v.File+": there is nothing in it to play")
	}
	return nil
}

func length(ticks int) string {
	return fmt.Sprintf("%d ticks (%s s)", ticks, decimal(float64(ticks)/physics.TicksPerSecond))
}

// fail lists each of a weapon file's mistakes apart, though they come as one error.
func (v *verdict) fail(errs ...error) {
	for _, message := range messages(errs) {
		v.Errors = append(v.Errors, strings.Split(message, "\n")...)
	}
}

func (v *verdict) print() error {
	status := "ok"
	if !v.OK {
		status = "failed"
	}
	text := fmt.Appendf(nil, "%s: %s %s\n", v.File, v.Kind, status)
	headings := []string{"found", "guessed", "ignored"}
	for i, lines := range [][]string{v.Found, v.Guessed, v.Ignored} {
		for _, line := range lines {
			text = fmt.Appendf(text, "  %-8s %s\n", headings[i], line)
		}
	}
	_, err := os.Stdout.Write(text)
	warn(v.Warnings...)
	if !v.OK {
		fmt.Fprintln(os.Stderr, strings.Join(v.Errors, "\n"))
	}
	return err
}
