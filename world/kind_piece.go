package world

import (
	"fmt"

	"kniferunner/physics"
)

// Piece marks a stretch of the level, from its left edge to its right. A level
// with pieces is endless: it scrolls by itself over the first piece and then
// over the others in a seeded order.
const Piece Class = "piece"

var pieceKind = kind{
	class: Piece, help: fmt.Sprintf("A stretch of an endless level, at least %d m wide. The first is played first, and the others in a seeded order", minPieceWidth),
	traits:     Traits{Region: true, Endless: true},
	properties: []*Property{&zoneProperty, &hasteProperty},
	size:       physics.Vec{X: 1, Y: 1}, resizes: true,
	check: func(t *Thing) error {
		if width := t.Area.Size().X; width < minPieceWidth {
			return fmt.Errorf("it is %g m wide; the least is %d", width, minPieceWidth)
		}
		return nil
	},
}
