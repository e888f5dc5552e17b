package level

import (
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// placedKeys are the numbers of an actor that an object can override.
var placedKeys = slices.DeleteFunc(actor.Keys(), func(k actor.Key) bool { return !k.Placed })

// overrides returns those that are not among the class's own properties already.
func (m meaning) overrides() (keys []actor.Key) {
	if m != player && (!m.isThing() || !world.Class(m).Traits().Enemy) {
		return nil
	}
	for _, key := range placedKeys {
		if (key.OfPlayer || m != player) && !m.hasProperty(key.Name) {
			keys = append(keys, key)
		}
	}
	return keys
}

// equip settles the level's actors: its config, then the numbers of the player's object, and
// then the player's own tuning.
func (b *builder) equip(options Options, start *startMark) {
	b.actors = b.config.Actors
	if start != nil && start.object != nil {
		changed, _ := b.override(player, start.object.Class, start.object.Properties)
		*actor.Find(b.actors, actor.Player) = changed
	}
	b.loadout = b.config.Loadout
	if options.Tune != nil {
		b.loadout, b.err = options.Tune(b.config)
	}
	b.actors = b.loadout.Actors
	b.rules.Actors = b.loadout.TunedActors()
}

// classMeaning is the function of that name, but knows the level's own actors, whose names come first.
func (b *builder) classMeaning(class string) meaning {
	if t := b.actorOf(class); t != nil {
		return meaning(t.Name)
	}
	return classMeaning(class)
}

func (b *builder) actorOf(class string) *actor.Type {
	class = strings.TrimSpace(class)
	for i := range b.actors {
		if strings.EqualFold(b.actors[i].Name, class) {
			return &b.actors[i]
		}
	}
	return nil
}

// override returns an actor with the numbers that an object gives it, and those as [world.Thing]
// has them. Other games use the same names with other units. So they count only under the actor's
// own name, and a value that makes no sense here gets just a warning.
func (b *builder) override(m meaning, class string, from tiled.Properties) (changed actor.Type, overrides string) {
	changed = *actor.Find(b.actors, string(m))
	var items []string
	for _, key := range m.overrides() {
		property, _ := from.Get(key.Name)
		value := strings.TrimSpace(property.Value)
		if n, err := strconv.ParseFloat(value, 64); value == "" || err == nil && n == 0 && key.Least > 0 {
			continue
		}
		if b.actorOf(class) == nil {
			b.properties.ignore(key.Name)
			continue
		}
		item := key.Name + "=" + value
		if len(value) > longestOverride || strings.Contains(value, ",") {
			b.warn(property.Place, "%s is ignored; give it one value, with a point for any decimals", key.Name)
		} else if next, err := changed.Override(item); err != nil {
			b.warn(property.Place, "%s is ignored for this %s, as %v", key.Name, m, err)
		} else {
			changed = next
			items = append(items, item)
		}
	}
	return changed, strings.Join(items, ", ")
}

const longestOverride = 30 // bytes
