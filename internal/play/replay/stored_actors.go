package replay

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"kniferunner/world"
	"kniferunner/world/actor"
)

// storedActors are written out in full, so that they owe nothing to the built-in ones of the game that reads them.
type storedActors struct {
	Text     string          `json:"text"` // It is TOML, as in an actor file.
	Pictures []storedPicture `json:"pictures,omitempty"`
}

type storedPicture struct {
	Actor string `json:"actor"`
	Name  string `json:"name"`
	PNG   []byte `json:"png"`
}

// checkSize is asked by the writer and the reader alike, so that whatever is written can be read.
func (s storedActors) checkSize() error {
	const most = 8 << 20 // bytes
	if len(s.Text) > most {
		return fmt.Errorf("the actors, written out in full, pass a replay's limit of %d MiB", most>>20)
	}
	return nil
}

func storeActors(l *world.Level) storedActors {
	types := actorsOf(l)
	s := storedActors{Text: actor.TOML(actor.Differences(nil, types))}
	for _, t := range types {
		for _, p := range t.Pictures {
			s.Pictures = append(s.Pictures, storedPicture{t.Name, p.Name, []byte(p.PNG)})
		}
	}
	return s
}

// actorsOf returns those on which a run of a level may depend: the player, those that the level has
// changed or places, and all that those spawn.
func actorsOf(l *world.Level) (types []actor.Type) {
	all, builtin := l.Catalogue().Actors(), actor.Builtin()
	needed := map[string]bool{}
	var need func(name string)
	need = func(name string) {
		if needed[name] {
			return
		}
		needed[name] = true
		if t := actor.Find(all, name); t != nil {
			for _, s := range t.Spawns() {
				need(s.Actor)
			}
		}
	}
	need(actor.Player)
	for _, s := range actor.Differences(builtin, l.Actors) {
		need(s.Actor)
	}
	for i := range l.Things {
		need(string(l.Things[i].Class))
	}
	return slices.DeleteFunc(slices.Clone(all), func(t actor.Type) bool { return !needed[t.Name] })
}

// restore lets mistakes pass, as a replay with an action that this game lacks can still be watched.
// Making a world of it then fails.
func (s storedActors) restore() []actor.Type {
	settings := slices.DeleteFunc(actor.Parse("the replay", []byte(s.Text)), func(s actor.Setting) bool { return s.Key == "base" })
	types, _ := actor.Apply(nil, settings, actor.Known{ReadPicture: func(setting actor.Setting) ([]byte, error) {
		for _, p := range s.Pictures {
			if p.Actor == setting.Actor && p.Name == setting.Value {
				return p.PNG, nil
			}
		}
		return nil, errors.New("the replay lacks the picture")
	}})
	return types
}

//go:embed first_actors.toml
var firstActorsText string

// firstActors are those of a replay that was made before replays carried any.
var firstActors = sync.OnceValue(storedActors{Text: firstActorsText}.restore)
