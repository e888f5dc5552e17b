package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"kniferunner/assets"
	"kniferunner/physics"
)

// A metre is 16 pixels of a sprite, and each of those is two of the screen.
const zoom, metre, width, height = 2, 32, 18 * metre, 24 * metre

// A tint multiplies red, green, blue and alpha.
type tint [4]float32

var plain, flash, gold, haze = tint{1, 1, 1, 1}, tint{1.8, 1.5, 1.5, 1}, tint{1, 0.85, 0.4, 1}, tint{0.2, 0.22, 0.4, 0.4}

// loadSprites borrows Knife Runner's, and adds the ship. See [assets.Atlas] for the index.
func loadSprites() map[string][]*ebiten.Image {
	decode := func(data []byte) *ebiten.Image {
		return ebiten.NewImageFromImage(must(png.Decode(bytes.NewReader(data))))
	}
	picture, index := assets.Atlas()
	atlas, sprites := decode(picture), map[string][]*ebiten.Image{"ship": {decode(must(files.ReadFile("ship.png")))}}
	for line := range strings.Lines(string(index)) {
		var name string
		var x, y, w, h, frames int
		if _, err := fmt.Sscan(line, &name, &x, &y, &w, &h, &frames); err == nil {
			for i := range frames {
				sprites[name] = append(sprites[name], atlas.SubImage(image.Rect(x, y, x+w, y+h).Add(image.Pt(i*(w+1), 0))).(*ebiten.Image))
			}
		}
	}
	return sprites
}

func onScreen(at physics.Vec) (x, y float64) { return width/2 + at.X*metre, height/2 - at.Y*metre }

// put draws a frame with its middle at a point of the field.
func (w *window) put(screen *ebiten.Image, sprite string, frame int, at physics.Vec, angle, scale float64, t tint) {
	picture := w.sprites[sprite][frame%len(w.sprites[sprite])]
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(-float64(picture.Bounds().Dx())/2, -float64(picture.Bounds().Dy())/2)
	op.GeoM.Scale(scale*zoom, scale*zoom)
	op.GeoM.Rotate(-angle)
	op.GeoM.Translate(onScreen(at))
	op.ColorScale.Scale(t[0], t[1], t[2], t[3])
	screen.DrawImage(picture, &op)
}

// write draws a line of text across the middle of the field.
func (w *window) write(screen *ebiten.Image, text string, y, scale float64, t tint) {
	for i, char := range text {
		w.put(screen, "font", int(char-' '), physics.Vec{X: (float64(i) - float64(len(text)-1)/2) * scale * 6 * zoom / metre, Y: y}, 0, scale, t)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	w.drawSky(screen)
	for _, e := range w.enemies {
		if e.body.Active() {
			w.drawEnemy(screen, e)
		}
	}
	if w.lives > 0 && (w.tick >= w.safeUntil || w.tick%8 < 5) {
		w.put(screen, "muzzle", w.tick/3%2, w.ship.Position().Sub(physics.Vec{Y: 0.9}), -math.Pi/2, 1, plain)
		w.put(screen, "ship", 0, w.ship.Position(), 0, 1, plain)
		w.put(screen, "disc", 0, w.ship.Position(), 0, 0.1, tint{0.7, 1, 0.4, 1}) // all that can be hit
	}
	for _, e := range w.effects {
		if frame := (w.tick - e.born) / 4; frame < len(w.sprites[e.sprite]) {
			w.put(screen, e.sprite, frame, e.at, 0, e.scale, plain)
		}
	}
	for b := range w.arms.Bullets().All {
		if b.Identity().Tag == theirs {
			w.put(screen, "disc", 0, b.Position(), 0, 0.25, tint{0.3, 0.08, 0.2, 0}) // with no alpha, it adds light
		}
		w.put(screen, w.arms.Weapon(b.Identity().Name).Sprite, b.Age()/6, b.Position(), b.Angle(), 1, plain)
	}
	if left := 1 - w.shock/shockReach; left > 0 {
		x, y := onScreen(w.shockFrom)
		vector.StrokeCircle(screen, float32(x), float32(y), float32(w.shock*metre), float32(left*metre), color.NRGBA{166, 228, 242, 140}, false)
	}
	w.drawStatus(screen)
}

func (w *window) drawEnemy(screen *ebiten.Image, e enemy) {
	t := plain
	if w.tick-e.hurt < 2 {
		t = flash
	}
	w.put(screen, e.sprite, w.tick/6, e.body.Position(), e.spin*float64(w.tick)*physics.Tick, 1, t)
	if e.boss {
		vector.FillRect(screen, metre/2, 1.3*metre, (width-metre)*float32(1-e.damage/e.health), 6, color.RGBA{240, 96, 60, 255}, false)
	}
}

func (w *window) drawSky(screen *ebiten.Image) {
	screen.Fill(color.RGBA{20, 18, 38, 255})
	scroll := func(i int, speed float64) physics.Vec { // scattered, with no random numbers
		return physics.Vec{X: math.Mod(float64(i*i*i)*7.31, 18) - 9, Y: 15 - math.Mod(float64(i)*11.3+float64(w.tick)*physics.Tick*speed, 30)}
	}
	for i := range 90 {
		w.put(screen, "pixel", 0, scroll(i, 0.4+float64(i%4)/4), 0, 1.0/3, tint{0.5, 0.55, 0.8, 1})
	}
	for i, island := range [...]string{"island-caverns", "island-citadel", "island-meadow"} {
		w.put(screen, island, 0, scroll(i+1, 1.5+float64(i)/2), 0, 0.5+float64(i)/4, haze)
	}
}

func (w *window) drawStatus(screen *ebiten.Image) {
	var digits [20]byte
	w.write(screen, string(strconv.AppendInt(digits[:0], int64(w.score), 10)), 11.4, 1, plain)
	for i := range w.lives {
		w.put(screen, "ui-heart", 0, physics.Vec{X: float64(i)*0.7 - 8.3, Y: 11.4}, 0, 1, plain)
	}
	for i := range w.charge/grazesPerBomb + 1 { // a star to each bomb; the last grows with each graze
		grown := min(1, float64(w.charge)/grazesPerBomb-float64(i))
		w.put(screen, "bullet-star", 0, physics.Vec{X: 8.3 - float64(i)*0.7, Y: 11.4}, 0, grown, gold)
	}
	switch {
	case w.won:
		w.announce(screen, "YOU WIN", "Enter plays again")
	case w.lives == 0:
		w.announce(screen, "GAME OVER", "Enter plays again")
	case w.tick < 4*physics.TicksPerSecond:
		w.announce(screen, "SHMUP", "Arrows fly, Z fires, Shift creeps", "X bombs. Graze bullets to earn more")
	}
}

func (w *window) announce(screen *ebiten.Image, title string, lines ...string) {
	w.write(screen, title, 2, 3, gold)
	for i, line := range lines {
		w.write(screen, line, -float64(i), 1, plain)
	}
}
