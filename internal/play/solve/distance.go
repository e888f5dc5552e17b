package solve

import (
	"container/heap"
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// A distanceField knows how far each square of a level is from the nearest exit, for someone who
// could fly and pass through all but the ground. It is only a guide to where to look first.
type distanceField struct {
	side          float64 // m
	columns, rows int
	metres        []float64
}

func newDistanceField(l *world.Level) (*distanceField, error) {
	const mostSquares = 250_000
	ground, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		return nil, err
	}
	if _, err := ground.NewGround(physics.GroundDef{Polygons: l.Ground, Lines: l.Walls}); err != nil {
		return nil, err
	}
	f := &distanceField{side: max(1, math.Sqrt(l.Size.X*l.Size.Y/mostSquares))}
	f.columns = int(math.Ceil(l.Size.X / f.side))
	f.rows = int(math.Ceil(l.Size.Y / f.side))
	f.metres = make([]float64, f.columns*f.rows)
	for i := range f.metres {
		f.metres[i] = math.Inf(1)
	}
	f.spread(ground, f.exits(l))
	return f, nil
}

// exits returns the squares in which the level is won.
func (f *distanceField) exits(l *world.Level) (exits nearestFirst) {
	for _, t := range l.Things {
		if t.Class.Traits().Goal {
			exits = append(exits, visit{square: f.squareAt(t.Area.Centre().Add(physics.Vec{Y: f.side / 2}))})
		}
	}
	if exits == nil {
		for row := range f.rows {
			exits = append(exits, visit{square: row*f.columns + f.columns - 1})
		}
	}
	return exits
}

// spread is Dijkstra's method. Ground is costly to cross and not impossible, so that a passage too
// narrow for the squares cuts nothing off.
func (f *distanceField) spread(ground *physics.World, queue nearestFirst) {
	const crossingCost = 200 // m
	for len(queue) > 0 {
		v := heap.Pop(&queue).(visit)
		if v.metres >= f.metres[v.square] {
			continue
		}
		f.metres[v.square] = v.metres
		here := f.middleOf(v.square)
		for _, step := range [...]physics.Vec{{X: -f.side}, {X: f.side}, {Y: -f.side}, {Y: f.side}} {
			next := visit{f.squareAt(here.Add(step)), v.metres + f.side}
			if next.metres >= f.metres[next.square] {
				continue
			}
			if _, blocked := ground.RayCast(here, here.Add(step), physics.AllLayers); blocked {
				next.metres += crossingCost
			}
			heap.Push(&queue, next)
		}
	}
}

// squareAt returns the square that holds a point, or the nearest.
func (f *distanceField) squareAt(p physics.Vec) int {
	column := min(max(int(p.X/f.side), 0), f.columns-1)
	row := min(max(int(p.Y/f.side), 0), f.rows-1)
	return row*f.columns + column
}

func (f *distanceField) middleOf(square int) physics.Vec {
	return physics.Vec{X: float64(square%f.columns) + 0.5, Y: float64(square/f.columns) + 0.5}.Scale(f.side)
}

// at returns the distance from a player's centre. On a slope, the middle of that square may be
// under the ground, so the one above counts too.
func (f *distanceField) at(centre physics.Vec) float64 {
	return min(f.metres[f.squareAt(centre)], f.metres[f.squareAt(centre.Add(physics.Vec{Y: f.side / 2}))]+f.side)
}

type visit struct {
	square int
	metres float64
}

// nearestFirst is a heap of visits.
type nearestFirst []visit

func (h *nearestFirst) Len() int           { return len(*h) }
func (h *nearestFirst) Less(i, j int) bool { return (*h)[i].metres < (*h)[j].metres }
func (h *nearestFirst) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *nearestFirst) Push(v any)         { *h = append(*h, v.(visit)) }

func (h *nearestFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
