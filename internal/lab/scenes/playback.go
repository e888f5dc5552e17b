package scenes

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const (
	// keyframeTicks is how often a playback saves its world. It goes back by restoring the last
	// keyframe and playing on from there.
	keyframeTicks = 15
	// longestPlay is the most ticks that a poked scene goes on for.
	longestPlay = 60 * physics.TicksPerSecond
)

// A Playback is a run that can be poked and rewound.
type Playback struct {
	*Run

	knives    *bullet.Pool
	pokes     []Poke // There is one for each step so far.
	keyframes []*physics.Snapshot
	trail     []footprint
}

// A footprint is where something that moves was in a tick.
type footprint struct {
	point physics.Vec
	tick  int
}

// Play sets a scene up to be watched.
func (s Scene) Play(settings Settings) (*Playback, error) {
	run, err := s.Start(settings)
	if err != nil {
		return nil, err
	}
	p := &Playback{Run: run, knives: run.rig.watchersKnives()}
	p.saveKeyframe()
	p.Seek(p.Length()) // Playing it once now takes the memory that watching it will need.
	p.Seek(0)
	return p, run.Err()
}

// FirstPoke returns the tick at which the scene was first poked, if it has been. The claim says
// nothing of what follows.
func (p *Playback) FirstPoke() (tick int, poked bool) {
	tick = slices.IndexFunc(p.pokes, Poke.Acts)
	return tick, tick >= 0
}

// End returns the tick at which to stop. That is the scene's own end, or some seconds after the last poke.
func (p *Playback) End() int {
	const afterwards = 4 * physics.TicksPerSecond
	for tick := len(p.pokes) - 1; tick >= 0; tick-- {
		if p.pokes[tick].Acts() {
			return max(p.Length(), min(tick+afterwards, longestPlay))
		}
	}
	return p.Length()
}

// Step takes one tick, with a poke. It does nothing once the scene has gone on for a minute.
func (p *Playback) Step(poke Poke) {
	if p.Tick() >= longestPlay {
		return
	}
	p.pokes = append(p.pokes, poke)
	p.rig.poke(poke, p.knives)
	p.leaveFootprints()
	p.Run.Step()
	if p.Tick()%keyframeTicks == 0 {
		p.saveKeyframe()
	}
}

// leaveFootprints does so in every other tick, so that they stand apart.
func (p *Playback) leaveFootprints() {
	const slowest = 0.1 // m/s
	leave := func(at, velocity physics.Vec) {
		if p.Tick()%2 == 0 && velocity.Len() >= slowest {
			p.trail = append(p.trail, footprint{at, p.Tick()})
		}
	}
	for _, part := range p.rig.parts {
		if part.kind == Loose {
			leave(part.body.Position(), part.body.Velocity())
		}
	}
	for b := range p.rig.bullets.All {
		leave(b.Position(), b.Velocity())
	}
}

func (p *Playback) saveKeyframe() {
	i := p.Tick() / keyframeTicks
	if i == len(p.keyframes) {
		p.keyframes = append(p.keyframes, new(physics.Snapshot))
	}
	p.rig.space.Save(p.keyframes[i])
}

// Seek goes to a tick between the start and [Playback.End]. Going back undoes the pokes after it.
func (p *Playback) Seek(tick int) {
	tick = min(max(tick, 0), p.End())
	if tick < p.Tick() {
		p.rewind(tick)
	}
	for p.Tick() < tick {
		p.Step(Poke{})
	}
}

func (p *Playback) rewind(tick int) {
	keyframe := tick / keyframeTicks
	saved := keyframe * keyframeTicks
	again := p.pokes[saved:tick]
	p.rig.note(p.rig.space.Restore(p.keyframes[keyframe]))
	p.rig.tick = saved
	p.measured = p.measured[:saved+1]
	p.pokes = p.pokes[:saved]
	p.trail = slices.DeleteFunc(p.trail, func(f footprint) bool { return f.tick >= saved })
	for _, poke := range again {
		p.Step(poke)
	}
}
