package level

import (
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
)

// The properties that are read from a map, a layer and a tile's collision shape.
var (
	mapProperties   = slices.Concat(cardProperties, []string{arsenalName, configName, scaleProperty})
	layerProperties = slices.Concat(solidProperties, shapeProperties, []string{zoneName})
	shapeProperties = slices.Concat(oneWayProperties, []string{materialName})
)

// ordinaryWords are one typo from a name of ours, but are meant as they stand.
var ordinaryWords = []string{"tile", "sold", "slid", "heath", "wool", "food", "stony", "petal"}

// mostNoted bounds the properties that are looked at, since every object may
// inherit thousands.
const mostNoted = 500_000

// propertyNotes is what has been seen of properties that the game does not read.
type propertyNotes struct {
	unknown map[string]bool // the first few names, for the report
	judged  map[use]bool
	count   int
}

// ignore has the report list a property among those that mean nothing.
func (n *propertyNotes) ignore(name string) {
	if len(n.unknown) <= mostLines {
		n.unknown[name] = true
	}
}

// A use is a property's name on one sort of holder.
type use struct {
	name, firstKnown string
	holder           meaning
}

// noteProperties reports those, own or inherited, that are not among the known
// ones, and warns of each that is probably a typing mistake.
func (b *builder) noteProperties(p tiled.Properties, known []string, holder meaning) {
	notes := &b.properties
	if notes.count > mostNoted {
		return
	}
	for property := range p.All() {
		notes.count++
		name := strings.ToLower(strings.TrimSpace(property.Name))
		key := use{name, known[0], holder}
		if slices.Contains(known, name) {
			b.checkForm(name, property, known, holder)
			continue
		}
		if notes.judged[key] {
			continue
		}
		notes.judged[key] = true
		notes.ignore(name)
		if meant, ok := likelyName(name, known, holder); ok {
			b.warn(property.Place, "the property %s is unknown; did you mean %s?", suggest.Quote(property.Name), meant)
		}
	}
}

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// likelyName returns the known name that an unknown one was meant to be. Other
// games have properties of their own, such as block, next and healthbar, so it
// goes further than a typo only for those that the holder reads.
func likelyName(name string, known []string, holder meaning) (string, bool) {
	const shortest, longest = 4, 40 // letters
	if len(name) > longest || slices.Contains(ordinaryWords, name) {
		return "", false
	}
	name = withoutSeparators.Replace(name)
	for _, full := range known {
		meant := withoutSeparators.Replace(full)
		isRead := holder.reads(full)
		long := min(len(name), len(meant)) >= shortest // anything shorter is near to too much
		switch {
		case name == meant,
			len(name) > 1 && (long || isRead) && suggest.IsTypo(name, meant),
			long && isRead && name[0] == meant[0] && suggest.EditDistance(name, meant) == 1:
			return full, true
		}
	}
	return "", false
}
