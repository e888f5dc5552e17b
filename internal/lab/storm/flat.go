package storm

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// The grid has a cell to each square metre, from the origin to past the exit.
const columns, rows = 42, 23

// A flatArray is what most shooters would write, and so the least that a bullet can
// cost. It has no bodies, and tests boxes only at the end of each move, so it misses
// a knife that clips a corner on the way.
type flatArray struct {
	knives []mote
	boxes  []mote
	reach  []physics.Vec // of each box, with half a knife added
	speed  float64       // of a knife, m/s

	cells   [rows][columns]int32 // the first of each cell's entries, plus one
	entries []entry
}

type mote struct{ position, velocity physics.Vec }

// An entry says that a knife whose centre is in area has hit a box.
type entry struct {
	area physics.Rect
	next int32
}

func newFlatArray(targets []Target, knives int) *flatArray {
	knife := bullet.Knife()
	f := &flatArray{knives: make([]mote, 0, knives), speed: knife.Flight.Speed}
	room := 0
	for _, t := range targets {
		span := t.Size.Add(knife.Shape.Size())
		f.boxes = append(f.boxes, mote{position: t.start})
		f.reach = append(f.reach, span.Scale(0.5))
		room += int(span.X+2) * int(span.Y+2)
	}
	f.entries = make([]entry, 0, room)
	return f
}

func (f *flatArray) position(target int) physics.Vec { return f.boxes[target].position }

func (f *flatArray) drive(target int, velocity physics.Vec) error {
	f.boxes[target].velocity = velocity
	return nil
}

func (f *flatArray) launch(at physics.Vec) error {
	f.knives = append(f.knives, mote{at, physics.Vec{X: f.speed}})
	return nil
}

func (f *flatArray) step() (hits, offscreen int) {
	f.moveBoxes()
	knives := f.knives
	for i := 0; i < len(knives); {
		at := knives[i].move()
		switch {
		case f.touches(at):
			hits++
		case at.X >= exit:
			offscreen++
		default:
			i++
			continue
		}
		knives[i] = knives[len(knives)-1]
		knives = knives[:len(knives)-1]
	}
	f.knives = knives
	return hits, offscreen
}

func (m *mote) move() physics.Vec {
	m.position = m.position.Add(m.velocity.Scale(physics.Tick))
	return m.position
}

// moveBoxes moves the targets, and files them in the grid anew.
func (f *flatArray) moveBoxes() {
	f.cells = [rows][columns]int32{}
	f.entries = f.entries[:0]
	for i, reach := range f.reach {
		at := f.boxes[i].move()
		area := physics.Rect{Min: at.Sub(reach), Max: at.Add(reach)}
		for y := max(0, int(area.Min.Y)); y <= min(rows-1, int(area.Max.Y)); y++ {
			for x := max(0, int(area.Min.X)); x <= min(columns-1, int(area.Max.X)); x++ {
				f.entries = append(f.entries, entry{area, f.cells[y][x]})
				f.cells[y][x] = int32(len(f.entries))
			}
		}
	}
}

func (f *flatArray) touches(at physics.Vec) bool {
	for i := f.cells[int(at.Y)][int(at.X)]; i != 0; i = f.entries[i-1].next {
		if f.entries[i-1].area.Contains(at) {
			return true
		}
	}
	return false
}
