package firing

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A Side is those who shoot together. Its index is the tag of its shots.
type Side struct {
	Shot  bullet.Shot    // It has what they all have in common, such as layers.
	Cover physics.Layers // Terrain of these hides a target from a weapon that locks on.
	RNG   rand.PCG       // Scatter has a source of its own, so that it disturbs nothing else.

	// Targets are the points, of which the side's patterns aim at the nearest. If it is nil, they
	// aim at the nearest body that the side seeks.
	Targets []physics.Vec
}

// Seed starts each side's random source anew.
func (s *Set) Seed(seed uint64, tick int) {
	for i := range s.Sides {
		s.Sides[i].RNG.Seed(seed+uint64(i)+1, uint64(tick))
	}
}

// A launcher hands the shots of one shooter at a time to the set.
type launcher struct {
	set  *Set
	shot bullet.Shot
}

func (l *launcher) Launch(s weapon.Shot) bool {
	shot := l.shot
	shot.Position = s.Muzzle
	shot.Aim = s.Direction
	shot.Carry = s.Carry
	shot.Power = s.Power
	shot.Barrel = s.Barrel
	if patterned(s.Weapon) {
		return l.set.startPattern(s.Weapon, shot)
	}
	_, err := l.set.launch(s.Weapon.Name, shot)
	return err == nil
}

// Update runs a gun for a tick, and reports whether it fired. The body may be nil.
func (s *Set) Update(gun *weapon.Gun, from weapon.Shooter, side int, body *physics.Body) bool {
	return gun.Update(s.ready(gun.Weapon, from, side, body), &s.launcher) > 0
}

// SetOff fires the weapon that a bullet carried, if a hit is the end that calls for it:
// from there, and along the hit's normal. A weapon that has overflowed its pool in this tick
// does not fire.
func (s *Set) SetOff(end bullet.Hit) {
	name, from := "", weapon.Shooter{Centre: end.Point, Aim: end.Normal}
	switch end.Effect {
	case bullet.Ended:
		name = s.Find(end.Name).Impact
	case bullet.TimedOut:
		name = s.Find(end.Name).OnExpire
		from.Velocity = end.Velocity
	}
	if name == "" {
		return
	}
	arm := s.Find(name)
	count := &s.setOff[slices.Index(s.All, arm)]
	if count.allows(s.space.Steps(), capacity(arm, s.Factory.Pool(name))) {
		count.tried += max(1, arm.Count)
		count.launched += arm.Fire(s.ready(arm, from, end.Tag, nil), &s.launcher)
	}
}

// ready sets the launcher to a shooter, and gives that its side's random source and the aim of a
// weapon that locks on.
func (s *Set) ready(arm *weapon.Weapon, from weapon.Shooter, tag int, body *physics.Body) weapon.Shooter {
	side := &s.Sides[tag]
	from.RNG = cmp.Or(from.RNG, &side.RNG)
	from.TopDown = from.TopDown || side.Shot.TopDown
	s.launcher = launcher{s, side.Shot}
	s.launcher.shot.Tag = tag
	s.launcher.shot.Shooter = body
	s.launcher.shot.TopDown = from.TopDown
	if arm != nil && arm.LockOn != 0 {
		if at, found := s.sight(from.Centre, arm.LockOn, tag, body); found {
			from.Aim = at.Sub(from.Centre)
		}
	}
	return from
}

// sight returns the nearest target within reach that a side seeks and no cover hides, other
// than the shooter. A side that names nothing seeks all that it can hurt, but for terrain.
func (s *Set) sight(from physics.Vec, reach float64, tag int, shooter *physics.Body) (at physics.Vec, found bool) {
	side := &s.Sides[tag]
	for _, n := range s.space.Near(from, reach, cmp.Or(side.Shot.Seeks, ^side.Shot.Ignores)) {
		if n.Body == shooter || side.Shot.Seeks == 0 && n.Body.Terrain() {
			continue
		}
		if _, hidden := s.space.Obstacle(from, n.Middle, side.Cover); !hidden {
			return n.Middle, true
		}
	}
	return at, false
}
