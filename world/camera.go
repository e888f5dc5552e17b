package world

// The size of the view, in metres.
const (
	ViewWidth  = 40.0
	ViewHeight = 22.5
)

const (
	lookAhead = 4.0
	runSpeed  = 10.0
)
