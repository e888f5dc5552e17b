package solve

import (
	"math/bits"
	"slices"

	"kniferunner/world"
)

// A node is a state of the game, known by the commands that lead to it. Nodes form a tree and
// never change, so any worker can reach any of them in its own world.
type node struct {
	parent         *node  // It is nil at the start.
	spans          []span // They lead here from the parent.
	ticks, presses int    // They are counted from the start.
}

// pressTicks is how much time a press must save to be worth it. Without that, a shortened run
// twitches in ways that no person could follow.
const pressTicks = 1

// effort is what [Improve] lessens, in ticks.
func (n *node) effort() int { return n.ticks + pressTicks*n.presses }

// held returns the buttons of the node's last tick.
func (n *node) held() world.Input {
	if len(n.spans) == 0 {
		return 0
	}
	return n.spans[len(n.spans)-1].command.Buttons
}

// Presses counts the times that a button goes down in some commands, after a tick with some held.
func Presses(held world.Input, commands []world.Command) (presses int) {
	for _, c := range commands {
		presses += bits.OnesCount16(uint16(c.Buttons &^ held))
		held = c.Buttons
	}
	return presses
}

// A span is a command that is held for some ticks.
type span struct {
	command world.Command
	ticks   int
}

// then returns the node that some more commands lead to.
func (n *node) then(commands []world.Command) *node {
	if len(commands) == 0 {
		return n
	}
	next := &node{parent: n, ticks: n.ticks + len(commands), presses: n.presses + Presses(n.held(), commands)}
	for i, command := range commands {
		if i == 0 || command != commands[i-1] {
			next.spans = append(next.spans, span{command: command})
		}
		next.spans[len(next.spans)-1].ticks++
	}
	return next
}

// commands returns one for each tick from the start.
func (n *node) commands() []world.Command {
	commands := make([]world.Command, 0, n.ticks)
	for ; n != nil; n = n.parent {
		for _, s := range slices.Backward(n.spans) {
			for range s.ticks {
				commands = append(commands, s.command)
			}
		}
	}
	slices.Reverse(commands)
	return commands
}
