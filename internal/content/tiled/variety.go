package tiled

import "fmt"

const (
	maxVariety  = 100_000 // different tiles in use, counting each flip
	varietyBits = 18      // of a slot's number, which leaves most slots empty
)

// variety counts a map's different cells as they are unpacked, so that far too
// many are refused without unpacking the rest. It is a hash table of a fixed
// size, as a Go map would add a second to sixteen million cells.
type variety struct {
	slots []Cell // 0 is an empty one
	count int
}

func (v *variety) add(cells []Cell) error {
	if v.slots == nil {
		v.slots = make([]Cell, 1<<varietyBits)
	}
	const golden = 0x9E3779B9 // 2³² over the golden ratio, which spreads runs of ids evenly
	for _, c := range cells {
		if c.ID() == 0 {
			continue
		}
		slot := uint32(c) * golden >> (32 - varietyBits)
		for v.slots[slot] != c && v.slots[slot] != 0 {
			slot = (slot + 1) % (1 << varietyBits)
		}
		if v.slots[slot] == 0 {
			if v.count == maxVariety {
				return fmt.Errorf("the map uses more than the limit of %d different tiles", maxVariety)
			}
			v.slots[slot] = c
			v.count++
		}
	}
	return nil
}
