package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
	"kniferunner/world"
)

// A Report tells a level's author how the map was understood, in sentences.
type Report struct {
	Found    []string // what the map says
	Guessed  []string // what it left open: ground, start, exit or scale
	Ignored  []string // what has no effect
	Warnings []string // what is probably a mistake; each begins with file and line
}

// mostLines keeps each list of a report readable when a map repeats a fault.
const mostLines = 50

func say(list *[]string, format string, args ...any) {
	if len(*list) > mostLines {
		return
	}
	line := fmt.Sprintf(format, args...)
	if slices.Contains(*list, line) {
		return
	}
	if len(*list) == mostLines {
		line = "There are more, which are not listed."
	}
	*list = append(*list, line)
}

func (b *builder) warn(at tiled.Place, format string, args ...any) {
	say(&b.report.Warnings, "%s: %s", at, fmt.Sprintf(format, args...))
}

// warnOfClass warns once of each class that means nothing here.
func (b *builder) warnOfClass(o *tiled.Object) {
	if b.unknownClasses[o.Class] || len(b.report.Warnings) > mostLines {
		return
	}
	b.unknownClasses[o.Class] = true
	names := []string{string(solid)}
	for _, class := range b.rules.Catalogue().Classes() {
		names = append(names, string(class))
	}
	hint := ""
	if near, ok := suggest.Nearest(o.Class, names); ok {
		hint = fmt.Sprintf("; did you mean %s?", near)
	}
	b.warn(o.Place, "the class %s is unknown%s", suggest.Quote(o.Class), hint)
}

// checkTile warns once of a layer's tiles that do not exist, unless a missing
// image already explains them.
func (b *builder) checkTile(t *tiled.Tile, l *layer) {
	if lost := t == nil || t.Image == nil && len(b.source.Warnings) == 0; lost && !l.lostTiles {
		l.lostTiles = true
		b.warn(l.Place, "the layer %s uses tiles that no tileset has", l.title())
	}
}

// summarise reports the finished level.
func (b *builder) summarise() {
	rules := b.rules
	say(&b.report.Found, "The level is %.6g × %.6g m, at %.6g pixels to the metre.", rules.Size.X, rules.Size.Y, b.scale)
	say(&b.report.Found, "It has %s, %s and %s.",
		plural(len(rules.Ground), "solid shape"), plural(len(rules.Walls), "solid line"), plural(len(rules.Ledges), "ledge"))
	counts := map[world.Class]int{}
	for _, thing := range rules.Things {
		counts[thing.Class]++
	}
	var things []string
	for _, class := range b.rules.Catalogue().Classes() {
		if counts[class] > 0 {
			things = append(things, fmt.Sprintf("%s × %d", class, counts[class]))
		}
	}
	if len(things) > 0 {
		say(&b.report.Found, "It holds %s.", strings.Join(things, ", "))
	}
	b.reportMaterials()
	if names := slices.Sorted(maps.Keys(b.properties.unknown)); len(names) > 0 {
		for i, name := range names {
			names[i] = suggest.Quote(name)
		}
		say(&b.report.Ignored, "These properties mean nothing here: %s.", strings.Join(names, ", "))
	}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
