package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"kniferunner/internal/test/testenv"
)

// These types take Tiled's JSON export apart with none of this package's code.
type (
	exportedMap struct {
		Layers   []exportedLayer
		Tilesets []struct {
			FirstGID uint32
			Name     string
		}
	}
	exportedLayer struct {
		exportedChunk
		Type, Compression string
		Chunks            []exportedChunk
		Layers            []exportedLayer
		Objects           []struct {
			GID                 uint32
			X, Y, Width, Height float64
		}
	}
	exportedChunk struct {
		X, Y, Width int
		Data        json.RawMessage
	}
)

// gids decodes a chunk, since export keeps the map's own encoding.
func (c exportedChunk) gids(t *testing.T, compression string) (gids []uint32) {
	var packed []byte
	if len(c.Data) == 0 || c.Data[0] == '[' && json.Unmarshal(c.Data, &gids) == nil {
		return gids
	}
	err := json.Unmarshal(c.Data, &packed)
	var stream io.Reader = bytes.NewReader(packed)
	switch compression {
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "zstd":
		stream, err = zstd.NewReader(stream, zstd.WithDecoderConcurrency(1))
	}
	if err != nil {
		t.Fatal(err)
	}
	for gid := uint32(0); binary.Read(stream, binary.LittleEndian, &gid) == nil; {
		gids = append(gids, gid)
	}
	return gids
}

// describe names a tile by tileset, local id and flips, as export renumbers ids.
func (m exportedMap) describe(gid uint32) string {
	id := gid &^ (0xF << 28)
	for _, set := range slices.Backward(m.Tilesets) {
		if set.FirstGID <= id {
			return fmt.Sprint(set.Name, " ", id-set.FirstGID, " ", gid>>29)
		}
	}
	return ""
}

func describe(t *Tile, c Cell) string {
	if t == nil {
		return ""
	}
	return fmt.Sprint(t.Set.Name, " ", t.ID, " ", uint32(c)>>29)
}

func flatten(layers []exportedLayer) (flat []exportedLayer) {
	for _, l := range layers {
		if l.Type == "group" {
			flat = append(flat, flatten(l.Layers)...)
		} else {
			flat = append(flat, l)
		}
	}
	return flat
}

// export has Tiled save a map as JSON.
func export(t *testing.T, program, file string) exportedMap {
	t.Helper()
	dir := t.TempDir()
	out := filepath.Join(dir, "out.json")
	cmd := exec.Command(program, "--embed-tilesets", "--detach-templates", "--export-map", "json", file, out)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("tiled: %v\n%s", err, said)
	}
	data, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	var m exportedMap
	if err := json.Unmarshal(data, &m); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTilesAndObjectsMatchTiledsOwnExport(t *testing.T) {
	program, root := testenv.Program(t, "tiled"), testenv.Shared(t, "maps")
	compared := 0
	err := filepath.WalkDir(root, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".tmx", ".tmj", ".json"}, filepath.Ext(file)) {
			return err
		}
		m, err := Read(filepath.ToSlash(file), os.ReadFile)
		if err != nil {
			if !strings.Contains(err.Error(), "only orthogonal") && !strings.Contains(err.Error(), "this is a tileset") {
				t.Error(err)
			}
			return nil
		}
		compared++
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			compare(t, m, export(t, program, file))
		})
		return nil
	})
	if err != nil || compared == 0 {
		t.Fatalf("compared %d maps: %v", compared, err)
	}
}

func compare(t *testing.T, ours *Map, theirs exportedMap) {
	layers := flatten(theirs.Layers)
	if len(layers) != len(ours.Layers) {
		t.Fatalf("%d layers, Tiled has %d", len(ours.Layers), len(layers))
	}
	for i, l := range ours.Layers {
		got, want := map[image.Point]string{}, map[image.Point]string{}
		for j, c := range l.Cells {
			if name := describe(ours.Tile(c), c); name != "" {
				got[l.Area.Min.Add(image.Pt(j%l.Area.Dx(), j/l.Area.Dx()))] = name
			}
		}
		for _, chunk := range append(layers[i].Chunks, layers[i].exportedChunk) {
			for j, gid := range chunk.gids(t, layers[i].Compression) {
				if name := theirs.describe(gid); name != "" {
					want[image.Pt(chunk.X+j%chunk.Width, chunk.Y+j/chunk.Width)] = name
				}
			}
		}
		if !maps.Equal(got, want) || len(l.Objects) != len(layers[i].Objects) {
			t.Fatalf("layer %q: %d tiles and %d objects differ from Tiled's %d and %d", l.Name, len(got), len(l.Objects), len(want), len(layers[i].Objects))
		}
		for j, o := range l.Objects {
			e := layers[i].Objects[j]
			off := math.Abs(o.Position.X-e.X) + math.Abs(o.Position.Y-e.Y) + math.Abs(o.Size.X-e.Width) + math.Abs(o.Size.Y-e.Height)
			if off > 1e-6 || describe(o.Tile, o.Cell) != theirs.describe(e.GID) {
				t.Errorf("%s: %+v, Tiled has %+v", o.Place, *o, e)
			}
		}
	}
}
