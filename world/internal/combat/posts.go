package combat

import (
	"cmp"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/enemy"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
)

// mostInView returns how many bullets some enemies can have in the air from a weapon, by how far
// those fly and how far apart the enemies stay. It is false if either cannot be told.
func (s *System) mostInView(demand *firing.Demand, w *weapon.Weapon, armed []*entity.Definition) (most int, known bool) {
	if w.Pattern == (weapon.Pattern{}) || slices.ContainsFunc(armed, mayRoam) || slices.ContainsFunc(s.entities.Definitions, mayBat) {
		return 0, false
	}
	cloud, known := demand.CloudOf(w, firing.Setting{Down: firedOnlyDown(w, armed), Mirrors: s.sim.Level.Has(physics.Metal)})
	if !known {
		return 0, false
	}
	view := physics.Vec{X: def.ViewWidth + 2*bullet.Margin, Y: def.ViewHeight + 2*bullet.Margin}
	for _, posts := range s.layouts(armed) {
		bullets, known := cloud.MostInView(view, posts)
		if !known {
			return 0, false
		}
		most += bullets
	}
	return most, true
}

// mayRoam reports whether anything can take an enemy out of the area that the level gives it.
func mayRoam(d *entity.Definition) bool {
	return d.Parent != nil || d.IsPushable() || d.Kind.MoveMode != def.Still && !d.Is().Hangs
}

// mayBat reports whether a thing is of metal that may be moving, and so speed up a bullet.
func mayBat(d *entity.Definition) bool {
	return cmp.Or(d.Kind.Material, d.Thing.Material) == physics.Metal && (d.Movable() || d.Carried || d.Is().Door)
}

// firedOnlyDown reports whether some enemies never aim a weapon any other way.
func firedOnlyDown(w *weapon.Weapon, armed []*entity.Definition) bool {
	type kindsGun struct {
		kind *def.Kind
		gun  int
	}
	known := map[kindsGun]bool{}
	for _, d := range armed {
		for gun := range d.Kind.Guns {
			if d.WeaponOf(gun) != w.Name || known[kindsGun{d.Kind, gun}] {
				continue
			}
			if !enemy.FiresOnlyDown(d.Kind, gun) {
				return false
			}
			known[kindsGun{d.Kind, gun}] = true
		}
	}
	return true
}

// postOf returns the area from within which the shots of an enemy that cannot roam start.
func postOf(d *entity.Definition) physics.Rect {
	const muzzle = 0.5 // This many metres cover the gap between a shooter and its bullet.
	return d.Sweep.Grow(max(0, d.Size.X-d.Size.Y)/2 + muzzle)
}

// layouts returns the posts of some enemies, in sets whose members are at known distances from each
// other. In an endless level that is so only of one enemy's copies, which are closest if its piece comes again and again.
func (s *System) layouts(armed []*entity.Definition) (layouts [][]physics.Rect) {
	if !s.sim.Endless {
		posts := make([]physics.Rect, len(armed))
		for i, d := range armed {
			posts[i] = postOf(d)
		}
		return [][]physics.Rect{posts}
	}
	for _, d := range armed {
		copies, width := make([]physics.Rect, entity.PiecesAtOnce), s.pieceWidth(d)
		for i := range copies {
			copies[i] = postOf(d).Shift(physics.Vec{X: float64(i) * width})
		}
		layouts = append(layouts, copies)
	}
	return layouts
}

// pieceWidth returns that of the piece which a thing is in, or 0.
func (s *System) pieceWidth(d *entity.Definition) float64 {
	x := d.StartArea.Centre().X
	for i := range s.sim.Level.Things {
		if t := &s.sim.Level.Things[i]; t.Class.Traits().Endless && t.Area.Min.X <= x && x < t.Area.Max.X {
			return t.Area.Size().X
		}
	}
	return 0
}
