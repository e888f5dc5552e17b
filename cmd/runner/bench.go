package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	benchmark "kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/horde"
	"kniferunner/internal/lab/siege"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
	"kniferunner/internal/ui/tools/stormview"
	"kniferunner/weapon"
)

const maxBenchTicks = 1_000_000

func bench(args []string) error {
	set := newFlagSet("bench")
	scene := set.String("scene", string(benchmark.Storm), "the `scene`: storm, of knives and boxes; siege, of all that a game has; or horde, of cards against a crowd")
	engines := set.String("engine", "naive,pooled,swept", "the `engines` to compare, with commas between: naive, pooled, swept or flat; the siege and the horde have pooled and swept")
	bullets := set.String("bullets", "1000", fmt.Sprintf("bullets in the air, 0 to %d; several `counts` may have commas between; the siege has %d, and the horde up to %d", bullet.MaxBodies, siege.Bullets, horde.MostBullets))
	ticks := set.Int("ticks", 200, fmt.Sprintf("ticks to measure, 1 to %d, after %d that warm up", maxBenchTicks, storm.WarmUp))
	seed := set.Uint64("seed", 1, "places the targets and the bullets")
	asJSON := set.Bool("json", false, "print the results as JSON")
	profile := set.String("cpuprofile", "", "write a CPU profile to this `file`, for go tool pprof")
	chart := set.String("plot", "", "draw time and allocations as a bar chart in this SVG `file`")
	watch := set.Bool("watch", false, "show the scene in a window, where keys change the engine and the count")
	if err := parse(set, args); err != nil {
		return err
	}
	chosen, err := chooseScene(*scene)
	if err != nil {
		return err
	}
	switch chosen {
	case benchmark.Siege:
		*engines = givenOr(set, "engine", "pooled,swept")
		*bullets = givenOr(set, "bullets", strconv.Itoa(siege.Bullets))
	case benchmark.Horde:
		*engines = givenOr(set, "engine", "swept")
		*bullets = givenOr(set, "bullets", strconv.Itoa(horde.Bullets))
	}
	jobs, err := benchJobs(chosen, *engines, *bullets, *ticks, *seed)
	if err != nil {
		return err
	}
	if err := cmp.Or(run.CheckOutput("cpuprofile", *profile, nil), run.CheckOutput("plot", *chart, []string{*profile})); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()

	if *watch {
		if *asJSON || *profile != "" || *chart != "" {
			return usagef("-watch shows the scene and measures nothing; leave out -json, -plot and -cpuprofile")
		}
		return stormview.Show(ctx, jobs[len(jobs)-1])
	}
	finishProfile, err := startProfile(*profile)
	if err != nil {
		return err
	}
	results, err := measureJobs(ctx, jobs)
	if err = errors.Join(err, finishProfile()); err == nil && *chart != "" {
		err = fileio.Write(*chart, benchmark.Chart(chosen, results))
	}
	if *asJSON {
		return errors.Join(printJSON(results), err)
	}
	return errors.Join(benchmark.WriteTable(os.Stdout, results), err)
}

func chooseScene(name string) (benchmark.Scene, error) {
	scene := benchmark.Scene(strings.ToLower(strings.TrimSpace(name)))
	var known []string
	for _, each := range benchmark.Scenes() {
		if each == scene {
			return scene, nil
		}
		known = append(known, string(each))
	}
	return "", usagef("-scene is %s; it must be %s", suggest.Quote(name), suggest.List(known))
}

// sceneWeapons returns the built-in weapons with the horde's cards, or none for a scene that makes its own bullets.
func sceneWeapons(scene benchmark.Scene) ([]weapon.Weapon, error) {
	if scene != benchmark.Horde {
		return nil, nil
	}
	loadout, err := tuning.Stock().WithCards(horde.Cards())
	return loadout.Weapons, err
}

// givenOr returns a flag's value if it was given, and otherwise another default.
func givenOr(set *flag.FlagSet, name, value string) string {
	set.Visit(func(f *flag.Flag) {
		if f.Name == name {
			value = f.Value.String()
		}
	})
	return value
}

func benchJobs(scene benchmark.Scene, engines, bullets string, ticks int, seed uint64) (jobs []benchmark.Job, err error) {
	if ticks < 1 || ticks > maxBenchTicks {
		return nil, usagef("-ticks is %d; it must be from 1 to %d", ticks, maxBenchTicks)
	}
	if seed > math.MaxUint32 {
		return nil, usagef("-seed is %d; the most is %d", seed, uint32(math.MaxUint32))
	}
	weapons, err := sceneWeapons(scene)
	if err != nil {
		return nil, err
	}
	var known []string
	for _, engine := range scene.Engines() {
		known = append(known, string(engine))
	}
	for count := range strings.SplitSeq(bullets, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(count))
		if err != nil || n < 0 || n > scene.MostBullets() || len(count) > 1 && count[0] == '0' { // as in 10,000
			return nil, usagef("-bullets is %s; each count must be a whole number from 0 to %d, such as 1000", suggest.Quote(bullets), scene.MostBullets())
		}
		for name := range strings.SplitSeq(engines, ",") {
			name = strings.ToLower(strings.TrimSpace(name))
			if !slices.Contains(known, name) {
				return nil, usagef("-engine has %s; it must be %s in the %s", suggest.Quote(name), suggest.List(known), scene)
			}
			jobs = append(jobs, benchmark.Job{Scene: scene, Engine: storm.Engine(name), Bullets: n, Ticks: ticks, Seed: uint32(seed), Weapons: weapons})
		}
	}
	return jobs, nil
}

// startProfile starts profiling if there is a path, and returns what finishes it.
func startProfile(path string) (finish func() error, err error) {
	if path == "" {
		return func() error { return nil }, nil
	}
	var profile bytes.Buffer
	return func() error {
		pprof.StopCPUProfile()
		return fileio.Write(path, profile.Bytes())
	}, pprof.StartCPUProfile(&profile)
}

// measureJobs returns the results so far if it is interrupted.
func measureJobs(ctx context.Context, jobs []benchmark.Job) ([]benchmark.Result, error) {
	results := []benchmark.Result{}
	for _, job := range jobs {
		_, missiles := job.Scene.Missiles()
		show, finish := showProgress(fmt.Sprintf("%6s, %d %s", job.Engine, job.Bullets, missiles))
		done := 0
		result, err := benchmark.Run(ctx, job, func() {
			done++
			show(float64(done) / float64(job.Steps()))
		})
		finish()
		if ctx.Err() != nil {
			return results, errors.New("interrupted")
		} else if err != nil {
			return results, err
		}
		results = append(results, result)
	}
	return results, nil
}
