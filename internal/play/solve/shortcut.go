package solve

import "kniferunner/world"

// shortcut makes one change to the course soon after a mark, and then follows it for as long as that
// works. A scout makes no change, and goes on to the finish if it can. It does not change the pass.
func (p *pass) shortcut(r *rollout, mark int, isScout bool) []arrival {
	const (
		skipShare, waitShare = 0.25, 0.1 // The other changes are random moves.
		proof                = 90        // The course is followed for this many ticks after one.
	)
	f := &follower{rollout: r, course: p.course, mark: mark}
	r.watch = func() bool { return r.from.ticks+len(r.commands) < len(p.best) }
	if isScout {
		f.follow(len(p.course.commands))
		return f.arrivals
	}
	f.follow(r.rng.IntN(splitTicks))
	switch roll := r.rng.Float64(); {
	case roll < skipShare:
		f.mark += r.brief(1, 60)
	case roll < skipShare+waitShare: // Something that keeps its own time may not be ready yet.
		for range r.brief(1, 60) {
			r.do(world.Command{})
		}
	default:
		f.stray()
	}
	f.follow(proof)
	return f.arrivals
}

// A follower is a rollout that keeps to a course.
type follower struct {
	*rollout
	course   *course
	mark     int
	arrivals []arrival
}

// follow plays the course's next commands, and notes the splits that it passes as the course did.
// It ends the rollout if they lead somewhere else.
func (f *follower) follow(ticks int) {
	const nearEnough, astray = 0.5, 1.5 // m
	for ; ticks > 0 && !f.over; ticks-- {
		last := len(f.course.marks) - 1
		f.do(f.course.commands[min(f.mark, last)]) // A step that falls just short of the exit is repeated.
		f.mark++
		expected := f.course.marks[min(f.mark, last)]
		f.over = f.over || f.player.Feet().Sub(expected.feet).Len() > astray
		if !f.over && f.mark <= last && f.mark%splitTicks == 0 && f.survey.markOf(f.world).matches(expected, nearEnough) {
			f.arrivals = append(f.arrivals, arrival{runner{mark: f.mark, health: f.player.Health}, len(f.commands)})
		}
	}
}

// stray plays random moves until they rejoin the course far enough along it, or else ends the rollout.
func (f *follower) stray() {
	if f.over {
		return
	}
	const longest = 150 // ticks
	began, shortest := len(f.commands), f.between(1, 60)
	gain := f.brief(1, 30)
	if f.chance(0.25) { // It may cost a little to get round what has changed.
		gain = -f.between(0, 30)
	}
	inTime := f.watch
	var marks []int
	f.watch = func() bool {
		played := len(f.commands) - began
		if f.player.Grounded && played >= shortest {
			marks = f.course.matching(f.survey.markOf(f.world), f.mark+max(1, played+gain))
		}
		return inTime() && marks == nil && played < longest
	}
	for !f.over {
		f.playMove()
	}
	if marks != nil && inTime() {
		f.mark = marks[max(f.rng.IntN(len(marks)), f.rng.IntN(len(marks)))] // The later ones gain more.
		f.watch = inTime
		f.over = false
	}
}
