package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/preview"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/run"
	"kniferunner/internal/play/script"
	"kniferunner/physics"
	"kniferunner/weapon"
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
	weapons []weapon.Weapon
	picture string // the -png file, or ""
}

func check(args []string) error {
	set := newFlagSet("check")
	c, tunes := checker{options: run.LevelFlags(set)}, tuning.Flags{}
	asJSON := set.Bool("json", false, "print the results as JSON")
	set.StringVar(&c.picture, "png", "", "draw the level, with its collision shapes, in a PNG `file`")
	set.Var(&tunes.Configs, "config", "TOML `file` with the weapons of your own that a level names; may be repeated")
	files, err := parseWithWords(set, args)
	switch {
	case err != nil:
		return err
	case len(files) == 0:
		return usagef("give the levels, weapon files, patterns, replays or scripts to check: runner check FILE...")
	case c.picture != "" && (len(files) > 1 || fileset.KindOf(fileio.Disk, files[0]) != fileset.Level):
		return usagef("-png draws one level; give exactly one, and no other file")
	}
	if err := run.CheckOutput("-png", c.picture, append(slices.Clone(files), tunes.Configs...)); err != nil {
		return err
	}
	if c.weapons, _, err = tunes.Resolve(); err != nil {
		return err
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

// check returns an error only for a fault that is not the file's.
func (c *checker) check(file string) (v verdict, err error) {
	none := []string{}
	v = verdict{File: file, Kind: fileset.KindOf(fileio.Disk, file), Errors: none, Warnings: none, Found: none, Guessed: none, Ignored: none}
	switch {
	case fileset.IsZip(file):
		err = c.checkZip(&v)
	case v.Kind == fileset.Level:
		err = c.checkLevel(&v, file, fileio.Disk, c.weapons)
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
	all, _, err := flags.Resolve()
	v.fail(err)
	v.Warnings = append(v.Warnings, messages(tuning.PatternWarnings(all))...)
}

// checkZip checks what the game would open of a zip: its weapon files, and its first map with them.
func (c *checker) checkZip(v *verdict) error {
	v.Kind = fileset.Level
	files, err := fileset.FromDisk(v.File)
	if err == nil && files.Level == "" && len(files.Weapons) == 0 {
		err = fmt.Errorf("%s: it holds no map or weapon file; unzip a pattern or a replay to check it", v.File)
	}
	if err == nil {
		return c.checkFiles(v, files)
	}
	v.fail(err)
	return nil
}

func (c *checker) checkFiles(v *verdict, files fileset.Set) error {
	if files.Level == "" {
		v.Kind = fileset.Weapons
	}
	flags := &tuning.Flags{From: files.From, Configs: files.Weapons}
	weapons, _, err := flags.Apply(c.weapons, c.weapons[0].Name)
	v.fail(err)
	v.Warnings = append(v.Warnings, messages(slices.Concat(flags.Warnings(), tuning.PatternWarnings(weapons)))...)
	if len(v.Errors) > 0 || files.Level == "" {
		return nil
	}
	v.Found = append(v.Found, "It opens at "+files.Level+".")
	return c.checkLevel(v, files.Level, files.From, weapons)
}

func (c *checker) checkLevel(v *verdict, file string, from fs.FS, weapons []weapon.Weapon) error {
	options := *c.options
	options.From = from
	l, err := level.Load(file, options)
	if errors.Is(err, level.ErrOption) {
		return err
	}
	v.fail(err)
	if l == nil {
		return nil
	}
	v.Found = append(v.Found, l.Report.Found...)
	v.Guessed = append(v.Guessed, l.Report.Guessed...)
	v.Ignored = append(v.Ignored, l.Report.Ignored...)
	v.Warnings = append(v.Warnings, l.Report.Warnings...)
	if w, err := world.New(l.Rules, world.Settings{Weapons: weapons}); err != nil {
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

func (v *verdict) fail(errs ...error) { v.Errors = append(v.Errors, messages(errs)...) }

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
