// Hashes plays with every weapon, on both engines and in every level, and prints
// the state's hash each second, so that two builds can be compared.
//
//	hashes record DIR    the autopilot plays, and leaves replays in DIR
//	hashes repeat DIR    their buttons are pressed again, with no time spent thinking
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/physics"
	"kniferunner/world"
)

func main() {
	var runs []string
	for _, name := range level.Names() {
		runs = append(runs, "-ticks 1200 -level "+name)
	}
	for _, w := range tuning.Builtin() {
		runs = append(runs, "-ticks 240 -weapon "+w.Name)
	}
	for _, name := range tuning.PatternNames() {
		runs = append(runs, "-ticks 120 -delay 1s -pattern "+name)
	}
	runs = append(runs, "-ticks 600 -engine pooled -weapon grenade")

	for i, flags := range runs {
		if file := filepath.Join(os.Args[2], fmt.Sprint(i, ".replay")); os.Args[1] == "record" {
			think(flags, "-record", file)
		} else {
			repeat(flags, file)
		}
	}
	think("-ticks 240") // the autopilot too chooses alike in both builds
}

func think(flags string, more ...string) {
	r := start(flags, append(more, "-autopilot")...)
	for !r.Ended() {
		step(flags, r, world.Command{})
	}
	must(r.Close())
}

// repeat takes only the buttons from a replay, so that this build reads the level itself.
func repeat(flags, file string) {
	recording, err := replay.Load(fileio.Disk, file)
	must(err)
	r, cursor := start(flags), recording.Cursor()
	for e, more := cursor.Next(); more; e, more = cursor.Next() {
		for range e.Ticks {
			step(flags, r, e.Command)
		}
	}
}

func start(flags string, more ...string) *run.Run {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	f := run.NewFlags(set)
	must(set.Parse(append(strings.Fields(flags), more...)))
	r, err := f.Start("")
	must(err)
	return r
}

func step(flags string, r *run.Run, c world.Command) {
	if r.Do(c); r.Ticks()%physics.TicksPerSecond == 0 {
		fmt.Printf("%s: tick %d: %x\n", flags, r.Ticks(), r.World().Hash())
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
