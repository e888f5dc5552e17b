package stream

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/sim"
)

// Placed returns the definitions that get entities, from left to right. A region gets none.
func Placed(entities *entity.Set) []*entity.Definition {
	placed := slices.DeleteFunc(slices.Clone(entities.Definitions), func(d *entity.Definition) bool { return d.Is().Region })
	entity.SortByX(placed)
	return placed
}

// LayAll makes the entities of a level that is not endless, and builds its machines.
func LayAll(space *physics.World, entities *entity.Set) error {
	const sectionSize = 32
	for definitions := range slices.Chunk(Placed(entities), sectionSize) {
		entities.Lay(entities.NewSection(definitions, entities.Board))
	}
	return BuildMachines(space, entities, entities.All())
}

// New fills the pools of rigs, once every entity has been made.
func New(s *sim.Sim, ctx *entity.Context, entities *entity.Set) (*System, error) {
	ids := len(entities.All()) + 1
	system := &System{sim: s, ctx: ctx, entities: entities, heldAt: make([]int, ids), machineHeld: make([]int, ids)}
	system.stirs = slices.ContainsFunc(entities.Definitions, func(d *entity.Definition) bool { return d.Is().Loose || d.Kind.Weighs })
	return system, system.fillPools()
}

// fillPools builds as many rigs of each prefab as can be in play at once.
func (s *System) fillPools() error {
	rigs, inMachine := 0, map[*entity.Definition]bool{}
	for _, e := range s.entities.All() {
		if e.Machine != nil {
			inMachine[e.Definition] = true
			rigs++
		}
	}
	placed := Placed(s.entities)
	needed := neededOffstage(placed)
	var prefabs []entity.Prefab
	alike := map[entity.Prefab][]*entity.Definition{}
	for _, d := range slices.DeleteFunc(placed, func(d *entity.Definition) bool { return inMachine[d] }) {
		if alike[d.Prefab] == nil {
			prefabs = append(prefabs, d.Prefab)
		}
		alike[d.Prefab] = append(alike[d.Prefab], d)
	}

	pools := map[entity.Prefab]*entity.Pool{}
	for _, prefab := range prefabs {
		size, share := s.poolSize(alike[prefab], needed)
		p := s.entities.NewPool(prefab, share)
		if err := p.Fill(size); err != nil {
			return def.Errorf(alike[prefab][0].Thing, "%w", err)
		}
		pools[prefab] = p
		rigs += size
	}
	for _, e := range s.entities.All() {
		if e.Machine == nil {
			e.Pool = pools[e.Prefab]
		}
	}
	s.entities.Reserve(rigs)
	return nil
}

// poolSize returns how many rigs some alike things need, and how many of those are for beyond the view.
func (s *System) poolSize(alike []*entity.Definition, neededOffstage func(*entity.Definition) bool) (size, offstage int) {
	onstage := entity.MostAtOnce(alike, s.sim.Endless)
	if s.stirs && canBeSetOff(alike[0]) {
		offstage = onstage
		for _, d := range alike {
			if neededOffstage(d) {
				offstage++
			}
		}
	}
	if !s.sim.Endless && onstage+offstage >= len(alike) { // Each has a rig, so none can go short.
		return len(alike), math.MaxInt
	}
	return onstage + offstage, offstage
}

// neededOffstage returns a test for the things that may all be needed at once: those that are
// loose, and those that the level has put near a barrel or a plate.
func neededOffstage(placed []*entity.Definition) func(*entity.Definition) bool {
	const side = def.BarrelRadius + 2*footingMargin // m
	type cell struct{ x, y int }
	cellOf := func(d *entity.Definition) cell {
		centre := d.StartArea.Centre()
		return cell{int(math.Floor(centre.X / side)), int(math.Floor(centre.Y / side))}
	}
	near := map[cell]bool{}
	for _, d := range placed {
		if !d.Kind.Explodes && !d.Kind.Weighs {
			continue
		}
		middle := cellOf(d)
		for i := range 9 {
			near[cell{middle.x + i%3 - 1, middle.y + i/3 - 1}] = true
		}
	}
	return func(d *entity.Definition) bool { return d.Is().Loose || near[cellOf(d)] }
}
