package weapon

import "slices"

// Fires returns the names of the weapons that w's bullets fire: on impact, and when
// they expire. Either may be empty.
func (w *Weapon) Fires() [2]string { return [2]string{w.Impact, w.OnExpire} }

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
