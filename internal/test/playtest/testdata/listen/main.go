// Listen prints the sounds and the music of each tick of a run, so that builds can be compared.
// It takes the game's flags. With -replay it watches, and otherwise it plays.
package main

import (
	"flag"
	"fmt"
	"log"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

func main() {
	flags := run.NewFlags(flag.CommandLine)
	flag.Parse()
	if flags.Replay != "" {
		watch(flags)
	} else {
		play(flags)
	}
}

func play(flags *run.Flags) {
	r, err := flags.Start("")
	must(err)
	for !r.Ended() && !r.Decided() {
		r.Do(world.Command{})
		listen(r.Frame(), r.Level())
	}
	must(r.Close())
}

func watch(flags *run.Flags) {
	recording, err := flags.OpenReplay()
	must(err)
	v, err := recording.Watch()
	must(err)
	for v.Tick() < v.Length() {
		v.Seek(v.Tick()+1, 0)
		listen(v.Frame(), v.Level())
	}
	must(v.Err())
}

func listen(f *frame.Frame, l *level.Level) {
	fmt.Print(f.Tick, " ", f.Outcome, " song ", scene.Song(f, &l.Card))
	for effect := range scene.NewCast(l.Rules).Sounds(f) {
		fmt.Print(" ", effect)
	}
	fmt.Println()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
