// Hashes plays with every weapon, on both engines and in every level, and prints
// the state's hash each second, so that two builds can be compared.
package main

import (
	"flag"
	"fmt"
	"log"

	"kniferunner/internal/level"
	"kniferunner/internal/run"
	"kniferunner/internal/tuning"
	"kniferunner/physics"
)

func main() {
	for _, name := range level.Names() {
		play("-level", name, "-ticks", "1200")
	}
	for _, w := range tuning.Builtin() {
		play("-weapon", w.Name, "-ticks", "240")
	}
	play("-engine", "pooled", "-weapon", "grenade", "-ticks", "600")
}

func play(args ...string) {
	set := flag.NewFlagSet("", flag.ExitOnError)
	flags := run.NewFlags(set)
	_ = set.Parse(append(args, "-autopilot")) // it exits on an error
	r, err := flags.Start("")
	if err != nil {
		log.Fatal(err)
	}
	for !r.Ended() {
		if r.Step(0); r.Ticks()%physics.TicksPerSecond == 0 {
			fmt.Printf("%v tick %d: %x\n", args, r.Ticks(), r.World().Hash())
		}
	}
}
