package notice

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// These are the titles of the menus to which notices send the player.
const (
	FilesMenu    = "Weapons and files"
	WarningsMenu = "Warnings"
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
	all   []string // Each is here once, the oldest first.
	fresh []string // These are for this tick's notice.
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
			lines = append(lines, fmt.Sprintf("And %d more: see %q under %q.", len(w.fresh)-i, WarningsMenu, FilesMenu))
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

// Warn says what is probably a mistake, both in the log and in the window.
func (b *Board) Warn(warnings ...string) {
	b.log(warnings...)
	b.warnings.add(warnings)
}

// WarnOnce is [Board.Warn] for what the game finds again and again, unasked.
func (b *Board) WarnOnce(warnings ...string) {
	for _, text := range warnings {
		if !slices.Contains(b.warnings.all, text) {
			b.Warn(text)
		}
	}
}

// Warnings returns every warning so far, the oldest first.
func (b *Board) Warnings() []string { return b.warnings.all }

// Repeat shows one of them again.
func (b *Board) Repeat(warning string) { b.warnings.add([]string{warning}) }

// Brief returns a warning as a sentence, without the folders of the file that it begins with.
func Brief(warning string) string {
	place, _, _ := strings.Cut(warning, " ")
	return asSentence(warning[strings.LastIndexAny(place, `/\`)+1:])
}
