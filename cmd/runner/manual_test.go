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
	printed := func(line string) string {
		out, err := exec.Command("runner", strings.Fields(line)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	if *manual.Update {
		printed(figures + " -plot " + images + "trajectories.svg")
		printed("weapons -weapon spear -target turret -sweep speed=10:40:5 -sweep angle=-5:30:5 -plot " + images + "grid.svg")
	}
	manual.WantParts(t, "docs/weapons.md", map[string]string{
		"parameters": tuning.Markdown(),
		"recipes":    tuning.RecipesMarkdown(),
	})
	manual.WantParts(t, "docs/cards.md", map[string]string{"cards": tuning.CardsMarkdown()})
	manual.WantParts(t, "docs/measuring.md", map[string]string{
		"figures": "```\n" + printed(figures) + "```\n",
		"fights":  "```\n$ runner " + fights + "\n" + printed(fights) + "```\n",
	})
}
