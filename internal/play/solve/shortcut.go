package solve

import "kniferunner/world"

// shortcut makes one change to the course soon after a mark, and then follows it for as long as that
// works. A scout makes no change, and goes on to the finish if it can. It does not change the pass.
func (p *pass) shortcut(r *rollout, mark int, isScout bool) []arrival {
	const (
		skipShare, waitShare, steadyShare = 0.2, 0.08, 0.22 // The other changes are random moves.
		hurryShare                        = 0.8
		proof                             = 90 // The course is followed for this many ticks after one.
	)
	r.hurries = !r.isFighting() && r.chance(hurryShare)
	f := &follower{rollout: r, course: p.course, mark: mark}
	r.watch = func() bool { return r.from.effort()+len(r.commands) < p.best.effort() }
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
	case roll < skipShare+waitShare+steadyShare:
		f.steady(r.between(5, 60))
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
	steadied world.Input // These buttons stay as they are, whatever the course does with them.
	arrivals []arrival
}

// next returns the course's next command. A step that falls just short of the exit is repeated.
func (f *follower) next() world.Command {
	return f.course.commands[min(f.mark, len(f.course.commands)-1)]
}

func (f *follower) expected() mark { return f.course.marks[min(f.mark, len(f.course.marks)-1)] }

func (f *follower) isAstray() bool {
	const farthest = 1.5 // m
	return f.player.Feet().Sub(f.expected().feet).Len() > farthest
}

// follow plays the course's next commands, and notes the splits that it passes as the course did.
// It ends the rollout if they lead somewhere else.
func (f *follower) follow(ticks int) {
	const nearEnough = 0.5 // m
	for ; ticks > 0 && !f.over; ticks-- {
		last := len(f.course.marks) - 1
		command := f.next()
		command.Buttons = command.Buttons&^f.steadied | f.held()&f.steadied
		f.do(command)
		f.mark++
		expected := f.expected()
		f.over = f.over || f.isAstray() && (f.steadied == 0 || expected.atRest)
		if !f.over && f.mark <= last && f.mark%splitTicks == 0 && f.survey.markOf(f.world).matches(expected, nearEnough) {
			f.arrivals = append(f.arrivals, arrival{runner{mark: f.mark, health: f.player.Health}, len(f.commands)})
		}
	}
}

// steady follows the course for some ticks, but leaves some of the buttons as they are.
func (f *follower) steady(ticks int) {
	choices := []world.Input{world.Left | world.Right, world.Jump | world.Down, world.Fire, world.Recall | world.Next | world.Prev, world.Left | world.Right | world.Jump}
	f.steadied = choices[f.rng.IntN(len(choices))]
	f.follow(ticks)
	// To stop in the middle of a press would only put it off, and a jump that is left out must have landed.
	for !f.over && ((f.next().Buttons ^ f.held()).Has(f.steadied) || f.isAstray()) {
		f.follow(1)
	}
	f.steadied = 0
}

// stray plays random moves until they rejoin the course far enough along it, or else ends the rollout.
func (f *follower) stray() {
	if f.over {
		return
	}
	longest := 180      // ticks
	if f.isFighting() { // A boss may be out of reach for some seconds.
		longest = 300
	}
	began, shortest := len(f.commands), f.between(1, 60)
	gain := f.brief(1, 30)
	if f.chance(0.25) { // It may cost a little to get round what has changed.
		gain = -f.between(0, 30)
	}
	inTime := f.watch
	var marks []int
	f.watch = func() bool {
		played := len(f.commands) - began
		if isAtRest(f.player) {
			here := f.survey.markOf(f.world)
			f.noteProgress(here, played)
			if played >= shortest {
				marks = f.course.matching(here, f.mark+max(1, played+gain))
			}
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

// noteProgress counts a state near the course as an arrival, if it is at a later split than the last one.
// Other moves may go on from it, where those of the course would not.
func (f *follower) noteProgress(here mark, played int) {
	last := f.mark
	if len(f.arrivals) > 0 {
		last = f.arrivals[len(f.arrivals)-1].mark
	}
	var mark int
	if f.isFighting() {
		mark = f.course.progressInFight(here, f.mark+played)
	} else {
		mark = f.course.progress(here, f.world.Physics())
	}
	if mark/splitTicks > last/splitTicks {
		f.arrivals = append(f.arrivals, arrival{runner{mark: mark, health: f.player.Health}, len(f.commands)})
	}
}
