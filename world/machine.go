package world

import (
	"iter"
	"math"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// A machine is things that are tied together or lean on each other. They come into
// play and leave it as one. Each has an entity of its own, as joints are built once.
type machine struct {
	parts []*spawn
	near  int // the last count of recyclings at which a part was near the view
}

// assemble finds the machines among the things of some sections, and builds them.
func (w *World) assemble(sections []*section) error {
	var all []*spawn
	for _, s := range sections {
		for i := range s.spawns {
			all = append(all, &s.spawns[i])
		}
	}
	ties := map[*spawn][]tie{}
	for _, p := range all {
		if p.kind.traits.Link {
			ties[p] = tiesOf(p, all)
			for _, t := range ties[p] {
				t.spawn.tied = true
				join(p, t.spawn)
			}
			join(p, p)
		}
	}
	joinLeaning(all)
	for _, p := range all {
		if p.machine != nil {
			if err := w.dedicate(p); err != nil {
				return p.thing.errorf("%w", err)
			}
		}
	}
	for _, p := range all {
		if p.kind.traits.Link {
			e := p.entities.At(0)
			e.link = &link{ties: ties[p]}
			if err := p.kind.link(w, e); err != nil {
				return p.thing.errorf("%w", err)
			}
		}
	}
	return nil
}

// dedicate builds a part's own entity, and leaves it where the level has it, to be tied.
func (w *World) dedicate(p *spawn) error {
	p.stacked = p.kind.traits.Loose && len(p.machine.parts) > 1
	p.entities, p.assembled = pool.New(func() (*entity, error) { return w.build(p.prefab) }), true
	if err := p.entities.Fill(1); err != nil {
		return err
	}
	w.stage.assembled++
	e := p.entities.At(0)
	e.spawn = p
	w.place(e, true)
	return nil
}

// join puts two things into one machine.
func join(a, b *spawn) {
	for _, p := range [...]*spawn{a, b} {
		if p.machine == nil {
			p.machine = &machine{parts: []*spawn{p}}
		}
	}
	small, large := a.machine, b.machine
	if small == large {
		return
	}
	if len(small.parts) > len(large.parts) {
		small, large = large, small
	}
	for _, p := range small.parts {
		p.machine, large.parts = large, append(large.parts, p)
	}
}

// joinLeaning joins each loose thing to the solid things that it touches.
func joinLeaning(all []*spawn) {
	const touching, widest = 0.05, 256 // m
	cells := func(r physics.Rect) iter.Seq[[2]int] {
		return func(yield func([2]int) bool) {
			for x := math.Floor(r.Min.X); x <= r.Max.X; x++ {
				for y := math.Floor(r.Min.Y); y <= r.Max.Y; y++ {
					if !yield([2]int{int(x), int(y)}) {
						return
					}
				}
			}
		}
	}
	loose := map[[2]int][]*spawn{}
	for _, p := range all {
		if p.kind.traits.Loose {
			for cell := range cells(p.area) {
				loose[cell] = append(loose[cell], p)
			}
		}
	}
	for _, p := range all {
		reach := p.area.Grow(touching)
		if !p.kind.traits.Loose { // only its top bears anything
			reach.Min.Y = reach.Max.Y - 2*touching
			reach.Max.X = min(reach.Max.X, reach.Min.X+widest)
		}
		if !p.kind.traits.Solid || len(loose) == 0 {
			continue
		}
		for cell := range cells(reach) {
			for _, other := range loose[cell] {
				if other != p && other.area.Overlaps(reach) {
					join(p, other)
				}
			}
		}
	}
}

// leads reports whether the thing stands for its machine.
func (p *spawn) leads() bool { return p.machine != nil && p.machine.parts[0] == p }
