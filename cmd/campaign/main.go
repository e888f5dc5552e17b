// Command campaign has the autopilot play the campaign, and checks that it is winnable,
// fair, long enough and in need of its verbs. docs/autopilot.md lists what it asks.
//
//	go run ./cmd/campaign [-seeds 20] [LEVEL...]
//
// Given levels, by name or path, it checks those and not the campaign's totals.
package main

import (
	"flag"
	"fmt"
	"os"

	"kniferunner/internal/content/level"
)

func main() {
	seeds := flag.Int("seeds", 20, "`number` of seeds on which the autopilot must win each level")
	flag.Parse()
	if *seeds < 1 {
		fmt.Fprintln(os.Stderr, "-seeds must be 1 or more")
		os.Exit(2)
	}
	levels, whole := flag.Args(), flag.NArg() == 0
	if whole {
		cards, err := level.Campaign()
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		for _, card := range cards {
			levels = append(levels, card.Name)
		}
	}

	var rows []row
	var faults []string
	fmt.Println(heading)
	for _, name := range levels {
		r, err := examine(name, *seeds)
		if err != nil {
			faults = append(faults, err.Error())
			continue
		}
		fmt.Println(r)
		rows = append(rows, r)
		faults = append(faults, r.faults...)
	}
	if whole {
		for _, t := range totals(rows) {
			fmt.Println(t)
			if !t.met() {
				faults = append(faults, "the campaign falls short in "+t.what)
			}
		}
	}
	for _, fault := range faults {
		fmt.Fprintln(os.Stderr, "FAIL", fault)
	}
	if len(faults) > 0 {
		os.Exit(1)
	}
}
