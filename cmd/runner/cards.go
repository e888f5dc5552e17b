package main

import (
	"cmp"
	"fmt"
	"os"
	"text/tabwriter"

	"kniferunner/internal/content/tuning"
)

// A cardListing is a card as runner cards prints it.
type cardListing struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	Socket string `json:"socket"` // It is empty if the card fills none.
	Family string `json:"family"`
	Rare   bool   `json:"rare"`
}

func cards(args []string) error {
	set := newFlagSet("cards")
	asJSON := set.Bool("json", false, "print the list as JSON")
	var files tuning.Flags
	set.Var(&files.Configs, "config", "TOML `file` with cards to add; may be repeated")
	if err := parse(set, args); err != nil {
		return err
	}
	l, err := files.Over(tuning.Stock())
	if err != nil {
		return err
	}
	var list []cardListing
	for _, c := range l.AllCards() {
		list = append(list, cardListing{c.Name, c.Title, c.Text, c.Socket(), c.Family, c.Rare})
	}
	if *asJSON {
		return printJSON(list)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "name\tsocket\ttext")
	for _, c := range list {
		fmt.Fprintf(table, "%s\t%s\t%s\n", c.Name, cmp.Or(c.Socket, "-"), c.Text)
	}
	return table.Flush()
}
