package worldmap

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/assets"
	"kniferunner/internal/ui/draw"
)

// A land is how a world looks on the map. It is made of the world's own backdrops and tileset.
type land struct {
	backdrop  []layer // The layers are in order from back to front.
	island    string  // It names a sprite.
	tileset   string
	heights   [islandsToPage]int // Each island's surface is this many pixels from the top.
	landmarks [islandsToPage][]prop
}

type layer struct {
	file     string
	top      int // This is the picture's first row that shows.
	parallax float64
	drifts   bool
}

// A prop is a part of the tileset that stands on an island. Further frames lie to its right.
type prop struct {
	part    image.Rectangle
	frames  int
	x, rise int // These place its feet, from the middle of the surface.
}

// cells returns a prop that is measured in the tileset's cells.
func cells(column, row, wide, high, frames int) prop {
	const cell = 16
	return prop{part: draw.Box(column*cell, row*cell, wide*cell, high*cell), frames: frames}
}

func (p prop) at(x, rise int) prop {
	p.x = x
	p.rise = rise
	return p
}

var (
	tree, autumnTree, pine = cells(43, 9, 5, 6, 1), cells(43, 15, 5, 6, 1), cells(0, 17, 3, 6, 1)
	windmill, arch, column = cells(7, 9, 6, 8, 6), cells(3, 17, 5, 5, 1), cells(8, 17, 2, 4, 1)
	bush, flowers, stump   = cells(27, 18, 3, 1, 1), cells(10, 20, 1, 1, 4), cells(22, 17, 2, 3, 1)

	headframe, crystal, shard = cells(0, 10, 6, 5, 1), cells(6, 10, 4, 4, 1), cells(10, 13, 2, 2, 5)
	amethyst, mushrooms, cart = cells(22, 10, 3, 3, 1), cells(25, 10, 3, 3, 1), cells(40, 10, 3, 2, 1)
	lantern, rocks            = cells(28, 10, 3, 3, 3), cells(45, 12, 3, 1, 1)

	portal, pillar, pennant = cells(0, 8, 3, 7, 1), cells(3, 8, 2, 6, 1), cells(5, 8, 3, 5, 4)
	spire, banner, statue   = cells(17, 8, 6, 5, 1), cells(23, 8, 2, 4, 4), cells(31, 8, 2, 4, 1)
	brazier, lattice        = cells(33, 11, 2, 3, 4), cells(45, 8, 2, 3, 1)
)

var lands = map[string]*land{
	"meadow": {
		backdrop: []layer{
			{file: "meadow-sky.png"}, {"meadow-clouds.png", 40, 0.05, true}, {"meadow-far.png", 0, 0.1, false},
			{"meadow-middle.png", 0, 0.2, false}, {"meadow-near.png", 0, 0.4, false},
		},
		island: "island-meadow", tileset: "meadow.png", heights: [...]int{184, 160, 180, 148, 170},
		landmarks: [...][]prop{
			{tree.at(6, 0), flowers.at(-34, 0)},
			{pine.at(-24, -14), pine.at(10, 0), bush.at(-16, 0)},
			{windmill.at(6, 0), flowers.at(-36, 0)},
			{column.at(10, 0), stump.at(-30, 0), flowers.at(-4, 0)},
			{autumnTree.at(14, 0), arch.at(-8, 0)},
		},
	},
	"caverns": {
		backdrop: []layer{
			{file: "caverns-sky.png"}, {"caverns-far.png", 40, 0.1, false},
			{"caverns-middle.png", 20, 0.2, false}, {"caverns-near.png", 0, 0.4, false},
		},
		island: "island-caverns", tileset: "caverns.png", heights: [...]int{132, 156, 142, 170, 186},
		landmarks: [...][]prop{
			{crystal.at(8, 0), shard.at(-30, 0)},
			{cart.at(12, 0), shard.at(-32, 0)},
			{mushrooms.at(10, 0), rocks.at(-22, 0)},
			{headframe.at(0, 0), lantern.at(8, 26)},
			{crystal.at(-14, 0), amethyst.at(16, 0), shard.at(-32, 0)},
		},
	},
	"citadel": {
		backdrop: []layer{
			{file: "citadel-sky.png"}, {"citadel-clouds.png", 40, 0.05, true}, {"citadel-far.png", 50, 0.1, false},
			{"citadel-middle.png", 40, 0.2, false}, {"citadel-near.png", 20, 0.4, false},
		},
		island: "island-citadel", tileset: "citadel.png", heights: [...]int{190, 180, 170, 160, 152},
		landmarks: [...][]prop{
			{pennant.at(20, 0), brazier.at(-34, 0)},
			{statue.at(10, 0), brazier.at(-34, 0)},
			{pillar.at(-30, 0), pillar.at(12, 0), banner.at(-9, 32)},
			{spire.at(0, 0), lattice.at(6, -4)},
			{portal.at(0, 0), brazier.at(-36, 0)},
		},
	},
	"trials": {
		backdrop: []layer{{file: "meadow-sky.png"}, {"meadow-clouds.png", 40, 0.05, true}, {"meadow-clouds.png", 0, 0.3, true}},
		island:   "island-citadel", tileset: "citadel.png", heights: [...]int{150, 188, 140, 180, 132},
		landmarks: [...][]prop{
			{pennant.at(8, 0)}, {brazier.at(-34, 0), lattice.at(10, 0)}, {statue.at(10, 0)},
			{pennant.at(8, 0), brazier.at(-34, 0)}, {lattice.at(10, 0)},
		},
	},
}

// landOf returns a world's land, or the meadow for one that is not ours.
func landOf(world string) *land {
	if l := lands[strings.ToLower(world)]; l != nil {
		return l
	}
	return lands["meadow"]
}

// pictures holds built-in pictures on the graphics card, each from when it is first seen.
type pictures map[string]*ebiten.Image

// get panics if one of the files above is not built in, which any test of this package shows.
func (p pictures) get(file string) *ebiten.Image {
	if p[file] == nil {
		data, _ := fs.ReadFile(assets.Levels(), file)
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			panic(file + ": " + err.Error())
		}
		p[file] = ebiten.NewImageFromImage(decoded)
	}
	return p[file]
}
