package autopilot_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// puzzleOfTheManual returns the level as it is after each step in docs/levels.md.
func puzzleOfTheManual(t *testing.T) (steps []*world.Level) {
	t.Helper()
	manual, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "levels.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "## A puzzle, step by step")
	section, _, _ = strings.Cut(section, "\n## ")
	const end = "</objectgroup>"
	text, path := "", filepath.Join(t.TempDir(), "puzzle.tmx")
	for _, block := range regexp.MustCompile("(?s)```xml(.*?)```").FindAllStringSubmatch(section, -1) {
		if text == "" {
			text = block[1]
		} else {
			text = strings.Replace(text, end, block[1]+end, 1)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		steps = append(steps, rulesOf(t, path))
	}
	return steps
}

func TestThePuzzleOfTheManualDoesWhatEachStepSays(t *testing.T) {
	steps := puzzleOfTheManual(t)
	if len(steps) != 5 {
		t.Fatalf("the manual has %d steps", len(steps))
	}
	for i, rules := range steps {
		if warnings := start(t, rules, world.Settings{}).Warnings(); len(warnings) > 0 != (i == 0) {
			t.Errorf("after step %d the warnings are %v", i+1, warnings)
		}
	}
	for step, opens := range map[int]bool{3: true, 4: false} {
		w := start(t, steps[step-1], world.Settings{})
		for tick := range 8 * second {
			w.Do(world.Fire.Aiming(float64(tick) / 8)) // from level to 60°
		}
		if w.Signal("open") != opens {
			t.Errorf("after step %d, throws alone open the gate: %v", step, !opens)
		}
	}
	w := start(t, steps[4], world.Settings{})
	fly(t, w, minute, nil)
	want(t, w, world.Won)
}

func TestWinsTheTemplateWithEveryMachineAtWork(t *testing.T) {
	testenv.Slow(t)
	rules := rulesOf(t, "template")
	w, worked := start(t, rules, world.Settings{}), map[world.Class]bool{}
	fly(t, w, 4*minute, func() {
		for _, e := range w.Events() {
			switch e.Kind {
			case world.Toggled, world.Sprang, world.Severed, world.Exploded, world.Crashed:
				worked[e.Class] = true
			}
		}
	})
	want(t, w, world.Won)
	for _, class := range []world.Class{world.Crate, world.Rope, world.Plate, world.Gate, world.Switch, world.Pin, world.Barrel, world.Spring, world.Trigger} {
		if !worked[class] {
			t.Errorf("no %s did anything", class)
		}
	}
}
