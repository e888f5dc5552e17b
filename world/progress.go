package world

import "kniferunner/physics"

// A progress is how a part of a puzzle stood when the player reached their flag. The
// zero progress is a thing as the level placed it.
type progress struct {
	state     state
	pose      Pose
	drift     drift
	health    float64
	lit, on   bool
	ticksLeft int // until its signal goes off, or its fuse has burnt
	acted     int
	parted    int // as its strand was
	// It had turned a signal on, or was helping to.
	setsASignal bool
}

// A drift is how a loose thing is moving.
type drift struct {
	velocity physics.Vec
	spin     float64 // radians a second
}

// noteProgress remembers every puzzle as it is, if a flag was reached in this tick.
func (w *World) noteProgress() {
	if !w.player.reachedFlag {
		return
	}
	w.player.reachedFlag = false
	for p := range w.stage.spawns {
		if p.isPuzzle() {
			p.noteProgress(w.clock)
		}
	}
	for _, e := range w.stage.active {
		if e.kind.traits.Loose {
			e.spawn.atFlag.drift = drift{e.body.Velocity(), e.body.Spin()}
		}
	}
	for plate := range w.stage.spawns {
		if !plate.kind.weighs || !plate.on {
			continue
		}
		for p := range w.stage.spawnsIn(columnOver(plate.bounds())) {
			p.atFlag.setsASignal = p.atFlag.setsASignal || p.kind.traits.Loose
		}
	}
}

func (p *spawn) noteProgress(clock int) {
	is := &p.kind.traits
	p.atFlag = progress{
		state: p.state, pose: p.pose, health: p.health, lit: p.lit, on: p.on, ticksLeft: p.until - clock, acted: p.acted,
		setsASignal: p.on || p.state == gone && p.group != nil && p.fullHealth() > 0 || is.Door && p.lit && p.staysOpen,
	}
	if p.machine == nil {
		return
	}
	e := p.entities.At(0)
	if e.link != nil {
		p.atFlag.parted = e.link.strand.parted
	}
	for i := range e.planks {
		e.planks[i].atFlag = e.planks[i].Pose
	}
}

// restoreProgress puts a thing that is out of play back as it was at the flag.
func (w *World) restoreProgress(p *spawn) {
	was := &p.atFlag
	p.reset()
	if was.state == unseen {
		return
	}
	p.state, p.pose, p.drift, p.health = was.state, was.pose, was.drift, was.health
	if p.state == playing {
		p.state = resting
	}
	p.lit, p.until, p.acted = was.lit, w.clock+was.ticksLeft, was.acted
	p.turn(was.on)
	p.section.bounds = p.section.bounds.Union(p.bounds())
	if p.machine == nil {
		return
	}
	e := p.entities.At(0)
	for i := range e.planks {
		e.planks[i].Pose = e.planks[i].atFlag
	}
	if e.link != nil {
		e.kind.entered(w, e)
	}
	if was.parted > 0 {
		e.link.cut(was.parted)
	}
}

// columnOver returns the space in which a stack on an area may stand.
func columnOver(area physics.Rect) physics.Rect {
	area.Max.Y += tallMargin
	return area
}
