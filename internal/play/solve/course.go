package solve

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

// A course is a winning run, with how things stood after each of its ticks.
type course struct {
	commands []world.Command
	marks    []mark           // Each is at the index of the command that follows it.
	efforts  []int            // Each is what the course had taken at the mark of that index.
	byPlace  map[[2]int][]int // It has the indexes of the marks in each square metre, rising.
}

// A mark is what two states must have in common for the same commands to work from both. That is
// likely and not certain, so they are always tried.
type mark struct {
	feet    physics.Vec
	atRest  bool         // The player stands or hangs. Only then can a run be rejoined.
	arena   physics.Rect // The player is locked in here, unless it is empty.
	signals hash.Sum
	work    float64 // This much is left of the things round it that signals wait for.
}

// newCourse plays some commands from the start, and leaves out any that come after the win.
func newCourse(k *worker, s *survey, commands []world.Command) (*course, error) {
	w := k.world
	if err := w.Restore(&k.start); err != nil {
		return nil, err
	}
	c := &course{byPlace: map[[2]int][]int{}}
	played := &node{}
	for i, command := range commands {
		m := s.markOf(w)
		c.marks = append(c.marks, m)
		c.efforts = append(c.efforts, played.effort())
		played = played.then(commands[i : i+1])
		c.byPlace[squareOf(m.feet)] = append(c.byPlace[squareOf(m.feet)], i)
		w.Do(command)
		if w.Outcome() == world.Won {
			c.commands = commands[:i+1]
			return c, nil
		}
	}
	feet := w.Player().Feet()
	return nil, fmt.Errorf("%w: it does not win, but ends as %q at (%.1f, %.1f)", ErrBadRun, w.Outcome(), feet.X, feet.Y)
}

func isAtRest(player world.Actor) bool { return player.Grounded || player.Hanging }

func squareOf(feet physics.Vec) [2]int {
	return [2]int{int(math.Floor(feet.X)), int(math.Round(feet.Y))}
}

func (s *survey) markOf(w *world.World) mark {
	player := w.Player()
	m := mark{feet: player.Feet(), atRest: isAtRest(player)}
	m.arena, _ = w.Arena()
	m.signals = s.signalsAt(w, m.feet)
	for _, k := range s.keys {
		if k.needed && k.scope.Contains(m.feet) {
			m.work += w.Intact(k.thing)
		}
	}
	return m
}

// matches reports whether a state is within some metres of a mark, and has done as much.
func (m mark) matches(other mark, metres float64) bool {
	const rounding = 1e-9
	return m.feet.Sub(other.feet).Len() <= metres && m.signals == other.signals && m.work <= other.work+rounding
}

// matching returns the indexes of the marks at rest, from some index on, at which a state could rejoin the course.
func (c *course) matching(m mark, from int) (indexes []int) {
	const nearEnough = 0.2 // m, which is a little over a tick of running
	for _, i := range c.byPlace[squareOf(m.feet)] {
		if i >= from && c.marks[i].atRest && m.matches(c.marks[i], nearEnough) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// progress returns the index of the mark that a state near the course has as good as reached, or 0
// if it is near none. The time that it would take to get to the course counts against it.
func (c *course) progress(m mark, space *physics.World) (best int) {
	const (
		across, upOrDown = 2, 1 // squares
		ticksToMetre     = physics.TicksPerSecond / walk.RunSpeed
	)
	waist, square := physics.Vec{Y: walk.RunnerHeight / 2}, squareOf(m.feet)
	for x := square[0] - across; x <= square[0]+across; x++ {
		for y := square[1] - upOrDown; y <= square[1]+upOrDown; y++ {
			for _, i := range slices.Backward(c.byPlace[[2]int{x, y}]) {
				there := c.marks[i]
				index := i - int(there.feet.Sub(m.feet).Len()*ticksToMetre)
				if index <= best || !m.matches(there, math.Inf(1)) {
					continue
				}
				if _, walled := space.Obstacle(m.feet.Add(waist), there.feet.Add(waist), world.Footing); !walled {
					best = index
				}
				break
			}
		}
	}
	return best
}

// progressInFight is [course.progress] in a locked room, where the damage done counts and the place does not.
// While the course does no damage either, a state goes on with it in time, and so gets to some index.
func (c *course) progressInFight(m mark, byTime int) (best int) {
	for i, there := range c.marks {
		hasBeaten, hasMatched := m.work < there.work, m.work == there.work && i <= byTime
		if there.arena == m.arena && (hasBeaten || hasMatched) {
			best = i
		}
	}
	return best
}
