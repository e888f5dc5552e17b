package physics_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

func TestBadValuesAreRefusedAndLeaveTheWorldSound(t *testing.T) {
	s := newScene(t, physics.Swept)
	nan, crate, p := math.NaN(), s.crate(v(0, 0)), s.knife()
	body := func(def physics.BodyDef) error { _, err := s.NewBody(def); return err }
	shape := func(shape physics.Shape) error {
		return body(physics.BodyDef{Motion: physics.Dynamic, Density: 1, Shape: shape})
	}
	ground := func(points ...physics.Vec) error {
		_, err := s.NewGround(physics.GroundDef{Lines: [][]physics.Vec{points}})
		return err
	}
	world := func(def physics.WorldDef) error { _, err := physics.NewWorld(def); return err }
	for name, err := range map[string]error{
		"no shape":        body(physics.BodyDef{}),
		"no area":         shape(physics.Box(0, 1)),
		"a negative size": shape(physics.Box(-1, -1)),
		"a sliver":        shape(physics.Box(1, 1e-4)),
		"a flat polygon":  shape(physics.Polygon(v(0, 0), v(1, 1), v(2, 2))),
		"a dent":          shape(physics.Polygon(v(0, 0), v(4, 0), v(1, 1), v(0, 4))),
		"nine corners":    shape(physics.Polygon(make([]physics.Vec, 9)...)),
		"a NaN radius":    shape(physics.Circle(nan)),
		"a far shape":     shape(physics.Box(0.1, 0.1).At(v(1e5, 0))),
		"a NaN position":  body(physics.BodyDef{Shape: physics.Box(1, 1), Position: v(nan, 0)}),
		"bad density":     body(physics.BodyDef{Shape: physics.Box(1, 1), Density: -1}),
		"bad motion":      body(physics.BodyDef{Shape: physics.Box(1, 1), Motion: 7}),
		"infinite ground": ground(v(0, 0), v(math.Inf(1), 0)),
		"NaN velocity":    crate.SetVelocity(v(nan, 0)),
		"NaN push":        crate.Push(v(nan, 0), v(0, 0)),
		"NaN angle":       crate.Place(v(0, 0), nan),
		"too fast":        p.Launch(physics.Launch{Velocity: v(physics.MaxSpeed+0.001, 0)}),
		"NaN gravity":     p.Launch(physics.Launch{Gravity: nan}),
		"NaN barrel":      p.Launch(physics.Launch{Barrel: v(0, nan)}),
		"a hinge on one":  s.hinge(crate, crate, v(0, 0)),
		"a NaN world":     world(physics.WorldDef{Gravity: v(0, nan)}),
		"no such engine":  world(physics.WorldDef{Engine: "steam"}),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	s.Step()
	if crate.Velocity() != v(0, -gravity*physics.Tick) || p.Flying() || listedByBox2D(s) != 2 {
		t.Errorf("the world was harmed: the crate moves at %v", crate.Velocity())
	}
}

func TestNoAcceptedValueMakesBox2DPanicOrTurnNaN(t *testing.T) {
	seeded.Properties(t)
	number := rapid.OneOf(rapid.Float64Range(-3, 3), rapid.Float64Range(0, 3), rapid.Float64Range(0, 1e9),
		rapid.SampledFrom([]float64{0, 1, 1e-9, 0.004, 0.02, 2e5, 1e7, 1e9, math.NaN(), math.Inf(1)}))
	point := rapid.Custom(func(t *rapid.T) physics.Vec { return v(number.Draw(t, "x"), number.Draw(t, "y")) })
	shape := rapid.Custom(func(t *rapid.T) physics.Shape {
		size := point.Draw(t, "size")
		return rapid.SampledFrom([]physics.Shape{physics.Box(size.X, size.Y), physics.Circle(size.X), physics.Box(1, 1).At(size), physics.Polygon(rapid.SliceOfN(point, 0, 4).Draw(t, "corners")...)}).Draw(t, "shape")
	})
	rapid.Check(t, func(rt *rapid.T) {
		s := newScene(t, rapid.SampledFrom([]physics.Engine{physics.Pooled, physics.Swept}).Draw(rt, "engine"))
		paths := rapid.SliceOfN(rapid.SliceOfN(point, 0, 5), 0, 3)
		_, _ = s.NewGround(physics.GroundDef{Polygons: paths.Draw(rt, "polygons"), Lines: paths.Draw(rt, "lines")})
		var bodies []*physics.Body
		for range 12 {
			if b, err := s.NewBody(physics.BodyDef{Motion: physics.Dynamic, Position: point.Draw(rt, "at"), Shape: shape.Draw(rt, "shape"), Density: number.Draw(rt, "density")}); err == nil {
				_ = b.Push(point.Draw(rt, "impulse"), point.Draw(rt, "where"))
				bodies = append(bodies, b)
			}
			if p, err := s.NewProjectile(physics.ProjectileDef{Shape: shape.Draw(rt, "shot")}); err == nil {
				_ = p.Launch(physics.Launch{Position: point.Draw(rt, "from"), Velocity: point.Draw(rt, "velocity"), Gravity: number.Draw(rt, "gravity"), Barrel: point.Draw(rt, "barrel")})
			}
		}
		s.run(10)
		for _, b := range bodies {
			if math.IsNaN(b.Position().Len() + b.Velocity().Len() + b.Angle()) {
				rt.Fatalf("a body is at %v", b.Position())
			}
		}
	})
}

func TestARestitutionThatWouldMakeEnergyIsRefused(t *testing.T) {
	s := newScene(t, physics.Swept)
	for _, e := range []float64{-0.1, 1.1, math.NaN()} {
		if _, err := s.NewBody(physics.BodyDef{Shape: physics.Circle(1), Restitution: e}); err == nil {
			t.Errorf("a restitution of %v was taken", e)
		}
	}
}
