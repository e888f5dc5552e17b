package level

import (
	"slices"
	"strings"
	"unicode"

	"kniferunner/internal/content/tiled"
	"kniferunner/world"
)

// A meaning is what a name makes of an object, a tile or a layer: one of the
// values below, or the [world.Class] of a thing. No class has a space in its name.
type meaning string

const (
	nothing meaning = ""

	solid meaning = "solid" // ground, in whatever shape it has

	passable   meaning = "passable layer"   // a layer that never collides
	scenery    meaning = "scenery layer"    // a layer that collides only where it is marked to, and only if it must
	foreground meaning = "foreground layer" // scenery in front of the actors
	collision  meaning = "collision layer"  // a layer that collides even when hidden
	bounds     meaning = "bounds layer"     // a layer that collides only when hidden
	ledges     meaning = "ledges layer"     // a layer that can be jumped through
	platforms  meaning = "platforms layer"  // a layer that collides
	terrain    meaning = "terrain layer"    // a layer that collides if nothing else is marked as ground
	obstacles  meaning = "obstacles layer"  // a layer that adds to the ground, but is not the whole of it

	player   = meaning(world.Player)
	exit     = meaning(world.Exit)
	platform = meaning(world.Platform)
	crate    = meaning(world.Crate)
)

// conventions is how maps made for other games name things. Our own classes
// come first, and then the first row that fits. A class must be one of the names
// as a whole; a layer's name need only hold one of the words. Letter case,
// separators and a plural s do not matter.
var conventions = []struct {
	meaning meaning
	classes []string
	layers  []string
}{
	{foreground, nil, []string{"foreground"}},
	{passable, nil, []string{"no collision"}},
	{scenery, nil, []string{"background", "back", "front", "bg", "fg", "decor", "decoration"}},
	{ledges, nil, []string{"one way", "oneway", "ledge", "ladder"}}, // a ladder is climbed by jumping
	{collision, nil, []string{"collision", "collider"}},
	{platforms, nil, []string{"platform", "solid"}},
	{solid, []string{"solid", slopeClass, wallClass, "ground", "collision"}, nil},
	{player, []string{"hero", "main player", "spawn point", "player spawn", "player start", "start"}, nil},
	{exit, []string{"goal", "finish"}, nil},
	{meaning(world.Coin), []string{"gem"}, []string{"coin", "gem"}},
	{crate, []string{"box"}, []string{"crate", "dynamic"}},
	{meaning(world.Flyer), []string{"fly", "bat"}, []string{"flies", "flyer"}},
	{meaning(world.Walker), []string{"enemy", "slime"}, []string{"enemy", "enemies", "slime"}},
	{meaning(world.Spikes), []string{"spike", "lava", "hazard"}, []string{"spike", "lava", "hazard", "death", "dont touch"}},
	{terrain, nil, []string{"ground", "terrain", "floor", "wall"}},
}

// These classes of tile name one sort of ground, so the rest of it may have no mark.
const slopeClass, wallClass = "slope", "wall"

// isClass reports whether a class is the one named, which is one word in lower case.
func isClass(class, name string) bool {
	squeezed := strings.Join(words(class), "")
	return squeezed == name || squeezed == name+"s"
}

// obstacleWords count only if neither a layer nor its groups say anything else,
// since a group of scenery may well hold pipes.
var obstacleWords = []string{"pipe", "brick", "block", "obstacle", "barrier"}

const oneWayName = "oneway"

// The properties that mark ground, on a tile, an object or a layer.
var (
	solidProperties  = []string{"collides", "solid"}
	oneWayProperties = []string{oneWayName, "floating"}
	bodyTypes        = map[string]meaning{"static": solid, "dynamic": crate} // values of bodyType
)

// isThing reports whether m is a [world.Class] that makes a [world.Thing].
func (m meaning) isThing() bool {
	return m != nothing && m != solid && m != player && !strings.HasSuffix(string(m), " layer")
}

var builtInClasses = world.Classes()

// classMeaning returns what an object's or a tile's class makes of it.
func classMeaning(class string) meaning {
	squeezed := strings.Join(words(class), "")
	if squeezed == "" {
		return nothing
	}
	is := func(name string) bool {
		if name[0] != squeezed[0] { // which settles most, with no copy
			return false
		}
		name = strings.ReplaceAll(name, " ", "")
		return squeezed == name || squeezed == name+"s"
	}
	for _, own := range builtInClasses {
		if is(string(own)) {
			return meaning(own)
		}
	}
	for _, row := range conventions {
		if slices.ContainsFunc(row.classes, is) {
			return row.meaning
		}
	}
	return nothing
}

// layerMeaning goes by a layer's class, its name, and then its groups' names.
func layerMeaning(l *tiled.Layer) meaning {
	fallback := nothing
	for _, name := range append([]string{l.Class, l.Name}, l.Groups...) {
		spaced := " " + strings.Join(words(name), " ") + " "
		if spaced == " bounds " { // alone, since "camera bounds" would wall the player in
			return bounds
		}
		holds := func(word string) bool {
			return strings.Contains(spaced, " "+word+" ") || strings.Contains(spaced, " "+word+"s ")
		}
		for _, row := range conventions {
			// Squeezed too, or "BackGround" would be the word "ground".
			if slices.ContainsFunc(row.layers, holds) || slices.Contains(row.layers, strings.Join(words(name), "")) {
				return row.meaning
			}
		}
		if slices.ContainsFunc(obstacleWords, holds) {
			fallback = obstacles
		}
	}
	return fallback
}

// words splits "mainPlayer_2" into "main" and "player".
func words(name string) []string {
	const longest = 100 // bytes; no convention needs more, and a name may be megabytes
	var spaced []rune
	var last rune
	for _, c := range name[:min(len(name), longest)] {
		switch {
		case c == '\'' || c == '’':
		case !unicode.IsLetter(c):
			spaced = append(spaced, ' ')
		case unicode.IsUpper(c) && unicode.IsLower(last):
			spaced = append(spaced, ' ', unicode.ToLower(c))
		default:
			spaced = append(spaced, unicode.ToLower(c))
		}
		last = c
	}
	return strings.Fields(string(spaced))
}

// A mark is a yes-or-no property, which may be absent.
type mark int8

const (
	unmarked mark = iota
	no
	yes
)

// readMark reads the first of the named properties that is present. Other games
// give these all sorts of values, so whatever does not say no means yes.
func readMark(p tiled.Properties, names []string) mark {
	for _, name := range names {
		if property, ok := p.Get(name); ok && property.Form == tiled.Single {
			if truth, known := parseTruth(property.Value); known && !truth {
				return no
			}
			return yes
		}
	}
	return unmarked
}
