package screens

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// An Inbox holds warnings for the window from what is opened before the game, such as the
// save and the speaker. Its zero value is empty, and any goroutine may add to it.
type Inbox struct {
	mutex    sync.Mutex
	warnings []string
}

// Add has a warning shown in the game's next tick.
func (in *Inbox) Add(warning string) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.warnings = append(in.warnings, warning)
}

func (in *Inbox) take() []string {
	if in == nil {
		return nil
	}
	in.mutex.Lock()
	defer in.mutex.Unlock()
	taken := in.warnings
	in.warnings = nil
	return taken
}

// warnings are all that the game has had to show.
type warnings struct {
	all   []string // each once, from the oldest
	fresh []string // for the notice, at the end of this tick
}

func (w *warnings) add(texts []string) {
	for _, text := range texts {
		if !slices.Contains(w.all, text) {
			w.all = append(w.all, text)
		}
		if !slices.Contains(w.fresh, text) {
			w.fresh = append(w.fresh, text)
		}
	}
}

// takeFresh returns lines for the notice: as many warnings as leave play in view, and then
// where the rest are.
func (w *warnings) takeFresh() (lines []string) {
	room := 360 // characters
	for i, text := range w.fresh {
		room -= len(text)
		if i > 0 && room < 0 {
			lines = append(lines, fmt.Sprintf("And %d more: see \"%s\" under \"%s\".", len(w.fresh)-i, rowWarnings, rowFiles))
			break
		}
		lines = append(lines, asSentence(text))
	}
	w.fresh = nil
	return lines
}

// asSentence gives a warning a full stop, and a capital unless it begins with a file's name.
func asSentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word != "" && !strings.ContainsAny(word, `.:/\`) {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// warn says what is probably a mistake, both where the program's warnings go and in the window.
func (g *Game) warn(warnings ...string) {
	g.Warn(warnings...)
	g.warnings.add(warnings)
}

// warnOnce is [Game.warn] for what the game finds again and again, unasked.
func (g *Game) warnOnce(warnings ...string) {
	for _, text := range warnings {
		if !slices.Contains(g.warnings.all, text) {
			g.warn(text)
		}
	}
}

// listWarnings offers every warning so far, the latest first.
func (g *Game) listWarnings() {
	var items []item
	for _, text := range slices.Backward(g.warnings.all) {
		label := text
		if place, rest, found := strings.Cut(text, " "); found { // A file's folders would fill the row.
			label = place[strings.LastIndexAny(place, `/\`)+1:] + " " + rest
		}
		items = append(items, item{asSentence(label), func() { g.warnings.add([]string{text}) }})
	}
	g.showList(rowWarnings, "Choose one to read all of it.", items)
}
