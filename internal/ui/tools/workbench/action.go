package workbench

// An Action is something that the panel asks of the game round it.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Share           // Share a link to the weapons.
	Save            // Save the weapon file.
	Open            // Open a file.
	Reset           // Reset every weapon.
	Rearm           // Take the weapons of [Bench.Rearming], to undo or redo a change of them all.
)

// Asked returns the action that was chosen in the latest [Bench.Tick].
func (b *Bench) Asked() Action { return b.asked }

// ask is for an action that must not be done twice by a double tap.
func (b *Bench) ask(action Action) {
	b.asked = action
	b.keys.SpendChoice()
}
