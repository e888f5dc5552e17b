// Package def is the game's vocabulary: levels and their things, the table of kinds, commands,
// events and actors. It holds values and their checks, and nothing that happens in play.
// Package world gives these types their public names.
package def

// Gravity is the pull on crates, bullets and enemies, in m/s².
const Gravity = 30.0

// These are the size of the view, in metres.
const (
	ViewWidth  = 40.0
	ViewHeight = 22.5
)

// PitDepth is how far below the level, in metres, a falling thing is lost.
const PitDepth = 2
