package hall

import (
	"cmp"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
)

var familyColours = map[string]draw.Color{
	"volley": draw.Sky, "blades": draw.Mist, "heavy": draw.Tan, "blast": draw.Amber, "fire": draw.Flame,
	"weather": draw.Ice, "seeking": draw.Pink, "splitting": draw.Lime, "footwork": draw.Grass,
}

var prizeColours = map[string]draw.Color{"coins": draw.Gold, "heal": draw.Grass, "elite": draw.Flame, "boss": draw.Magenta}

// colourOf returns the colour of a card's family or of a door's prize.
func colourOf(c *frame.Choice) draw.Color {
	switch {
	case c.Shut:
		return draw.Stone
	case c.Rare:
		return draw.Gold
	case c.Kind == frame.WareChoice:
		return draw.Sand
	}
	return cmp.Or(familyColours[c.Family], prizeColours[c.Prize], draw.Steel)
}
