package playtest

import (
	"image/color"
	"image/png"
	"os"
	"testing"

	"kniferunner/internal/test/testenv"
)

func TestAWarningOfTheSaveShowsInARealWindow(t *testing.T) {
	d := newDesk(t, testenv.Display(t))
	d.write("hall.tmx", hall)
	program := d.build()
	for volume, want := range map[string]bool{"0.5": false, "1.5": true} {
		d.write("save.json", `{"version": 2, "options": {"music_volume": `+volume+`}}`)
		d.run(program, "-level", "hall.tmx", "-ticks", "5", "-screenshot", "shot.png")
		file, err := os.Open(d.path("shot.png"))
		check(t, err)
		photo, err := png.Decode(file)
		check(t, err)
		check(t, file.Close())
		amber := 0
		for y := 80; y < 120; y++ { // where a notice has its first line
			for x := 400; x < 880; x++ {
				if color.RGBAModel.Convert(photo.At(x, y)) == (color.RGBA{R: 0xF9, G: 0xA0, B: 0x3F, A: 0xFF}) {
					amber++
				}
			}
		}
		if shown := amber > 500; shown != want {
			t.Errorf("with a volume of %s, %d pixels are of a warning's colour", volume, amber)
		}
	}
}
