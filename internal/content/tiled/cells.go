package tiled

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

// readCells fills a tile layer. A finite layer is read as its own single chunk.
func (r *reader) readCells(l *Layer, n *node, mapSize image.Point) {
	data := n.child("data")
	if data == nil {
		return
	}
	chunks := slices.Collect(data.each("chunk"))
	var areas []image.Rectangle
	var stored int64
	for _, c := range chunks {
		at := image.Pt(r.integer(c, "x", -maxCells, maxCells), r.integer(c, "y", -maxCells, maxCells))
		area := image.Rectangle{at, at.Add(r.size(c))}
		areas = append(areas, area)
		l.Area = l.Area.Union(area)
		stored = min(stored+count(area), maxCells+1)
	}
	if len(chunks) == 0 {
		if len(data.cells) == 0 && data.content == "" && data.text("csv") == "" && data.text("data") == "" {
			return // as an infinite map saves an empty layer
		}
		l.Area.Max = mapSize
		if n.has("width") {
			l.Area.Max = r.size(n)
		}
		chunks = []*node{data}
		areas = []image.Rectangle{l.Area}
	}
	if !r.afford(&r.cells, max(stored, count(l.Area)), l.Place) {
		return
	}
	l.Cells = make([]Cell, count(l.Area))
	for i, c := range chunks {
		if err := r.readChunk(l, areas[i], c, data); err != nil {
			r.fail(c.place(), "layer %.40q: %w", l.Name, err)
			return
		}
	}
}

func (r *reader) size(n *node) image.Point {
	return image.Pt(r.integer(n, "width", 0, maxCells), r.integer(n, "height", 0, maxCells))
}

func count(area image.Rectangle) int64 { return int64(area.Dx()) * int64(area.Dy()) }

func (r *reader) readChunk(l *Layer, area image.Rectangle, chunk, data *node) error {
	if area == l.Area {
		return r.decodeCells(l.Cells, chunk, data)
	}
	cells := make([]Cell, count(area))
	if err := r.decodeCells(cells, chunk, data); err != nil || len(cells) == 0 {
		return err
	}
	at := area.Min.Sub(l.Area.Min)
	for row := range slices.Chunk(cells, area.Dx()) {
		copy(l.Cells[at.Y*l.Area.Dx()+at.X:], row)
		at.Y++
	}
	return nil
}

// decodeCells fills dst exactly from a chunk, in the encoding that data names.
func (r *reader) decodeCells(dst []Cell, chunk, data *node) error {
	text := chunk.textOr("data", chunk.content)
	switch encoding := data.text("encoding"); {
	case chunk.has("csv"):
		return cmp.Or(decodeCSV(dst, chunk.text("csv")), r.variety.add(dst))
	case encoding == "csv":
		return cmp.Or(decodeCSV(dst, text), r.variety.add(dst))
	case encoding == "base64":
		packed, err := decodeBase64(text)
		if err != nil {
			return err
		}
		return r.inflater.unpack(dst, packed, data.text("compression"), r.variety)
	case encoding == "":
		copy(dst, chunk.cells)
		return cmp.Or(checkCount(len(chunk.cells), len(dst)), r.variety.add(dst))
	default:
		return fmt.Errorf("the encoding %.40q is unknown; expected csv or base64", encoding)
	}
}

func checkCount(found, wanted int) error {
	switch {
	case found < wanted:
		return fmt.Errorf("the data holds %d cells where its size calls for %d", found, wanted)
	case found > wanted:
		return fmt.Errorf("the data holds more cells than its size's limit of %d", wanted)
	}
	return nil
}

func parseCell(text string) (Cell, error) {
	id, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	if err != nil { // a script may write 7 as 7.0 or "7"
		id, err = strconv.ParseUint(strings.TrimSuffix(strings.Trim(text, "\" \t\n"), ".0"), 10, 32)
	}
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a tile's id", strings.TrimSpace(text))
	}
	return Cell(id), nil
}

func decodeCSV(dst []Cell, text string) (err error) {
	text = strings.TrimSuffix(strings.TrimSpace(text), ",")
	found := 0
	if text != "" {
		found = strings.Count(text, ",") + 1
	}
	if err := checkCount(found, len(dst)); err != nil {
		return err
	}
	for i := range dst {
		var field string
		field, text, _ = strings.Cut(text, ",")
		if dst[i], err = parseCell(field); err != nil {
			return fmt.Errorf("cell %d: %w", i+1, err)
		}
	}
	return nil
}

func decodeBase64(text string) ([]byte, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(text), " ", ""), "\t", "")
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil, fmt.Errorf("the data is damaged: %w", err)
	}
	return data, nil
}
