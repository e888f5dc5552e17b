package release

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
)

// mostDownload bounds the web folder as it is sent by a host that compresses nothing.
const mostDownload = 6_500_000 // bytes

// seldomRun lists the packages that take next to none of a tick or a frame of play: loading, saving,
// menus and tools. Building them without inlining makes the download smaller. A package that
// would then make garbage in a tick, as one that ranges over slices.Backward does, must stay out.
var seldomRun = []string{
	"archive/...", "bufio", "context", "crypto/...", "embed", "encoding/gob", "encoding/json", "encoding/xml", "flag", "fmt", "go/...",
	"image/gif", "image/jpeg", "io/fs", "log/...", "math/big", "net/...", "os/...", "path/...", "regexp/...", "text/...", "time",
	"github.com/hajimehoshi/ebiten/v2/internal/shader/...", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"github.com/klauspost/...", "github.com/pelletier/...", "golang.org/x/...",
	"kniferunner/internal/content/...", "kniferunner/internal/fileio", "kniferunner/internal/lab/scenes", "kniferunner/internal/suggest", "kniferunner/world/actor",
	"kniferunner/internal/play/fileset", "kniferunner/internal/play/ghost", "kniferunner/internal/play/link", "kniferunner/internal/play/replay",
	"kniferunner/internal/play/run", "kniferunner/internal/play/script", "kniferunner/internal/play/trace",
	"kniferunner/internal/ui/atlas", "kniferunner/internal/ui/controls", "kniferunner/internal/ui/exchange", "kniferunner/internal/ui/gui",
	"kniferunner/internal/ui/launch", "kniferunner/internal/ui/medal", "kniferunner/internal/ui/notice", "kniferunner/internal/ui/progress",
	"kniferunner/internal/ui/save", "kniferunner/internal/ui/screens", "kniferunner/internal/ui/tools/...",
	"kniferunner/internal/ui/worldmap",
}

// WriteWeb builds the folder for a web host, and returns its size in bytes. Other
// files in the folder are left alone.
func (s *Source) WriteWeb(ctx context.Context, dir string) (size int, err error) {
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return 0, err
	}
	files, err := s.webFiles(ctx)
	if err != nil {
		return 0, err
	}
	for _, f := range files {
		if err := f.writeIn(dir); err != nil {
			return 0, err
		}
	}
	return sizeOf(files), nil
}

func (s *Source) webFiles(ctx context.Context) ([]file, error) {
	wasm, err := s.compile(ctx, webTarget())
	if err != nil {
		return nil, err
	}
	wasm, err = joinData(wasm)
	if err != nil {
		return nil, err
	}
	// The page unpacks the game itself, since many hosts do not compress WebAssembly.
	packed, err := gzipped(wasm)
	if err != nil {
		return nil, err
	}
	files, err := s.papers(ctx, webTarget())
	if err != nil {
		return nil, err
	}
	files = append(files, file{name: "game.wasm.gz", data: packed})
	page, err := s.pageFiles()
	if err != nil {
		return nil, err
	}
	files = append(files, page...)
	if err := s.fillIn(files, wasm, packed); err != nil {
		return nil, err
	}
	return files, checkDownload(files)
}

func checkDownload(files []file) error {
	if size := sizeOf(files); size >= mostDownload {
		return fmt.Errorf("the web folder is %d bytes with the game gzipped; it must stay under %d", size, mostDownload)
	}
	return nil
}

func sizeOf(files []file) (size int) {
	for _, f := range files {
		size += len(f.data)
	}
	return size
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return packed.Bytes(), err
}
