// Package assets gives the game its built-in levels, weapons, cards, actors, patterns and sprites,
// so that one executable is all a player needs.
//
// The sprites are drawn in the art folder. After changing one, run
// "go generate ./assets" to rebuild atlas.png and atlas.txt.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ../internal/ui/atlas/pack

// The single files are strings so that no caller can change them for another.
var (
	//go:embed levels
	levels embed.FS
	//go:embed patterns
	patterns embed.FS
	//go:embed weapons.toml
	weapons string
	//go:embed cards.toml
	cards string
	//go:embed actors.toml
	actors string
	//go:embed atlas.png
	atlasPNG string
	//go:embed atlas.txt
	atlasIndex string
)

// Levels returns the built-in maps, with the tilesets and pictures they use. The files
// campaign.txt and trials.txt list those of the campaign and its trials in order.
func Levels() fs.FS { return folder(levels, "levels") }

// Patterns returns the built-in bullet patterns, a BulletML file to each.
func Patterns() fs.FS { return folder(patterns, "patterns") }

func folder(files embed.FS, name string) fs.FS {
	sub, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // Sub refuses only a malformed name, and these are fixed.
	}
	return sub
}

// Weapons returns the text of the built-in weapons.toml.
func Weapons() []byte { return []byte(weapons) }

// Cards returns the text of the built-in cards.toml.
func Cards() []byte { return []byte(cards) }

// Actors returns the text of the built-in actors.toml.
func Actors() []byte { return []byte(actors) }

// Atlas returns the picture that holds every sprite, and the index that says
// where each one is. After a comment, each line of the index has a name, the x, y, width
// and height of the first frame, and the number of frames. They lie in a row, a pixel apart.
func Atlas() (png, index []byte) { return []byte(atlasPNG), []byte(atlasIndex) }
