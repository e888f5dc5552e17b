package solve

import (
	"context"
	"slices"

	"kniferunner/world"
)

const (
	splitTicks   = 20 // A course is timed at a split after each stretch of this many ticks, as a race is.
	splitsInStep = 3  // A pass moves on by this many at a time.
)

// A pass goes along a course from start to finish, and tries to get ever farther ahead of it.
type pass struct {
	crew    *crew
	course  *course
	splits  [][]runner // Each has the states that have reached it, with the greatest lead first.
	finish  *node      // The course ends here.
	best    *node      // This win takes the least effort.
	longest int        // No win may take more ticks.
}

// A runner is a state that has got as far as a mark of the course.
type runner struct {
	node   *node
	mark   int
	par    int // The course had taken this much effort at the mark.
	health float64
	tries  *int // This many rollouts have begun from it.
}

// lead returns the effort by which it is ahead of the course.
func (r runner) lead() int { return r.par - r.node.effort() }

// An arrival is a runner that a rollout came to after some ticks. It has no node yet.
type arrival struct {
	runner
	ticks int
}

func newPass(c *crew, best *course, longest int) *pass {
	p := &pass{crew: c, course: best, longest: longest}
	n := c.start
	for stretch := range slices.Chunk(best.commands, splitTicks) {
		p.splits = append(p.splits, []runner{{node: n, mark: n.ticks, par: n.effort(), tries: new(int)}})
		n = n.then(stretch)
	}
	p.finish = n
	p.best = n
	return p
}

// sweep returns the best win that it knows of. It lingers where the lead would be lost.
func (p *pass) sweep(ctx context.Context, problem Problem) ([]world.Command, error) {
	const (
		persistence = 6  // It plays from two to this many rounds in a step, the later ones from farther back.
		slack       = 15 // A loss of more ticks than this is worth another round.
	)
	for first := 0; first < len(p.splits); first += splitsInStep {
		end := min(first+splitsInStep, len(p.splits))
		for try := 0; try < persistence && ctx.Err() == nil; try++ {
			window := p.splits[max(0, first-max(0, try-1)*splitsInStep/2):end]
			if err := p.round(ctx, window); err != nil {
				return nil, err
			}
			problem.report(Progress{Simulated: p.crew.simulated, Best: p.best.ticks})
			leadBeyond := max(bestLead(p.splits[end:]), p.saved())
			if try > 0 && leadBeyond >= bestLead(p.splits[first:end])-slack {
				break
			}
		}
	}
	return p.best.commands(), nil
}

// saved returns the effort by which its best win beats the course.
func (p *pass) saved() int { return p.finish.effort() - p.best.effort() }

func bestLead(splits [][]runner) (lead int) {
	for _, runners := range splits {
		lead = max(lead, runners[0].lead())
	}
	return lead
}

// round plays rollouts from the runners at some splits, and more often from those that lead.
func (p *pass) round(ctx context.Context, splits [][]runner) error {
	const patience = 24 // After this many tries a runner's odds have halved, as it may be in a dead end.
	runners := slices.Concat(splits...)
	slices.SortStableFunc(runners, byLead)
	var odds lottery
	for rank, r := range runners {
		staleness := float64(*r.tries) / patience
		odds.add(1 / float64((rank+2)*(rank+2)) / (1 + staleness*staleness))
	}
	var chosen []runner
	for range roundSize {
		r := runners[odds.draw(p.crew.rng)]
		*r.tries++
		chosen = append(chosen, r)
	}
	if leader := runners[0]; leader.lead() > p.saved() { // It is the scout, and goes last, as a win stops the rollouts after it.
		chosen = append(chosen, leader)
	}
	from := make([]*node, len(chosen))
	for i, r := range chosen {
		from[i] = r.node
	}
	arrivals := make([][]arrival, len(chosen))
	rollouts, err := p.crew.round(ctx, from, func(i int, r *rollout) { arrivals[i] = p.shortcut(r, chosen[i].mark, i == roundSize) })
	for i, r := range rollouts {
		if r.won {
			p.offer(r.from.then(r.commands))
		}
		last := r.from
		for _, a := range arrivals[i] {
			last = last.then(r.commands[last.ticks-r.from.ticks : a.ticks])
			a.node = last
			p.admit(a.runner)
		}
	}
	return err
}

func (p *pass) offer(win *node) {
	if win.effort() < p.best.effort() && win.ticks <= p.longest {
		p.best = win
	}
}

func byLead(a, b runner) int { return b.lead() - a.lead() }

// admit keeps the best runner at a split in each band of leads, since the greatest may be a dead end.
func (p *pass) admit(r runner) {
	const band = 10 // ticks
	runners := p.splits[r.mark/splitTicks]
	r.tries = new(int)
	r.par = p.course.efforts[r.mark]
	if r.lead() <= 0 {
		return
	}
	i := slices.IndexFunc(runners, func(rival runner) bool { return rival.lead() > 0 && rival.lead()/band == r.lead()/band })
	switch {
	case i < 0:
		runners = append(runners, r)
	case r.health > runners[i].health, r.health == runners[i].health && r.lead() > runners[i].lead():
		runners[i] = r
	}
	slices.SortStableFunc(runners, byLead)
	p.splits[r.mark/splitTicks] = runners
}
