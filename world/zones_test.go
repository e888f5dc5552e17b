package world_test

import (
	"slices"
	"strings"
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

// zoned has a piece of 25 m for each letter, in the zone of that letter.
func zoned(letters string) *world.Level {
	l := plain()
	l.Size.X = 25 * float64(len(letters))
	l.Ground = [][]physics.Vec{block(0, 0, l.Size.X, 2)}
	for i, zone := range letters {
		l.Things = append(l.Things, world.Thing{Class: world.Piece, Zone: string(zone), Area: area(25*float64(i), 0, 25*float64(i+1), 23)})
	}
	return l
}

func TestZonesComeInTurnAndDealTheirPiecesLikeCards(t *testing.T) {
	g, zones, pieces := begin(t, zoned("aAaaaaaabBb"), world.Settings{Seed: 3}), "", []int{}
	for len(pieces) < 24 {
		for s := range g.hold(world.Right, 60).Stretches {
			if s.Left+s.Shift == 25*float64(len(pieces)) {
				zones, pieces = zones+g.Zone(s), append(pieces, int(s.Left/25))
			}
		}
	}
	if want := strings.Repeat("a", 8) + strings.Repeat("b", 8) + strings.Repeat("a", 8); zones[:24] != want {
		t.Errorf("the zones came as %s", zones)
	}
	if pieces[0] != 0 || pieces[8] != 8 || pieces[16] != 0 || !slices.Equal(slices.Sorted(slices.Values(pieces[:8])), []int{0, 1, 2, 3, 4, 5, 6, 7}) {
		t.Errorf("the pieces came as %v", pieces)
	}
}

func TestWithNoZonesTheFirstPieceComesOnceAndTheRestAreDealtLikeCards(t *testing.T) {
	g, pieces := begin(t, zoned("    "), world.Settings{Seed: 3}), []int{}
	for len(pieces) < 16 {
		for s := range g.hold(world.Right, 60).Stretches {
			if s.Left+s.Shift == 25*float64(len(pieces)) {
				pieces = append(pieces, int(s.Left/25))
			}
		}
	}
	for round := range slices.Chunk(pieces[1:16], 3) {
		if !slices.Equal(slices.Sorted(slices.Values(round)), []int{1, 2, 3}) {
			t.Fatalf("the pieces came as %v", pieces)
		}
	}
}

func TestHasteAddsToTheScrollUntilItOutrunsAnyone(t *testing.T) {
	l := zoned("aaa")
	l.Things[1].Haste = 2
	g := begin(t, l, world.Settings{}).hold(world.Right, 60*physics.TicksPerSecond)
	if scroll := (g.View().Min.X - g.ViewBefore().Min.X) / physics.Tick; !near(scroll, (4.5+9)/2+2, 1e-6) {
		t.Errorf("after a minute it scrolls at %v m/s", scroll)
	}
	g.until(world.Right, func() bool { return g.Outcome() == world.Died })
}
