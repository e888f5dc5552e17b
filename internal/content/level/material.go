package level

import (
	"cmp"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/physics"
	"kniferunner/world"
)

const materialName = "material"

// materialProperty is the one that things have, which ground shares.
var materialProperty = thingProperties[slices.IndexFunc(thingProperties, isMaterial)]

func isMaterial(p world.Property) bool { return p.Name == materialName }

// A finish is what a piece of ground is made of, and how much of that the map shows.
type finish struct {
	material physics.Material // empty for stone
	plain    bool             // it has no art, and is drawn as it is
	evident  bool             // its art is a tile of that material
}

// material returns the one that is named, or else is empty.
func (b *builder) material(p tiled.Properties) physics.Material {
	return physics.Material(b.choice(p, materialProperty))
}

// finishOf settles a surface's material: its object's, or else its own, or else its layer's.
func finishOf(object physics.Material, s surface, l *layer, pictured bool) finish {
	material := cmp.Or(object, s.material, l.material)
	if material == "" || material == physics.Stone {
		return finish{}
	}
	return finish{material: material, evident: pictured && material == s.material}
}

// ownMaterial leaves out what an object only has from its tile, which the tile's
// collision shapes may overrule.
func (b *builder) ownMaterial(o *tiled.Object) physics.Material {
	if o.Tile != nil {
		own, _ := o.Properties.Get(materialName)
		if inherited, _ := o.Tile.Properties.Get(materialName); own == inherited {
			return ""
		}
	}
	return b.material(o.Properties)
}

// giveMaterial finishes a thing whose class has a material. A thing is one body,
// so it takes that of its first shape.
func giveMaterial(t *world.Thing, object physics.Material, surfaces []surface, l *layer, pic *picture) {
	if pic.sprite == nil && cmp.Or(object, surfaces[0].material, l.material) == "" {
		object = usualMaterial(t)
	}
	f := finishOf(object, surfaces[0], l, true)
	t.Material = f.material
	pic.evident = f.evident
}

// usualMaterial returns what a thing is made of when its map neither says nor shows that.
func usualMaterial(t *world.Thing) physics.Material {
	if t.Class == world.Seesaw || t.Class == world.Bridge || t.Class == world.Crate && t.Mass == 0 {
		return physics.Wood
	}
	return physics.Stone
}

// finishShape gives a piece of ground its patch, and whatever art it lacks.
func (b *builder) finishShape(kind PlainKind, points []physics.Vec, f finish) {
	if !f.plain && f.material == "" {
		return
	}
	shape := Plain{kind, slices.Clone(points), boundsOf(points), f.material}
	if f.material != "" {
		b.rules.Patches = append(b.rules.Patches, physics.Patch{Material: f.material, Points: slices.Clone(points), Open: kind != PlainGround})
	}
	if f.plain {
		b.art.Plain = append(b.art.Plain, shape)
	} else if !f.evident {
		b.disguised = append(b.disguised, shape)
	}
}

// reportMaterials says how much is of wood and of metal.
func (b *builder) reportMaterials() {
	shapes, things := map[physics.Material]int{}, map[physics.Material]int{}
	for _, p := range b.rules.Patches {
		shapes[p.Material]++
	}
	for _, t := range b.rules.Things {
		things[t.Material]++
	}
	for _, m := range []physics.Material{physics.Wood, physics.Metal} {
		if b.rules.Has(m) {
			say(&b.report.Found, "It has %s of ground and %s of %s.", plural(shapes[m], "piece"), plural(things[m], "thing"), m)
		}
	}
}
