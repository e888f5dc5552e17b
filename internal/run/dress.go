package run

import (
	"slices"

	"kniferunner/internal/level"
	"kniferunner/internal/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// plainScale is the pixels to the metre of a level with no art: the screen's own.
const plainScale = 16

// dress finds the art for a replay's level without reading a file: a built-in
// level's own if its rules are still the same, and otherwise plain shapes.
func dress(b replay.Beginning) *level.Level {
	if b.BuiltIn && slices.Contains(level.Names(), b.Name) {
		if l, err := level.Load(b.Name, level.Options{}); err == nil && sameLayout(l.Rules, b.Level) {
			l.Rules = b.Level
			return l
		}
	}
	art := &level.Art{}
	for kind, shapes := range [][][]physics.Vec{
		level.PlainGround: b.Level.Ground, level.PlainWall: b.Level.Walls, level.PlainLedge: b.Level.Ledges,
	} {
		for _, points := range shapes {
			if len(points) > 0 {
				art.Plain = append(art.Plain, level.Plain{Kind: level.PlainKind(kind), Points: points, Bounds: bounds(points)})
			}
		}
	}
	return &level.Level{Name: b.Name, Title: b.Name, Scale: plainScale, Rules: b.Level, Art: art}
}

// sameLayout leaves out the start, which -start may have moved.
func sameLayout(a, b *world.Level) bool {
	sameShapes := func(a, b [][]physics.Vec) bool { return slices.EqualFunc(a, b, slices.Equal) }
	return a.Size == b.Size && slices.Equal(a.Things, b.Things) &&
		sameShapes(a.Ground, b.Ground) && sameShapes(a.Walls, b.Walls) && sameShapes(a.Ledges, b.Ledges)
}

func bounds(points []physics.Vec) physics.Rect {
	box := physics.Rect{Min: points[0], Max: points[0]}
	for _, p := range points {
		box = box.Union(physics.Rect{Min: p, Max: p})
	}
	return box
}
