package run

import (
	"flag"
	"fmt"
	"maps"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/suggest"
)

// WatchRepeats warns whenever a flag of set is given again with a value that takes
// the place of its earlier one, until stop is called. A warning begins with the
// flag's bare name.
func WatchRepeats(set *flag.FlagSet, warn func(string)) (stop func()) {
	given := map[string]string{}
	set.VisitAll(func(f *flag.Flag) {
		f.Value = &watched{f.Value, func(value string) {
			if f.Name == roomsFlag { // Each adds to the others.
				return
			}
			slot := tuning.Slot(f.Name, value)
			if slot == "" { // A card builds on the values before it, so a later one does not simply take their place.
				maps.DeleteFunc(given, func(slot, _ string) bool { return tuning.IsOfValue(slot) })
				return
			}
			if earlier, again := given[slot]; again && earlier != value {
				warn(fmt.Sprintf("%s is given again, so %s takes the place of %s", f.Name, suggest.Quote(value), suggest.Quote(earlier)))
			}
			given[slot] = value
		}}
	})
	return func() {
		set.VisitAll(func(f *flag.Flag) {
			if w, ok := f.Value.(*watched); ok {
				f.Value = w.Value
			}
		})
	}
}

// A watched value tells of each text that it accepts.
type watched struct {
	flag.Value
	accepted func(string)
}

func (w *watched) Set(text string) error {
	err := w.Value.Set(text)
	if err == nil {
		w.accepted(text)
	}
	return err
}

func (w *watched) IsBoolFlag() bool { return IsSwitch(w.Value) }

// IsSwitch reports whether a flag needs no value.
func IsSwitch(value flag.Value) bool {
	s, ok := value.(interface{ IsBoolFlag() bool })
	return ok && s.IsBoolFlag()
}
