package controls

import (
	"maps"
	"slices"
	"strings"
)

// upgraded brings a pad's saved bindings up to date. Those from before there was a dash leave out
// the usual buttons for a throw, one of which has since gone to the dash. It is given back.
func (b *bindings) upgraded(saved map[string][]string) map[string][]string {
	throws := slices.Concat(b.usual(Fire), b.usual(Dash))
	for name, buttonNames := range saved {
		if a, known := ActionNamed(strings.ToLower(name)); known && (a == Dash || a == Fire) {
			return saved
		}
		for _, buttonName := range buttonNames {
			given, err := b.parse(strings.TrimSpace(buttonName))
			throws = slices.DeleteFunc(throws, func(each button) bool { return err == nil && each == given })
		}
	}
	if len(saved) == 0 || !slices.Contains(throws, b.usual(Dash)[0]) {
		return saved
	}
	saved, fire := maps.Clone(saved), actions[Fire].name
	for _, each := range throws {
		saved[fire] = append(saved[fire], b.names[each])
	}
	return saved
}
