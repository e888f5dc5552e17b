package draw

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func testCanvas(t testing.TB) *Canvas {
	t.Helper()
	c, err := NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// flying returns a pool whose bullets have flown for a tick from their shots.
func flying(maker bullet.Manufacturer, shots ...bullet.Shot) (*bullet.Pool, error) {
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		return nil, err
	}
	factory := bullet.NewFactory(space)
	pool, err := factory.Register("test", maker)
	if err == nil {
		err = pool.Fill(len(shots), bullet.Refuse)
	}
	bullets := bullet.NewManager(factory)
	for _, shot := range shots {
		if err == nil {
			_, err = bullets.Launch("test", shot)
		}
	}
	space.Step()
	bullets.Update()
	return pool, err
}

func TestABulletIsDrawnBetweenItsTicksAndPointsItsWay(t *testing.T) {
	knife := bullet.Knife()
	knife.Flight.Speed = 30 // 8 pixels a tick
	for _, way := range []float32{1, -1} {
		pool, err := flying(knife, bullet.Shot{Aim: physics.Vec{X: float64(way)}})
		if err != nil {
			t.Fatal(err)
		}
		c, view := testCanvas(t), viewAround(physics.Vec{})
		c.Bullets(pool, "knife", 1, NewCamera(view, view, 0.5))
		centre := Width/2 + 4*way
		tail, tip := c.vertices[0], c.vertices[2]
		if c.quads != 1 || tail.DstX != centre-8*way || tip.DstX != centre+8*way || tail.DstY > tip.DstY {
			t.Errorf("way %v: %d quads from (%v, %v) to (%v, %v), want one upright, 16 pixels long about x = %v",
				way, c.quads, tail.DstX, tail.DstY, tip.DstX, tip.DstY, centre)
		}
	}
}

func TestTilingSomethingHugeDrawsOnlyWhatIsNear(t *testing.T) {
	c := testCanvas(t)
	c.Tile(c.Sprite("block")[0], image.Pt(0, 100), image.Pt(math.MaxInt32, 16), Look{})
	if first, last := c.vertices[0], c.vertices[4*c.quads-2]; c.quads > 2*Width/16 || first.DstX > 0 || last.DstX < Width {
		t.Errorf("%d tiles cover x = %v to %v", c.quads, first.DstX, last.DstX)
	}
}

func TestLabelsWriteNumbersAsPeopleDo(t *testing.T) {
	c := testCanvas(t)
	for _, test := range [][2]string{
		{c.Label().Int(999).String(), "999"},
		{c.Label().Int(-123456).String(), "-123,456"},
		{c.Label().Count(3000, "shot", "shots").String(), "3,000 shots"},
		{c.Label().Count(1, "body", "bodies").String(), "1 body"},
		{c.Label().Clock(65200 * time.Millisecond).String(), "1:05.20"},
		{c.Label().Clock(59999 * time.Millisecond).String(), "1:00.00"},
		{c.Label().Text("boss-spiral").Clip(5).String(), "boss…"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestAnyTextWrapsToItsWidth(t *testing.T) {
	const columns = 10
	c, style := testCanvas(t), Style{Wrap: columns * GlyphWidth}
	for text, lines := range map[string]int{
		"ten letter": 1, "eleven chars": 2, "a\nb\nc": 3, strings.Repeat("/path", 7): 4, "\x00\xff 日本\t": 1,
	} {
		label := c.Label().Text(text)
		if size := label.Size(style); size.X > style.Wrap || size.Y != (lines-1)*LineHeight+GlyphHeight {
			t.Errorf("%q takes %v, want %d lines", text, size, lines)
		}
		label.Draw(0, 0, style)
	}
}
