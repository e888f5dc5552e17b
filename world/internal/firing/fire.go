package firing

import (
	"cmp"
	"errors"
	"math/rand/v2"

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
	return err == nil || thins(s.Weapon) && errors.Is(err, bullet.ErrFull) // Others carry its damage.
}

// Update runs a gun for a tick, and reports whether it fired. The body may be nil.
func (s *Set) Update(gun *weapon.Gun, from weapon.Shooter, side int, body *physics.Body) bool {
	return gun.Update(s.ready(gun.Weapon, from, s.shotOf(side, body)), &s.launcher) > 0
}

// shotOf returns what the bullets of one of a side's shooters have in common.
func (s *Set) shotOf(tag int, shooter *physics.Body) bullet.Shot {
	shot := s.Sides[tag].Shot
	shot.Tag = tag
	shot.Shooter = shooter
	return shot
}

// ready sets the launcher to a shot, and gives the shooter its side's random source and the aim of a
// weapon that locks on.
func (s *Set) ready(arm *weapon.Weapon, from weapon.Shooter, shot bullet.Shot) weapon.Shooter {
	from.RNG = cmp.Or(from.RNG, &s.Sides[shot.Tag].RNG)
	from.TopDown = from.TopDown || shot.TopDown
	shot.TopDown = from.TopDown
	s.launcher = launcher{s, shot}
	if arm != nil && arm.LockOn != 0 {
		from.Aim = cmp.Or(s.sight(from.Centre, arm.LockOn, &shot), from.Aim)
	}
	return from
}

// sight returns the way to the nearest target within reach that a shot seeks and no cover hides, or
// zero. A side that names nothing seeks all that it can hurt, but for terrain.
func (s *Set) sight(from physics.Vec, reach float64, shot *bullet.Shot) physics.Vec {
	n, found := s.space.Nearest(from, reach, cmp.Or(shot.Seeks, ^shot.Ignores), func(n physics.Neighbour) bool {
		if n.Body == shot.Shooter || n.Body == shot.Source || shot.Seeks == 0 && n.Body.Terrain() {
			return false
		}
		_, hidden := s.space.Obstacle(from, n.Middle, s.Sides[shot.Tag].Cover)
		return !hidden
	})
	if !found {
		return physics.Vec{}
	}
	return n.Middle.Sub(from)
}
