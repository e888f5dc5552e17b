package level

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/limit"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

const maxTextSize = 1000 // bytes in a property

// objectProperties names all that are read from an object: those of things, and the marks of ground.
var (
	thingProperties = world.Properties()
	propertiesOf    = func() map[meaning][]world.Property {
		of := map[meaning][]world.Property{solid: slices.DeleteFunc(world.Properties(), isNotOfGround)}
		for _, class := range builtInClasses {
			of[meaning(class)] = class.Properties()
		}
		return of
	}()
	thingPropertyNames = func() (names []string) {
		for _, p := range thingProperties {
			names = append(names, p.Name)
		}
		for _, key := range placedKeys {
			if !slices.Contains(names, key.Name) {
				names = append(names, key.Name)
			}
		}
		return names
	}()
	objectProperties = slices.Concat(solidProperties, oneWayProperties, []string{"bodytype"}, thingPropertyNames)
)

func isNotOfGround(p world.Property) bool { return !slices.Contains(shapeProperties, p.Name) }

// properties returns those of a built-in class, or else those that every added actor has.
func (m meaning) properties() []world.Property {
	if properties, isBuiltIn := propertiesOf[m]; isBuiltIn || !m.isThing() {
		return properties
	}
	return world.Class(m).Properties()
}

func (m meaning) hasProperty(name string) bool {
	return slices.ContainsFunc(m.properties(), func(p world.Property) bool { return p.Name == name })
}

func (m meaning) reads(name string) bool {
	return m.hasProperty(name) || slices.ContainsFunc(m.overrides(), func(key actor.Key) bool { return key.Name == name })
}

func (b *builder) readThing(m meaning, area physics.Rect, class string, from tiled.Properties) world.Thing {
	t := world.Thing{Class: world.Class(m), Area: area}
	for _, p := range m.properties() {
		switch {
		case p.Line != nil:
			*p.Line(&t) = b.line(from, p.Name)
		case p.Choices != nil:
			*p.Text(&t) = b.choice(from, p)
		case p.Text != nil:
			*p.Text(&t) = b.shortText(from, p)
		case p.Flag != nil:
			*p.Flag(&t) = b.truth(from, p.Name)
		case b.number(from, p.Name, min(p.Least, 0), p.Most) == 0: // which leaves it to the class
		case p.Number != nil:
			*p.Number(&t) = b.number(from, p.Name, p.Least, p.Most)
		default:
			*p.Seconds(&t) = time.Duration(math.Round(b.number(from, p.Name, p.Least, p.Most) * float64(time.Second)))
		}
	}
	t.Weapon = strings.ToLower(t.Weapon)
	if t.Class.Traits().Enemy {
		_, t.Overrides = b.override(m, class, from)
	}
	if m.reads(oneWayName) {
		t.OneWay = b.isOneWay(from)
	}
	return t
}

// addThing adds a thing with the picture, if any, that the map gives it.
func (b *builder) addThing(t world.Thing, l *layer, pic picture, at tiled.Place) {
	if len(b.rules.Things) == limit.Things {
		b.fail(at, "the level has more than the limit of %d things", limit.Things)
	}
	if t.Class.Traits().Arms && t.Weapon == "" { // perhaps another game's class, so not an error
		b.warn(at, "this pickup names no weapon and is left out; give it the property weapon")
		return
	}
	if t.Class.Traits().Strung && (t.Path == nil || t.Path.Closed) {
		b.warn(at, "this %s is no line and is left out; draw it as a polyline", t.Class)
		return
	}
	if !b.within(t.Area, at) {
		return
	}
	if pic.sprite != nil && l.Visible {
		b.art.things[len(b.rules.Things)] = thingPicture{pic, fade(l.Tint, l.Opacity)}
	}
	b.rules.Things = append(b.rules.Things, t)
	b.places.things = append(b.places.things, at)
}

func text(p tiled.Properties, name string) string {
	property, _ := p.Get(name)
	return strings.TrimSpace(property.Value)
}

func (b *builder) shortText(from tiled.Properties, p world.Property) string {
	property, _ := from.Get(p.Name)
	value := property.Value
	if p.List {
		value = listed(property)
	}
	if len(value) > maxTextSize {
		b.fail(property.Place, "%s is %d bytes long; the limit is %d", p.Name, len(value), maxTextSize)
	}
	return strings.TrimSpace(value)
}

// choice reads a property that is one of a few words, or empty. A typo
// is an error. Any other word may be another game's, and is read as the first choice.
func (b *builder) choice(from tiled.Properties, p world.Property) string {
	value := text(from, p.Name)
	word := strings.ToLower(value[:min(len(value), maxTextSize)])
	if word == "" || slices.Contains(p.Choices, word) {
		return word
	}
	property, _ := from.Get(p.Name)
	if near, ok := suggest.Nearest(word, p.Choices); ok && suggest.EditDistance(word, near) == 1 && !slices.Contains(ordinaryWords, word) {
		b.fail(property.Place, "%s is %s; did you mean %q?", p.Name, suggest.Quote(value), near)
	}
	b.warn(property.Place, "%s is %s, which is read as %s; %s", p.Name, suggest.Quote(value), p.Choices[0], suggest.Fix(word, p.Choices))
	return p.Choices[0]
}

// number reads a property that is 0 when absent or empty.
func (b *builder) number(p tiled.Properties, name string, least, most float64) float64 {
	value := text(p, name)
	if value == "" {
		return 0
	}
	property, _ := p.Get(name)
	v, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil || math.IsNaN(v):
		b.fail(property.Place, "%s is %s; expected a number such as 2.5", name, suggest.Quote(value))
	case v < least:
		b.fail(property.Place, "%s is %g; the least is %g", name, v, least)
	case v > most:
		b.fail(property.Place, "%s is %g; the most is %.0f", name, v, most)
	default:
		return v
	}
	return 0
}

func (b *builder) truth(p tiled.Properties, name string) bool {
	property, _ := p.Get(name)
	truth, known := parseTruth(property.Value)
	if !known {
		b.fail(property.Place, "%s is %s; expected true or false", name, suggest.Quote(property.Value))
	}
	return truth
}

// isOneWay checks our own property strictly, and other games' loosely.
func (b *builder) isOneWay(p tiled.Properties) bool {
	return b.truth(p, oneWayName) || readMark(p, oneWayProperties) == yes
}

func parseTruth(value string) (truth, known bool) {
	switch strings.ToLower(strings.TrimSpace(value)) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0", "":
		return false, true
	}
	return false, false
}
