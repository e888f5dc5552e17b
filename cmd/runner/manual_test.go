package main

import (
	"os/exec"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/manual"
)

func TestWeaponsManualIsCurrent(t *testing.T) {
	const images = "../../docs/images/"
	const figures, fights = "weapons -only knife,spear,darts,bolt,star,grenade,wasp,cluster", "weapons -only knife,spear,darts,grenade -target turret -distance 10"
	const solved = "weapons -weapon darts -target turret -aim best -solve ttk=0.97 -vary delay"
	if *manual.Update {
		printed(t, figures+" -plot "+images+"trajectories.svg")
		printed(t, "weapons -weapon spear -target turret -sweep speed=10:40:5 -sweep angle=-5:30:5 -plot "+images+"grid.svg")
	}
	manual.WantParts(t, "docs/weapons.md", map[string]string{
		"parameters": tuning.Markdown(),
		"recipes":    tuning.RecipesMarkdown(),
	})
	manual.WantParts(t, "docs/cards.md", map[string]string{"cards": tuning.CardsMarkdown()})
	manual.WantParts(t, "docs/measuring.md", map[string]string{
		"figures": "```\n" + printed(t, figures) + "```\n",
		"fights":  example(t, fights),
		"aims":    example(t, fights+" -aim best"),
		"solved":  example(t, solved),
	})
}

func printed(t *testing.T, line string) string {
	t.Helper()
	out, err := exec.Command("runner", strings.Fields(line)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// example returns a block of the manual with a command and its output.
func example(t *testing.T, line string) string {
	t.Helper()
	return "```\n$ runner " + line + "\n" + printed(t, line) + "```\n"
}
