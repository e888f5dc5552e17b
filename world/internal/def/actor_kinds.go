package def

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/actor"
	"kniferunner/world/internal/ai"
)

var actorProperties = []*Property{&healthProperty, &weaponProperty, &groupProperty, &delayProperty, &materialProperty, &PathProperty, &periodProperty, &whenProperty, &coinsProperty}

var moveModes = map[actor.Body]MoveMode{actor.Walks: Walking, actor.Flies: Flying, actor.Drifts: Drifting, actor.Glides: Gliding}

// kindOfActor works out the figures and the traits of a type.
func kindOfActor(t *actor.Type) Kind {
	k := Kind{Class: Class(t.Name), Help: t.Help, Type: t}
	if t.Body == actor.PlayerBody { // A level cannot place the player, so its kind has no size.
		return k
	}
	k.Properties = actorProperties
	k.Size = size(t.Width, t.Height)
	k.Health = t.Health
	k.ContactDamage = t.ContactDamage
	k.MoveMode = moveModes[t.Body]
	k.Material = physics.Material(t.Material)
	k.Guns = t.Guns()

	defences := []string{t.Defence}
	for _, s := range t.Reachable() {
		defences = append(defences, s.Defence)
	}
	flies := k.MoveMode != Walking && k.MoveMode != Still
	k.Traits = Traits{
		Enemy: true, Harmful: true, Walks: k.MoveMode == Walking, Flies: flies, Hangs: flies && !t.Moves(),
		Leaps: t.Does(ai.HopVerb), Charges: t.Does(ai.ChargeVerb), Shields: t.Does(ai.ShieldVerb),
		Defends: slices.ContainsFunc(defences, func(d string) bool { return d != "" && d != string(ai.None) }),
		Parries: slices.Contains(defences, string(ai.Parry)),
		Shoots:  t.Weapon != "" || len(k.Guns) > 1,
		Boss:    t.Boss, Staged: t.Boss && k.MoveMode == Gliding,
	}
	return k
}

func kindsOfActors(types []actor.Type) []Kind {
	kinds := make([]Kind, len(types))
	for i := range types {
		kinds[i] = kindOfActor(&types[i])
	}
	return kinds
}

// addedKind stands for the actors that levels add, where no level is at hand to ask.
var addedKind = Kind{Traits: Traits{Enemy: true, Harmful: true}, Properties: actorProperties, Health: actor.New("").Health}

// A Catalogue has the kind of every class that one level can place.
type Catalogue struct {
	actors     []actor.Type
	changed    map[Class]*Kind
	overridden map[override]*Kind
}

type override struct {
	class Class
	text  string
}

// Catalogue returns the level's classes: the built-in ones, as its Actors change them and add to them.
// It takes some work, so keep it.
func (l *Level) Catalogue() *Catalogue {
	c := &Catalogue{actors: actor.Builtin(), changed: map[Class]*Kind{}, overridden: map[override]*Kind{}}
	builtin := len(c.actors)
	for i := range l.Actors {
		t := &l.Actors[i]
		if old := actor.Find(c.actors[:builtin], t.Name); old != nil {
			*old = *t
		} else {
			c.actors = append(c.actors, *t)
		}
		c.changed[Class(t.Name)] = new(kindOfActor(t))
	}
	return c
}

// Actors returns every type, the built-in ones first. They are only to be read.
func (c *Catalogue) Actors() []actor.Type { return c.actors }

// Classes lists every class but that of planks.
func (c *Catalogue) Classes() (classes []Class) {
	for i := range Kinds {
		if !Kinds[i].Traits.Part {
			classes = append(classes, Kinds[i].Class)
		}
	}
	for i := range c.actors {
		if class := Class(c.actors[i].Name); kindOf[class] == nil {
			classes = append(classes, class)
		}
	}
	return classes
}

// Kind returns that of a class. It is blank if the level has no such class.
func (c *Catalogue) Kind(class Class) *Kind { return cmp.Or(c.changed[class], kindOf[class], &noKind) }

// KindOf returns that of a thing, with its Overrides.
func (c *Catalogue) KindOf(t *Thing) (*Kind, error) {
	k, key := c.Kind(t.Class), override{t.Class, t.Overrides}
	if t.Overrides == "" || k.Type == nil {
		return k, nil
	}
	if c.overridden[key] == nil {
		changed, err := k.Type.Override(t.Overrides)
		if err != nil {
			return k, err
		}
		own := *k
		own.Type = &changed
		own.Size = size(changed.Width, changed.Height)
		own.Health = changed.Health
		own.ContactDamage = changed.ContactDamage
		c.overridden[key] = &own
	}
	return c.overridden[key], nil
}

// check refuses actors that could not be played.
func (c *Catalogue) check() error {
	if len(c.changed) == 0 {
		return nil
	}
	for i := range c.actors {
		if k := kindOf[Class(c.actors[i].Name)]; k != nil && k.Type == nil {
			return fmt.Errorf("%s is a class of things that are not actors; give the actor another name", k.Class)
		}
	}
	return actor.Check(c.actors)
}
