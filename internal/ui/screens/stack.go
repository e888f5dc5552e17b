package screens

import "kniferunner/internal/ui/gui"

// A screen is one thing that the player can be looking at.
type screen interface {
	// name is what [Status] calls it.
	name() string
	// enter is called whenever it comes to the top of the stack, also when another above it is popped.
	enter()
	// tick obeys the devices for a sixtieth of a second.
	tick()
	// draw fills the picture, at a share of the way through the latest tick.
	draw(share float64)
	// targets lists what can be pressed.
	targets() []gui.Target
}

// A stack holds the screen that is showing, over those that going back leads to.
type stack struct{ screens []screen }

func (s *stack) top() screen { return s.screens[len(s.screens)-1] }

func (s *stack) push(next screen) {
	s.screens = append(s.screens, next)
	next.enter()
}

// pop goes back to the screen below.
func (s *stack) pop() {
	s.screens = s.screens[:len(s.screens)-1]
	s.top().enter()
}

// replace puts a screen in the place of the top one.
func (s *stack) replace(next screen) {
	s.screens = s.screens[:len(s.screens)-1]
	s.push(next)
}

// reset leaves a screen alone on the stack.
func (s *stack) reset(only screen) {
	s.screens = nil
	s.push(only)
}
