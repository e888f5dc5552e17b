package physics

import (
	"runtime"
	"slices"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/room"
)

// usualLaneLoad is the fewest projectiles that are worth a core of their own.
const usualLaneLoad = 16_384

// A lane moves an unbroken run of rows through a tick, and finds what they touch. It writes to
// nothing but those rows and itself, so lanes run side by side. Their hits are joined in the order
// of the rows, so the result is the same however many there are.
type lane struct {
	sweeper *sweeper
	rows    []*row
	hits    []rawHit
	bounds  Rect          // It is round the positions of its projectiles.
	from    [wordBits]Vec // Each of the row at hand began the tick here.
	near    []int         // These are the places in the index of the shapes near the projectile at hand.
	target  target
	impact  impact
	start   func() // It is bound once, so that starting a goroutine makes no garbage.
}

func (s *sweeper) addLane() {
	l := &lane{sweeper: s, near: room.For[int](nil, spare)}
	l.start = func() {
		defer s.running.Done()
		l.run()
	}
	s.lanes = append(s.lanes, l)
}

// reserveLanes makes as many lanes as the projectiles that have been built could keep busy.
func (s *sweeper) reserveLanes() {
	if len(s.lanes) < s.world.projectiles/s.laneLoad && len(s.lanes) < runtime.GOMAXPROCS(0) {
		s.addLane()
	}
}

// runLanes gives each lane a share of the rows, and of the room in the list of hits.
func (s *sweeper) runLanes() {
	w := s.world
	lanes := s.lanes[:min(len(s.lanes), max(1, w.flying.count/s.laneLoad))]
	rows, room := w.flying.rows[:w.flying.span()], w.rawHits[len(w.rawHits):cap(w.rawHits)]
	for i, l := range lanes {
		l.rows = shareOf(rows, i, len(lanes))
		l.hits = shareOf(room, i, len(lanes))[:0]
	}
	s.running.Add(len(lanes) - 1)
	for _, l := range lanes[1:] {
		go l.start()
	}
	lanes[0].run()
	s.running.Wait()

	// The hits of a lane that has outgrown its share would be joined on top of the next one's.
	if slices.ContainsFunc(lanes, func(l *lane) bool { return len(l.hits) > len(room)/len(lanes) }) {
		w.rawHits = append(make([]rawHit, 0, 2*cap(w.rawHits)), w.rawHits...)
	}
	s.bounds = nowhere()
	for _, l := range lanes {
		w.rawHits = append(w.rawHits, l.hits...)
		s.bounds = s.bounds.Union(l.bounds)
	}
}

// shareOf returns the i'th of n parts of a slice, which cannot be appended into the next.
func shareOf[T any](s []T, i, n int) []T {
	end := (i + 1) * len(s) / n
	return s[i*len(s)/n : end : end]
}

func (l *lane) run() {
	l.bounds = nowhere()
	for _, row := range l.rows {
		for busy := l.fly(row); busy != 0; busy &= busy - 1 {
			l.follow(row, lowest(busy))
		}
	}
}

// fly is the hot loop. It moves a row of projectiles as box2d's solver would: velocity
// first, capped, then position. It returns those that may have passed near a target.
func (l *lane) fly(row *row) (busy uint64) {
	gravity, grid, watched := l.sweeper.world.Gravity(), &l.sweeper.index.grid, &l.sweeper.watched
	var outlying, cramped uint64
	for flying := row.flying; flying != 0; flying &= flying - 1 {
		i := lowest(flying)
		m := &row.motions[i]
		if m.gravity != 0 {
			m.setVelocity(m.velocity.Add(gravity.Scale(m.gravity).Scale(Tick)).Limit(MaxSpeed))
		}
		from := m.at
		to := from.Add(m.velocity.Scale(Tick))
		l.from[i] = from
		m.moveTo(to)
		if !l.bounds.Contains(to) {
			l.bounds = l.bounds.Union(Rect{to, to})
		}
		if !watched.Contains(to) {
			outlying |= 1 << i
		}
		if !m.room.Contains(to) {
			cramped |= 1 << i
		}
		if grid.mayOverlap(
			lesser(from.X, to.X)+m.bounds.Min.X, greater(from.X, to.X)+m.bounds.Max.X,
			lesser(from.Y, to.Y)+m.bounds.Min.Y, greater(from.Y, to.Y)+m.bounds.Max.Y) {
			busy |= 1 << i
		}
	}
	row.outlying = outlying
	row.cramped = cramped
	return busy
}

// follow finds what a projectile has passed on its way.
func (l *lane) follow(row *row, slot int) {
	m, from, index := &row.motions[slot], l.from[slot], &l.sweeper.index
	path := span(from, m.at)
	area, step := Rect{path.Min.Add(m.bounds.Min), path.Max.Add(m.bounds.Max)}, l.sweeper.world.steps
	l.near = index.grid.overlapping(l.near[:0], area, sieve{layers: m.meets})
	for _, place := range l.near {
		if shape := &index.shapes[place]; shape.exists() && shape.passed(area, step) && mayHit(m, shape.leaf) && !row.projectiles[slot].stuck {
			shape.describe(&l.target, step)
			l.collide(row.projectiles[slot], from, m.at)
		}
	}
}

func mayHit(m *motion, leaf *box2d.B2FixtureProxy) bool {
	return !isSensor(leaf) && layersMeet(newFilter(m.layer, ^m.meets), filterOf(leaf.Fixture))
}

func (l *lane) collide(p *Projectile, from, to Vec) {
	if at, met, ok := l.impact.find(&l.target, p, from, to); ok {
		l.hits = append(l.hits, rawHit{p, l.target.leaf.Fixture, met.point, met.normal, at, false})
	}
}
