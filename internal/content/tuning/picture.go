package tuning

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/world/actor"
)

// These are the limits on actors' pictures.
const (
	widestPicture  = 2048 // pixels
	tallestPicture = 512  // pixels
	// mostPictured bounds all of them together, at each use, by their pixels or their bytes.
	mostPictured = 32_000_000
)

// readPicture returns the file that a setting of a sprite names.
func (a *arsenal) readPicture(s actor.Setting) ([]byte, error) {
	name := strings.TrimSpace(s.Value)
	if a.pictured > mostPictured {
		return nil, errors.New("the pictures together are larger than the limit of 32 million pixels or bytes")
	}
	if a.forbids(name) {
		return nil, fmt.Errorf("the picture %s is not in the link, and a link cannot name a file", suggest.Quote(name))
	}
	file := a.locate(name, changeOf(s))
	data, err := fileio.ReadOrdinary(a.from, file)
	a.pictured += len(data)
	if err != nil {
		return nil, err
	}
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && (header.Width > widestPicture || header.Height > tallestPicture) {
		return nil, fmt.Errorf("%s is %d × %d pixels; the limit is %d × %d", file, header.Width, header.Height, widestPicture, tallestPicture)
	}
	a.pictured += header.Width * header.Height
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		return nil, fmt.Errorf("%s is not a readable PNG file", file)
	}
	return data, nil
}

// pictureOf returns the picture that a setting names, from among those of the loadout's actors.
func (l Loadout) pictureOf(s actor.Setting) ([]byte, error) {
	if p := actor.Find(l.Actors, s.Actor).Picture(s.Value); p != nil {
		return []byte(p.PNG), nil
	}
	return nil, fs.ErrNotExist
}

// portableActors returns some actors with the pictures that they use, each of which has a file
// name of its own and no folder.
func portableActors(actors []actor.Type) (portable []actor.Type, pictures []actor.Picture) {
	for _, t := range actors {
		original := t
		t.States = slices.Clone(t.States)
		t.Pictures = nil
		sprites := []*string{&t.Sprite}
		for i := range t.States {
			sprites = append(sprites, &t.States[i].Sprite)
		}
		for _, sprite := range sprites {
			if p := original.Picture(*sprite); p != nil {
				named := pictureAmong(&pictures, *p)
				*sprite = named.Name
				if t.Picture(named.Name) == nil {
					t.Pictures = append(t.Pictures, named)
				}
			}
		}
		portable = append(portable, t)
	}
	return portable, pictures
}

// pictureAmong adds a picture unless it is there, and returns it. A number that tells two apart goes
// at the front, as the end of a name gives the frames.
func pictureAmong(pictures *[]actor.Picture, p actor.Picture) actor.Picture {
	base := path.Base(strings.ReplaceAll(p.Name, `\`, "/"))
	p.Name = base
	for n := 2; ; n++ {
		i := slices.IndexFunc(*pictures, func(other actor.Picture) bool { return fileio.SameName(other.Name, p.Name) })
		if i < 0 {
			*pictures = append(*pictures, p)
			return p
		}
		if (*pictures)[i].PNG == p.PNG {
			return (*pictures)[i]
		}
		p.Name = fmt.Sprintf("%d-%s", n, base)
	}
}
