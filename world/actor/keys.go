package actor

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"kniferunner/internal/suggest"
	"kniferunner/world/internal/ai"
)

// A Key is something that a file can say of a type or of a state.
type Key struct {
	Name, Unit, Help string
	Least, Most      float64  // These bound a number, or a time in seconds.
	Choices          []string // A word may be limited to these.
	Placed           bool     // An object in a level can override it.
	OfPlayer         bool     // It means something for the player.
}

// A field is a key and its place. One of the pointers is set.
type field struct {
	Key
	number *float64
	count  *int
	time   *time.Duration
	flag   *bool
	text   *string // It is kept as it is written.
	word   *string // It is kept in lower case.
	list   *[]string
}

// These keys are read in ways of their own.
const (
	baseKey   = "base"
	bodyKey   = "body"
	weaponKey = "weapon"
	spriteKey = "sprite"
	debrisKey = "debris"
	startKey  = "start"
	doKey     = "do"
	deathKey  = "on-death"
	timeKey   = "time"
	enterKey  = "enter"
	whenKey   = "when"
	nextKey   = "next"
)

const (
	hurts = "hurts"
	none  = "none"

	longest     = 600 // s
	mostLetters = 400 // in a value, or in one item of a list
	mostItems   = 32
)

// Harmless is the Touch of an actor whose body does not hurt.
const Harmless = "harmless"

var (
	defences = []string{string(ai.None), string(ai.Armour), string(ai.Shield), string(ai.Back), string(ai.Roof), string(ai.Parry)}
	touches  = []string{hurts, Harmless}
)

func (t *Type) fields() []field {
	return []field{
		{Key: Key{Name: "health", Help: "Its points", Least: 0.001, Most: 1e12, Placed: true, OfPlayer: true}, number: &t.Health},
		{Key: Key{Name: "speed", Unit: "m/s", Help: "How fast it walks, runs or flies", Most: 60, Placed: true, OfPlayer: true}, number: &t.Speed},
		{Key: Key{Name: "jump", Unit: "m", Help: "How high it jumps", Most: 30, Placed: true, OfPlayer: true}, number: &t.Jump},
		{Key: Key{Name: "width", Unit: "m", Help: "The width of its body", Least: 0.25, Most: 20, Placed: true, OfPlayer: true}, number: &t.Width},
		{Key: Key{Name: "height", Unit: "m", Help: "The height of its body", Least: 0.25, Most: 20, Placed: true, OfPlayer: true}, number: &t.Height},
		{Key: Key{Name: "hurtbox", Unit: "m", Help: "The width of the disc at the player's middle that bullets hit. With 0 they hit the whole body", Most: 20, OfPlayer: true}, number: &t.Hurtbox},
		{Key: Key{Name: "contact-damage", Help: "The damage of its touch, and of its threats. The player deals it twice a second", Most: 1e12, Placed: true, OfPlayer: true}, number: &t.ContactDamage},
		{Key: Key{Name: "invulnerable", Unit: "s", Help: "How long nothing hurts it after a hit", Most: longest, Placed: true, OfPlayer: true}, time: &t.Invulnerable},
		{Key: Key{Name: weaponKey, Help: "The weapon that it holds. An enemy may have `none`", OfPlayer: true}, word: &t.Weapon},
		{Key: Key{Name: "holds-fire", Help: "It never fires", Placed: true}, flag: &t.HoldsFire},
		{Key: Key{Name: bodyKey, Help: "How it gets about", Choices: []string{string(Walks), string(Flies), string(Drifts), string(Glides), string(Still), string(PlayerBody)}, OfPlayer: true}, word: (*string)(&t.Body)},
		{Key: Key{Name: "material", Help: "What it is made of, whatever a level says", Choices: []string{"", "stone", "wood", "metal"}}, word: &t.Material},
		{Key: Key{Name: spriteKey, Help: "A built-in sprite, or a PNG file beside this file", OfPlayer: true}, text: &t.Sprite},
		{Key: Key{Name: debrisKey, Help: "The built-in sprite of what it leaves"}, word: &t.Debris},
		{Key: Key{Name: "help", Help: "A sentence on what it is", OfPlayer: true}, text: &t.Help},
		{Key: Key{Name: "boss", Help: "It has a health bar and music, and each of its states turns on the signal `ACTOR.STATE`"}, flag: &t.Boss},
		{Key: Key{Name: "title", Help: "The banner as it appears with a wave"}, text: &t.Title},
		{Key: Key{Name: "victory", Help: "The banner as it falls"}, text: &t.Victory},
		{Key: Key{Name: "phases", Help: "How many equal parts its health has", Least: 1, Most: 20}, count: &t.Phases},
		{Key: Key{Name: "defence", Help: "What it does about a bullet, unless its state says", Choices: defences}, word: &t.Defence},
		{Key: Key{Name: "touch", Help: "Whether its body hurts, unless its state says", Choices: touches}, word: &t.Touch},
		{Key: Key{Name: doKey, Help: "Actions for every tick, before those of its state"}, list: &t.Do},
		{Key: Key{Name: deathKey, Help: "Actions for when it is killed. One that fires makes a single shot"}, list: &t.OnDeath},
		{Key: Key{Name: startKey, Help: "Its first state, if not the first that is written"}, word: &t.Start},
	}
}

func (s *State) fields() []field {
	orActors := func(choices []string) []string { return slices.Concat([]string{""}, choices) }
	return []field{
		{Key: Key{Name: timeKey, Unit: "s", Help: "How long it lasts. With none it lasts until `when` ends it, or is passed through if it has `next`", Most: longest}, time: &s.Time},
		{Key: Key{Name: spriteKey, Help: "Its sprite, if not the actor's"}, text: &s.Sprite},
		{Key: Key{Name: "pose", Help: "How it looks to the player. While it is `striking`, the area that it warned of hurts", Choices: []string{"", string(ai.Warning), string(ai.Striking), string(ai.Stunned)}}, word: &s.Pose},
		{Key: Key{Name: "defence", Help: "What it does about a bullet", Choices: orActors(defences)}, word: &s.Defence},
		{Key: Key{Name: "touch", Help: "Whether its body hurts", Choices: orActors(touches)}, word: &s.Touch},
		{Key: Key{Name: enterKey, Help: "Actions for its start"}, list: &s.Enter},
		{Key: Key{Name: doKey, Help: "Actions for each of its ticks"}, list: &s.Do},
		{Key: Key{Name: whenKey, Help: "Transitions that are tried after those, in each tick"}, list: &s.When},
		{Key: Key{Name: nextKey, Help: "Transitions that are tried once its time is up, or a phase ends"}, list: &s.Next},
	}
}

// Keys lists those of a type. There is also base, which starts it as a copy of another.
func Keys() []Key { return keysOf(new(Type).fields()) }

// StateKeys lists those of a state.
func StateKeys() []Key { return keysOf(new(State).fields()) }

func keysOf(fields []field) []Key {
	keys := make([]Key, len(fields))
	for i := range fields {
		keys[i] = fields[i].Key
	}
	return keys
}

func findField(fields []field, key string, others ...string) (*field, error) {
	for i := range fields {
		if fields[i].Name == key {
			return &fields[i], nil
		}
		others = append(others, fields[i].Name)
	}
	return nil, fmt.Errorf("there is no key %s; %s", suggest.Quote(key), suggest.Fix(key, others))
}

// set reads a value as a flag would give it. On an error, the field stays as it was.
func (f *field) set(value string) error {
	value = strings.TrimSpace(value)
	switch {
	case f.list != nil:
		return f.setList(value)
	case f.flag != nil:
		on, err := strconv.ParseBool(fold(value))
		if err != nil {
			return fmt.Errorf("is %s; write true or false", suggest.Quote(value))
		}
		*f.flag = on
	case f.text != nil:
		*f.text = value
	case f.word != nil && f.Name == weaponKey && fold(value) == none:
		*f.word = ""
	case f.word != nil:
		return f.setWord(fold(value))
	default:
		return f.setNumber(value)
	}
	return nil
}

func (f *field) setList(value string) error {
	items := splitList(value)
	if len(items) > mostItems {
		return fmt.Errorf("has %d items; the limit is %d", len(items), mostItems)
	}
	*f.list = items
	return nil
}

func splitList(value string) (items []string) {
	for item := range strings.SplitSeq(value, ",") {
		if words := strings.Fields(fold(item)); len(words) > 0 {
			items = append(items, strings.Join(words, " "))
		}
	}
	return items
}

func (f *field) setWord(word string) error {
	if err := f.checkWord(word); err != nil {
		return err
	}
	*f.word = word
	return nil
}

func (k *Key) checkWord(word string) error {
	if k.Choices == nil || slices.Contains(k.Choices, word) {
		return nil
	}
	choices := slices.DeleteFunc(slices.Clone(k.Choices), func(choice string) bool { return choice == "" })
	return fmt.Errorf("is %s; %s", suggest.Quote(word), suggest.Fix(word, choices))
}

func (f *field) setNumber(value string) error {
	n, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(fold(value), f.Unit)), 64)
	d, notATime := time.ParseDuration(strings.ReplaceAll(fold(value), " ", ""))
	switch {
	case f.time != nil && notATime == nil:
		n = d.Seconds()
	case f.time != nil && err != nil:
		return fmt.Errorf("is %s; write a time such as \"1.5s\" or \"200ms\"", suggest.Quote(value))
	case err != nil:
		return fmt.Errorf("is %s; write a number such as %s", suggest.Quote(value), f.String())
	case f.count != nil && n != math.Trunc(n):
		return fmt.Errorf("is %s; write a whole number", suggest.Quote(value))
	}
	if err := f.checkRange(n); err != nil {
		return err
	}
	switch {
	case f.time != nil:
		*f.time = time.Duration(math.Round(n * float64(time.Second)))
	case f.count != nil:
		*f.count = int(n)
	default:
		*f.number = n
	}
	return nil
}

func (k *Key) checkRange(n float64) error {
	if n >= k.Least && n <= k.Most {
		return nil
	}
	return fmt.Errorf("is %g; it must be from %g to %s", n, k.Least, strings.TrimSpace(fmt.Sprintf("%g %s", k.Most, k.Unit)))
}

// check refuses a value that a type written in Go may have, and text that could not be shown.
func (f *field) check() error {
	switch {
	case f.number != nil:
		return f.checkRange(*f.number)
	case f.count != nil:
		return f.checkRange(float64(*f.count))
	case f.time != nil:
		return f.checkRange(f.time.Seconds())
	case f.list != nil && len(*f.list) > mostItems:
		return fmt.Errorf("has %d items; the limit is %d", len(*f.list), mostItems)
	case f.list != nil:
		return checkText(*f.list...)
	case f.word != nil && f.Choices != nil:
		return f.checkWord(*f.word)
	}
	return checkText(f.String())
}

func checkText(texts ...string) error {
	for _, text := range texts {
		switch {
		case len(text) > mostLetters:
			return fmt.Errorf("is longer than the limit of %d bytes", mostLetters)
		case strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }):
			return fmt.Errorf("is %s, which has a character that cannot be seen; remove it", suggest.Quote(text))
		}
	}
	return nil
}

// String returns the value as set reads it.
func (f *field) String() string {
	switch {
	case f.number != nil:
		return strconv.FormatFloat(*f.number, 'g', -1, 64)
	case f.count != nil:
		return strconv.Itoa(*f.count)
	case f.time != nil:
		return f.time.String()
	case f.flag != nil:
		return strconv.FormatBool(*f.flag)
	case f.list != nil:
		return strings.Join(*f.list, ", ")
	case f.word != nil:
		return *f.word
	}
	return *f.text
}

// fold gives the one spelling under which a name is kept and compared.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// foldKey also takes contact_damage for contact-damage, and the American spelling of defence.
func foldKey(key string) string {
	return strings.NewReplacer("_", "-", "defense", "defence").Replace(fold(key))
}

// A Word is an action or a condition, as the manual lists it.
type Word struct{ Group, Usage, Help string }

// Actions lists what a state can do.
func Actions() (words []Word) {
	for i := range ai.Verbs {
		v := &ai.Verbs[i]
		words = append(words, Word{v.Group, v.Usage(), v.Help})
	}
	return words
}

// Conditions lists what can follow an "if".
func Conditions() (words []Word) {
	for i := range ai.Conditions {
		c := &ai.Conditions[i]
		words = append(words, Word{Usage: c.Usage(), Help: c.Help})
	}
	return words
}
