package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/gauntlet"
)

// A listing is a level as runner levels prints it. A figure that its map does not give is 0.
type listing struct {
	Name   string  `json:"name"`
	Title  string  `json:"title"`
	World  string  `json:"world"`
	Expert float64 `json:"expert"` // seconds
	Gold   float64 `json:"gold"`
	Silver float64 `json:"silver"`
	Bronze float64 `json:"bronze"`
	Throws int     `json:"throws"`
	Music  string  `json:"music"`
	Blurb  string  `json:"blurb"`
	Level  string  `json:"level"` // what -level takes
	Next   string  `json:"next"`  // the same, of the level after it
}

func levels(args []string) error {
	set := newFlagSet("levels")
	asJSON := set.Bool("json", false, "print the list as JSON")
	folders, err := parseWithWords(set, args)
	if err != nil {
		return err
	}
	campaign, err := campaignIn(folders)
	if err != nil {
		return err
	}
	var list []listing
	for _, c := range campaign {
		list = append(list, listing{
			Name: c.Name, Title: c.Title, World: c.World,
			Expert: c.Expert.Seconds(), Gold: c.Gold.Seconds(), Silver: c.Silver.Seconds(), Bronze: c.Bronze.Seconds(),
			Throws: c.Throws, Music: c.Music, Blurb: c.Blurb, Level: c.Source, Next: c.Next,
		})
	}
	if *asJSON {
		return printJSON(list)
	}
	if len(folders) == 0 { // It heads the table as it does the title screen, though it is no part of the campaign.
		list = slices.Insert(list, 0, listing{Name: level.Gauntlet, Title: "The Gauntlet"})
	}
	return printLevels(list)
}

// campaignIn returns the campaign in a folder or a zip, or with neither the built-in one and its trials.
func campaignIn(folders []string) ([]level.Card, error) {
	switch {
	case len(folders) == 0:
		return campaignAndTrials()
	case len(folders) > 1 || folders[0] == "":
		return nil, usagef("give one folder or zip, or none for the built-in campaign: runner levels [DIR|ZIP]")
	case folders[0] == level.Gauntlet:
		return builtInRooms()
	}
	bundle, dir, err := level.OpenZip(folders[0])
	if err != nil {
		return nil, err
	}
	if archive.IsZip(folders[0]) && !bundle.OnDisk() {
		dir = filepath.Dir(dir) // That is the folder of its first map.
	}
	cards, warnings, err := level.Folder(bundle.FS(), dir)
	warn(warnings...)
	if err == nil && len(cards) == 0 {
		err = fmt.Errorf("%s: there are no maps in it; runner template DIR writes one", folders[0])
	}
	return cards, err
}

func campaignAndTrials() ([]level.Card, error) {
	campaign, err := level.Campaign()
	if err != nil {
		return nil, err
	}
	trials, err := level.Trials()
	return append(campaign, trials...), err
}

// builtInRooms returns those of the Gauntlet, each under the name that -level takes.
func builtInRooms() (cards []level.Card, err error) {
	rooms, err := gauntlet.BuiltInRooms()
	for _, room := range rooms {
		room.Name = room.Source
		cards = append(cards, room.Card)
	}
	return cards, err
}

func printLevels(list []listing) error {
	words := func(text string) string {
		return cmp.Or(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "), "-")
	}
	figure := func(n float64, unit string) string {
		if n == 0 {
			return "-"
		}
		return decimal(n) + unit
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "name\ttitle\tworld\texpert\tgold\tsilver\tbronze\tthrows")
	for _, l := range list {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", words(l.Name), words(l.Title), words(l.World),
			figure(l.Expert, " s"), figure(l.Gold, " s"), figure(l.Silver, " s"), figure(l.Bronze, " s"), figure(float64(l.Throws), ""))
	}
	return table.Flush()
}
