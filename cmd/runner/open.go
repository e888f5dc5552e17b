package main

import (
	"cmp"
	"fmt"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/screens"
)

// opensALink reports whether a command line is that of open, with that word left out.
func opensALink(args []string) bool {
	set := newFlagSet("open")
	new(windowFlags).addTo(set)
	if set.Parse(args) != nil { // Its flags are another command's.
		return false
	}
	_, _, isLink := link.Split(set.Arg(0))
	return isLink
}

func openLink(args []string) error {
	set := newFlagSet("open")
	var window windowFlags
	window.addTo(set)
	words, err := parseWithWords(set, args)
	if err != nil {
		return err
	}
	if len(words) != 1 {
		return usagef("give one link in quotes, or a file that holds one: runner open [flags] LINK")
	}
	page, end, err := readLink(words[0])
	if err != nil {
		return err
	}
	request, err := link.Parse(end)
	if err != nil {
		return err
	}
	window.page = cmp.Or(window.page, page) // So a reply opens where the link came from.
	window.mute = window.mute || request.Mute
	return window.show(screens.ConfigOf(request), request.Warnings)
}

// readLink splits a link, or the one in a file of that name.
func readLink(word string) (page, end string, err error) {
	if page, end, isLink := link.Split(word); isLink {
		return page, end, nil
	}
	data, err := fileio.ReadOrdinary(fileio.Disk, word)
	if err != nil {
		return "", "", err
	}
	page, end, isLink := link.Split(string(fileio.Decode(data)))
	if !isLink {
		return "", "", fmt.Errorf("%s: it holds no link, which begins with a web address, a ? or a #", word)
	}
	return page, end, nil
}
