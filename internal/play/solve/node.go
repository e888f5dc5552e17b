package solve

import (
	"slices"

	"kniferunner/world"
)

// A node is a state of the game, known by the commands that lead to it. Nodes form a tree and
// never change, so any worker can reach any of them in its own world.
type node struct {
	parent *node  // It is nil at the start.
	spans  []span // They lead here from the parent.
	ticks  int    // They are counted from the start.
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
	next := &node{parent: n, ticks: n.ticks + len(commands)}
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
