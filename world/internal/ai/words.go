package ai

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/suggest"
)

// A Word is the name of an action or a condition, and what follows it.
type Word struct {
	Name   string
	Help   string
	Takes  Subject
	Params []Param
}

// A Subject is a word that an action takes before its numbers.
type Subject uint8

// These are the subjects.
const (
	Nothing Subject = iota
	AWeapon
	AWeaponAndAWay
	AnActor
)

// OwnWeapon stands for the actor's own, which a level may change.
const OwnWeapon = "weapon"

// A Param is one of a word's numbers.
type Param struct {
	Name        string
	Least, Most float64
	Usual       float64
	Required    bool
	Whole       bool
	Repeats     bool // Up to mostRepeats of it may be given.
}

const (
	mostRepeats = 32
	mostTests   = 8
)

func needs(name string, least, most float64) Param {
	return Param{Name: name, Least: least, Most: most, Required: true}
}

func takes(name string, usual, least, most float64) Param {
	return Param{Name: name, Usual: usual, Least: least, Most: most}
}

func (p Param) whole() Param {
	p.Whole = true
	return p
}

// Usage returns how the word is written, with what may be left out in brackets.
func (w *Word) Usage() string {
	usage := w.Name + [...]string{AWeapon: " WEAPON", AWeaponAndAWay: " WEAPON [WAY]", AnActor: " ACTOR"}[w.Takes]
	for _, p := range w.Params {
		switch name := strings.ToUpper(p.Name); {
		case p.Repeats:
			usage += " " + name + "…"
		case p.Required:
			usage += " " + name
		default:
			usage += fmt.Sprintf(" [%s=%g]", name, p.Usual)
		}
	}
	return usage
}

// An Action is a verb with its arguments, and the tests on which it depends.
type Action struct {
	Subject string // It names a weapon or an actor, if the verb takes one.
	Gun     int    // This is the first of those that it fires. Whoever makes the program sets it.
	Tests   []Test

	verb    *Verb
	way     string
	numbers []float64
}

// Verb returns what the action does.
func (a *Action) Verb() *Verb { return a.verb }

// Count returns how many guns the action fires, or how many actors it spawns.
func (a *Action) Count() int {
	switch a.verb.Takes {
	case AWeapon:
		return len(a.numbers)
	case AnActor:
		return int(a.numbers[0])
	default:
		return 1
	}
}

// A Test is a condition with its numbers.
type Test struct {
	condition *Condition
	numbers   []float64
	negated   bool
}

// ParseAction reads text such as "fire cannon at-player if phase 2".
func ParseAction(text string) (a Action, err error) {
	words, tests, err := splitAtIf(text)
	if err != nil {
		return a, err
	}
	i := slices.IndexFunc(Verbs, func(v Verb) bool { return v.Name == words[0] })
	if i < 0 {
		return a, unknownWord("action", words[0], verbNames())
	}
	a = Action{verb: &Verbs[i], Tests: tests}
	rest, err := a.takeSubject(words[1:])
	if err != nil {
		return a, err
	}
	a.numbers, err = a.verb.parseNumbers(rest)
	return a, err
}

func (a *Action) takeSubject(words []string) (rest []string, err error) {
	switch {
	case a.verb.Takes == Nothing:
		return words, nil
	case len(words) == 0:
		return nil, a.verb.misused("needs a name")
	}
	a.Subject = words[0]
	if a.verb.Takes != AWeaponAndAWay {
		return words[1:], nil
	}
	a.way = ways[0]
	if len(words) == 1 {
		return nil, nil
	}
	if !slices.Contains(ways, words[1]) {
		return nil, fmt.Errorf("there is no way to fire called %s; %s", suggest.Quote(words[1]), suggest.Fix(words[1], ways))
	}
	a.way = words[1]
	return words[2:], nil
}

// ParseTransition reads text such as "stunned if battered".
func ParseTransition(text string) (state string, tests []Test, err error) {
	words, tests, err := splitAtIf(text)
	switch {
	case err != nil:
		return "", nil, err
	case len(words) > 1:
		return "", nil, fmt.Errorf("%s is not a state's name; write one such as \"resting\", or \"resting if hurt\"", suggest.Quote(text))
	}
	return words[0], tests, nil
}

// splitAtIf returns the words before any "if", of which there is at least one, and the tests after it.
func splitAtIf(text string) (words []string, tests []Test, err error) {
	words = strings.Fields(text)
	at := slices.Index(words, "if")
	switch {
	case len(words) == 0 || at == 0:
		return nil, nil, errors.New("a name is missing")
	case at < 0:
		return words, nil, nil
	case slices.Contains(words[at:], "or"):
		return nil, nil, errors.New(`there is no "or"; write one item for each condition, as in "fleeing if hurt, fleeing if battered"`)
	}
	for rest := words[at:]; len(rest) > 0; { // It begins with "if" or "and".
		end := 1 + slices.Index(slices.Concat(rest[1:], []string{"and"}), "and")
		test, err := parseTest(rest[1:end])
		if err != nil {
			return nil, nil, err
		}
		if len(tests) == mostTests {
			return nil, nil, fmt.Errorf("it has more than the limit of %d conditions", mostTests)
		}
		tests = append(tests, test)
		rest = rest[end:]
	}
	return words[:at], tests, nil
}

func parseTest(words []string) (t Test, err error) {
	t.negated = len(words) > 0 && words[0] == "not"
	if t.negated {
		words = words[1:]
	}
	if len(words) == 0 {
		return t, errors.New("a condition is missing, such as sees-player")
	}
	i := slices.IndexFunc(Conditions, func(c Condition) bool { return c.Name == words[0] })
	if i < 0 {
		return t, unknownWord("condition", words[0], conditionNames())
	}
	t.condition = &Conditions[i]
	t.numbers, err = t.condition.parseNumbers(words[1:])
	return t, err
}

func (w *Word) parseNumbers(words []string) (numbers []float64, err error) {
	params := w.Params
	for last := len(params) - 1; last >= 0 && params[last].Repeats && len(params) < min(len(words), mostRepeats); {
		params = append(slices.Clip(params), params[last])
	}
	if len(words) > len(params) {
		return nil, w.misused("is given too much, from " + suggest.Quote(words[len(params)]) + " on")
	}
	for i, p := range params {
		n := p.Usual
		switch {
		case i < len(words):
			n, err = p.parse(words[i])
		case p.Required:
			err = fmt.Errorf("needs %s", strings.ToUpper(p.Name))
		}
		if err != nil {
			return nil, w.misused(err.Error())
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// parse also takes a time such as 500ms, for a number of seconds.
func (p Param) parse(word string) (float64, error) {
	n, err := strconv.ParseFloat(word, 64)
	if d, notATime := time.ParseDuration(word); notATime == nil && strings.HasSuffix(p.Name, "seconds") {
		n = d.Seconds()
		err = nil
	}
	if err != nil || !(n >= p.Least && n <= p.Most) {
		return 0, fmt.Errorf("is given %s for %s, which must be a number from %g to %g", suggest.Quote(word), strings.ToUpper(p.Name), p.Least, p.Most)
	}
	if p.Whole && n != math.Trunc(n) {
		return 0, fmt.Errorf("is given %s for %s, which must be a whole number", suggest.Quote(word), strings.ToUpper(p.Name))
	}
	return n, nil
}

func (w *Word) misused(how string) error {
	return fmt.Errorf("%s %s; write %q", w.Name, how, w.Usage())
}

func unknownWord(sort, word string, names []string) error {
	return fmt.Errorf("there is no %s %s; %s", sort, suggest.Quote(word), suggest.Alike(word, names))
}

func verbNames() (names []string) {
	for i := range Verbs {
		names = append(names, Verbs[i].Name)
	}
	return names
}

func conditionNames() (names []string) {
	for i := range Conditions {
		names = append(names, Conditions[i].Name)
	}
	return names
}
