package weapon

import "slices"

// Fires returns what is in w's sockets: its Impact, OnExpire, OnKill, OnCatch and Trail. Any may be empty.
func (w *Weapon) Fires() [5]string {
	return [...]string{w.Impact, w.OnExpire, w.OnKill, w.OnCatch, w.Trail}
}

// HasPayload reports whether any socket has a weapon in it.
func (w *Weapon) HasPayload() bool { return w.Fires() != [5]string{} }

// Chain returns w, and then each of others that its bullets lead to, once. Unless they
// form a loop, each comes after all that fire it. Unknown names are left out.
func Chain(w Weapon, others []Weapon) []Weapon {
	unseen := make(map[string]*Weapon, len(others))
	for i := range others {
		unseen[others[i].Name] = &others[i]
	}
	var chain []Weapon
	var visit func(*Weapon)
	visit = func(each *Weapon) {
		delete(unseen, each.Name)
		for _, name := range each.Fires() {
			if next := unseen[name]; next != nil && name != "" {
				visit(next)
			}
		}
		chain = append(chain, *each)
	}
	visit(&w)
	slices.Reverse(chain)
	return chain
}
