package draw

import (
	"image"
	"slices"
)

// An accent is a mark that makes more letters out of the font's small ones.
type accent struct {
	letters, bases []rune
	top            int       // pixels below the top of a glyph
	rows           [2]string // # is ink
}

var accents = [...]accent{
	{[]rune("àèìòù"), []rune("aeiou"), -1, [2]string{" #", "  #"}},
	{[]rune("áéíóúý"), []rune("aeiouy"), -1, [2]string{"   #", "  #"}},
	{[]rune("âêîôûå"), []rune("aeioua"), -1, [2]string{"  #", " # #"}},
	{[]rune("äëïöü"), []rune("aeiou"), -1, [2]string{"", " # #"}},
	{[]rune("ãñõ"), []rune("ano"), -1, [2]string{" ## #", "#  #"}},
	{[]rune("çş"), []rune("cs"), 8, [2]string{"  #", " ##"}},
}

// accentOf parts a character into a plain letter and its accent, if it has one.
func accentOf(char rune) (rune, *accent) {
	for i := 0; char > '~' && i < len(accents); i++ {
		if j := slices.Index(accents[i].letters, char); j >= 0 {
			return accents[i].bases[j], &accents[i]
		}
	}
	return char, nil
}

// InFont reports whether a character can be shown as itself.
func InFont(char rune) bool {
	char, _ = accentOf(char)
	return char > ' ' && char <= '~' || slices.Contains(extraChars[:], char)
}

func (a *accent) draw(c *Canvas, at image.Point, scale int, ink Color) {
	for y, row := range a.rows {
		for x, pixel := range row {
			if pixel == '#' {
				c.Rect(Box(at.X+x*scale, at.Y+(a.top+y)*scale, scale, scale), ink)
			}
		}
	}
}
