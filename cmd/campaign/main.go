// Command campaign has the autopilot play the campaign and its trials, and checks that they are winnable,
// fair, long enough and in need of their verbs. docs/autopilot.md lists what it asks.
//
//	go run ./cmd/campaign [-seeds 20] [LEVEL...]
//	go run ./cmd/campaign -improve 1m [LEVEL...]
//
// Given levels, by name or path, it checks those and not the campaign's totals. With -improve it checks
// nothing, and shortens the runs that set the expert medals. Run it at the top of the repository.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"kniferunner/internal/content/level"
)

func main() {
	seeds := flag.Int("seeds", 20, "`number` of seeds on which the autopilot must win each level")
	improve := flag.Duration("improve", 0, "spend this `time` on shortening the expert run of each built-in level")
	flag.Parse()
	if *seeds < 1 {
		fmt.Fprintln(os.Stderr, "-seeds must be 1 or more")
		os.Exit(2)
	}
	if err := work(flag.Args(), *seeds, *improve); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func work(levels []string, seeds int, improve time.Duration) error {
	campaign, campaignErr := level.Campaign()
	trials, trialsErr := level.Trials()
	if err := errors.Join(campaignErr, trialsErr); err != nil {
		return err
	}
	builtIn, whole := namesOf(slices.Concat(campaign, trials)), len(levels) == 0
	if whole {
		levels = builtIn
	}
	if improve > 0 {
		return improveAll(levels, builtIn, improve)
	}

	var rows []row
	var faults []error
	fmt.Println(heading)
	for _, name := range levels {
		r, err := examine(name, seeds)
		if err != nil {
			return err
		}
		fmt.Println(r)
		rows = append(rows, r)
		for _, fault := range r.faults {
			faults = append(faults, errors.New("FAIL "+fault))
		}
		if slices.Contains(builtIn, name) {
			faults = append(faults, checkExpert(name))
		}
	}
	if whole {
		faults = append(faults, checkTotals(rows[:len(campaign)]))
	}
	return errors.Join(faults...)
}

func namesOf(cards []level.Card) (names []string) {
	for _, card := range cards {
		names = append(names, card.Name)
	}
	return names
}
