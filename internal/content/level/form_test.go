package level

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
	"kniferunner/world"
)

// shaped loads a flat level with one more object, and returns it in play.
func shaped(t rapid.TB, object string, feet physics.Vec) (*Level, *world.World) {
	text := `<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="32" y="304"><point/></object><object type="solid" x="0" y="304" width="640" height="16"/>
` + object + `</objectgroup></map>`
	l, _, err := load("m.tmx", func(string) ([]byte, error) { return []byte(text), nil }, Options{})
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(l.Rules, world.Settings{Resume: &feet})
	if err != nil {
		t.Fatal(err)
	}
	return l, w
}

// The shapes are 8 m wide and 4 m high before they are turned. Each says whether it
// holds a point, in metres to the right of and below the object's position.
var drawnShapes = map[string]func(x, y float64) bool{
	` width="128" height="64">`:                              func(x, y float64) bool { return x > 0 && x < 8 && y > 0 && y < 4 },
	` width="128" height="64"><ellipse/>`:                    func(x, y float64) bool { return math.Hypot(x/4-1, y/2-1) < 1 },
	` width="64" height="64"><ellipse/>`:                     func(x, y float64) bool { return math.Hypot(x-2, y-2) < 2 },
	`><polygon points="0,0 128,64 0,64"/>`:                   func(x, y float64) bool { return x > 0 && y < 4 && y > x/2 },
	`><polygon points="0,0 32,0 32,32 128,32 128,64 0,64"/>`: func(x, y float64) bool { return x > 0 && y < 4 && (x < 2 && y > 0 || x < 8 && y > 2) },
}

func TestThingsAreWhatTiledShows(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SampledFrom(slices.Sorted(maps.Keys(drawnShapes))).Draw(t, "shape")
		class := rapid.SampledFrom([]string{"spikes", "crate", "gate", "breakable", "platform"}).Draw(t, "class")
		degrees := rapid.IntRange(0, 47).Draw(t, "turn") * 15 % 720
		travel := ""
		if class == "platform" { // One that stands still would be ground.
			travel = properties("dx", "3")
		}
		object := fmt.Sprintf(`<object type=%q x="320" y="150" rotation="%d"%s%s</object>`, class, degrees, shape, travel)
		l, w := shaped(t, object, physics.Vec{X: 2, Y: 1})
		if len(l.Report.Warnings) > 0 {
			t.Fatal(l.Report.Warnings)
		}
		// covers counts how many of 9 × 9 points over a box round p the shape holds.
		covers := func(p, half physics.Vec) (n int) {
			for x := -1.0; x <= 1; x += 0.25 {
				for y := -1.0; y <= 1; y += 0.25 {
					q := physics.Vec{X: p.X + x*half.X - 20, Y: p.Y + y*half.Y - (20 - 150.0/16)}.Rotate(float64(degrees) * math.Pi / 180)
					if drawnShapes[shape](q.X, -q.Y) {
						n++
					}
				}
			}
			return n
		}
		for x := 11.3; x < 29; x += 1.7 {
			for y := 3.1; y < 19; y += 1.7 {
				p, half := physics.Vec{X: x, Y: y}, physics.Vec{X: 0.1, Y: 0.1}
				met := len(w.Physics().Near(p, 0.01, world.Footing)) > 0
				if class == "spikes" {
					_, w := shaped(t, object, p.Sub(physics.Vec{Y: PlayerHeight / 2}))
					w.Step(0)
					met, half = w.Player().Health < 100, physics.Vec{X: 0.55, Y: 0.95}
				}
				if n := covers(p, half); n == 0 && met || n == 81 && !met {
					t.Fatalf("at %v the shape covers %d of 81 points, and met is %v", p, n, met)
				}
			}
		}
	})
}

func TestAShapeThatCannotBeKeptIsWarnedOf(t *testing.T) {
	for object, want := range map[string]string{
		`<object type="seesaw" x="160" y="200" width="96" height="24" rotation="30"/>`:          "m.tmx:3: this seesaw cannot be turned",
		`<object type="exit" x="160" y="200"><polygon points="0,0 64,64 0,64"/></object>`:       "m.tmx:3: this exit cannot be turned",
		`<object type="crate" x="160" y="200"><polygon points="0,0 32,32 32,0 0,48"/></object>`: "m.tmx:3: this crate cannot keep its shape, as its outline crosses itself",
	} {
		l, _ := shaped(t, object, physics.Vec{X: 2, Y: 1})
		if w := l.Report.Warnings; len(w) != 1 || !strings.HasPrefix(w[0], want) || l.Rules.Things[0].Form != nil {
			t.Errorf("got %q, want %q", w, want)
		}
	}
}
