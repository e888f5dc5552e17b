package level

import (
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/physics"
	"kniferunner/world"
)

// noteUnusedOfObject reports the properties of things that an object has and its class
// does not list.
func (b *builder) noteUnusedOfObject(o *tiled.Object, holder meaning) {
	for _, name := range thingPropertyNames {
		property, found := o.Properties.Get(name)
		if found && !holder.reads(name) && !isOfPicture(o, name, property) {
			b.noteUnused(name, property, o.Class, holder)
		}
	}
}

// isOfPicture reports whether an object has a property only from a tile of another
// class. Such a tile lends its picture, and its properties are for its other uses.
func isOfPicture(o *tiled.Object, name string, property tiled.Property) bool {
	if o.Tile == nil || o.Tile.Class != "" && classMeaning(o.Tile.Class) == classMeaning(o.Class) {
		return false
	}
	inherited, _ := o.Tile.Properties.Get(name)
	return inherited == property
}

// noteUnusedOfTile does the same for a tile in a tile layer. One that is no thing may be ground.
func (b *builder) noteUnusedOfTile(t *tiled.Tile, holder meaning) {
	if holder == nothing {
		holder = solid
	}
	for _, name := range thingPropertyNames {
		property, found := t.Properties.Get(name)
		if found && !holder.reads(name) {
			b.noteUnused(name, property, t.Class, holder)
		}
	}
}

// noteUnused warns if the class is one of ours. Under any other the property is
// probably another game's, and is only listed as ignored.
func (b *builder) noteUnused(name string, property tiled.Property, class string, holder meaning) {
	if holder == nothing || !isClass(class, string(holder)) && b.actorOf(class) == nil {
		b.properties.ignore(name)
		return
	}
	var names []string
	for _, p := range holder.properties() {
		names = append(names, p.Name)
	}
	for _, key := range holder.overrides() {
		names = append(names, key.Name)
	}
	taken := "no properties"
	if len(names) > 0 {
		taken = "only " + strings.Join(names, ", ")
	}
	b.warn(property.Place, "%s is ignored, as the class %s takes %s", name, holder, taken)
}

// noteIdle warns of the properties of one of our classes that need another, which is absent.
func (b *builder) noteIdle(t *world.Thing, from tiled.Properties, class string) {
	if !isClass(class, string(t.Class)) {
		return
	}
	warnIf := func(idle bool, name, reason string) {
		if idle {
			property, _ := from.Get(name)
			b.warn(property.Place, "%s has no effect %s", name, reason)
		}
	}
	isStill := t.Travel == physics.Vec{} && t.Path == nil
	movers := "path"
	if t.Class.Traits().Travels {
		movers = "dx, dy or path"
	}
	keepsTime := t.Class == world.Wave || t.Class == world.Spawner || t.Class == world.Restock
	warnIf(t.Period != 0 && isStill && !keepsTime, "period", "without "+movers)
	warnIf(t.When != "" && isStill && t.Class.Traits().Travels, "when", "without "+movers)
	warnIf(t.Travel.X != 0 && t.Path != nil, "dx", "beside path")
	warnIf(t.Travel.Y != 0 && t.Path != nil, "dy", "beside path")
	warnIf(t.Turn != 0 && t.Speed == 0, "turn", "without speed")
	warnIf(t.Delay != 0 && t.Group == "", "delay", "without the group of a wave")
}

// noteThingsInScenery names the classes of a scenery layer's tiles, which make nothing there.
func (b *builder) noteThingsInScenery(l *layer) {
	for _, k := range l.used {
		if k.meaning == player || k.meaning.isThing() && k.meaning != platform {
			say(&b.report.Ignored, "The layer %s is scenery, so its tiles of the class %s are only pictures.", l.title(), k.meaning)
		}
	}
}
