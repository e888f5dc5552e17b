package main

import (
	"flag"
	"os"
	"os/exec"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
)

var update = flag.Bool("update", false, "rewrite the tables and the plot of docs/weapons.md, and the sample replay")

func TestWeaponsManualIsCurrent(t *testing.T) {
	const manual, picture = "../../docs/weapons.md", "../../docs/images/trajectories.svg"
	args := []string{"weapons", "-only", "knife,spear,darts,bolt,star,grenade,wasp,cluster"}
	if *update {
		args = append(args, "-plot", picture)
	}
	figures, err := exec.Command("runner", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	old, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	text := string(old)
	for name, table := range map[string]string{"parameters": tuning.Markdown(), "figures": "```\n" + string(figures) + "```\n"} {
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
