package firing

import (
	"errors"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// A Record says that a bullet was launched, or that a full pool took it back for another launch.
type Record struct {
	bullet.Identity
	Position physics.Vec
	Aim      physics.Vec
	Parent   int    // This is the body of the bullet that set it off, or −1.
	Socket   string // This is the parameter of the weapon that set it off, or empty.
	Recycled bool
}

const noParent = -1

// launch is where every shot ends up, whether a gun, a payload or a pattern fired it.
func (s *Set) launch(name string, shot bullet.Shot) (bullet.Handle, error) {
	handle, err := s.Bullets.Launch(name, shot)
	if s.LaunchErr == nil && err != nil && !errors.Is(err, bullet.ErrFull) {
		s.LaunchErr = err
	}
	if s.log == nil {
		return handle, err
	}
	for _, taken := range s.Bullets.Recycled() {
		s.log = append(s.log, Record{Identity: taken.Identity, Position: taken.Position, Recycled: true})
	}
	if err == nil {
		s.log = append(s.log, Record{Identity: handle.Bullet().Identity(), Position: shot.Position, Aim: shot.Aim, Parent: s.parent, Socket: s.socket})
	}
	return handle, err
}

// KeepLog has the set record its launches from now on, and takes the memory for so many.
func (s *Set) KeepLog(records int) { s.log = append(make([]Record, 0, records), s.log...) }

// TakeLog returns the records since it was last called, in order. The slice is reused.
func (s *Set) TakeLog() []Record {
	taken := s.log
	s.log = s.log[:0]
	return taken
}
