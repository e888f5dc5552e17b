package level

import (
	"cmp"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/world"
)

const arsenalName = "arsenal"

// listed returns names with commas between them, from a text or from a list.
func listed(p tiled.Property) string { return cmp.Or(p.Items, p.Value) }

// checkForm warns if a property that the holder reads has a value that cannot be read.
func (b *builder) checkForm(name string, property tiled.Property, known []string, holder meaning) {
	if property.Form == tiled.Single {
		return
	}
	takesList := name == arsenalName || name == configName
	if i := slices.IndexFunc(thingProperties, func(p world.Property) bool { return p.Name == name }); i >= 0 {
		takesList = thingProperties[i].List
		isOnObject := slices.Equal(known, objectProperties)
		if isOnObject && !cmp.Or(holder, solid).reads(name) {
			return // It is reported as unused.
		}
	}
	switch {
	case property.Form == tiled.Nested && takesList:
		b.warn(property.Place, "%s is ignored, as a class or a list within a list cannot be read; give it a text or a list of texts", name)
	case property.Form == tiled.Nested:
		b.warn(property.Place, "%s is ignored, as a class or a list within a list cannot be read; give it one value", name)
	case !takesList:
		b.warn(property.Place, "%s is ignored, as it is a list; give it one value", name)
	}
}
