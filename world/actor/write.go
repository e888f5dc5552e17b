package actor

import (
	"slices"
	"strconv"
	"strings"
)

// Differences returns the settings that make some types out of others, such as the built-in ones. The
// pictures that they name are in the types.
func Differences(before, after []Type) (settings []Setting) {
	for i := range after {
		now, old := &after[i], Find(before, after[i].Name)
		if old == nil {
			old = new(New(now.Name))
			settings = append(settings, Setting{Actor: now.Name, Key: bodyKey, Value: string(now.Body)})
			old.Body = now.Body
		}
		settings = append(settings, now.differences(old)...)
	}
	return settings
}

func (t *Type) differences(old *Type) []Setting {
	now, states := t.clone(), t.Reachable()
	switch {
	case len(states) > 0 && (len(old.States) > 0 || now.Start != ""):
		old = new(old.clone())
		old.Start = old.firstState()
		now.Start = states[0].Name
	case len(states) == 0 && len(old.States) > 0: // A state cannot be taken away, but it can be left with no way in.
		now.Start = "idle"
		states = []State{{Name: now.Start}}
	}
	settings := differentFields(Setting{Actor: t.Name}, old.fields(), now.fields())
	for _, s := range states {
		at, was := Setting{Actor: t.Name, State: s.Name}, old.State(s.Name)
		changes := differentFields(at, orBlank(was).fields(), s.fields())
		if was == nil && changes == nil {
			at.Key = timeKey
			at.Value = s.Time.String()
			changes = []Setting{at}
		}
		settings = append(settings, changes...)
	}
	return settings
}

func orBlank(s *State) *State {
	if s == nil {
		return &State{}
	}
	return s
}

func (t *Type) firstState() string {
	if reached := t.reached(); reached != nil {
		return reached[0]
	}
	return ""
}

func differentFields(at Setting, old, now []field) (settings []Setting) {
	for i := range now {
		if value := now[i].String(); value != old[i].String() {
			at.Key = now[i].Name
			at.Value = value
			settings = append(settings, at)
		}
	}
	return settings
}

// TOML returns the tables that [Parse] reads as some settings. Those of one actor, and of one state, must stand together.
func TOML(settings []Setting) string {
	var text strings.Builder
	header := ""
	for _, s := range settings {
		if name := (Setting{Actor: s.Actor, State: s.State}).Name(); name != header {
			header = name
			text.WriteString("\n[" + header + "]\n")
		}
		if s.Key != "" {
			text.WriteString(s.Key + " = " + s.tomlValue() + "\n")
		}
	}
	return text.String()
}

func (s Setting) tomlValue() string {
	fields := slices.Concat(new(Type).fields(), new(State).fields())
	switch f, err := findField(fields, s.Key); {
	case err != nil:
	case f.number != nil || f.count != nil || f.flag != nil:
		return s.Value
	case f.list != nil:
		items := splitList(s.Value)
		for i := range items {
			items[i] = strconv.Quote(items[i])
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return strconv.Quote(s.Value)
}
