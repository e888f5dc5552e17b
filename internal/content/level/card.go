package level

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
)

// A Card is what a map's own properties say of it: all that a menu needs, without the
// level being built. A figure that the map does not give is 0.
type Card struct {
	Name    string // a built-in name, or the file's name without its extension
	Source  string // what [Load] takes
	Title   string // the map's property, or else Name
	World   string
	Blurb   string
	Music   string   // one of [Songs], or ""
	Room    RoomKind // It is "" unless the map is made for the Gauntlet.
	Next    string   // the Source of the level that winning leads to, or ""
	Trouble string   // what is wrong with its next, if anything

	Expert, Gold, Silver, Bronze time.Duration // the longest time that earns each
	Throws                       int           // the most that earn the medal for few throws

	next tiled.Property // as it is written
}

// A Medal is how good a time is. A better one is greater.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Expert
)

// Limit returns the longest time that earns a medal, or 0 if the level does not offer it.
func (c *Card) Limit(m Medal) time.Duration {
	return [...]time.Duration{Bronze: c.Bronze, Silver: c.Silver, Gold: c.Gold, Expert: c.Expert}[m]
}

// Medal returns the best that a time earns. Times count as they are shown, in hundredths.
func (c *Card) Medal(took time.Duration) Medal {
	for m := Expert; m > NoMedal; m-- {
		if limit := c.Limit(m); limit > 0 && took.Round(time.Second/100) <= limit {
			return m
		}
	}
	return NoMedal
}

// Songs lists what a map's property "music" may name.
func Songs() []string {
	return []string{"meadow", "blossom", "gale", "caverns", "glimmer", "rockfall", "citadel", "escapement", "thunder", "boss"}
}

var cardProperties = []string{"title", "world", "blurb", "music", "room", "next", "expert", "gold", "silver", "bronze", "throws"}

const (
	longestMedalTime = 24 * 60 * 60 // seconds
	mostThrows       = 1_000_000
)

// A cardReader never fails, as other games give these names other meanings: it warns
// of a value that makes no sense here, and leaves it out.
type cardReader struct {
	tiled.Properties
	warnings *[]string
}

// readCard reads all but Source and Next, which depend on where the map is kept.
func readCard(file string, p tiled.Properties, warnings *[]string) Card {
	r, name := cardReader{p, warnings}, strings.TrimSuffix(path.Base(file), path.Ext(file))
	c := Card{
		Name: name, Title: cmp.Or(r.line("title"), name), World: r.line("world"), Blurb: r.line("blurb"),
		Music: r.choice("music", Songs()), Room: RoomKind(r.choice("room", RoomKinds())),
		Expert: r.seconds("expert"), Gold: r.seconds("gold"), Silver: r.seconds("silver"), Bronze: r.seconds("bronze"), Throws: r.throws(),
	}
	c.next, _ = p.Get("next")
	times := []time.Duration{c.Expert, c.Gold, c.Silver, c.Bronze}
	first := slices.IndexFunc(times, func(d time.Duration) bool { return d > 0 })
	if !slices.IsSorted(slices.DeleteFunc(times, func(d time.Duration) bool { return d == 0 })) {
		r.ignore([]string{"expert", "gold", "silver"}[first], "medal times must rise from expert to gold to silver to bronze")
		c.Expert = 0
		c.Gold = 0
		c.Silver = 0
		c.Bronze = 0
	}
	return c
}

func (r cardReader) ignore(name, why string) {
	p, _ := r.Get(name)
	say(r.warnings, "%s: %s is %s, which is ignored; %s", p.Place, name, suggest.Quote(p.Value), why)
}

func (r cardReader) line(name string) string {
	value := text(r.Properties, name)
	if len(value) > maxTextSize {
		r.ignore(name, "the limit is "+plural(maxTextSize, "byte"))
		return ""
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(value, isGap), " ")
}

func (r cardReader) choice(property string, choices []string) string {
	name := strings.ToLower(r.line(property))
	if name != "" && !slices.Contains(choices, name) {
		r.ignore(property, suggest.Fix(name, choices))
		return ""
	}
	return name
}

func (r cardReader) number(name string, most float64) (n float64, ok bool) {
	n, err := strconv.ParseFloat(cmp.Or(text(r.Properties, name), "0"), 64)
	return n, err == nil && n >= 0 && n <= most
}

func (r cardReader) seconds(name string) time.Duration {
	n, ok := r.number(name, longestMedalTime)
	if !ok {
		r.ignore(name, "a medal's time is seconds, from 0 to "+strconv.Itoa(longestMedalTime))
		return 0
	}
	return time.Duration(math.Round(n * float64(time.Second)))
}

func (r cardReader) throws() int {
	n, ok := r.number("throws", mostThrows)
	if !ok || n != math.Trunc(n) {
		r.ignore("throws", "give a whole number from 0 to "+strconv.Itoa(mostThrows))
		return 0
	}
	return int(n)
}
