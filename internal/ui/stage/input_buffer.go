package stage

import "kniferunner/world"

const (
	startsOver = world.Restart | world.Retry | world.Respawn
	aimed      = world.Fire | world.Dash
	taps       = world.Jump | aimed | world.Recall | world.Next | world.Prev | startsOver
)

// An inputBuffer holds what is tapped between two steps, so that it is not lost.
type inputBuffer struct{ pending world.Command }

// add keeps a command's taps, and with a throw or a dash its aim.
func (b *inputBuffer) add(c world.Command) {
	if c.Buttons.Has(aimed) {
		b.pending.Aimed = c.Aimed
		b.pending.Aim = c.Aim
	}
	b.pending.Buttons |= c.Buttons & taps
}

// flush empties the buffer into a command.
func (b *inputBuffer) flush(c world.Command) world.Command {
	if b.pending.Buttons.Has(aimed &^ c.Buttons) {
		c.Aimed = b.pending.Aimed
		c.Aim = b.pending.Aim
	}
	c.Buttons |= b.pending.Buttons
	b.pending = world.Command{}
	return c
}
