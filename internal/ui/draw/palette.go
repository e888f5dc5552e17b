package draw

// A Color is 0xRRGGBBAA, with the alpha not multiplied in.
type Color uint32

// The colours of assets/art/palette.gpl that the interface uses.
const (
	Ink     Color = 0x14121FFF
	Night   Color = 0x24213AFF
	Slate   Color = 0x39355AFF
	Stone   Color = 0x555479FF
	Ash     Color = 0x7D7FA0FF
	Steel   Color = 0xA9B0C8FF
	Mist    Color = 0xD5DBE8FF
	White   Color = 0xF8F6EEFF
	Navy    Color = 0x1B2F52FF
	Sea     Color = 0x23508AFF
	Blue    Color = 0x3482C4FF
	Sky     Color = 0x5CB8E6FF
	Ice     Color = 0xA6E4F2FF
	Leaf    Color = 0x2F8A4BFF
	Grass   Color = 0x64BD4FFF
	Lime    Color = 0xB4E266FF
	Bark    Color = 0x5E3A32FF
	Tan     Color = 0xC08A54FF
	Sand    Color = 0xECC48AFF
	Wine    Color = 0x7A1F3AFF
	Red     Color = 0xC42F42FF
	Flame   Color = 0xF0603CFF
	Amber   Color = 0xF9A03FFF
	Gold    Color = 0xFFE066FF
	Plum    Color = 0x452460FF
	Violet  Color = 0x7D379AFF
	Magenta Color = 0xD04FB4FF
	Pink    Color = 0xFF9CC6FF
)

// Untinted leaves a sprite's colours as they are.
const Untinted Color = 0xFFFFFFFF

const fullChannel = 0xFF

// RGBA returns the colour with those channels.
func RGBA(r, g, b, a uint8) Color { return Color(r)<<24 | Color(g)<<16 | Color(b)<<8 | Color(a) }

// Fade returns the colour with a share, from 0 to 1, of its opacity.
func (c Color) Fade(share float64) Color {
	return c&^fullChannel | Color(float64(c&fullChannel)*min(max(share, 0), 1))
}

// A shade multiplies a quad's pixels. Its alpha is multiplied in.
type shade struct{ r, g, b, a float32 }

// overWhite returns the shade that turns the atlas's white into exactly the colour.
func (c Color) overWhite() shade {
	s, white := c.shade(), White.shade()
	return shade{s.r / white.r, s.g / white.g, s.b / white.b, s.a}
}

func (c Color) shade() shade {
	a := float32(uint8(c)) / fullChannel
	k := a / fullChannel
	return shade{float32(uint8(c>>24)) * k, float32(uint8(c>>16)) * k, float32(uint8(c>>8)) * k, a}
}
