package tiled

import (
	"cmp"
	"slices"
	"strings"
)

// An Object is a shape or a tile placed freely. What it takes from its template
// and its tile is filled in, and its own values win.
type Object struct {
	Place       Place
	ID          string // by which properties refer to it
	Name, Class string
	Properties  Properties
	Shape       Shape
	Position    Point
	Size        Point
	Rotation    float64 // degrees clockwise about Position
	Visible     bool
	Opacity     float64
	Points      []Point // of a polygon or polyline, from Position
	Tile        *Tile   // of a picture; nil if no tileset has it
	Cell        Cell    // of a picture, for its flips
}

// A Shape says what kind of object it is.
type Shape int

// The shapes.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Spot // Tiled's point
	Polygon
	Polyline
	Text
	Picture // a tile
)

func (r *reader) readObjects(group *node, tilesets []tilesetUse) []*Object {
	var objects []*Object
	for n := range group.each("object") {
		if r.err != nil {
			break
		}
		o := r.readObject(n, tilesets)
		if t := o.Tile; t != nil {
			if o.Class == "" {
				o.Class = t.Class
			}
			own := pointOf(t.Src.Size()) // which Tiled takes for each side that is 0
			o.Size = Point{cmp.Or(o.Size.X, own.X), cmp.Or(o.Size.Y, own.Y)}
			o.Properties = o.Properties.over(t.Properties)
		}
		objects = append(objects, o)
	}
	return objects
}

// readObject lays what n says over its template.
func (r *reader) readObject(n *node, tilesets []tilesetUse) *Object {
	o := Object{Visible: true, Opacity: 1}
	if ref := n.text("template"); ref != "" {
		if template := r.findTemplate(Resolve(n.doc.file, ref), n.placeOf("template")); template != nil {
			o = *template
		}
	}
	o.Place = n.place()
	o.ID = n.text("id")
	o.Name = n.textOr("name", o.Name)
	o.Class = n.class(o.Class)
	o.Properties = readProperties(n).over(o.Properties)
	o.Position = r.point(n, "x", "y", 0)
	o.Size = Point{r.number(n, "width", o.Size.X), r.number(n, "height", o.Size.Y)}
	o.Rotation = r.number(n, "rotation", o.Rotation)
	o.Visible = r.flag(n, "visible", o.Visible)
	o.Opacity = max(0, min(r.number(n, "opacity", o.Opacity), 1))
	r.readShape(&o, n)
	cell, err := parseCell(n.textOr("gid", "0"))
	if err != nil {
		r.fail(n.placeOf("gid"), "%w", err)
	}
	if cell.ID() != 0 {
		o.Shape = Picture
		o.Cell = cell
		o.Tile = findTile(tilesets, cell)
	}
	return &o
}

func (r *reader) readShape(o *Object, n *node) {
	names := [...]string{Ellipse: "ellipse", Capsule: "capsule", Spot: "point", Polygon: "polygon", Polyline: "polyline", Text: "text"}
	for shape := Ellipse; shape <= Text; shape++ {
		if c := n.child(names[shape]); c != nil {
			o.Shape = shape
			o.Points = r.readPoints(c)
		} else if n.text(names[shape]) == "true" { // JSON's way for shapes with nothing more to say
			o.Shape = shape
		}
	}
}

// readPoints reads TMX's "x,y x,y" or JSON's list.
func (r *reader) readPoints(n *node) []Point {
	var points []Point
	for pair := range strings.FieldsSeq(n.text("points")) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseNumber(first)
		y, okY := parseNumber(second)
		if !okX || !okY {
			r.fail(n.place(), "%.40q is not a point such as 16,-8", pair)
		}
		if !r.afford(&r.points, 1, n.place()) {
			return nil
		}
		points = append(points, Point{x, y})
	}
	for _, c := range n.children {
		points = append(points, r.point(c, "x", "y", 0))
	}
	return points
}

func (r *reader) findTemplate(file string, from Place) *Object {
	if known := r.templates[file]; known != nil {
		return known
	}
	if i := slices.Index(r.unfolding, file); i >= 0 {
		r.fail(from, "templates refer to each other in a circle: %s → %s", strings.Join(r.unfolding[i:], " → "), file)
	} else if len(r.unfolding) >= maxDepth {
		r.fail(from, "templates refer to templates deeper than the limit of %d", maxDepth)
	}
	root := r.follow(file, "template", from)
	if root == nil {
		return nil
	}
	n := root.child("object")
	if n == nil {
		r.fail(root.place(), "the template holds no object")
		return nil
	}
	r.unfolding = append(r.unfolding, file)
	r.templates[file] = r.readObject(n, r.readTilesetUses(root))
	r.unfolding = r.unfolding[:len(r.unfolding)-1]
	return r.templates[file]
}
