package overlay

import (
	"fmt"
	"image"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

func TestTheHeadlineCountsTheBodiesThatReallyFlew(t *testing.T) {
	canvas, err := draw.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	demo, err := run.Demo("caverns", 1)
	if err != nil {
		t.Fatal(err)
	}
	shots, bodies := 0, map[int]bool{}
	for shots < 100 && demo.Ticks() < 10_000 {
		demo.Do(world.Command{})
		for _, e := range demo.World().Events() {
			if e.Kind == world.Fired {
				shots, bodies[e.Body] = shots+1, true
			}
		}
		for _, pool := range demo.World().Pools() {
			for i := pool.Counts().Peak; i < pool.Counts().Built; i++ {
				if pool.State(i) != bullet.Parked {
					t.Fatalf("%s's body %d flies, and would be shown as never used", pool.Name(), i)
				}
			}
		}
	}
	want := fmt.Sprintf("%d shots used %d bodies", shots, len(bodies))
	if got := Headline(canvas.Label(), Sum(demo.World().Pools())).String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryBodyHasAPlaceAmongTheSlots(t *testing.T) {
	room := image.Pt(180, 10)
	for _, bodies := range []int{1, 9, 18, 19, 450, 1800, 1801, 200_000} {
		pitch, each := slotPitch(bodies, room)
		if places := (room.X / pitch) * (room.Y / pitch); places*each < bodies || each > 1 && bodies <= room.X*room.Y {
			t.Errorf("%d bodies get %d slots of %d each", bodies, places, each)
		}
	}
}

var kept []byte

func TestASampleHoldsTheGarbageOfItsTick(t *testing.T) {
	const size = 1 << 20
	var o Overlay
	o.Begin()
	kept = make([]byte, size)
	o.End()
	if got := o.samples[0].Bytes; got < uint64(len(kept)) || got > 2*size {
		t.Errorf("a tick that made %d bytes was noted with %d", size, got)
	}
}

func TestFiguresLeaveAGapBetweenColumns(t *testing.T) {
	canvas, err := draw.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	for power := 10; power <= 1e9; power *= 10 {
		for _, n := range []int{power - 1, power} {
			if label := brief(canvas.Label(), n); label.Size(draw.Style{}).X > figureWidth-draw.GlyphWidth {
				t.Errorf("%d is shown as %q, which fills its column", n, label)
			}
		}
	}
}
