package actor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
)

// Known is what else the settings may name. A list that is nil is not checked.
type Known struct {
	Weapons []string
	Sprites []string // These are the built-in ones.
	Classes []string // These are the classes of things that are not actors, whose names no actor may take.

	// ReadPicture returns the PNG file that a setting of a sprite names. If it is nil, a sprite must be
	// built in, or among the type's Pictures.
	ReadPicture func(Setting) ([]byte, error)
}

// mostPictureBytes is the size of the largest picture.
const mostPictureBytes = 256 << 10

const mostMistakes = 100

// Apply returns a copy of some types with settings laid over them, and every mistake as an [*Error],
// in the order of their lines. An actor's base is applied before its other settings, and after
// those of the base itself.
func Apply(types []Type, settings []Setting, known Known) ([]Type, []error) {
	e := editor{types: cloneAll(types), known: known, byActor: map[string][]Setting{}, progress: map[string]progress{}}
	var names []string
	for _, s := range settings {
		if e.byActor[s.Actor] == nil && !e.admit(s) {
			e.progress[s.Actor] = finished
		}
		if e.byActor[s.Actor] == nil {
			names = append(names, s.Actor)
		}
		e.byActor[s.Actor] = append(e.byActor[s.Actor], s)
	}
	for _, name := range names {
		e.edit(name)
	}
	if len(settings) > 0 {
		for _, f := range check(e.types) {
			e.blame(f, settings[len(settings)-1])
		}
		e.checkWhatWasWritten(names)
	}
	slices.SortStableFunc(e.mistakes, func(a, b *Error) int { return cmp.Compare(a.Line, b.Line) })
	var mistakes []error
	for _, m := range e.mistakes {
		mistakes = append(mistakes, m)
	}
	return e.types, mistakes
}

// An editor applies one batch of settings.
type editor struct {
	types    []Type
	known    Known
	byActor  map[string][]Setting
	progress map[string]progress
	mistakes []*Error
}

type progress uint8

const (
	untouched progress = iota
	waitingForBase
	finished
)

func (e *editor) fail(s Setting, format string, args ...any) {
	if len(e.mistakes) < mostMistakes {
		e.mistakes = append(e.mistakes, &Error{s, fmt.Sprintf(format, args...)})
	}
}

// admit adds the actor that a setting names, if it is new, and reports whether there is one.
func (e *editor) admit(s Setting) bool {
	switch err := checkName(s.Actor); {
	case Find(e.types, s.Actor) != nil:
		return true
	case err != nil:
		e.fail(s, "%v", err)
	case slices.Contains(e.known.Classes, s.Actor):
		e.fail(s, "%s is a class of things that are not actors; choose another name", s.Actor)
	case len(e.types) >= mostTypes:
		e.fail(s, "there are too many actors; the most is %d", mostTypes)
	case s.File == "" && s.Key != baseKey && s.Key != bodyKey: // A flag has no table to show that a new one is meant.
		e.fail(s, "there is no actor %s; %s To add it, begin with %s.%s.base=walker", suggest.Quote(s.Actor), suggest.Alike(s.Actor, namesOf(e.types)), prefix, s.Actor)
	default:
		e.types = append(e.types, New(s.Actor))
		return true
	}
	return false
}

func namesOf(types []Type) []string {
	names := make([]string, len(types))
	for i := range types {
		names[i] = types[i].Name
	}
	return names
}

func (e *editor) edit(name string) {
	if e.progress[name] != untouched {
		return
	}
	e.progress[name] = waitingForBase
	for _, s := range e.byActor[name] {
		if s.Key == baseKey && s.State == "" {
			e.copyBase(s)
		}
	}
	e.progress[name] = finished
	t, lines := Find(e.types, name), map[string]int{}
	for _, s := range e.byActor[name] {
		place := s.File + " " + s.Name()
		if line, twice := lines[place]; twice && s.File != "" && s.Key != "" {
			e.fail(s, "%s is already set on line %d; remove one of the two", s.Name(), line)
		} else if err := e.set(t, s); err != nil {
			e.fail(s, "%v", err)
		}
		lines[place] = s.Line
	}
}

func (e *editor) copyBase(s Setting) {
	name := fold(s.Value)
	switch {
	case Find(e.types, name) == nil:
		e.fail(s, "%s: there is no actor %s; %s", s.Name(), suggest.Quote(s.Value), suggest.Alike(name, namesOf(e.types)))
	case e.progress[name] == waitingForBase:
		e.fail(s, "%s: the bases go round in a loop; remove one of them", s.Name())
	case name == Player || s.Actor == Player:
		e.fail(s, "%s: the player has no base, and is none; set its keys one by one", s.Name())
	default:
		e.edit(name)
		copied := Find(e.types, name).clone()
		copied.Name = s.Actor
		copied.Help = ""
		*Find(e.types, s.Actor) = copied
	}
}

func (e *editor) set(t *Type, s Setting) error {
	if s.flaw != "" {
		return errors.New(s.Name() + " " + s.flaw)
	}
	fields, err := fieldsFor(t, s)
	if err != nil || s.Key == "" || s.Key == baseKey && s.State == "" {
		return err
	}
	f, err := findField(fields, s.Key)
	if err != nil {
		return fmt.Errorf("%s: %w", Setting{Actor: s.Actor, State: s.State}.Name(), err)
	}
	if t.Name == Player && !f.OfPlayer {
		return fmt.Errorf("%s means nothing for the player, who does as the buttons say; remove it", s.Name())
	}
	if s.itemLines != nil && f.list == nil {
		return fmt.Errorf("%s is a list; give it one value", s.Name())
	}
	if err := f.set(s.Value); err != nil {
		return fmt.Errorf("%s %w", s.Name(), err)
	}
	if t.Name != Player && t.Hurtbox != 0 {
		t.Hurtbox = 0
		return fmt.Errorf("%s is only for the player, as bullets hit the whole of an enemy; remove it", s.Name())
	}
	if err := e.resolve(t, f, s); err != nil {
		return fmt.Errorf("%s: %w", s.Name(), err)
	}
	return nil
}

// fieldsFor returns those of the type, or of the setting's state, which it adds if that is new.
func fieldsFor(t *Type, s Setting) ([]field, error) {
	switch err := checkName(s.State); {
	case s.State == "":
		return t.fields(), nil
	case t.State(s.State) != nil:
	case err != nil:
		return nil, err
	case t.Name == Player:
		return nil, errors.New("the player has no states, and does as the buttons say")
	case len(t.States) >= mostStates:
		return nil, fmt.Errorf("%s has too many states; the most is %d", t.Name, mostStates)
	default:
		t.States = append(t.States, State{Name: s.State})
	}
	return t.State(s.State).fields(), nil
}

// resolve checks a value that names a weapon or a sprite, and reads a picture.
func (e *editor) resolve(t *Type, f *field, s Setting) error {
	name := f.String()
	switch {
	case name == "" && (f.Name != spriteKey || s.State != ""):
	case f.Name == weaponKey:
		return checkKnown("weapon", name, e.known.Weapons)
	case f.Name == spriteKey && strings.HasSuffix(fold(name), ".png"):
		return e.readPicture(t, name, s)
	case f.Name == spriteKey:
		*f.text = fold(name)
		return checkKnown("sprite", *f.text, e.known.Sprites)
	case f.Name == debrisKey:
		return checkKnown("sprite", name, e.known.Sprites)
	}
	return nil
}

func checkKnown(sort, name string, known []string) error {
	if known == nil || slices.Contains(known, name) {
		return nil
	}
	return fmt.Errorf("there is no %s %s; %s", sort, suggest.Quote(name), suggest.Alike(name, known))
}

func (e *editor) readPicture(t *Type, name string, s Setting) error {
	if e.known.ReadPicture == nil {
		if t.Picture(name) == nil {
			return fmt.Errorf("the picture %s is not here; use a built-in sprite", suggest.Quote(name))
		}
		return nil
	}
	png, err := e.known.ReadPicture(s)
	switch {
	case err != nil:
		return err
	case len(png) > mostPictureBytes:
		return fmt.Errorf("the picture %s is larger than the limit of %d KiB", suggest.Quote(name), mostPictureBytes>>10)
	case t.Picture(name) == nil:
		t.Pictures = append(t.Pictures, Picture{Name: name})
	}
	t.Picture(name).PNG = string(png)
	return nil
}

// blame reports a fault at the setting that is nearest to it.
func (e *editor) blame(f fault, otherwise Setting) {
	nearest, best := otherwise, 0
	for _, s := range e.byActor[f.Actor] {
		likeness := 1
		if s.State == f.State {
			likeness++
		}
		if s.State == f.State && s.Key == f.Key {
			likeness += 2
		}
		if likeness > best || likeness == best && f.Key != "" && s.Key == f.Key {
			nearest = s
			best = likeness
		}
	}
	if nearest.Name() == f.Name() && f.item < len(nearest.itemLines) {
		nearest.Line = nearest.itemLines[f.item]
	}
	e.fail(nearest, "%s", f.message())
}

// checkWhatWasWritten finds what can be played, but cannot have been meant: a state that nothing
// reaches, and the firing of a weapon that there is none of. What a base brought along is let be.
func (e *editor) checkWhatWasWritten(names []string) {
	for _, name := range names {
		t := Find(e.types, name)
		if t == nil {
			continue
		}
		reached := t.reached()
		for _, state := range t.States {
			written := slices.IndexFunc(e.byActor[name], func(s Setting) bool { return s.State == state.Name })
			if written >= 0 && !slices.Contains(reached, state.Name) {
				e.fail(e.byActor[name][written], "nothing leads to the state %s of %s, whose states are %s; name it in another's next or when, or remove it",
					state.Name, name, strings.Join(reached, ", "))
			}
		}
		for _, f := range t.unknownWeapons(e.known.Weapons) {
			e.blame(f, Setting{})
		}
	}
}

// Override returns a type with some of its numbers changed by text such as "speed=0, contact-damage=5".
func (t *Type) Override(overrides string) (Type, error) {
	changed := t.clone()
	placed := slices.DeleteFunc(changed.fields(), func(f field) bool { return !f.Placed })
	for _, item := range splitList(overrides) {
		key, value, _ := strings.Cut(item, "=")
		f, err := findField(placed, foldKey(key))
		if err != nil {
			return changed, err
		}
		if err := f.set(value); err != nil {
			return changed, fmt.Errorf("its %s %w", f.Name, err)
		}
	}
	if f, found := changed.checkSize(); found {
		return changed, errors.New("its " + f.Key + " " + f.cause)
	}
	return changed, nil
}
