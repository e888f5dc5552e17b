package main

import (
	"fmt"
	"strings"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/link"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
)

func share(args []string) error {
	set := newFlagSet("share")
	page := set.String("page", "", "`address` of the web build that the link opens (default: print only what follows it)")
	zip := set.String("zip", "", "write the level with all its files to a zip `file`, and print no link")
	names, err := parseWithWords(set, args)
	switch {
	case err != nil:
		return err
	case len(names) != 1 || names[0] == "":
		return usagef("give one map, or a zip of one: runner share [flags] LEVEL")
	case level.IsBuiltIn(names[0]):
		return usagef("%s is built in, so everyone has it; its link ends in ?level=%[1]s", names[0])
	case *zip != "" && *page != "":
		return usagef("give -page for a link or -zip for a file, not both")
	case strings.Contains(*page, "#"):
		return usagef("-page has a # in it; give the address without that and what follows it")
	}
	if err := run.CheckOutput("-zip", *zip, names); err != nil {
		return err
	}
	if *zip != "" && !archive.IsZip(*zip) {
		return usagef("-zip is %s; give a name that ends in .zip", suggest.Quote(*zip))
	}
	shared, err := link.ShareLevel(names[0], level.Bundle{})
	if err != nil {
		return err
	}
	warn(shared.Warnings...)
	if *zip != "" {
		return fileio.Write(*zip, shared.Zip)
	}
	if shared.Link == "" {
		return fmt.Errorf("%s: it is too much for a link, which has room for %d characters and a million cells; write a zip with -zip FILE", names[0], link.LongestLevel)
	}
	if shared.IsAlone {
		warn("the levels that follow it are too much for a link; -zip writes them all")
	}
	_, err = fmt.Println(*page + shared.Link)
	return err
}
