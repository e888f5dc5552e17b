package run

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/gauntlet"
)

// Additions are what a user brings to a run of the Gauntlet. With none it is as it comes.
type Additions struct {
	Paths  []string // These maps and folders are on the disk.
	Rooms  []gauntlet.Room
	Tuning []*tuning.Flags // Each is laid over those before it.
}

// Additions returns those of the command line. What [Flags.Equip] has given is no part of them.
func (f *Flags) Additions() Additions {
	a := Additions{Paths: f.Gauntlet.Rooms}
	if f.Tuning.Given() {
		a.Tuning = append(a.Tuning, f.Tuning)
	}
	return a
}

// Any reports whether there are any.
func (a Additions) Any() bool { return len(a.Paths)+len(a.Rooms)+len(a.Tuning) > 0 }

// And returns them with some more.
func (a Additions) And(more Additions) Additions {
	return Additions{slices.Concat(a.Paths, more.Paths), slices.Concat(a.Rooms, more.Rooms), slices.Concat(a.Tuning, more.Tuning)}
}

// source reads the built-in rooms and the added ones.
func (a Additions) source() (source gauntlet.Source, warnings []string, err error) {
	source.Rooms, err = gauntlet.BuiltInRooms()
	if err != nil {
		return source, nil, err
	}
	for _, path := range a.Paths {
		rooms, more, err := gauntlet.ReadRooms(level.Bundle{}, path)
		if err != nil {
			return source, nil, err
		}
		source.Rooms = append(source.Rooms, rooms...)
		warnings = append(warnings, more...)
	}
	source.Rooms = append(source.Rooms, a.Rooms...)
	source.Tune = a.tune
	return source, warnings, nil
}

func (a Additions) tune(config tuning.Config) (l tuning.Loadout, err error) {
	l = config.Loadout
	for _, flags := range a.Tuning {
		l, err = flags.Over(l)
		if err != nil {
			return l, err
		}
	}
	return l, nil
}
