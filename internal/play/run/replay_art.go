package run

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/replay"
)

// artForReplay finds the art for a replay's level without reading a file: a built-in
// level's own if that still fits the replay's ground, and otherwise plain shapes.
func artForReplay(b replay.Beginning) *level.Level {
	if b.BuiltIn && slices.Contains(level.Names(), b.Name) {
		if l, err := level.Load(b.Name, level.Options{}); err == nil && l.Refit(b.Level) {
			return l
		}
	}
	return level.Bare(b.Name, b.Level)
}
