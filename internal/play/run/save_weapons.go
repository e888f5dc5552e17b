package run

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// tunedName begins the name of the file that is saved when there is no -config.
const tunedName = "tuned-weapons"

// SaveWeapons makes a file give the weapons in force, and returns its path. It is
// the last -config file, or else one that this run begins in the working directory.
// A [Run.ReloadConfig] of what was saved changes nothing.
func (r *Run) SaveWeapons() (path string, err error) {
	if r.tuning == nil {
		return "", errReplaying
	}
	configs := r.tuning.Configs
	if len(configs) == 0 && (len(r.inForce().Builds) > 0 || r.savedWhole != nil) {
		return r.saveWhole()
	}
	if len(configs) == 0 {
		if r.saved == "" || r.lacksWeaponOf(r.saved) {
			r.saved = unusedName()
		}
		return r.saved, saveAll(r.saved, nil, r.world.Weapons())
	}
	path = configs[len(configs)-1]
	if err := saveAll(path, configs[:len(configs)-1], r.world.Weapons()); err != nil {
		return "", err
	}
	resolved, err := r.tuning.Over(tuning.Stock())
	if err == nil {
		r.resolved = resolved
	}
	return path, err
}

// saveWhole writes all of a file, as one with cards cannot be changed a value at a time. It writes
// over only what it has itself written.
func (r *Run) saveWhole() (path string, err error) {
	if present, err := fileio.Read(fileio.Disk, r.saved); err != nil || r.savedWhole == nil || !bytes.Equal(present, r.savedWhole) {
		r.saved = unusedName()
	}
	r.savedWhole = r.inForce().WeaponFile()
	return r.saved, fileio.Write(r.saved, r.savedWhole)
}

// CanSaveWeapons reports whether [Run.SaveWeapons] has a file to name for each pattern that
// is not built in. One that came in a link or a save has none. Nor can it save
// beside a -config that came through a pipe, or in a level whose own weapons are among them. It leaves a file's
// actors as they are written, so it cannot save those of a flag, a link or the save. Nor does it write
// what cards have made into a -config file, where the cards would then apply twice, or take a weapon out of one.
func (r *Run) CanSaveWeapons() bool {
	if !r.hasAllFiles() || r.tuning.HasUnfiledActors() {
		return false
	}
	hasCards := len(r.inForce().Builds)+len(r.resolved.Builds) > 0
	return len(r.tuning.Configs) == 0 || !hasCards && !r.lacksWeaponOf(r.tuning.Configs...)
}

// lacksWeaponOf reports whether some files have a weapon that is no longer in force.
func (r *Run) lacksWeaponOf(paths ...string) bool {
	filed, _, err := (&tuning.Flags{Configs: paths}).Resolve()
	return err == nil && !hasAll(r.world.Weapons(), filed)
}

func (r *Run) hasAllFiles() bool {
	if r.tuning == nil || r.tuning.HasPipedConfig() || len(r.level.Config.Files) > 0 {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(r.world.Weapons(), r.inForce().Plain()), func(w weapon.Weapon) bool {
		name := w.Pattern.Name
		return name != "" && !slices.Contains(tuning.PatternNames(), name) && !slices.Contains(r.tuning.Files(), name)
	})
}

// unusedName never picks an earlier run's file, whose changes this run lacks.
func unusedName() string {
	name := tunedName + ".toml"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.toml", tunedName, n)
	}
}

// saveAll takes several rounds: saving a weapon moves those that have it as their
// base, and one may fit the file only once another is saved.
func saveAll(path string, beneath []string, weapons []weapon.Weapon) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := tuning.Save(path, tuning.Builtin(), tuning.Builtin()[0].Name); err != nil {
			return err
		}
	}
	var last []weapon.Weapon
	var failure error
	for {
		filed, _, err := (&tuning.Flags{Configs: append(slices.Clip(beneath), path)}).Resolve()
		if err != nil {
			return err
		}
		if slices.Equal(filed, last) {
			return failure
		}
		last = filed
		failure = nil
		for _, w := range weapons {
			if !slices.Contains(filed, w) {
				if err := tuning.Save(path, weapons, w.Name, beneath...); err != nil {
					failure = err
				}
			}
		}
	}
}

// CommandLine returns the flags that give the weapons in force, the one in hand
// and the engine. It is empty for a demo or a replay, and if a pattern has no file among the flags.
func (r *Run) CommandLine() string {
	if !r.hasAllFiles() {
		return ""
	}
	line := r.tuning.CommandLineOf(r.inForce())
	if line == "" {
		return ""
	}
	if r.Engine() != physics.Swept {
		line += " -engine " + string(r.Engine())
	}
	return line + r.target.flags()
}
