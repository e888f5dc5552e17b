package link

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world/actor"
)

// mostCorrected is the most settings in a link that is corrected, as each is tried
// with all the others.
const mostCorrected = 100

// An Error has a line for each of a link's mistakes.
type Error struct {
	// Corrected is a query that plays, without its "?", and with any fragment. Misspelt names are put right,
	// other mistakes are left out, and the rest is as it was.
	Corrected string

	mistakes error
}

func (e *Error) Error() string { return e.mistakes.Error() }

// correct explains a link that has been refused for a reason.
func correct(pairs []string, reason error) *Error {
	if len(pairs) > mostCorrected {
		return &Error{mistakes: reason}
	}
	kept := make([]string, len(pairs))
	keep := func(i int, pair string) error {
		kept[i] = pair
		_, err := parse(kept)
		if err != nil {
			kept[i] = ""
		}
		return err
	}
	// A setting may be good only beside a later one, so none is blamed in the first round.
	for i, pair := range pairs {
		_ = keep(i, pair)
	}
	var mistakes []error
	for i, pair := range pairs {
		if err := keep(i, pair); err != nil {
			mistakes = append(mistakes, err)
			_ = keep(i, respell(pair))
		}
	}
	kept = slices.DeleteFunc(kept, func(pair string) bool { return pair == "" })
	return &Error{strings.Join(kept, "&"), errors.Join(mistakes...)}
}

// respell puts the nearest name in place of each one in "name=value".
func respell(pair string) string {
	name, value := split(pair)
	name = nearest(strings.TrimLeft(name, "-"), allowed())
	s, isAboutAnActor := actor.ParseSetting(value)
	switch {
	case name == "set" && isAboutAnActor:
		return "set=" + escape(respellActor(s).String())
	case value == "":
		return escape(name)
	case name == "set":
		weapon, rest, _ := strings.Cut(value, ".")
		return "set=" + escape(nearest(weapon, choices("weapon"))) + "." + respell(escape(rest))
	}
	return escape(name) + "=" + escape(nearest(value, choices(name)))
}

func respellActor(s actor.Setting) actor.Setting {
	var actors, keys []string
	for _, t := range actor.Builtin() {
		actors = append(actors, t.Name)
	}
	for _, key := range append(actor.Keys(), actor.StateKeys()...) {
		keys = append(keys, key.Name)
	}
	s.Actor = nearest(s.Actor, actors)
	s.Key = nearest(s.Key, keys)
	return s
}

func nearest(word string, names []string) string {
	if name, ok := suggest.Nearest(word, names); ok {
		return name
	}
	return word
}

// escape leaves alone the marks that settings use and a query may hold.
func escape(text string) string {
	return strings.NewReplacer("%3D", "=", "%2C", ",").Replace(url.QueryEscape(text))
}

// choices returns the names that a setting may take, if it takes a name.
func choices(setting string) []string {
	switch setting {
	case "level":
		return level.Playable()
	case "autopilot", "mute", "overlay":
		return []string{"true", "false"}
	case "physics":
		return nil // The game checks a scene's name as it opens it.
	case "card":
		var cards []string
		for _, c := range tuning.BuiltinDeck() {
			cards = append(cards, c.Name)
		}
		return cards
	case "pattern":
		return tuning.PatternNames()
	case "engine":
		return []string{string(physics.Swept), string(physics.Pooled)}
	}
	for _, p := range tuning.Params() {
		if p.Name == setting && p.Choices != nil {
			return p.Choices
		}
	}
	var weapons []string
	for _, w := range tuning.Builtin() {
		weapons = append(weapons, w.Name)
	}
	return weapons
}
