package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"kniferunner/internal/limit"
	"kniferunner/internal/test/testenv"
)

// packedLayer returns a layer whose data unpacks to a number of empty cells.
func packedLayer(compression string, cells int) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w, _ = gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	case "zlib":
		w, _ = zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	default:
		w, _ = zstd.NewWriter(&packed)
	}
	_, _ = w.Write(make([]byte, cells*bytesPerCell))
	_ = w.Close()
	return fmt.Sprintf(`<layer><data encoding="base64" compression="%s">%s</data></layer>`, compression, base64.StdEncoding.EncodeToString(packed.Bytes()))
}

// claimingPNG returns a small file whose header claims a size.
func claimingPNG(width, height uint32) string {
	const header, sizeAt, checksumAt = 12, 16, 29
	file := []byte(filledPNG(1, 1, magenta))
	binary.BigEndian.PutUint32(file[sizeAt:], width)
	binary.BigEndian.PutUint32(file[sizeAt+4:], height)
	binary.BigEndian.PutUint32(file[checksumAt:], crc32.ChecksumIEEE(file[header:checksumAt]))
	return string(file)
}

func nestedTMX(depth int) string {
	return tmx(strings.Repeat("<group>", depth) + `<objectgroup><object/></objectgroup>` + strings.Repeat("</group>", depth))
}

func nestedJSON(depth int) string {
	return tmj(strings.Repeat(`"layers": [{"type": "group", `, depth) + `"layers": [{"type": "objectgroup", "objects": [{}]}]` + strings.Repeat("}]", depth))
}

type excess struct {
	name, limit string
	files       files
	megabytes   uint64 // the most that refusing it may allocate
}

func excesses() []excess {
	const swollen = 8 << 20 // cells, or 32 MB
	pictures := tmx(`<imagelayer><image source="a.png"/></imagelayer><imagelayer><image source="b.png"/></imagelayer>`)
	sized := func(w, h int) string {
		return fmt.Sprintf(`<layer width="%d" height="%d"><data encoding="csv">0</data></layer>`, w, h)
	}
	return []excess{
		{"gzip that swells", "limit of 4", files{"map": tmx(packedLayer("gzip", swollen))}, 2},
		{"zlib that swells", "limit of 4", files{"map": tmx(packedLayer("zlib", swollen))}, 2},
		{"zstd that swells", "limit of 4", files{"map": tmx(packedLayer("zstd", swollen))}, 20},
		{"absurd size", "limit of 16000000", files{"map": tmx(sized(16e6, 16e6))}, 1},
		{"size past any integer", "limit of 16000000", files{"map": strings.Replace(tmx(""), `"2"`, `"1e30"`, 1)}, 1},
		{"layers together", "limit of 16000000", files{"map": tmx(sized(1, 1) + sized(4000, 4000))}, 1},
		{"chunks far apart", "limit of 16000000", files{"map": tmx(`<layer><data encoding="csv"><chunk width="1" height="1">1</chunk>
			<chunk x="-9000" y="9000" width="1" height="1">1</chunk></data></layer>`)}, 1},
		{"objects", "limit of 100000", files{"map": tmx("<objectgroup>" + strings.Repeat("<object/>", limit.Things+1) + "</objectgroup>")}, 64},
		{"a million JSON objects", "limit of 100000 objects", files{"map": tmj(`"layers": [{"objects": [` + strings.Repeat("{},", 1e6) + "{}]}]")}, 64},
		{"layers", "limit of 4096", files{"map": tmx(strings.Repeat("<layer/>", maxLayers+1))}, 4},
		{"elements", "limit of 1000000", files{"map": tmx(strings.Repeat("<a/>", 2*maxElements))}, 288},
		{"attributes of one tag", "limit of 65536", files{"map": tmx("<a" + strings.Repeat(` a=""`, 1e6) + "/>")}, 24},
		{"JSON values", "limit of 65536", files{"map": tmj(`"a": [` + strings.Repeat("0,", maxAttributes) + "0]")}, 32},
		{"attributes", "limit of 3000000", files{"map": tmj(`"a": [` + strings.Repeat(`{"":0,"":0,"":0,"":0},`, maxElements) + "0]")}, 1100}, // mostly encoding/json's garbage
		{"65 groups", "limit of 64", files{"map": nestedTMX(maxDepth + 1)}, 1},
		{"65 groups in JSON", "limit of 64", files{"map": nestedJSON(maxDepth + 1)}, 1},
		{"very deep groups", "limit of 64", files{"map": nestedTMX(100_000)}, 8},
		{"very deep JSON", "limit of 64", files{"map": nestedJSON(100_000)}, 16},
		{"a wide image", "limit is 8192 × 8192", files{"map": pictures, "a.png": claimingPNG(8193, 1)}, 1},
		{"images together", "limit of 67108864", files{"map": pictures, "a.png": claimingPNG(8192, 8192), "b.png": claimingPNG(1, 1)}, 1},
	}
}

func TestAMapPastALimitIsRefusedBeforeMemoryIsTaken(t *testing.T) {
	testenv.Slow(t)
	for _, e := range excesses() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := e.files.read()
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), e.limit) || !strings.HasPrefix(err.Error(), "map:") {
			t.Errorf("%s: got %v, want the %s", e.name, err, e.limit)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > e.megabytes {
			t.Errorf("%s: refusing it took %d MB; the most is %d", e.name, used, e.megabytes)
		}
	}
}

func TestAMapAtALimitLoads(t *testing.T) {
	full := strings.Replace(packedLayer("zstd", maxCells), "<layer>", `<layer width="4000" height="4000">`, 1)
	objects := `"layers": [{"type": "objectgroup", "objects": [` + strings.Repeat("{},", limit.Things-1) + "{}]}]"
	for _, text := range []string{nestedTMX(maxDepth), nestedJSON(maxDepth), tmx(full), tmj(objects)} {
		if m := (files{"map": text}).mustRead(t); len(m.Layers) != 1 {
			t.Errorf("%d layers, want 1", len(m.Layers))
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, e := range excesses() {
		b.Run(e.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := e.files.read(); err == nil {
					b.Fatal("not refused")
				}
			}
		})
	}
}
