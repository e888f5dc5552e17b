// Command balance has the autopilot play the Gauntlet, and checks that each room can be cleared and
// that the cards decide a run. docs/gauntlet.md lists what it asks.
//
//	go run ./cmd/balance [-seeds 40] [-v] [runs | rooms [NAME...]]
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
)

func main() {
	seeds := flag.Int("seeds", fullSample, "`number` of seeds for each way to pick; the shares of wins are judged only from 40 on")
	first := flag.Int("from", 1, "the first `seed`")
	verbose := flag.Bool("v", false, "print a line for each play")
	flag.Parse()
	part := flag.Arg(0)
	if *seeds < 1 || *first < 0 || !slices.Contains([]string{"", "runs", "rooms"}, part) {
		fmt.Fprintln(os.Stderr, "usage: balance [-seeds NUMBER] [-from SEED] [-v] [runs | rooms [NAME...]]")
		os.Exit(2)
	}
	r := report{verbose: *verbose}
	for i := range *seeds {
		r.seeds = append(r.seeds, uint64(*first+i))
	}
	if part != "runs" {
		r.checkRooms(flag.Args()[min(1, flag.NArg()):])
	}
	if part != "rooms" {
		r.checkRuns()
	}
	for _, fault := range r.faults {
		fmt.Fprintln(os.Stderr, "FAIL", fault)
	}
	if len(r.faults) > 0 {
		os.Exit(1)
	}
}

// A report prints figures as they come, and keeps the faults for the end.
type report struct {
	seeds   []uint64
	verbose bool
	faults  []string
}

func (r *report) fail(format string, args ...any) {
	r.faults = append(r.faults, fmt.Sprintf(format, args...))
}

// require prints a figure, which is a fault unless it is met.
func (r *report) require(met bool, format string, args ...any) {
	fmt.Printf(format+"\n", args...)
	if !met {
		r.fail(format, args...)
	}
}
