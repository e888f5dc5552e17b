package level

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
)

// builtInLayouts has a line of name and layout for each built-in level, as reading them all would
// hold up a browser's world map for a second. A test keeps it in step with the maps.
//
//go:embed layouts.txt
var builtInLayouts string

// ReadLayout returns the [Level.Layout] of a built-in level or a map file, without building it.
func ReadLayout(b Bundle, source string) (string, error) {
	for line := range strings.Lines(builtInLayouts) {
		if name, layout, _ := strings.Cut(strings.TrimSpace(line), " "); name == source {
			return layout, nil
		}
	}
	m, err := b.Limits.Read(filepath.ToSlash(source), fileio.OrdinaryReader(b.FS()))
	if err != nil {
		return "", err
	}
	config, err := b.readConfig(m)
	if err != nil {
		return "", err
	}
	return layoutOf(m, config), nil
}

// layoutOf returns a hash of what a map's author has placed, and of its config. It takes the numbers as the files
// give them, before any rule or multiplication, so it is the same in every build. It leaves
// out the card, the pictures and the way that the files are encoded.
//
// Players' saves hold these hashes. Any change to what is hashed marks all their records as earlier.
func layoutOf(m *tiled.Map, config tuning.Config) string {
	const length = 8 // bytes
	sum := sha256.New()
	fmt.Fprintln(sum, m.Size, m.Grid)
	hashProperties(sum, m.Properties, cardProperties)
	tiles := tileHashes{}
	for _, l := range m.Layers {
		if l.Kind == tiled.ImageLayer {
			continue
		}
		fmt.Fprintf(sum, "layer %q %q %q %v %v %v %v\n", l.Name, l.Class, l.Groups, l.Visible, l.Offset.X, l.Offset.Y, l.Area)
		hashProperties(sum, l.Properties, nil)
		hashCells(sum, m, l.Cells, tiles)
		for _, o := range l.Objects {
			hashObject(sum, o)
			sum.Write(tiles.of(o.Tile))
		}
	}
	fmt.Fprint(sum, config.Digest)
	return hex.EncodeToString(sum.Sum(nil)[:length])
}

// hashCells writes many cells at a time, as a large map has very many and most are a single byte.
func hashCells(sum io.Writer, m *tiled.Map, cells []tiled.Cell, tiles tileHashes) {
	const batchCells = 1024
	var batch []byte
	for some := range slices.Chunk(cells, batchCells) {
		batch = batch[:0]
		for _, cell := range some {
			if tile := m.Tile(cell); tile != nil {
				batch = append(batch, tiles.of(tile)...)
			}
			batch = append(batch, flipsOf(cell))
		}
		_, _ = sum.Write(batch) // A hash never fails.
	}
}

// tileHashes holds a hash of what each tile means for play.
type tileHashes map[*tiled.Tile][]byte

func (h tileHashes) of(t *tiled.Tile) []byte {
	if t != nil && h[t] == nil {
		sum := sha256.New()
		fmt.Fprintf(sum, "tile %q %v\n", t.Class, t.Src.Size())
		hashProperties(sum, t.Properties, nil)
		for _, shape := range t.Shapes {
			hashObject(sum, shape)
		}
		h[t] = sum.Sum(nil)
	}
	return h[t]
}

func flipsOf(c tiled.Cell) byte {
	const topByte = 24 // bits
	return byte(c & (tiled.FlipX | tiled.FlipY | tiled.FlipDiagonal) >> topByte)
}

func hashObject(sum io.Writer, o *tiled.Object) {
	fmt.Fprintf(sum, "object %q %q %q %d %v %v %d", o.ID, o.Name, o.Class, o.Shape, o.Rotation, o.Visible, flipsOf(o.Cell))
	for _, p := range slices.Concat([]tiled.Point{o.Position, o.Size}, o.Points) {
		fmt.Fprintf(sum, " %v,%v", p.X, p.Y)
	}
	hashProperties(sum, o.Properties, nil)
}

func hashProperties(sum io.Writer, properties tiled.Properties, ignored []string) {
	var pairs []string
	for p := range properties.All() {
		if name := strings.ToLower(p.Name); !slices.Contains(ignored, name) {
			pairs = append(pairs, name+"="+p.Value+p.Items)
		}
	}
	slices.Sort(pairs)
	fmt.Fprintf(sum, "%q\n", pairs)
}
