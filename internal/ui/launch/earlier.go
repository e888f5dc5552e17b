package launch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/notice"
)

// An Earlier is a tuning in the save that is not in use.
type Earlier struct {
	Label  string // It tells this one from the others.
	Stored string // [link.Decode] reads it.
}

// Shelve keeps the weapons as they are among the earlier ones, before some values are replaced.
func (w *Weapons) Shelve() {
	if tuned := w.tunedForm(); tuned != "" {
		w.store.ShelveTuning(tuned)
	}
}

func (w *Weapons) tellOfShelved(stored string) {
	what := describe(valuesOf(stored))
	if w.store.Failing() {
		w.notices.Tell("Your earlier weapons (%s) are under %q only until the game is closed.", what, notice.FilesMenu)
	} else {
		w.notices.Tell("Your earlier weapons (%s) are kept under %q.", what, notice.FilesMenu)
	}
}

func (w *Weapons) shelved() []string {
	return slices.DeleteFunc(w.store.Tunings(), func(each string) bool { return each == w.stored })
}

// HasEarlier reports whether there are any earlier weapons.
func (w *Weapons) HasEarlier() bool { return len(w.shelved()) > 0 }

// ForgetEarlier takes them out of the save for good.
func (w *Weapons) ForgetEarlier() { w.store.ForgetTunings(w.shelved()) }

// Earlier lists them, the latest first, and numbered from the oldest. Each label begins with its
// rarest values, so that its end is never all that tells two apart.
func (w *Weapons) Earlier() []Earlier {
	all := w.store.Tunings()
	values := make([][]tuning.Difference, len(all))
	uses := map[tuning.Difference]int{}
	for i, stored := range all {
		values[i] = valuesOf(stored)
		for _, v := range values[i] {
			uses[v]++
		}
	}
	var list []Earlier
	for i, stored := range all {
		if stored == w.stored {
			continue
		}
		slices.SortStableFunc(values[i], func(a, b tuning.Difference) int { return cmp.Compare(uses[a], uses[b]) })
		list = append(list, Earlier{fmt.Sprintf("%d. %s", len(all)-i, describe(values[i])), stored})
	}
	return list
}

// valuesOf returns what is tuned in a tuning of the save. A new weapon counts as a value.
func valuesOf(stored string) []tuning.Difference {
	l, err := link.Decode(stored)
	if err != nil {
		return []tuning.Difference{{Of: "unplayable:", Value: stored}}
	}
	added, values := l.Differences()
	for _, name := range added {
		if !slices.ContainsFunc(values, func(v tuning.Difference) bool { return v.Of == name }) {
			values = append(values, tuning.Difference{Of: name})
		}
	}
	return values
}

// describe returns something like "spear speed 30, count 3".
func describe(values []tuning.Difference) string {
	words := make([]string, len(values))
	for i, v := range values {
		if i > 0 && v.Of == values[i-1].Of {
			v.Of = ""
		}
		words[i] = strings.Join(strings.Fields(v.Of+" "+v.Param+" "+v.Value), " ")
	}
	return notice.Shorten(strings.Join(words, ", "), longestLine)
}
