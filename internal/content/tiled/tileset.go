package tiled

import (
	"cmp"
	"image"
	"slices"
	"time"
)

// A Tileset is one image cut into tiles, or a collection of images.
type Tileset struct {
	Name string

	sheet           *Image // nil in a collection
	size            image.Point
	margin, spacing int
	offset          Point // added to where each tile is drawn
	anchor          Point // the spot of a tile object that its position names, as shares of its size
	fitGrid         bool  // tiles are drawn at the size of the map's cells
	keepAspect      bool  // a resized tile keeps its proportions
	properties      Properties
	tiles           map[int]*Tile
}

// A Tile is a picture with what its tileset says of it.
type Tile struct {
	Set        *Tileset
	ID         int // within Set
	Class      string
	Properties Properties
	Image      *Image          // nil if there is none to read
	Src        image.Rectangle // its part of Image
	Shapes     []*Object       // for collision, measured from the top left of Src
	Frames     []Frame         // of its animation
}

// A Frame is one step of a tile's animation.
type Frame struct {
	Tile     *Tile
	Duration time.Duration
}

// tile returns the tile with an id. A sheet's tiles are made as they are asked
// for, since it may have millions.
func (s *Tileset) tile(id int) *Tile {
	if t := s.tiles[id]; t != nil || s.sheet == nil {
		return t
	}
	t := &Tile{Set: s, ID: id, Properties: s.properties, Src: image.Rectangle{Max: s.size}}
	step := s.size.Add(image.Pt(s.spacing, s.spacing))
	columns := (s.sheet.Size.X - s.margin + s.spacing) / step.X
	rows := (s.sheet.Size.Y - s.margin + s.spacing) / step.Y
	if columns > 0 && id/columns < rows {
		t.Image = s.sheet
		t.Src = t.Src.Add(image.Pt(s.margin+id%columns*step.X, s.margin+id/columns*step.Y))
	}
	s.tiles[id] = t
	return t
}

func (r *reader) readTilesetUses(parent *node) []tilesetUse {
	var uses []tilesetUse
	for n := range parent.each("tileset") {
		first := r.integer(n, "firstgid", 1, int(^flagBits))
		if set := r.findTileset(n); set != nil {
			uses = append(uses, tilesetUse{uint32(first), set})
		}
	}
	slices.SortStableFunc(uses, func(a, b tilesetUse) int { return cmp.Compare(a.first, b.first) })
	return uses
}

func (r *reader) findTileset(n *node) *Tileset {
	if n.text("source") == "" {
		return r.readTileset(n)
	}
	file := Resolve(n.doc.file, n.text("source"))
	if r.tilesets[file] == nil {
		if root := r.follow(file, "tileset", n.placeOf("source")); root != nil {
			r.tilesets[file] = r.readTileset(root)
		}
	}
	return r.tilesets[file]
}

func (r *reader) readTileset(n *node) *Tileset {
	s := &Tileset{
		Name:       n.text("name"),
		sheet:      r.readImage(n.child("image")),
		margin:     r.integer(n, "margin", 0, maxImageSide),
		spacing:    r.integer(n, "spacing", 0, maxImageSide),
		anchor:     anchor(n.text("objectalignment")),
		fitGrid:    n.text("tilerendersize") == "grid",
		keepAspect: n.text("fillmode") == "preserve-aspect-fit",
		properties: readProperties(n),
		tiles:      map[int]*Tile{},
	}
	if s.sheet != nil {
		s.size = image.Pt(r.integer(n, "tilewidth", 1, maxImageSide), r.integer(n, "tileheight", 1, maxImageSide))
	}
	if offset := n.child("tileoffset"); offset != nil {
		s.offset = r.point(offset, "x", "y", 0)
	}
	for tile := range n.each("tile") {
		r.readTile(s, tile)
	}
	for tile := range n.each("tile") { // apart, as a frame may show a later tile
		r.readFrames(s, tile)
	}
	return s
}

func anchor(alignment string) Point {
	names := []string{"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}
	i := slices.Index(names, alignment)
	if i < 0 {
		return Point{0, 1}
	}
	const perRow = 3
	return Point{float64(i%perRow) / 2, float64(i/perRow) / 2}
}

func (r *reader) tileID(n *node, name string) int { return r.integer(n, name, 0, int(^flagBits)) }

func (r *reader) readTile(s *Tileset, n *node) {
	id := r.tileID(n, "id")
	t := s.tile(id)
	if t == nil {
		t = &Tile{Set: s, ID: id, Properties: s.properties}
		s.tiles[id] = t
	}
	t.Class = n.class(t.Class)
	if own := readProperties(n); own.own != nil {
		t.Properties = own.over(s.properties)
	}
	if img := r.readImage(n.child("image")); img != nil {
		side := func(name string) int { return r.integer(n, name, 0, maxImageSide) }
		at := image.Pt(side("x"), side("y"))
		size := image.Pt(cmp.Or(side("width"), img.Size.X), cmp.Or(side("height"), img.Size.Y))
		t.Image = img
		t.Src = image.Rectangle{at, at.Add(size)}
	}
	if group := n.child("objectgroup"); group != nil {
		t.Shapes = r.readObjects(group, nil)
	}
}

func (r *reader) readFrames(s *Tileset, n *node) {
	animation := n.child("animation")
	if animation == nil {
		return
	}
	const longest = int(time.Hour / time.Millisecond)
	t := s.tile(r.tileID(n, "id"))
	for frame := range animation.each("frame") {
		duration := time.Duration(r.integer(frame, "duration", 0, longest)) * time.Millisecond
		if shown := s.tile(r.tileID(frame, "tileid")); shown != nil {
			t.Frames = append(t.Frames, Frame{shown, duration})
		}
	}
}
