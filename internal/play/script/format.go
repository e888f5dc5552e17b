package script

import (
	"fmt"
	"strconv"
	"strings"

	"kniferunner/world"
)

// Format returns the text of a script that gives some commands, one in each tick.
func Format(commands []world.Command) string {
	var text strings.Builder
	first := 0
	for i, c := range commands {
		if i+1 < len(commands) && commands[i+1] == c {
			continue
		}
		fmt.Fprintln(&text, strings.Join(wordsOf(i+1-first, c), " "))
		first = i + 1
	}
	return text.String()
}

func wordsOf(ticks int, c world.Command) []string {
	words := []string{strconv.Itoa(ticks)}
	for i, button := range buttons {
		if c.Buttons.Has(button) {
			words = append(words, names[i])
		}
	}
	if c.Aimed {
		words = append(words, "aim="+strconv.FormatFloat(c.Aim, 'f', -1, 64))
	}
	return words
}
