package physics

import (
	"fmt"
	"slices"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/limit"
	"kniferunner/physics/internal/outline"
)

const (
	// Ground of more edges than this gets an index, so that a step's cost follows
	// what is near the projectiles and not the size of the level.
	maxUnindexedEdges = 32
)

// A GroundDef describes fixed terrain.
type GroundDef struct {
	// Polygons may wind either way, be concave, touch and overlap. They are merged
	// into one outline, because things snag on the seams between separate shapes.
	Polygons [][]Vec
	// Lines are open paths with no inside.
	Lines [][]Vec

	Friction float64
	Layer    Layers // the first layer if zero
	OneWay   bool   // things pass through it unless they come down on an edge, so give it Lines
}

// NewGround adds terrain as one static body of chains, with its origin at the
// world's. It may have up to a million points.
func (w *World) NewGround(def GroundDef) (*Body, error) {
	if err := def.check(); err != nil {
		return nil, err
	}
	b2def := box2d.MakeB2BodyDef()
	body := w.adopt(w.b2.CreateBody(&b2def))
	body.terrain = true

	before := w.proxies
	for _, path := range outline.Merge(def.Polygons, def.Lines) {
		chain, points := box2d.MakeB2ChainShape(), toB2Points(path.Points)
		if path.Closed {
			chain.CreateLoop(points, len(points))
		} else {
			chain.CreateChain(points, len(points))
		}
		w.attach(body.b2, box2d.B2FixtureDef{
			Shape: &chain, Friction: def.Friction, Filter: newFilter(def.Layer, 0), UserData: solidRole(def.OneWay),
		})
	}
	if w.proxies-before > maxUnindexedEdges {
		body.edges = indexEdges(body.b2)
	}
	w.reserve()

	// Pairing every new edge now keeps that work out of the first tick.
	if w.game == nil {
		w.pairMovedProxies()
	}
	return body, nil
}

func (def *GroundDef) check() error {
	count := 0
	for _, path := range slices.Concat(def.Polygons, def.Lines) {
		count += len(path)
		if count > limit.Points {
			return fmt.Errorf("physics: the ground has more than the limit of %d points", limit.Points)
		}
		for _, p := range path {
			if err := checkVec("a point of the ground", p, maxExtent); err != nil {
				return err
			}
		}
	}
	return checkNumber("friction", def.Friction, 0, maxQuantity)
}
