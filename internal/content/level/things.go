package level

import (
	"math"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
)

// The ranges of a thing's properties.
const (
	mostHealth   = 1e9
	mostTravel   = 1000 // metres
	leastPeriod  = 0.1  // seconds
	mostSeconds  = 3600
	mostTextSize = 1000 // bytes
)

// objectProperties lists all that are read from an object.
var objectProperties = []string{
	"health", "weapon", "dx", "dy", "period", "delay", "oneway", "text", "group", "lock",
	"collides", "solid", "floating", "bodytype",
}

func (b *builder) readThing(m meaning, area physics.Rect, p tiled.Properties) world.Thing {
	t := world.Thing{
		Class:  world.Class(m),
		Area:   area,
		Health: b.number(p, "health", 0, mostHealth),
		Weapon: strings.ToLower(b.shortText(p, "weapon")),
		Travel: physics.Vec{X: b.number(p, "dx", -mostTravel, mostTravel), Y: b.number(p, "dy", -mostTravel, mostTravel)},
		Period: b.seconds(p, "period", 0),
		OneWay: b.isOneWay(p),
		Text:   b.shortText(p, "text"),
		Group:  b.shortText(p, "group"),
		Delay:  b.seconds(p, "delay", 0),
		Lock:   b.truth(p, "lock"),
	}
	if t.Period != 0 { // 0 leaves it to the class
		t.Period = b.seconds(p, "period", leastPeriod)
	}
	return t
}

// addThing adds a thing with the picture, if any, that the map gives it.
func (b *builder) addThing(t world.Thing, l *layer, pic picture, at tiled.Place) {
	if len(b.rules.Things) == maxThings {
		b.fail(at, "the level has more than the limit of %d things", maxThings)
	}
	if t.Class == world.Weapon && t.Weapon == "" { // perhaps another game's class, so not an error
		b.warn(at, "this pickup names no weapon and is left out; give it the property weapon")
		return
	}
	if !b.within(t.Area, at) {
		return
	}
	if pic.sprite != nil && l.Visible {
		pic.opacity *= l.Opacity
		b.art.things[len(b.rules.Things)] = pic
	}
	b.rules.Things, b.places.things = append(b.rules.Things, t), append(b.places.things, at)
}

func text(p tiled.Properties, name string) string {
	property, _ := p.Get(name)
	return strings.TrimSpace(property.Value)
}

func (b *builder) shortText(p tiled.Properties, name string) string {
	if property, _ := p.Get(name); len(property.Value) > mostTextSize {
		b.fail(property.Place, "%s is %d bytes long; the limit is %d", name, len(property.Value), mostTextSize)
	}
	return text(p, name)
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

func (b *builder) seconds(p tiled.Properties, name string, least float64) time.Duration {
	return time.Duration(math.Round(b.number(p, name, least, mostSeconds) * float64(time.Second)))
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
	return b.truth(p, "oneway") || readMark(p, oneWayProperties) == yes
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
