package def

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"kniferunner/physics"
)

// A Property is something that a level can say about a [Thing]. Maps, their
// checks, the Tiled project, the manual and replays all follow from these. A map
// gives a thing only those that its class lists; see [Class.Properties].
type Property struct {
	Name string // It is written so in a map.
	Help string
	// A map's number is 0, or from Least to Most. A [Level] made in code may go
	// further, so long as it keeps the sign.
	Least, Most float64
	Choices     []string // A text may be limited to these words, in lower case.
	// List is set for a text of names with commas between them, which a map may give as a list.
	List bool

	// One of these is set. It says what sort of value that is, and where it goes.
	Number  func(*Thing) *float64
	Seconds func(*Thing) *time.Duration
	Text    func(*Thing) *string
	Flag    func(*Thing) *bool
	Line    func(*Thing) **Line // A map gives it as another object.
}

const (
	maxNumber  = 1e12
	maxTravel  = 1000 // m
	maxSeconds = 3600
)

// These are the properties. Those that other packages ask a kind about are exported.
var (
	healthProperty = Property{Name: "health", Help: "Points that it has, or restores", Most: maxNumber,
		Number: func(t *Thing) *float64 { return &t.Health }}
	materialProperty = Property{Name: "material", Help: "What a bullet does to it: stops, sticks or rebounds",
		Choices: []string{string(physics.Stone), string(physics.Wood), string(physics.Metal)},
		Text:    func(t *Thing) *string { return (*string)(&t.Material) }}
	weaponProperty = Property{Name: "weapon", Help: "A weapon's name, in any letter case",
		Text: func(t *Thing) *string { return &t.Weapon }}
	dxProperty = Property{Name: "dx", Help: "Metres that it travels to the right before coming back", Least: -maxTravel, Most: maxTravel,
		Number: func(t *Thing) *float64 { return &t.Travel.X }}
	dyProperty = Property{Name: "dy", Help: "The same, upwards", Least: -maxTravel, Most: maxTravel,
		Number: func(t *Thing) *float64 { return &t.Travel.Y }}
	periodProperty = Property{Name: "period", Help: "Seconds for the round trip, before a cleared wave or a spoilt machine comes again, or over which a spawner lets its enemies out", Least: 0.1, Most: maxSeconds,
		Seconds: func(t *Thing) *time.Duration { return &t.Period }}
	OneWayProperty = Property{Name: "oneway", Help: "It can be jumped through from below",
		Flag: func(t *Thing) *bool { return &t.OneWay }}
	textProperty = Property{Name: "text", Help: "A sign's words",
		Text: func(t *Thing) *string { return &t.Text }}
	groupProperty = Property{Name: "group", Help: "Any name that ties things together, in any letter case",
		Text: func(t *Thing) *string { return &t.Group }}
	delayProperty = Property{Name: "delay", Help: "Seconds from the start of its wave until it appears", Most: maxSeconds,
		Seconds: func(t *Thing) *time.Duration { return &t.Delay }}
	lockProperty = Property{Name: "lock", Help: "The wave keeps the player in its area until its group is destroyed",
		Flag: func(t *Thing) *bool { return &t.Lock }}
	MassProperty = Property{Name: "mass", Help: "Kilograms that it weighs, or that a plate needs. The player weighs 2", Least: 0.1, Most: 10_000,
		Number: func(t *Thing) *float64 { return &t.Mass }}
	PathProperty = Property{Name: "path", Help: "The polyline that it follows back and forth, or the polygon that it goes round",
		Line: func(t *Thing) **Line { return &t.Path }}
	speedProperty = Property{Name: "speed", Help: "Degrees a second that a motor turns, anticlockwise", Least: -1800, Most: 1800,
		Number: func(t *Thing) *float64 { return &t.Speed }}
	turnProperty = Property{Name: "turn", Help: "Degrees after which a motor stops. It turns back while its signals do not hold", Most: 36_000,
		Number: func(t *Thing) *float64 { return &t.Turn }}
	heightProperty = Property{Name: "height", Help: "Metres that a spring throws", Least: 0.5, Most: 100,
		Number: func(t *Thing) *float64 { return &t.Height }}
	signalProperty = Property{Name: "signal", Help: "The name of the signal that it turns on, in any letter case",
		Text: func(t *Thing) *string { return &t.Signal }}
	holdProperty = Property{Name: "hold", Help: "Seconds for which a switch stays on, if not for good; or that the autopilot waits after a hint", Most: maxSeconds,
		Seconds: func(t *Thing) *time.Duration { return &t.Hold }}
	whenProperty = Property{Name: "when", List: true, Help: "It acts while these signals hold: `a, b` needs both, and `!a` needs it off",
		Text: func(t *Thing) *string { return &t.When }}
	doProperty = Property{Name: "do", Help: "What a hint says to do",
		Choices: []string{string(GoTo), string(Push), string(ThrowAt), string(Foothold), string(CallBack), string(Wait), string(Bank), string(Repeat), string(DashTo)},
		Text:    func(t *Thing) *string { return (*string)(&t.Do) }}
	stepProperty = Property{Name: "step", Help: "Hints are followed in rising order of this, and then in the order that they were placed", Most: 1_000_000,
		Number: func(t *Thing) *float64 { return &t.Step }}
	zoneProperty = Property{Name: "zone", Help: "Any name for pieces that are laid together, in any letter case",
		Text: func(t *Thing) *string { return &t.Zone }}
	coinsProperty = Property{Name: "coins", Help: "Coins that an enemy drops as it dies. They fade after 8 s", Least: 1, Most: MostCoins,
		Number: func(t *Thing) *float64 { return &t.Coins }}
	foesProperty = Property{Name: "foes", List: true, Help: "The actors that a spawner chooses from, if not those of its world",
		Text: func(t *Thing) *string { return &t.Foes }}
	shareProperty = Property{Name: "share", Help: "How much of the budget a spawner gets, beside the usual 1", Least: 0.01, Most: 100,
		Number: func(t *Thing) *float64 { return &t.Share }}
	hasteProperty = Property{Name: "haste", Help: "Metres a second that an endless level's scroll gains in each minute, on top of the usual. The greatest of any piece counts", Most: 60,
		Number: func(t *Thing) *float64 { return &t.Haste }}
)

// Properties lists those of every class, each once.
func Properties() []Property {
	var all []*Property
	for _, k := range Kinds {
		for _, p := range k.Properties {
			if !slices.Contains(all, p) {
				all = append(all, p)
			}
		}
	}
	return copyOf(all)
}

func copyOf(properties []*Property) []Property {
	copies := make([]Property, len(properties))
	for i, p := range properties {
		copies[i] = *p
		copies[i].Choices = slices.Clone(p.Choices)
	}
	return copies
}

func (p *Property) check(t *Thing) error {
	var n float64
	switch {
	case p.Choices != nil && *p.Text(t) != "" && !slices.Contains(p.Choices, *p.Text(t)):
		return fmt.Errorf("its %s is %q; it must be one of %s", p.Name, *p.Text(t), strings.Join(p.Choices, ", "))
	case p.Line != nil && *p.Line(t) != nil:
		return (*p.Line(t)).check()
	case p.Number != nil:
		n = *p.Number(t)
	case p.Seconds != nil:
		n = p.Seconds(t).Seconds()
	}
	if least := math.Min(0, math.Copysign(maxNumber, p.Least)); !(n >= least && n <= maxNumber) {
		return fmt.Errorf("its %s is %g; it must be from %g to %g", p.Name, n, least, maxNumber)
	}
	return nil
}

// MostCoins is how many one enemy can drop.
const MostCoins = 10
