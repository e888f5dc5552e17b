// Package tiled reads an orthogonal map saved by the Tiled editor, in TMX or
// JSON, into plain values. It knows the format and nothing of the game.
//
// Call [Read] for a [Map]. Tilesets and templates are resolved and groups are
// folded into their layers, so a caller walks one flat list. [Map.Tile] finds
// what a [Cell] shows, [Tile.InCell] and [Object.Outline] say where things lie,
// and [Image.Decode] gives the pixels.
//
// Lengths are in pixels with y down, as in Tiled. Every error begins with the
// file and line at fault.
package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// A Map is a whole Tiled map.
type Map struct {
	Place          Place
	Size           image.Point // in cells; an infinite map's layers may lie anywhere
	Grid           image.Point // the size of a cell
	Infinite       bool
	Leftward       bool // the cells of a row are drawn from right to left
	Upward         bool // rows are drawn from the bottom up
	Background     color.NRGBA
	ParallaxOrigin Point
	Properties     Properties
	Layers         []*Layer // from back to front
	Warnings       []string
	Files          []string // These are the map, and then all that it names and could use.

	tilesets []tilesetUse // by rising first id
}

// A tilesetUse gives a tileset its range of ids in one map or template.
type tilesetUse struct {
	first uint32
	set   *Tileset
}

// Tile returns the tile that a cell shows, or nil if no tileset has it.
func (m *Map) Tile(c Cell) *Tile { return findTile(m.tilesets, c) }

func findTile(uses []tilesetUse, c Cell) *Tile {
	i, exact := slices.BinarySearchFunc(uses, c.ID(), func(u tilesetUse, id uint32) int { return cmp.Compare(u.first, id) })
	if !exact {
		i--
	}
	if i < 0 || c.ID() == 0 {
		return nil
	}
	return uses[i].set.tile(int(c.ID() - uses[i].first))
}

// A Cell is a tile's id within its map, with flips in the top bits.
type Cell uint32

// The flips. The diagonal one swaps x and y, and is done first.
const (
	FlipX        Cell = 1 << 31
	FlipY        Cell = 1 << 30
	FlipDiagonal Cell = 1 << 29

	flagBits Cell = 0xF << 28 // the fourth turns hexagons, and may be left over from such a map
)

// ID returns the cell without its flips. It is 0 for an empty cell.
func (c Cell) ID() uint32 { return uint32(c &^ flagBits) }

// A Place is a line of a file.
type Place struct {
	File string
	Line int
}

// String returns the place as "file:line".
func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Errorf returns an error that begins with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}

func (r *reader) readMap(root *node) *Map {
	if kind := root.textOr("orientation", "orthogonal"); kind != "orthogonal" {
		r.fail(root.placeOf("orientation"), "the map's orientation is %.40q; only orthogonal maps can be read", kind)
		return nil
	}
	order := root.text("renderorder")
	m := &Map{
		Place:          root.place(),
		Size:           image.Pt(r.integer(root, "width", 0, maxCells), r.integer(root, "height", 0, maxCells)),
		Grid:           image.Pt(r.integer(root, "tilewidth", 1, maxImageSide), r.integer(root, "tileheight", 1, maxImageSide)),
		Infinite:       r.flag(root, "infinite", false),
		Leftward:       order == "left-down" || order == "left-up",
		Upward:         order == "right-up" || order == "left-up",
		Background:     r.colour(root, "backgroundcolor", color.NRGBA{}),
		ParallaxOrigin: r.point(root, "parallaxoriginx", "parallaxoriginy", 0),
		Properties:     readProperties(root),
	}
	if !m.Infinite && (m.Size.X == 0 || m.Size.Y == 0) {
		r.fail(m.Place, "the map needs a width and a height of at least one cell")
	}
	m.tilesets = r.readTilesetUses(root)
	r.readLayers(m, root, &Layer{Visible: true, Opacity: 1, Tint: white, Parallax: Point{1, 1}})
	return m
}
