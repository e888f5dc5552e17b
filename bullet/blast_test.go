package bullet_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func TestWhatStopsABulletShieldsFromItsBlast(t *testing.T) {
	forEachSeed(t, 100, func(r *rig, between func(least, most float64) float64) error {
		angle := between(0, 2*math.Pi)
		along, shape := physics.Heading(angle), physics.Box(between(0.05, 1), 8)
		def := []physics.BodyDef{
			{Shape: shape}, {HitBox: shape},
			{Shape: shape, Motion: physics.Dynamic, Density: between(0.1, 100), Weightless: true},
			{Shape: shape, Motion: physics.Kinematic, Terrain: true},
		}[int(between(0, 4))]
		def.Position, def.Angle = along.Scale(4), angle
		block := r.body(def)
		if def.Terrain {
			r.must(block.SetVelocity(along.Scale(-between(0, 100))))
		}
		behind := r.body(physics.BodyDef{Position: along.Scale(between(5, 8)), Angle: angle, Shape: physics.Box(0.5, 0.5)})
		inTheOpen := r.body(physics.BodyDef{Position: along.Scale(-5), Shape: physics.Box(0.5, 0.5)})

		// It hits the block, or its fuse runs out first.
		r.load(tuned(anyKind(between), func(f *bullet.Flight) {
			f.Speed, f.Gravity, f.Blast, f.Knockback, f.Lifetime = between(1, 120), 0, 12, 30, 200*time.Millisecond
		}), 1, bullet.Refuse)
		r.ShieldWith(func(bullet.Hit) bool { return true })
		r.fire(v(0, 0), along)
		r.flyOut()
		if r.damageTo(behind) != 0 || r.damageTo(inTheOpen) == 0 {
			return fmt.Errorf("with %+v between, damage is %v behind and %v in the open", def.Motion, r.damageTo(behind), r.damageTo(inTheOpen))
		}
		return nil
	})
}

func TestABlastPassesWhatItDestroysOrABulletWouldPass(t *testing.T) {
	const shots physics.Layers = 2
	slab := physics.Box(8, 0.5)
	for name, c := range map[string]struct {
		between  physics.BodyDef
		upwards  bool
		wantHurt bool
	}{
		"destroyed":            {physics.BodyDef{Shape: slab}, false, true},
		"thrown":               {physics.BodyDef{Shape: slab, Motion: physics.Dynamic, Density: 1, Weightless: true}, false, false},
		"ignoring the bullet":  {physics.BodyDef{Shape: slab, Ignores: shots}, false, true},
		"a ledge, from below":  {physics.BodyDef{Shape: slab, Terrain: true, OneWay: true}, true, true},
		"a ledge, from on top": {physics.BodyDef{Shape: slab, Terrain: true, OneWay: true}, false, false},
	} {
		r, way := newRig(t, physics.Swept), map[bool]float64{true: 1, false: -1}[c.upwards]
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Speed, f.Blast, f.Knockback, f.Lifetime = 0, 9, 30, time.Second/10 }), 1, bullet.Refuse)
		c.between.Position = v(0, way)
		between, first := r.body(c.between), r.body(physics.BodyDef{Position: v(0, 3*way), Shape: slab})
		second := r.target(0, 6*way)
		r.ShieldWith(func(h bullet.Hit) bool { return name != "destroyed" || h.Target != between || h.Damage < 10 })
		_, err := r.Launch("shot", bullet.Shot{Layer: shots})
		r.must(err)
		r.flyOut()
		if r.damageTo(first) > 0 != c.wantHurt || r.damageTo(second) > 0 {
			t.Errorf("%s: the slab behind took %v, and the target behind that %v", name, r.damageTo(first), r.damageTo(second))
		}
	}
}

func TestAShieldPassesOnThePushOnlyIfItIsThrown(t *testing.T) {
	const knockback = 30
	for mass, wantPush := range map[float64]bool{1: true, 100: false} {
		r := newRig(t, physics.Swept)
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Speed, f.Blast, f.Knockback, f.Lifetime = 0, 9, knockback, time.Second/10 }), 1, bullet.Refuse)
		crate := physics.BodyDef{Position: v(2, 0), Shape: physics.Box(1, 1), Motion: physics.Dynamic, Density: mass, Weightless: true}
		r.body(crate)
		crate.Position, crate.Density = v(6, 0), 1
		behind := r.body(crate)
		r.ShieldWith(func(bullet.Hit) bool { return true })
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if pushed := behind.Velocity().Len() > 0; pushed != wantPush || r.damageTo(behind) != 0 {
			t.Errorf("behind %v kg, a crate took %v damage and moves at %v", mass, r.damageTo(behind), behind.Velocity())
		}
	}
}
