package tiled

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestTooManyDifferentTilesAreRefusedBeforeTheRestIsUnpacked(t *testing.T) {
	for different, want := range map[int]string{maxVariety: "the data holds", maxVariety + 1: "limit of 100000 different tiles"} {
		var cells []byte
		for i := range 2 * different { // each twice, and too few to fill the layer
			cells = binary.LittleEndian.AppendUint32(cells, uint32(1+i%different))
		}
		var packed bytes.Buffer
		out := zlib.NewWriter(&packed)
		if _, err := out.Write(cells); errors.Join(err, out.Close()) != nil {
			t.Fatal("cannot pack the cells")
		}
		text := fmt.Sprintf(`<map width="1000" height="1000" tilewidth="8" tileheight="8">
<layer><data encoding="base64" compression="zlib">%s</data></layer></map>`, base64.StdEncoding.EncodeToString(packed.Bytes()))
		_, err := Read("map", func(string) ([]byte, error) { return []byte(text), nil })
		if err == nil || !strings.HasPrefix(err.Error(), "map:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%d different tiles: got %v, want %q", different, err, want)
		}
	}
}
