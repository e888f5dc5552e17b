package run

import (
	"reflect"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// artForReplay finds the art for a replay's level without reading a file: a built-in
// level's own if its rules are still the same, and otherwise plain shapes.
func artForReplay(b replay.Beginning) *level.Level {
	if b.BuiltIn && slices.Contains(level.Names(), b.Name) {
		if l, err := level.Load(b.Name, level.Options{}); err == nil && sameLayout(l.Rules, b.Level) {
			l.Rules = b.Level
			return l
		}
	}
	return level.Bare(b.Name, b.Level)
}

// sameLayout leaves out the start, which -start may have moved.
func sameLayout(a, b *world.Level) bool {
	sameShapes := func(a, b [][]physics.Vec) bool { return slices.EqualFunc(a, b, slices.Equal) }
	return a.Size == b.Size && reflect.DeepEqual(a.Things, b.Things) && reflect.DeepEqual(a.Patches, b.Patches) &&
		sameShapes(a.Ground, b.Ground) && sameShapes(a.Walls, b.Walls) && sameShapes(a.Ledges, b.Ledges)
}
