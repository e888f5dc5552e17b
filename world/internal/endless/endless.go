// Package endless plays a level that is made of pieces. A copy of a piece, called a chunk, is
// spawned ahead of the view, and despawned behind it to be used again.
package endless

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/internal/snapshot"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/pool"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/sim"
	"kniferunner/world/internal/stream"
	"kniferunner/world/internal/terrain"
)

// A Level is an endless one.
type Level struct {
	Warnings []error

	sim      *sim.Sim
	entities *entity.Set
	pieces   []*piece // They are in order from left to right.
	zones    []zone
	haste    float64 // The scroll gains this many m/s in a minute, without end.

	chunks []*chunk // These are spawned, in order from left to right.
	state  state
}

// state is plain data.
type state struct {
	end       float64 // The last chunk ends at this x.
	next      int     // This piece is spawned next.
	zone      int
	zoneStart float64
	dealt     []int // It counts, by piece, the times since the run began.
}

// A piece is one marked part of the level, with a pool of its chunks.
type piece struct {
	left, right float64
	zone        string
	chunks      *pool.Pool[*chunk]
}

type chunk struct {
	piece   *piece
	ground  terrain.Terrain
	section *entity.Section
	handle  pool.Handle
}

// New builds the ground of every chunk.
func New(s *sim.Sim, entities *entity.Set) (*Level, error) {
	l := &Level{sim: s, entities: entities, chunks: make([]*chunk, 0, entity.PiecesAtOnce+1)}
	for _, t := range s.Level.Things {
		if t.Class.Traits().Endless {
			l.pieces = append(l.pieces, &piece{left: t.Area.Min.X, right: t.Area.Max.X, zone: def.Fold(t.Zone)})
			l.haste = max(l.haste, t.Haste)
		}
	}
	slices.SortStableFunc(l.pieces, func(a, b *piece) int { return cmp.Compare(a.left, b.left) })
	l.zones = zonesOf(l.pieces)
	l.state.dealt = make([]int, len(l.pieces))
	for _, p := range l.pieces {
		part := terrain.Clip(s.Level, p.left, p.right)
		p.chunks = pool.New(func() (*chunk, error) {
			ground, err := terrain.Build(s.Space, part)
			if err != nil {
				return nil, err
			}
			ground.SetActive(false)
			return &chunk{piece: p, ground: ground}, nil
		})
		if err := p.chunks.Fill(entity.CopiesAtOnce(p.right - p.left)); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Populate makes the entities of every chunk, which has signals of its own, and builds their machines.
func (l *Level) Populate() error {
	placed := stream.Placed(l.entities)
	for _, p := range l.pieces {
		own := slices.DeleteFunc(slices.Clone(placed), func(d *entity.Definition) bool {
			x := d.StartArea.Centre().X
			return x < p.left || x >= p.right
		})
		for i := range p.chunks.Built() {
			first := len(l.entities.All())
			p.chunks.At(i).section = l.entities.NewSection(own, entity.NewBoard(own))
			if err := stream.BuildMachines(l.sim.Space, l.entities, l.entities.All()[first:]); err != nil {
				return err
			}
		}
		if err := entity.NewBoard(own).Check(); err != nil {
			l.Warnings = append(l.Warnings, fmt.Errorf("%w in the same piece", err))
		}
	}
	return nil
}

// Restart despawns every chunk, so that the level begins again with its first piece.
func (l *Level) Restart() {
	for len(l.chunks) > 0 {
		l.despawnChunk()
	}
	start := l.pieces[0].left
	clear(l.state.dealt)
	l.state = state{end: start, zoneStart: start, dealt: l.state.dealt}
}

// Update keeps ground under everything that can be in play round a view.
func (l *Level) Update(view physics.Rect) {
	for len(l.chunks) > 0 && l.chunks[0].piece.right+l.chunks[0].section.Shift.X < view.Min.X-entity.LeaveMargin {
		l.despawnChunk()
	}
	for l.state.end < view.Max.X+entity.LeaveMargin && len(l.chunks) < cap(l.chunks) {
		if err := l.spawnChunk(); err != nil {
			l.sim.Check(err)
			return
		}
	}
}

func (l *Level) spawnChunk() error {
	p := l.pieces[l.state.next]
	c, handle, err := p.chunks.Obtain()
	if err != nil {
		return err
	}
	shift := physics.Vec{X: l.state.end - p.left}
	c.handle = handle
	c.section.Reset(shift)
	c.section.Board.ResetWaves()
	err = c.ground.Place(shift)
	c.ground.SetActive(true)
	l.chunks = append(l.chunks, c)
	l.entities.Lay(c.section)
	l.state.end += p.right - p.left
	l.state.next = l.choose()
	return err
}

func (l *Level) despawnChunk() {
	c := l.chunks[0]
	l.entities.Lift(c.section)
	c.ground.SetActive(false)
	c.piece.chunks.Free(c.handle)
	l.chunks = slices.Delete(l.chunks, 0, 1)
}

// ScrollSpeed returns that of the view, in m/s. It grows ever more slowly, and without haste never
// quite reaches the speed at which the player runs. It is 0 once the view has come to an exit, so that
// nobody is carried past that.
func (l *Level) ScrollSpeed(view physics.Rect) float64 {
	const beyondExit = 8 // m
	isAtRest := func(e *entity.Entity) bool { return e.Is().Goal && !e.Idle && e.Position.X+beyondExit <= view.Max.X }
	if slices.ContainsFunc(l.entities.Lively, isAtRest) {
		return 0
	}
	const (
		first, last = 4.5, 9.0 // m/s
		halfway     = 60       // It gains half of the difference in this many seconds.
		fastest     = 12.0     // Only a player who cannot die will see this many m/s.
		minute      = 60 * physics.TicksPerSecond
	)
	clock := float64(l.sim.Clock())
	speed := last - (last-first)/(1+clock*physics.Tick/halfway)
	return min(speed+l.haste*clock/minute, fastest)
}

// Stretches yields where each chunk that is spawned stands.
func (l *Level) Stretches(yield func(def.Stretch) bool) {
	for _, c := range l.chunks {
		if !yield(def.Stretch{Left: c.piece.left, Right: c.piece.right, Shift: c.section.Shift.X}) {
			return
		}
	}
}

// Zone returns the zone of a stretch's piece in lower case, or "" if it has none.
func (l *Level) Zone(s def.Stretch) string {
	for _, c := range l.chunks {
		if c.piece.left == s.Left {
			return c.piece.zone
		}
	}
	return ""
}

// Hash adds the state to a sum.
func (l *Level) Hash(h *hash.Sum) {
	h.Word(hash.Of(&l.state))
	for _, c := range l.chunks {
		h.Floats(c.piece.left)
		h.Ints(c.handle.Index())
	}
}

// Save adds the state to a snapshot.
func (l *Level) Save(to *physics.Snapshot) {
	snapshot.Value(to, &l.state)
	snapshot.Slice(to, &l.state.dealt)
	snapshot.Slice(to, &l.chunks)
	for _, p := range l.pieces {
		p.chunks.Save(to)
	}
	for _, c := range l.chunks {
		snapshot.Value(to, &c.handle)
	}
}
