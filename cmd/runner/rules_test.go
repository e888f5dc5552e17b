package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/manual"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// The inputs of the campaign's released replays are played under today's rules. They must still
// win, and if they end in other states than testdata/rules.txt has, the rules need another name.
func TestTheRevisionRisesWithTheRules(t *testing.T) {
	testenv.Slow(t)
	build := replay.ThisBuild()
	if build.Arithmetic != replay.PlainArithmetic {
		t.Skip("this build rounds differently from the one that recorded them")
	}
	campaign, err := level.Campaign()
	if err != nil {
		t.Fatal(err)
	}
	var hashes strings.Builder
	for _, card := range campaign {
		result, _ := simulate(t, "-replay", "testdata/released/eae61b6/"+card.Name+".replay")
		if result.Outcome != world.Won {
			t.Errorf("the released run of %s ends as %+v", card.Name, result.Summary)
		}
		fmt.Fprintln(&hashes, card.Name, result.Hash)
	}

	const path = "testdata/rules.txt"
	name, known, _ := strings.Cut(read(t, path), "\n")
	switch {
	case name == build.Rules && known != hashes.String():
		t.Error("the rules have changed but their name has not; raise revision in internal/play/replay/origin.go")
	case name != build.Rules && !*manual.Update:
		t.Errorf("%s is of other rules; run: go test ./cmd/runner -run RevisionRises -update", path)
	case name != build.Rules:
		if err := os.WriteFile(path, []byte(build.Rules+"\n"+hashes.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
