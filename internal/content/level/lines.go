package level

import (
	"cmp"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
	"kniferunner/world"
)

// A placedObject is an object with the layer that it is on.
type placedObject struct {
	*tiled.Object
	layer *layer
}

// findPaths notes the objects that a property can refer to, by id and by name, and
// those that one does refer to, which are then not ground. A hidden layer may hold them.
func (b *builder) findPaths() {
	var wanted []string
	for _, l := range b.layers {
		for _, o := range l.Objects {
			for _, p := range b.objectMeaning(o, l).properties() {
				if p.Line != nil {
					wanted = append(wanted, referenceIn(o.Properties, p.Name))
				}
			}
		}
	}
	b.referable = map[string]placedObject{}
	b.paths = map[*tiled.Object]bool{}
	for _, source := range b.source.Layers {
		l := &layer{Layer: source}
		for _, o := range source.Objects {
			for _, key := range [...]string{o.ID, strings.ToLower(strings.TrimSpace(o.Name))} {
				if known := b.referable[key]; key != "" && (known.Object == nil || !isLine(known.Object) && key != known.ID) {
					b.referable[key] = placedObject{o, l}
				}
			}
		}
	}
	for _, key := range wanted {
		if o := b.referable[key].Object; o != nil && isLine(o) && b.classMeaning(o.Class) == nothing {
			b.paths[o] = true
		}
	}
}

// referenceIn returns "" for a property that refers to nothing, which Tiled saves as 0.
func referenceIn(p tiled.Properties, name string) string {
	if key := strings.ToLower(text(p, name)); key != "0" {
		return key
	}
	return ""
}

func isLine(o *tiled.Object) bool {
	return (o.Shape == tiled.Polyline || o.Shape == tiled.Polygon) && len(o.Points) > 1
}

// line reads a property that refers to an object. Other games have a "path" too, so a
// mistake in it is only a warning.
func (b *builder) line(p tiled.Properties, name string) *world.Line {
	key := referenceIn(p, name)
	property, _ := p.Get(name)
	switch o := b.referable[key]; {
	case key == "":
	case o.Object == nil:
		b.warn(property.Place, "%s is %s, which is no object's id or name, so it is left out", name, suggest.Quote(property.Value))
	case !isLine(o.Object):
		b.warn(property.Place, "%s refers to the object %s on line %d, which is no line, so it is left out; draw a polyline or a polygon",
			name, suggest.Quote(cmp.Or(o.Name, o.ID)), o.Place.Line)
	default:
		return b.lineOf(o)
	}
	return nil
}

func (b *builder) lineOf(o placedObject) *world.Line {
	if !b.affordCorners(len(o.Points), o.Place) {
		return nil
	}
	return &world.Line{Points: b.shape(o.layer, o.Outline(), tiled.Point{}), Closed: o.Shape == tiled.Polygon}
}
