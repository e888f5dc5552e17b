package main

import (
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
)

// version is set for a release by -ldflags "-X main.version=v1.2.3".
var version string

func printVersion(args []string) error {
	if err := parse(newFlagSet("version"), args); err != nil {
		return err
	}
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	_, err := fmt.Println("runner", name)
	return err
}

func help(args []string) error {
	words, err := parseWithWords(newFlagSet("help"), args)
	switch {
	case err != nil:
		return err
	case len(words) > 1:
		return usagef("runner help takes one command")
	case len(words) == 0:
		return play([]string{"-h"})
	}
	c, err := findCommand(words[0])
	if err != nil {
		return err
	}
	return c.run([]string{"-h"})
}

// helpText describes the command that a set of flags is named for. The help of
// play, which is also the program's, lists the other commands too.
func helpText(set *flag.FlagSet) string {
	out := &strings.Builder{}
	if c, err := findCommand(set.Name()); err == nil && c.name != "play" {
		fmt.Fprintf(out, "Usage: %s\n\n%s.\n", strings.TrimSpace("runner "+c.name+" "+c.arguments), c.job)
	} else {
		fmt.Fprint(out, "Knife Runner: throw a knife, dash to it, and turn the storm on its weaver.\n\nUsage:\n")
		for _, c := range commands() {
			fmt.Fprintf(out, "  runner %-22s %s\n", c.name+" "+c.arguments, c.job)
		}
	}

	choosers := []string{"weapon", "card", "config", "set", "new-weapon"}
	var own, tuners []*flag.Flag
	if set.Lookup("weapon") != nil {
		for _, name := range choosers {
			tuners = append(tuners, set.Lookup(name))
		}
		for _, p := range tuning.Params() {
			tuners = append(tuners, set.Lookup(p.Name))
		}
	}
	set.VisitAll(func(f *flag.Flag) {
		if !slices.Contains(tuners, f) {
			own = append(own, f)
		}
	})
	printFlags(out, "Flags", own)
	if len(tuners) > 0 {
		printFlags(out, "Tuning (built-in values, then the files, then flags)", tuners[:len(choosers)])
		printParams(out, set)
	}

	if text := examples(set.Name()); text != "" {
		fmt.Fprintf(out, "\nExamples:\n%s", text)
	}
	return out.String()
}

// printParams lists the weapon's parameters under the headings of their groups.
func printParams(out io.Writer, set *flag.FlagSet) {
	var group []*flag.Flag
	params := tuning.Params()
	for i, p := range params {
		group = append(group, set.Lookup(p.Name))
		if i+1 == len(params) || params[i+1].Group != p.Group {
			printFlags(out, "The weapon in hand ("+strings.ToLower(p.Group)+")", group)
			group = nil
		}
	}
}

func printFlags(out io.Writer, heading string, flags []*flag.Flag) {
	const indent = "\n        "
	if len(flags) > 0 {
		fmt.Fprintf(out, "\n%s:\n", heading)
	}
	for _, f := range flags {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" && !strings.Contains(usage, "default") {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(out, "  -%s%s%s\n", strings.TrimSpace(f.Name+" "+value), indent, strings.ReplaceAll(usage, "\n", indent))
	}
}

func examples(command string) string {
	return map[string]string{
		"play": tuning.Examples + `  runner -level my-level.tmx -record run.replay
  runner -level gauntlet -seed 7 -tier 2 -rooms my-rooms
  runner -daily
`,
		"sim": `  runner sim -level caverns -autopilot -json
  runner sim -level gauntlet -autopilot -pick random -seed 7
  runner sim -script moves.txt -weapon spear -trace bullets.jsonl
  runner sim -replay run.replay -damage 20
`,
		"solve": `  runner solve -level orchard -record win.replay
  runner solve -level my-level.tmx -without recall,jump -png reached.png
  runner solve -improve win.replay -seconds 30 -record shorter.replay
`,
		"weapons": `  runner weapons -weapon spear -sweep speed=10:60:10 -plot spear.svg
  runner weapons -target walker -distance 15
  runner weapons -aim best -target walker,turret,crowd -distance 3,10,20
  runner weapons -weapon darts -target turret -distance 3 -solve ttk=0.97 -vary delay
  runner weapons -weapon spear -target dummy -sweep speed=10:40:5 -sweep angle=0:30:5 -csv -plot grid.svg
  runner weapons -config my-weapons.toml -json
  runner weapons -toml > my-weapons.toml
`,
		"pattern": `  runner pattern flower -plot flower.svg
  runner pattern my-pattern.xml -watch
  runner pattern my-pattern.xml -json -ticks 600 -rank 1 -rand 0.5
`,
		"bench": `  runner bench -engine pooled,swept -bullets 10000 -ticks 60
  runner bench -engine swept,flat -bullets 10,1000,100000 -json
  runner bench -scene siege -ticks 20
  runner bench -scene horde -json
  runner bench -watch
`,
		"physics": `  runner physics
  runner physics friction free-fall -gravity 9.81
  runner physics -engine pooled -json
  runner physics -watch
`,
		"check": `  runner check my-level.tmx -png my-level.png
  runner check my-weapons.toml run.replay moves.txt -json
`,
		"cards": `  runner cards
  runner cards -config my-cards.toml -json
`,
		"levels": `  runner levels
  runner levels gauntlet
  runner levels my-levels -json
`,
		"open": `  runner open 'https://example.com/knife-runner/?level=range&weapon=spear'
  runner open link.txt
`,
		"share": `  runner share my-level.tmx -page https://example.com/knife-runner/
  runner share my-level.tmx -zip my-level.zip
`,
		"template": `  runner template my-levels
`,
	}[command]
}
