package tuning

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"kniferunner/assets"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// actorKey begins every table and flag that is about an actor. A table of just this name, with
// plain values in it, is a weapon.
const actorKey = "actor"

// applyActors lays one file's or the flags' settings over the actors, and returns every mistake.
// A setting of the player's weapon puts that in hand.
func (a *arsenal) applyActors(settings []actor.Setting) (inHand string, mistakes []error) {
	if len(settings) == 0 {
		return "", nil
	}
	if a.actors == nil {
		a.actors = actor.Builtin()
	}
	known := actor.Known{Weapons: slices.Concat(namesOf(a.weapons), a.coming), Sprites: spriteNames(), Classes: otherClasses(), ReadPicture: a.readPicture}
	a.actors, mistakes = actor.Apply(a.actors, settings, known)
	for i, err := range mistakes {
		if e, ok := errors.AsType[*actor.Error](err); ok {
			mistakes[i] = changeOf(e.Setting).fail(e.Cause)
		}
	}
	for _, s := range settings {
		if s.Actor == actor.Player && s.Key == "weapon" {
			inHand = weaponOfPlayer(a.actors)
		}
	}
	return inHand, mistakes
}

func changeOf(s actor.Setting) change {
	if s.File == "" {
		return change{flag: "-" + setFlag}
	}
	return change{path: s.File, line: s.Line}
}

// weaponOfPlayer returns "" if the player's row names none.
func weaponOfPlayer(actors []actor.Type) string {
	if player := actor.Find(actors, actor.Player); player != nil {
		return player.Weapon
	}
	return ""
}

var spriteNames = sync.OnceValue(func() (names []string) {
	_, index := assets.Atlas()
	for line := range strings.Lines(string(index)) {
		if name, _, _ := strings.Cut(line, " "); name != "#" {
			names = append(names, name)
		}
	}
	return names
})

// otherClasses lists the names that a map gives to ground, and to things that are not actors.
var otherClasses = sync.OnceValue(func() []string {
	names := []string{"solid", string(world.Plank)}
	for _, class := range world.Classes() {
		if actor.Find(builtinActors(), string(class)) == nil {
			names = append(names, string(class))
		}
	}
	return names
})

// builtinActors are only to be read.
var builtinActors = sync.OnceValue(actor.Builtin)

// TunedActors returns those that are changed or added, as a level's Actors takes them.
func (l Loadout) TunedActors() (tuned []actor.Type) {
	for i := range l.Actors {
		if t := &l.Actors[i]; !reflect.DeepEqual(t, actor.Find(builtinActors(), t.Name)) {
			tuned = append(tuned, *t)
		}
	}
	return tuned
}

// actorSettings returns what makes the loadout's actors of the built-in ones.
func (l Loadout) actorSettings() []actor.Setting {
	return actor.Differences(builtinActors(), l.TunedActors())
}

// ActorTables returns the TOML that makes the loadout's actors of the built-in ones.
func (l Loadout) ActorTables() string { return actor.TOML(l.actorSettings()) }

// Keeping returns flags that give a loadout's actors and nothing else. Only what is tuned in them
// is laid over a level's own.
func Keeping(l Loadout) *Flags { return &Flags{kept: Loadout{Actors: l.TunedActors()}} }

// applyKept lays the actors of [Keeping] over the others. An added one takes the place of any of its name.
func (a *arsenal) applyKept(kept Loadout) error {
	if len(kept.Actors) == 0 {
		return nil
	}
	others := slices.DeleteFunc(slices.Clone(a.actors), func(t actor.Type) bool {
		return actor.Find(kept.Actors, t.Name) != nil && actor.Find(builtinActors(), t.Name) == nil
	})
	actors, mistakes := actor.Apply(others, kept.actorSettings(), actor.Known{ReadPicture: kept.pictureOf})
	if len(mistakes) > 0 {
		return fmt.Errorf("your tuned actors do not fit this level's, so reset them to play it: %w", mistakes[0])
	}
	a.actors = actors
	return nil
}

// actorSettings returns the -set flags that are about actors, less those about another level's.
func (f *Flags) actorSettings(actors []actor.Type) (settings []actor.Setting) {
	for _, each := range f.settings {
		s, isAboutAnActor := each.ofActor()
		if isAboutAnActor && (actor.Find(actors, s.Actor) != nil || !f.ofLevels[actorKey+"."+s.Actor]) {
			settings = append(settings, s)
		}
	}
	return settings
}

func (s setting) ofActor() (actor.Setting, bool) {
	parsed, isAboutAnActor := actor.ParseSetting(s.text)
	return parsed, isAboutAnActor && s.flag == setFlag
}

// HasUnfiledActors reports whether anything but the -config files tunes an actor.
func (f *Flags) HasUnfiledActors() bool {
	return len(f.unfiledActors()) > 0
}

// unfiledActors returns what -set would have to be given for the actors, beside the -config files.
func (f *Flags) unfiledActors() []actor.Setting {
	settings := f.kept.actorSettings()
	for _, each := range f.settings {
		if s, isAboutAnActor := each.ofActor(); isAboutAnActor {
			settings = append(settings, s)
		}
	}
	return settings
}
