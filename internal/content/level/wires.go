package level

import (
	"slices"

	"kniferunner/world"
)

// A Wire leads from a thing that sets a signal to one that obeys it.
type Wire struct {
	From, To int // in the level's Things
	Signal   string
	On       bool // is how the thing at its end needs the signal to be
}

// Wires joins the things of each signal: the first that sets it to all that obey it, and
// the rest that set it to the first that obeys it. Every pair would be too many to draw.
func Wires(things []world.Thing) (wires []Wire) {
	type circuit struct {
		signal string
		piece  int // of an endless level, in which each has signals of its own
	}
	pieces := slices.DeleteFunc(slices.Clone(things), func(t world.Thing) bool { return !t.Class.Traits().Endless })
	circuitOf := func(t *world.Thing, signal string) circuit {
		x := t.Area.Centre().X
		return circuit{signal, slices.IndexFunc(pieces, func(p world.Thing) bool { return p.Area.Min.X <= x && x < p.Area.Max.X })}
	}
	setters := map[circuit][]int{}
	for i := range things {
		if signal := things[i].Sets(); signal != "" {
			c := circuitOf(&things[i], signal)
			setters[c] = append(setters[c], i)
		}
	}
	for i := range things {
		if things[i].Class.Traits().Advises {
			continue
		}
		for signal, on := range things[i].Obeys {
			c := circuitOf(&things[i], signal)
			for _, from := range setters[c] {
				wires = append(wires, Wire{from, i, signal, on})
			}
			setters[c] = setters[c][:min(len(setters[c]), 1)]
		}
	}
	return wires
}
