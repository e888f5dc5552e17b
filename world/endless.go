package world

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

const (
	// An endless level scrolls ever faster, but without haste never quite as fast as the player runs.
	firstScroll = 4.5 // m/s
	lastScroll  = 9.0 // m/s
	scrollTime  = 60  // s in which it gains half of the difference

	fastestScroll = 12.0 // m/s, which only a player who cannot die will see

	minPieceWidth = 20 // m
	// piecesAtOnce is the most that can be laid: across the view and its margins,
	// and one more at each end.
	piecesAtOnce = int(ViewWidth+2*leaveMargin)/minPieceWidth + 2
)

// A road is an endless level: pieces are laid ahead of the view, and taken up
// behind it to be laid again.
type road struct {
	pieces []*piece
	laid   []*stretch // from left to right
	end    float64    // of the last one laid
	next   int        // the piece to lay next
	haste  float64    // m/s that the scroll gains in a minute, without end

	zones     []zone
	zone      int     // that is being laid, as an index into those
	zoneStart float64 // where its entrance was laid

	warnings []error
}

// A piece is one marked part of the level, with a pool of its copies.
type piece struct {
	left, right float64
	zone        string
	dealt       int // times since the run began
	copies      *pool.Pool[*stretch]
}

// A stretch is a copy of a piece: its ground and its things.
type stretch struct {
	terrain
	piece  *piece
	things *section
	wiring *wiring
	handle pool.Handle
}

// newRoad returns nil for a level with no pieces.
func newRoad(level *Level) *road {
	r := &road{laid: make([]*stretch, 0, piecesAtOnce+1)}
	for _, t := range level.Things {
		if t.Class.Traits().Endless {
			r.pieces = append(r.pieces, &piece{left: t.Area.Min.X, right: t.Area.Max.X, zone: zoneOf(&t)})
			r.haste = max(r.haste, t.Haste)
		}
	}
	if len(r.pieces) == 0 {
		return nil
	}
	slices.SortStableFunc(r.pieces, func(a, b *piece) int { return cmp.Compare(a.left, b.left) })
	r.zones = zonesOf(r.pieces)
	return r
}

func (r *road) build(w *World) error {
	for _, p := range r.pieces {
		ground := clipGround(w.level, p.left, p.right)
		p.copies = pool.New(func() (*stretch, error) {
			t, err := w.buildTerrain(ground)
			if err == nil {
				t.setActive(false)
			}
			return &stretch{terrain: t, piece: p}, err
		})
		if err := p.copies.Fill(piecesAtOnce); err != nil {
			return err
		}
	}
	w.stage.sections = make([]*section, 0, piecesAtOnce+1)
	return nil
}

func (r *road) placeThings(w *World, blueprints []*blueprint) error {
	for _, p := range r.pieces {
		own := slices.DeleteFunc(slices.Clone(blueprints), func(r *blueprint) bool {
			return r.area.Centre().X < p.left || r.area.Centre().X >= p.right
		})
		for i := range p.copies.Built() {
			s := p.copies.At(i)
			s.wiring = newWiring(own)
			s.things = newSection(own, s.wiring)
			if err := w.assemble([]*section{s.things}); err != nil {
				return err
			}
		}
		if err := newWiring(own).check(own); err != nil {
			r.warnings = append(r.warnings, fmt.Errorf("%w in the same piece", err))
		}
	}
	return nil
}

// rewind takes up the whole road, so that it begins again with the first piece.
func (r *road) rewind(w *World) {
	for len(r.laid) > 0 {
		r.takeUp(w)
	}
	r.end, r.next = r.pieces[0].left, 0
	r.zone, r.zoneStart = 0, r.end
	for _, p := range r.pieces {
		p.dealt = 0
	}
}

// pave keeps ground under everything that can be in play round view.
func (r *road) pave(w *World, view physics.Rect) {
	for len(r.laid) > 0 && r.laid[0].piece.right+r.laid[0].things.shift.X < view.Min.X-leaveMargin {
		r.takeUp(w)
	}
	for r.end < view.Max.X+leaveMargin && len(r.laid) < cap(r.laid) {
		p := r.pieces[r.next]
		s, handle, err := p.copies.Obtain()
		if w.check(err); err != nil {
			return
		}
		shift := physics.Vec{X: r.end - p.left}
		s.handle = handle
		s.things.reset(shift)
		s.wiring.reset()
		w.check(s.solid.Place(shift, 0))
		w.check(s.ledges.Place(shift, 0))
		s.setActive(true)
		r.laid, w.stage.sections = append(r.laid, s), append(w.stage.sections, s.things)
		r.end += p.right - p.left
		r.next = r.choose(w)
	}
}

func (r *road) takeUp(w *World) {
	s := r.laid[0]
	w.dismiss(func(e *entity) bool { return e.spawn.section == s.things })
	s.setActive(false)
	s.piece.copies.Free(s.handle)
	r.laid, w.stage.sections = slices.Delete(r.laid, 0, 1), slices.Delete(w.stage.sections, 0, 1)
}

func (r *road) scrollSpeed(clock int) float64 {
	const minute = 60 * physics.TicksPerSecond
	speed := lastScroll - (lastScroll-firstScroll)/(1+float64(clock)*physics.Tick/scrollTime)
	return min(speed+r.haste*float64(clock)/minute, fastestScroll)
}

// A Stretch says that the level from x = Left to x = Right stands in the world,
// moved to the right by Shift.
type Stretch struct{ Left, Right, Shift float64 }

// Endless reports whether the level scrolls by itself and has no end.
func (w *World) Endless() bool { return w.road != nil }

// Zone returns the zone of a stretch's piece in lower case, or "" if it has none.
func (w *World) Zone(s Stretch) string {
	if w.road != nil {
		for _, laid := range w.road.laid {
			if laid.piece.left == s.Left {
				return laid.piece.zone
			}
		}
	}
	return ""
}

// Stretches yields the pieces of an endless level that are laid at present, so
// that its scenery can be drawn over them.
func (w *World) Stretches(yield func(Stretch) bool) {
	if w.road == nil {
		return
	}
	for _, s := range w.road.laid {
		if !yield(Stretch{s.piece.left, s.piece.right, s.things.shift.X}) {
			return
		}
	}
}
