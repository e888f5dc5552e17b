package main

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/lab/field"
	"kniferunner/internal/lab/plot"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/tools/patternview"
	"kniferunner/physics"
)

// usualTicks is how long a pattern is measured for.
const usualTicks = 5 * physics.TicksPerSecond

// A patternResult is what runner pattern prints.
type patternResult struct {
	Ticks     int          `json:"ticks"` // fewer than were asked for if the pattern was over
	Fired     int          `json:"fired"`
	Peak      int          `json:"peak"`
	Offscreen int          `json:"offscreen"`
	Vanished  int          `json:"vanished"`
	Bullets   [][2]float64 `json:"bullets"`
}

func playPattern(args []string) error {
	set := newFlagSet("pattern")
	ticks := set.Int("ticks", usualTicks, fmt.Sprintf("ticks to play, 0 to %d; 60 are a second", field.MaxTicks))
	rank := set.Float64("rank", pattern.MiddleRank, "$rank, the difficulty: a `number` from 0 to 1")
	fixed := set.Float64("rand", 0, "make every $rand this `number`, from 0 to 1; without it they follow -seed")
	seed := set.Uint64("seed", 1, "what $rand follows from")
	asJSON := set.Bool("json", false, "print the figures, and where each bullet is, as JSON")
	plotPath := set.String("plot", "", "draw the bullets' paths in an SVG `file`")
	watch := set.Bool("watch", false, "show the pattern in a window, and reload it when its file is saved")
	names, err := parseWithWords(set, args)
	if err != nil {
		return err
	}
	given := map[string]bool{}
	set.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch {
	case len(names) != 1:
		return usagef("give one BulletML file, or a built-in pattern (%s): runner pattern [flags] FILE", strings.Join(tuning.PatternNames(), ", "))
	case *ticks < 0 || *ticks > field.MaxTicks:
		return usagef("-ticks is %d; it must be from 0 to %d", *ticks, field.MaxTicks)
	case *watch && (*asJSON || given["plot"] || given["ticks"]):
		return usagef("-watch shows the pattern and measures nothing; leave out -json, -plot and -ticks")
	}
	if err := cmp.Or(checkShare("-rank", *rank), checkShare("-rand", *fixed), run.CheckOutput("-plot", *plotPath, names)); err != nil {
		return err
	}
	options := field.Options{Rank: *rank, Seed: *seed}
	if given["rand"] {
		options.Rand = fixed
	}
	if *watch {
		return watchPattern(names[0], options)
	}

	f, err := measurePattern(names[0], options, *ticks, *plotPath)
	if err != nil {
		return err
	}
	return resultOf(f).print(*asJSON)
}

func checkShare(flag string, share float64) error {
	if share >= 0 && share <= 1 {
		return nil
	}
	return usagef("%s is %v; it must be from 0 to 1", flag, share)
}

// loadPattern compiles a file or a built-in pattern, and prints its warnings.
func loadPattern(name string) (*pattern.Pattern, error) {
	p, err := tuning.LoadPattern(name)
	if err == nil {
		warn(messages(p.Warnings())...)
	}
	return p, err
}

// watchPattern opens the window even on a file with a mistake, which is there to be fixed.
func watchPattern(name string, options field.Options) error {
	if _, err := tuning.ReadPattern(name); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	return patternview.Show(ctx, patternview.Config{Name: name, Load: loadPattern, Options: options, Warn: warn})
}

// measurePattern plays a pattern, and draws it if there is a path for that.
func measurePattern(name string, options field.Options, ticks int, plotPath string) (*field.Field, error) {
	p, err := loadPattern(name)
	if err != nil {
		return nil, err
	}
	f, err := field.New(p, options)
	if err != nil {
		return nil, err
	}
	var trails field.Trails
	show, finish := showProgress(name)
	defer finish()
	for f.Ticks() < ticks && !f.Over() {
		if err := f.Step(); err != nil {
			return nil, err
		}
		show(float64(f.Ticks()) / float64(ticks))
		if plotPath != "" {
			trails.Extend(f)
		}
	}
	if plotPath == "" {
		return f, nil
	}
	fired := f.Pool().Counts().Fired
	title := fmt.Sprintf("%s at rank %v: %d fired in %s", filepath.Base(name), options.Rank, fired, length(f.Ticks()))
	if fired > field.MaxTrails {
		title += fmt.Sprintf(", the first %d with trails", field.MaxTrails)
	}
	picture := plot.Field{Title: title, Edge: field.Edge, Target: field.Target(), Trails: trails.Paths, Bullets: f.Places()}
	return f, fileio.Write(plotPath, picture.SVG())
}

func resultOf(f *field.Field) patternResult {
	const precision = 1e4
	round := func(n float64) float64 { return math.Round(n*precision)/precision + 0 } // adding 0 turns −0 into 0
	c := f.Pool().Counts()
	r := patternResult{Ticks: f.Ticks(), Fired: c.Fired, Peak: c.Peak, Offscreen: c.Offscreen, Vanished: c.Recycled, Bullets: [][2]float64{}}
	for _, at := range f.Places() {
		r.Bullets = append(r.Bullets, [2]float64{round(at.X), round(at.Y)})
	}
	return r
}

func (r patternResult) print(asJSON bool) error {
	if asJSON {
		return printJSON(r)
	}
	_, err := fmt.Printf("played     %s\nfired      %d\nflying     %d, and at most %d at once\noffscreen  %d\nvanished   %d\n",
		length(r.Ticks), r.Fired, len(r.Bullets), r.Peak, r.Offscreen, r.Vanished)
	return err
}

// checkPattern plays a pattern's scripts for as long as any weapon could. A fault at a
// rank that the game does not use is only a warning.
func checkPattern(v *verdict) error {
	const ticks = 60 * physics.TicksPerSecond
	p, err := tuning.LoadPattern(v.File)
	if err != nil {
		return err
	}
	v.Warnings = append(v.Warnings, messages(p.Warnings())...)
	if _, err := p.Count(ticks, pattern.MiddleRank, nil); err != nil {
		return err
	}
	fired, _ := p.Count(usualTicks, pattern.MiddleRank, nil) // that was a part of the above
	v.Found = append(v.Found, fmt.Sprintf("%d bullets in %s, at rank %v and with no edge to the field", fired, length(usualTicks), pattern.MiddleRank))
	for _, rank := range []float64{0, 1} {
		if _, err := p.Count(ticks, rank, nil); err != nil {
			v.Warnings = append(v.Warnings, fmt.Sprintf("%v, at rank %v", err, rank))
		}
	}
	return nil
}
