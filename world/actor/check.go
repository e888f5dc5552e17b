package actor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
	"kniferunner/world/internal/ai"
)

// These are the limits.
const (
	mostTypes   = 200
	mostStates  = 64
	mostLines   = 256 // One actor may have this many actions and transitions.
	mostGuns    = 64
	mostBrood   = 128 // One actor may have this many that it spawns, with theirs.
	longestName = 40

	leastWalkerHeight = 0.6 // m; its hull begins at its knees
	leastPlayerHeight = 0.8 // m
	mostPlayerSize    = 6   // m
)

// A fault is why a type cannot be played.
type fault struct {
	Setting
	item  int // It is an index of a list.
	cause string
}

func (f fault) message() string {
	if strings.HasPrefix(f.cause, "is ") || strings.HasPrefix(f.cause, "has ") {
		return f.Name() + " " + f.cause
	}
	return f.Name() + ": " + f.cause
}

// Check returns the first reason why some types could not be played together, as an [*Error].
func Check(types []Type) error {
	if len(types) > mostTypes {
		return fmt.Errorf("there are too many actors; the most is %d", mostTypes)
	}
	if faults := check(types); len(faults) > 0 {
		return &Error{faults[0].Setting, faults[0].message()}
	}
	return nil
}

func check(types []Type) (faults []fault) {
	for i := range types {
		c := checker{types: types, t: &types[i]}
		c.checkType()
		faults = append(faults, c.faults...)
	}
	if faults != nil {
		return faults
	}
	broods := map[string]int{}
	for i := range types {
		if broodOf(types, &types[i], broods) > mostBrood {
			cause := fmt.Sprintf("what it spawns, with all that those spawn, passes the limit of %d actors, or goes round in a loop", mostBrood)
			faults = append(faults, fault{Setting: types[i].Spawns()[0].at, cause: cause})
		}
	}
	return faults
}

// broodOf counts a type's descendants, up to just past the limit.
func broodOf(types []Type, t *Type, known map[string]int) int {
	if n, found := known[t.Name]; found {
		return n
	}
	known[t.Name] = mostBrood + 1 // A loop comes back to this.
	total := 0
	for _, s := range t.Spawns() {
		total = min(total+s.Count*(1+broodOf(types, Find(types, s.Actor), known)), mostBrood+1)
	}
	known[t.Name] = total
	return total
}

func checkName(name string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_"
	if name == "" || len(name) > longestName || strings.Trim(name, allowed) != "" || slices.Contains([]string{"if", none}, name) {
		return fmt.Errorf("%s cannot be the name of an actor or a state; use up to %d letters, digits and hyphens", suggest.Quote(name), longestName)
	}
	return nil
}

// A checker collects the faults of one type.
type checker struct {
	types  []Type
	t      *Type
	faults []fault
}

func (c *checker) note(state, key string, item int, err error) {
	if err != nil {
		c.faults = append(c.faults, fault{Setting{Actor: c.t.Name, State: state, Key: key}, item, err.Error()})
	}
}

func (c *checker) checkType() {
	t := c.t
	c.note("", "", 0, checkName(t.Name))
	if Find(c.types, t.Name) != t {
		c.note("", "", 0, errors.New("is given twice"))
	}
	if len(t.States) > mostStates {
		c.note("", "", 0, fmt.Errorf("has too many states; the most is %d", mostStates))
		return
	}
	if lines := t.countLines(); lines > mostLines {
		c.note("", "", 0, fmt.Errorf("has %d actions and transitions; the most is %d", lines, mostLines))
		return
	}
	for _, f := range t.fields() {
		c.note("", f.Name, 0, f.check())
	}
	if (t.Name == Player) != (t.Body == PlayerBody) {
		c.note("", bodyKey, 0, errors.New("the body player is the player's, who can have no other"))
	}
	if t.Name == Player && t.Weapon == "" {
		c.note("", weaponKey, 0, errors.New("the player must hold one; for a harmless hero, give its weapon a damage of 0"))
	}
	if f, found := t.checkSize(); found {
		c.faults = append(c.faults, f)
	}
	if t.Start != "" {
		c.note("", startKey, 0, t.checkState(t.Start))
	}
	for i := range t.States {
		c.checkState(&t.States[i])
	}
	for at, texts := range t.actionLists {
		for i, text := range texts {
			c.note(at.State, at.Key, i, c.checkAction(text))
		}
	}
	if c.faults == nil && len(t.Guns()) > mostGuns {
		c.note("", "", 0, fmt.Errorf("has %d guns; the most is %d", len(t.Guns()), mostGuns))
	}
}

func (t *Type) countLines() int {
	lines := len(t.Do) + len(t.OnDeath)
	for _, s := range t.States {
		lines += len(s.Enter) + len(s.Do) + len(s.When) + len(s.Next)
	}
	return lines
}

func (t *Type) checkSize() (f fault, found bool) {
	f.Setting = Setting{Actor: t.Name, Key: "height"}
	switch {
	case t.Body == Walks && t.Height < leastWalkerHeight:
		f.cause = fmt.Sprintf("is %g; the least for one that walks is %g m", t.Height, leastWalkerHeight)
	case t.Body == PlayerBody && (t.Height < leastPlayerHeight || t.Height > mostPlayerSize):
		f.cause = fmt.Sprintf("is %g; the player's must be from %g to %d m", t.Height, leastPlayerHeight, mostPlayerSize)
	case t.Body == PlayerBody && t.Width > mostPlayerSize:
		f.Key = "width"
		f.cause = fmt.Sprintf("is %g; the most for the player is %d m", t.Width, mostPlayerSize)
	}
	return f, f.cause != ""
}

func (c *checker) checkState(s *State) {
	c.note(s.Name, "", 0, checkName(s.Name))
	for _, f := range s.fields() {
		c.note(s.Name, f.Name, 0, f.check())
	}
	for i, text := range s.When {
		c.note(s.Name, whenKey, i, c.t.checkTransition(text, true))
	}
	for i, text := range s.Next {
		c.note(s.Name, nextKey, i, c.t.checkTransition(text, false))
	}
	if s.Time > 0 && len(s.Next) == 0 {
		c.note(s.Name, timeKey, 0, errors.New("is set, but the state has no next to go to when that is up; add one"))
	}
	if loop := c.t.loopFrom(s.Name); loop != nil {
		c.note(s.Name, nextKey, 0, fmt.Errorf("the loop %s never waits; give one of its states a time", strings.Join(loop, " -> ")))
	}
}

func (t *Type) checkTransition(text string, needsTests bool) error {
	state, tests, err := ai.ParseTransition(text)
	if err == nil && needsTests && len(tests) == 0 {
		return fmt.Errorf("with no condition it never waits; write one such as \"%s if sees-player\", or use time and next", state)
	}
	return cmp.Or(err, t.checkState(state))
}

func (t *Type) checkState(name string) error {
	if t.State(name) != nil || name == "" {
		return nil
	}
	names := []string{}
	for _, s := range t.States {
		names = append(names, s.Name)
	}
	if len(names) == 0 {
		return fmt.Errorf("there is no state %s; add a table [%s.%s.%s]", suggest.Quote(name), prefix, t.Name, name)
	}
	return fmt.Errorf("there is no state %s; %s", suggest.Quote(name), suggest.Fix(name, names))
}

// loopFrom returns a way back to a state that takes no time, if no earlier state is on it.
func (t *Type) loopFrom(first string) []string {
	seen := map[string]bool{}
	for _, s := range t.States {
		if s.Name == first {
			break
		}
		seen[s.Name] = true
	}
	var follow func(path []string) []string
	follow = func(path []string) []string {
		s := t.State(path[len(path)-1])
		if s == nil || s.Time > 0 || seen[s.Name] {
			return nil
		}
		seen[s.Name] = true
		for _, to := range targetsOf(s.Next) {
			if to == first {
				return append(path, to)
			}
			if loop := follow(append(path, to)); loop != nil {
				return loop
			}
		}
		return nil
	}
	return follow([]string{first})
}

func (c *checker) checkAction(text string) error {
	a, err := ai.ParseAction(text)
	if err != nil {
		return err
	}
	verb := a.Verb()
	if bodies := bodiesFor[verb.Needs]; bodies != nil && !slices.Contains(bodies, string(c.t.Body)) {
		return fmt.Errorf("%s needs a body that %s, and this actor's is %q", verb.Name, suggest.List(bodies), c.t.Body)
	}
	if verb.Takes != ai.AnActor {
		return nil
	}
	if a.Subject == Player {
		return errors.New("the player cannot be spawned")
	}
	return checkKnown("actor", a.Subject, namesOf(c.types))
}

var bodiesFor = map[ai.Need][]string{
	ai.Legs:      {string(Walks)},
	ai.Wings:     {string(Flies), string(Drifts), string(Glides)},
	ai.Exactness: {string(Glides)},
}

// unknownWeapons finds the actions that fire a weapon which is not among some.
func (t *Type) unknownWeapons(known []string) (faults []fault) {
	for each := range t.actions {
		takes := each.Verb().Takes
		if takes != ai.AWeapon && takes != ai.AWeaponAndAWay || each.Subject == ai.OwnWeapon {
			continue
		}
		if err := checkKnown("weapon", each.Subject, known); err != nil {
			faults = append(faults, fault{each.at, each.item, err.Error()})
		}
	}
	return faults
}
