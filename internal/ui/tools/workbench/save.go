//go:build !js

package workbench

import "path/filepath"

const saveWord = "save"

func (b *Bench) save() {
	path, err := b.run.SaveWeapons()
	if err != nil {
		b.message = message{"Not saved: " + err.Error(), true, messageTicks}
		return
	}
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	b.kept = b.inForce
	b.message = message{"Saved " + filepath.Base(path) + " in " + filepath.Dir(path), false, messageTicks}
}
