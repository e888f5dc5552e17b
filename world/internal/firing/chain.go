package firing

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/weapon"
)

// CheckChains refuses weapons whose bullets fire an unknown weapon, or lead back to their own.
func CheckChains(weapons []weapon.Weapon) error {
	sound := make([]bool, len(weapons))
	var follow func(i int, chain []string) error
	follow = func(i int, chain []string) error {
		if sound[i] {
			return nil
		}
		w := &weapons[i]
		chain = append(chain, w.Name)
		for socket, name := range w.Fires() {
			if name == "" {
				continue
			}
			next := Index(weapons, name)
			if next < 0 {
				return &WeaponError{w.Name, socketNames[socket], fmt.Sprintf("is %q, which is no weapon", name)}
			}
			if start := slices.Index(chain, name); start >= 0 {
				loop := strings.Join(append(chain[start:], name), " fires ")
				return &WeaponError{w.Name, socketNames[socket], "makes a loop that would never end: " + loop}
			}
			if err := follow(next, chain); err != nil {
				return err
			}
		}
		sound[i] = true
		return nil
	}
	for i := range weapons {
		if err := follow(i, nil); err != nil {
			return err
		}
	}
	return nil
}

// A fireGraph lists, for each weapon, those that its bullets fire.
type fireGraph [][]link

// A link is a socket, and the index of the weapon in it.
type link struct {
	socket socket
	to     int
}

func newFireGraph(weapons []weapon.Weapon) fireGraph {
	g := make(fireGraph, len(weapons))
	for i := range weapons {
		for in, name := range weapons[i].Fires() {
			if name != "" {
				g[i] = append(g[i], link{socket(in), Index(weapons, name)})
			}
		}
	}
	return g
}

// chain is [weapon.Chain] by indexes. It copies no weapon and looks up no name, as it is
// asked for once for every weapon.
func (g fireGraph) chain(first int) (order []int) {
	seen := make([]bool, len(g))
	var visit func(int)
	visit = func(i int) {
		seen[i] = true
		for _, next := range g[i] {
			if !seen[next.to] {
				visit(next.to)
			}
		}
		order = append(order, i)
	}
	visit(first)
	slices.Reverse(order)
	return order
}
