package draw

import "image"

// CardIcon returns the picture of a card, which is 16 pixels each way. Users' own cards share one.
func (c *Canvas) CardIcon(name string) image.Rectangle { return c.Icon("card", name) }

// Icon returns the sprite SET-NAME, where the set is card, ware or room. A name that has none gets
// that of a user's own card.
func (c *Canvas) Icon(set, name string) image.Rectangle {
	key := iconName{set, name}
	frame, known := c.icons[key]
	if known {
		return frame
	}

	sprite, drawn := c.atlas.Sprite(set + "-" + name)
	if !drawn {
		sprite, _ = c.atlas.Sprite("card-own")
	}
	c.icons[key] = sprite[0] // Joining the words in every frame would make garbage.
	return sprite[0]
}

type iconName struct{ set, name string }
