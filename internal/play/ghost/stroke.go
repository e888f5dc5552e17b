package ghost

// A stance is what the player is doing during a stroke.
type stance int32

const (
	onGround stance = iota
	inAir
	inDash
	stances
)

func (m mark) stance() stance {
	switch {
	case m.dashing:
		return inDash
	case m.grounded:
		return onGround
	}
	return inAir
}

// longestStroke is in marks. With its stance it then fits in a byte.
const longestStroke = 40

// A stroke is a stretch of a track at a steady pace, along a parabola. So a jump takes only one.
type stroke struct {
	marks  int32
	stance stance
	// These are in cells of the sketch's grid. The bulge is how far the middle is above a straight line.
	across, up, bulge int32
}

// at returns the mark that is so many into a stroke.
func (s stroke) at(from mark, i, cell int32) mark {
	m := mark{left: s.across < 0 || s.across == 0 && from.left, grounded: s.stance == onGround, dashing: s.stance == inDash}
	m.x = from.x + s.across*cell*i/s.marks
	m.y = from.y + s.up*cell*i/s.marks + 4*s.bulge*cell*i*(s.marks-i)/(s.marks*s.marks)
	return m
}

// A pen turns marks into strokes.
type pen struct {
	tolerance int32 // The strokes stray at most so many steps from the marks.
}

// cell returns the steps to a cell of the grid. It divides a metre, so that a ghost stands on the tiles.
func (p pen) cell() int32 {
	cell := int32(stepsToMetre)
	for cell > p.tolerance {
		cell /= 2
	}
	return cell
}

func (p pen) cells(steps int32) int32 {
	cell := p.cell()
	if steps < 0 {
		return (steps - cell/2) / cell
	}
	return (steps + cell/2) / cell
}

// trace returns the strokes of some marks. The first leads from the origin to the first mark.
func (p pen) trace(marks []mark) (strokes []stroke) {
	var from mark
	for len(marks) > 0 {
		best := p.through(from, marks[:1])
		for n := 2; n <= min(len(marks), longestStroke) && len(strokes) > 0; n++ {
			if s := p.through(from, marks[:n]); p.fits(s, from, marks[:n]) {
				best = s
			}
		}
		strokes = append(strokes, best)
		from = best.at(from, best.marks, p.cell())
		marks = marks[best.marks:]
	}
	return strokes
}

// through returns the stroke that passes the middle one of some marks, and ends at the last.
func (p pen) through(from mark, marks []mark) stroke {
	half := (len(marks) + 1) / 2
	middle, last := marks[half-1], marks[len(marks)-1]
	s := stroke{marks: int32(len(marks)), stance: middle.stance(), across: p.cells(last.x - from.x), up: p.cells(last.y - from.y)}
	if s.stance == inAir && s.marks > 1 {
		s.bulge = p.cells(middle.y - s.at(from, int32(half), p.cell()).y)
	}
	return s
}

func (p pen) fits(s stroke, from mark, marks []mark) bool {
	const stepsToAWrongStance = 3 // A rougher sketch may also miss more of a brief landing.
	cell, wrongStances := p.cell(), int32(0)
	for i, m := range marks {
		drawn := s.at(from, int32(i+1), cell)
		if max(drawn.x-m.x, m.x-drawn.x, drawn.y-m.y, m.y-drawn.y) > p.tolerance {
			return false
		}
		if m.stance() != s.stance {
			wrongStances++
		}
	}
	return wrongStances <= p.tolerance/stepsToAWrongStance
}
