package draw

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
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

// launch returns a pool whose bullets have just been fired, and a way to pass a tick.
func launch(maker bullet.Manufacturer, shots ...bullet.Shot) (pool *bullet.Pool, tick func(), err error) {
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		return nil, nil, err
	}
	factory := bullet.NewFactory(space)
	pool, err = factory.Register("test", maker)
	if err == nil {
		err = pool.Fill(len(shots), bullet.Refuse)
	}
	bullets := bullet.NewManager(factory)
	for _, shot := range shots {
		if err == nil {
			_, err = bullets.Launch("test", shot)
		}
	}
	return pool, func() {
		space.Step()
		bullets.Update()
		bullets.Reclaim(viewAround(physics.Vec{}))
	}, err
}

func TestABulletIsDrawnBetweenItsTicksAndPointsItsWay(t *testing.T) {
	knife := bullet.Knife()
	knife.Flight.Speed = 30 // 8 pixels a tick
	for _, way := range []float32{1, -1} {
		pool, tick, err := launch(knife, bullet.Shot{Aim: physics.Vec{X: float64(way)}})
		if err != nil {
			t.Fatal(err)
		}
		tick()
		c, view := testCanvas(t), viewAround(physics.Vec{})
		c.Bullets(new(frame.BulletReader).Read(pool), Shots{Sprite: "knife", Length: 1}, NewCamera(view, view, 0.5))
		centre := Width/2 + 4*way
		// The knife is 16 × 7 pixels, in the corner of a triangle twice that size.
		tail, top := centre-8*way, float32(Height/2-3)
		for i, want := range [3]Point{{tail, top}, {tail + 32*way, top}, {tail, top + 14}} {
			if v := c.bulletBatch.vertices[i]; (Point{v.DstX, v.DstY}) != want {
				t.Errorf("way %v: corner %d is at (%v, %v), want %v", way, i, v.DstX, v.DstY, want)
			}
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
