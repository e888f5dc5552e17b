package level

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/physics"
	"kniferunner/world"
)

// objectMeaning goes from the most explicit mark to the least: class, name,
// properties, and then the layer's name.
func (b *builder) objectMeaning(o *tiled.Object, l *layer) meaning {
	if m := b.classMeaning(o.Class); m != nothing {
		return m
	}
	if m := classMeaning(o.Name); m == player || m == exit && o.Shape != tiled.Picture {
		return m
	}
	if m := bodyTypes[strings.ToLower(text(o.Properties, "bodytype"))]; m != nothing {
		return m
	}
	switch collides := readMark(o.Properties, solidProperties); {
	case o.Shape == tiled.Text, l.isScenery():
		return nothing
	case collides == yes:
		return solid
	case l.meaning.isThing():
		return l.meaning
	case readMark(o.Properties, oneWayProperties) == yes:
		return solid
	case collides == no, o.Shape == tiled.Spot:
		return nothing
	case l.meaning == collision, l.meaning == platforms, l.meaning == ledges, l.meaning == terrain && o.Shape != tiled.Picture:
		return solid
	}
	return nothing
}

// isObstacle reports whether an object with no other meaning is ground by its
// layer's name. In a map made for this game, a picture with no class is only that.
func isObstacle(o *tiled.Object, l *layer, start *startMark) bool {
	shaped := o.Shape != tiled.Text && o.Shape != tiled.Spot && (o.Shape != tiled.Picture || !start.isOurs())
	return l.meaning == obstacles && shaped && readMark(o.Properties, solidProperties) != no
}

// addObjects makes ground, things and pictures of the object layers.
func (b *builder) addObjects(start *startMark) {
	for _, l := range b.layers {
		idle, shapes := 0, b.countShapes()
		for _, o := range l.Objects {
			if b.err != nil {
				return
			}
			if o.Class != "" && b.classMeaning(o.Class) == nothing {
				b.warnOfClass(o)
			}
			if o.Shape == tiled.Picture {
				b.checkTile(o.Tile, l)
			}
			b.noteProperties(o.Properties, objectProperties, b.objectMeaning(o, l))
			b.noteUnusedOfObject(o, b.objectMeaning(o, l))
			if !b.addObject(o, l, start) {
				idle++
			}
		}
		if l.TopDown {
			slices.SortStableFunc(l.pictures, func(p, q picture) int { return cmp.Compare(p.depth, q.depth) })
		}
		if added := b.countShapes() - shapes; added > 0 {
			say(&b.report.Found, "The objects of the layer %s give %s.", l.title(), plural(added, "piece")+" of ground")
		} else if len(l.pictures) > 0 && (l.meaning == terrain || l.meaning == obstacles) {
			b.reportLeftOut(l)
		}
		if idle > 0 {
			say(&b.report.Ignored, "The layer %s has %s with no picture and no class known here.", l.title(), plural(idle, "object"))
		}
	}
}

func (b *builder) countShapes() int {
	return len(b.rules.Ground) + len(b.rules.Walls) + len(b.rules.Ledges)
}

// addObject reports whether the object has any effect.
func (b *builder) addObject(o *tiled.Object, l *layer, start *startMark) bool {
	m := b.objectMeaning(o, l)
	if m == player {
		if o == start.object {
			start.area = b.areaOf(l, []surface{{points: o.Outline()}}, tiled.Point{}, o.Place)
		} else {
			b.warn(o.Place, "this is a second start; the one on line %d is used", start.place.Line)
		}
		return true
	}
	if b.paths[o] {
		return true
	}
	pic := b.pictureOf(o, l)
	if m == nothing && isObstacle(o, l, start) {
		m = solid
		defer b.countAsObstacle(b.marked, len(b.rules.Ground))
	}
	if m != nothing {
		surfaces := b.objectSurfaces(o)
		area := b.areaOf(l, surfaces, tiled.Point{}, o.Place)
		thing := world.Thing{Area: area}
		if m != solid {
			thing = b.readThing(m, area, o.Class, o.Properties)
			b.noteIdle(&thing, o.Properties, o.Class)
		}
		if thing.Class.Traits().Strung && isLine(o) {
			thing.Path = b.lineOf(placedObject{o, l})
		}
		if m == solid || m == platform && thing.Travel == (physics.Vec{}) && thing.Path == nil {
			b.addSolidObject(o, l, m, surfaces, area, pic.sprite != nil)
		} else {
			b.giveForm(&thing, l, drawingOf(o, surfaces))
			if m.reads(materialName) {
				giveMaterial(&thing, b.ownMaterial(o), surfaces, l, &pic)
			}
			b.addThing(shapePlatform(thing, o), l, pic, o.Place)
			return true
		}
	}
	if pic.sprite != nil {
		l.pictures = append(l.pictures, pic)
	}
	return m != nothing || o.Shape == tiled.Picture
}

// countAsObstacle keeps the ground added since from passing for the map's own
// account of its ground, so that the rest is still looked for.
func (b *builder) countAsObstacle(wasMarked bool, groundBefore int) {
	b.marked = wasMarked
	b.obstacles += len(b.rules.Ground) - groundBefore
}

func (b *builder) objectSurfaces(o *tiled.Object) []surface {
	if o.Tile != nil && b.affordShapes(o.Tile, o.Place) {
		return b.surfacesOf(o.Tile, o.Placement())
	}
	points := o.Outline()
	if o.Shape == tiled.Rectangle && (o.Size.X == 0 || o.Size.Y == 0) {
		return []surface{{points: []tiled.Point{points[0], points[2]}, open: true}} // opposite corners
	}
	return []surface{{points: points, open: o.Shape == tiled.Polyline}}
}

// shapePlatform gives a moving platform that was drawn as a line a slab below it.
func shapePlatform(t world.Thing, o *tiled.Object) world.Thing {
	if size := t.Area.Size(); t.Class == world.Platform && size.X > 0 {
		t.OneWay = t.OneWay || o.Shape == tiled.Polyline
		if size.Y == 0 {
			t.Area.Min.Y -= lineThickness
		}
	}
	return t
}

func (b *builder) addSolidObject(o *tiled.Object, l *layer, m meaning, surfaces []surface, area physics.Rect, pictured bool) {
	if area.Size() == (physics.Vec{}) {
		b.warn(o.Place, "this %s has no size, so nothing can stand on it", m)
		return
	}
	oneWay := b.isOneWay(o.Properties) || l.meaning == ledges || m == platform && o.Shape == tiled.Polyline
	traced := b.hasArt && l.meaning == collision || b.tilesCover(area)
	if !oneWay && (l.meaning == collision || (traced || pictured) && b.classMeaning(o.Class) != solid && l.meaning != platforms) {
		b.marked = true
	}
	for _, s := range surfaces {
		if b.err != nil {
			return
		}
		s.oneWay = s.oneWay || oneWay
		f := finishOf(b.ownMaterial(o), s, l, pictured)
		f.plain = l.Visible && o.Visible && !pictured && !traced
		b.addSurface(l, s, tiled.Point{}, f, o.Place)
	}
}

// tilesCover reports whether tiles are painted over most of an area, which makes
// them the art of the shape in it.
func (b *builder) tilesCover(area physics.Rect) bool {
	const underLine = 0.05 // metres; a ledge's art hangs below it
	samples := []float64{0.1, 0.3, 0.5, 0.7, 0.9}
	covered := 0
	for _, share := range samples {
		p := physics.Vec{X: area.Min.Lerp(area.Max, share).X, Y: area.Centre().Y - underLine}
		if slices.ContainsFunc(b.layers, func(l *layer) bool { return l.filled > 0 && b.paints(l, p) }) {
			covered++
		}
	}
	return 2*covered > len(samples)
}

func (b *builder) paints(l *layer, p physics.Vec) bool {
	if !l.Visible || l.isScenery() || l.meaning.isThing() {
		return false
	}
	corner, grid := b.metres(l, b.pixelsOfCell(l.Area.Min)), b.source.Grid
	x := math.Floor((p.X - corner.X) * b.scale / float64(grid.X))
	y := math.Floor((corner.Y - p.Y) * b.scale / float64(grid.Y))
	return x >= 0 && y >= 0 && x < float64(l.Area.Dx()) && y < float64(l.Area.Dy()) &&
		b.variants[l.cells[int(y)*l.Area.Dx()+int(x)]].picture.sprite != nil
}
