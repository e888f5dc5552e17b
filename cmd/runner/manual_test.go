package main

import (
	"flag"
	"os"
	"os/exec"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
)

var update = flag.Bool("update", false, "rewrite the tables and the plots of docs/weapons.md, the sample replay and testdata/rules.txt")

func TestWeaponsManualIsCurrent(t *testing.T) {
	const manual, images = "../../docs/weapons.md", "../../docs/images/"
	const figures, fights = "weapons -only knife,spear,darts,bolt,star,grenade,wasp,cluster", "weapons -only knife,spear,darts,grenade -target turret -distance 10"
	printed := func(line string) string {
		out, err := exec.Command("runner", strings.Fields(line)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	if *update {
		printed(figures + " -plot " + images + "trajectories.svg")
		printed("weapons -weapon spear -target turret -sweep speed=10:40:5 -sweep angle=-5:30:5 -plot " + images + "grid.svg")
	}
	old, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	text := string(old)
	for name, table := range map[string]string{
		"parameters": tuning.Markdown(),
		"recipes":    tuning.RecipesMarkdown(),
		"figures":    "```\n" + printed(figures) + "```\n",
		"fights":     "```\n$ runner " + fights + "\n" + printed(fights) + "```\n",
	} {
		begin, end := "<!-- "+name+" -->\n", "<!-- end of "+name+" -->"
		before, rest, _ := strings.Cut(text, begin)
		_, after, found := strings.Cut(rest, end)
		if !found {
			t.Fatalf("%s has no place marked for its %s", manual, name)
		}
		text = before + begin + table + end + after
	}
	if *update {
		if err := os.WriteFile(manual, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if text != string(old) {
		t.Error("docs/weapons.md is out of date; run: go test ./cmd/runner -run WeaponsManual -update")
	}
}
