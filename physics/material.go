package physics

import (
	"cmp"
	"fmt"
	"math"

	"github.com/ByteArena/box2d"

	"kniferunner/physics/internal/outline"
)

// A Material says what a bullet does when it meets a surface. Physics only keeps
// track of it. The zero Material is [Stone].
type Material string

// The materials.
const (
	Stone Material = "stone" // stops it
	Wood  Material = "wood"  // holds one that can stick
	Metal Material = "metal" // turns it back
)

// Check returns an error unless the material is one of the three, or zero.
func (m Material) Check() error {
	if m != "" && m != Stone && m != Wood && m != Metal {
		return fmt.Errorf("the material is %q; it must be stone, wood or metal", string(m))
	}
	return nil
}

// A Patch marks a part of a body's surface as being of another material. It adds
// nothing solid, so ground of several materials is still one outline with no seams.
type Patch struct {
	Material Material
	Points   []Vec // a polygon, relative to the body's origin
	Open     bool  // they are a line
}

// patchReach is how near a patch's edge, in metres, a point counts as on it.
const patchReach = 0.04

type patchEdge struct {
	from, to Vec
	material Material
}

// Paint gives the body patches in place of those that it had. Where the edge of one
// runs along the body's surface, that is of the patch's material.
func (b *Body) Paint(patches []Patch) error {
	shapes := map[Material]*GroundDef{Stone: {}, Wood: {}, Metal: {}}
	for _, p := range patches {
		if err := p.Material.Check(); err != nil {
			return fmt.Errorf("physics: %w", err)
		}
		if def := shapes[cmp.Or(p.Material, Stone)]; p.Open {
			def.Lines = append(def.Lines, p.Points)
		} else {
			def.Polygons = append(def.Polygons, p.Points)
		}
	}
	tree := box2d.MakeB2DynamicTree()
	for _, material := range []Material{Stone, Wood, Metal} {
		def := shapes[material]
		if err := def.check(); err != nil {
			return err
		}
		for _, path := range outline.Merge(def.Polygons, def.Lines) {
			for i, to := range path.Points {
				if from := path.Points[(i+len(path.Points)-1)%len(path.Points)]; i > 0 || path.Closed {
					tree.CreateProxy(toAABB(span(from, to)), &patchEdge{from, to, material})
				}
			}
		}
	}
	b.patches = nil
	if len(patches) > 0 {
		b.patches = &tree
	}
	return nil
}

// MaterialAt returns what the body is made of at a point of its surface.
func (b *Body) MaterialAt(point Vec) Material {
	material := cmp.Or(b.Material, Stone)
	if b.patches == nil {
		return material
	}
	point, nearest := b.toLocal(point), math.Inf(1)
	walk(b.patches, Rect{point, point}.Grow(patchReach), func(e *patchEdge) {
		if distance := point.DistanceTo(e.from, e.to); distance <= patchReach && distance < nearest {
			material = e.material
			nearest = distance
		}
	})
	return material
}

func (b *Body) toLocal(point Vec) Vec {
	return Vec(box2d.B2TransformVec2MulT(transformOf(b.b2), box2d.B2Vec2(point)))
}

func (b *Body) toWorld(point Vec) Vec {
	return Vec(box2d.B2TransformVec2Mul(transformOf(b.b2), box2d.B2Vec2(point)))
}
