package tiled

import (
	"cmp"
	"fmt"

	"kniferunner/internal/limit"
)

// The limits on a map with all the files that it refers to. Each is checked
// before the memory is taken, so a small file cannot claim a great deal of it.
const (
	maxCells         = 16_000_000 // in all tile layers together
	maxDepth         = 64         // of groups within groups
	maxVariety       = 100_000    // different tiles in use, counting each flip
	maxImageSide     = 8192
	maxLayers        = 4096
	maxPixels        = maxImageSide * maxImageSide // in all images together
	maxBytes         = 128 << 20                   // in all files together
	maxElements      = 1_000_000                   // XML elements or JSON objects, apart from cells
	maxAttributes    = 3_000_000
	maxOwnAttributes = 65_536       // of one element
	maxNesting       = 4 * maxDepth // of elements; leaves room for objects and properties in the deepest group
	maxNumber        = 1e9          // the size of any coordinate, which keeps all arithmetic finite
)

var (
	errTooDeep = fmt.Errorf("groups or other elements are nested deeper than the limit of %d", maxDepth)
	errCrowded = fmt.Errorf("an element has more than the limit of %d values", maxOwnAttributes)
)

// A budget counts one thing towards its limit.
type budget struct {
	what        string
	limit, used int64
}

func (b *budget) spend(n int64) error {
	if n > b.limit-b.used {
		return fmt.Errorf("the map has more than the limit of %d %s", b.limit, b.what)
	}
	b.used += n
	return nil
}

type budgets struct {
	cells, objects, layers, pixels, bytes, points, elements, attributes budget
}

// Limits lower those on what a small file can unpack to. One that is 0 stays as usual.
type Limits struct{ Cells, Pixels int64 }

func newBudgets(l Limits) budgets {
	return budgets{
		cells:      budget{what: "cells in all its layers", limit: cmp.Or(l.Cells, maxCells)},
		objects:    budget{what: "objects", limit: limit.Things},
		layers:     budget{what: "layers", limit: maxLayers},
		pixels:     budget{what: "pixels in all its images", limit: cmp.Or(l.Pixels, maxPixels)},
		bytes:      budget{what: "bytes in all its files", limit: maxBytes},
		points:     budget{what: "points in all its shapes", limit: limit.Points},
		elements:   budget{what: "elements", limit: maxElements},
		attributes: budget{what: "attributes", limit: maxAttributes},
	}
}

// variety is the set of a map's different cells. It grows as they are unpacked,
// so that far too many are refused without unpacking the rest.
type variety map[Cell]struct{}

func (v variety) add(cells []Cell) error {
	for _, c := range cells {
		if c.ID() != 0 {
			v[c] = struct{}{}
		}
		if len(v) > maxVariety {
			return fmt.Errorf("the map uses more than the limit of %d different tiles", maxVariety)
		}
	}
	return nil
}
