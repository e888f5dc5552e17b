package terrain

import (
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// Clip returns a level of just the ground that lies from x = left to x = right.
func Clip(l *def.Level, left, right float64) *def.Level {
	part := &def.Level{Ground: clipPolygons(l.Ground, left, right), Walls: clipLines(l.Walls, left, right), Ledges: clipLines(l.Ledges, left, right)}
	for _, p := range l.Patches {
		clip := clipPolygons
		if p.Open {
			clip = clipLines
		}
		for _, points := range clip([][]physics.Vec{p.Points}, left, right) {
			p.Points = points
			part.Patches = append(part.Patches, p)
		}
	}
	return part
}

// clipPolygons returns the parts of polygons that lie from x = left to x = right.
func clipPolygons(polygons [][]physics.Vec, left, right float64) (clipped [][]physics.Vec) {
	for _, p := range polygons {
		p = clipSide(clipSide(p, left, 1, true), right, -1, true)
		if len(p) > 2 && width(p) > 0 {
			clipped = append(clipped, p)
		}
	}
	return clipped
}

// clipLines does the same for open lines. One that leaves and comes back is two.
func clipLines(lines [][]physics.Vec, left, right float64) (clipped [][]physics.Vec) {
	for _, line := range lines {
		joined := false
		for i := 1; i < len(line); i++ {
			edge := clipSide(clipSide(line[i-1:i+1], left, 1, false), right, -1, false)
			switch last := len(clipped) - 1; {
			case len(edge) < 2:
			case joined:
				clipped[last] = append(clipped[last], edge[1])
			default:
				clipped = append(clipped, edge)
			}
			joined = len(edge) == 2 && edge[1] == line[i]
		}
	}
	return clipped
}

// clipSide keeps what lies on one side of x: the right for 1, the left for −1.
func clipSide(path []physics.Vec, x, side float64, closed bool) (kept []physics.Vec) {
	for i, a := range path {
		if side*(a.X-x) >= 0 {
			kept = append(kept, a)
		}
		b := path[(i+1)%len(path)]
		if (closed || i+1 < len(path)) && (a.X-x)*(b.X-x) < 0 {
			kept = append(kept, a.Lerp(b, (x-a.X)/(b.X-a.X)))
		}
	}
	return kept
}

func width(path []physics.Vec) float64 {
	least, most := path[0].X, path[0].X
	for _, p := range path {
		least = min(least, p.X)
		most = max(most, p.X)
	}
	return most - least
}
