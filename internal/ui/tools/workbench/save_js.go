package workbench

import "syscall/js"

const saveWord = "link"

// save puts the settings in the page's address, as a browser has no disk.
func (b *Bench) save() {
	query := b.Query()
	if history := js.Global().Get("history"); history.Truthy() {
		history.Call("replaceState", nil, "", query)
	}
	b.kept = b.inForce
	b.message = message{"A browser has no files, so the page's address now holds these settings: " + query, false, messageTicks}
}
