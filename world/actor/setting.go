package actor

import (
	"fmt"
	"strings"
)

// prefix begins the name of every setting.
const prefix = "actor"

// A Setting gives one key of an actor, or of one of its states, a value. With no Key it only says
// that there is such an actor or state.
type Setting struct {
	Actor, State, Key string
	Value             string // A list has commas between its items.

	File string // It is empty for a flag.
	Line int

	itemLines []int  // These are the lines of a list's items.
	flaw      string // It says why the file's value is none that a key could take.
}

// Name returns the setting's name as a flag has it, such as actor.player.speed.
func (s Setting) Name() string {
	name := prefix
	for _, part := range [...]string{s.Actor, s.State, s.Key} {
		if part != "" {
			name += "." + part
		}
	}
	return name
}

// String returns the setting as [ParseSetting] reads it.
func (s Setting) String() string { return s.Name() + "=" + s.Value }

// ParseSetting reads text such as actor.player.speed=14 or actor.borer.stunned.time=9s. It reports
// false of text that is not about an actor. [Apply] finds any other mistake.
func ParseSetting(text string) (s Setting, isAboutAnActor bool) {
	name, value, hasValue := strings.Cut(text, "=")
	path := strings.Split(name, ".")
	if !hasValue || len(path) < 3 || fold(path[0]) != prefix {
		return s, false
	}
	s = settingAt(path[1:])
	s.Value = value
	return s, true
}

// settingAt returns the setting of an actor's name and a key, with perhaps a state's name between.
func settingAt(path []string) Setting {
	s := Setting{Actor: fold(path[0]), Key: foldKey(path[1])}
	if len(path) > 2 {
		s.State = fold(path[1])
		s.Key = foldKey(strings.Join(path[2:], "."))
	}
	return s
}

// An Error is a mistake in an actor, with the setting to change.
type Error struct {
	Setting
	Cause string // It names the setting, and says what is wrong.
}

func (e *Error) Error() string {
	if e.File == "" {
		return e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}
