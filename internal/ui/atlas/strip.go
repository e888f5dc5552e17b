package atlas

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// stripName matches NAME.png and NAME.FRAMES.png.
var stripName = regexp.MustCompile(`^([a-z0-9_-]+)(?:\.([1-9][0-9]{0,3}))?\.(?i:png)$`)

// strip is one source file: a sprite's frames side by side.
type strip struct {
	name  string
	img   image.Image
	size  image.Point // of one frame
	count int
	at    image.Point // the first frame's corner in the atlas
}

// readStrips reads every PNG at the top of src, in order of file name.
func readStrips(src fs.FS, colours palette) ([]*strip, error) {
	entries, err := fs.ReadDir(src, ".")
	if err != nil {
		return nil, err
	}
	var strips []*strip
	files := map[string]string{} // by sprite name
	for _, entry := range entries {
		file := entry.Name()
		// Editors and file managers leave hidden files such as ._coin.png.
		if !strings.EqualFold(path.Ext(file), ".png") || strings.HasPrefix(file, ".") {
			continue
		}
		s, err := readStrip(src, file, colours)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if other, taken := files[s.name]; taken {
			return nil, fmt.Errorf("%s: %s is also the sprite %q; remove one", file, other, s.name)
		}
		files[s.name] = file
		strips = append(strips, s)
	}
	return strips, nil
}

func readStrip(src fs.FS, file string, colours palette) (*strip, error) {
	parts := stripName.FindStringSubmatch(file)
	if parts == nil {
		return nil, errors.New("name it NAME.png or NAME.FRAMES.png, with NAME in a-z, 0-9, - and _")
	}
	s := &strip{name: parts[1], count: 1}
	if count, err := strconv.Atoi(parts[2]); err == nil {
		s.count = count
	}
	data, err := fs.ReadFile(src, file)
	if err != nil {
		return nil, err
	}
	// The header is enough to refuse a huge picture before decoding it.
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if header.Width%s.count != 0 {
		return nil, fmt.Errorf("the width, %d, is not a multiple of the %d frames", header.Width, s.count)
	}
	s.size = image.Pt(header.Width/s.count, header.Height)
	if room := s.room(); max(room.X, room.Y)+padding > side {
		return nil, fmt.Errorf("it needs %dx%d pixels with padding; the most is %dx%d", room.X+padding, room.Y+padding, side, side)
	}
	if s.img, err = png.Decode(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	return s, colours.check(s.img)
}

// room is the space the strip takes, with padding after and below each frame.
func (s strip) room() image.Point {
	return image.Pt(s.count*(s.size.X+padding), s.size.Y+padding)
}
