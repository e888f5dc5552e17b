package screens

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/physics"
)

func shareWeapons(a *app) {
	l := a.weapons.Loadout()
	engine, target := physics.Swept, ""
	if a.session != nil {
		engine = a.session.Run.Engine()
		target = link.Target(a.session.Run.Target())
	}
	name, data, err := fileset.PackWeapons(l)
	if a.Notices.Succeeded("Not shared", err) {
		a.port.Share(exchange.Offer{What: "your weapons", Link: "?" + link.Query(level.Range, engine, l) + target, File: exchange.File{Name: name, Data: data}})
	}
}

// canShareLevel reports whether a level is being played that others do not have already.
func canShareLevel(a *app) bool {
	return a.session != nil && a.runkeeper() == nil && len(a.session.Run.Level().Files) > 0
}

// shareLevel sends out the level with its own config, and without the player's tuning.
func shareLevel(a *app) {
	r := a.session.Run
	shared, err := link.ShareLevel(r.Source(), r.Bundle())
	if !a.Notices.Succeeded("Not shared", err) {
		return
	}
	for _, warning := range shared.Warnings {
		if !slices.Contains(r.Level().Report.Warnings, warning) {
			a.Notices.Warn("without your own tuning, " + warning)
		}
	}
	if shared.IsAlone && shared.Link != "" {
		a.Notices.Warn("the levels that follow this one are too much for its link, and are left out of that")
	}
	a.port.Share(exchange.Offer{What: "this level", Link: shared.Link, File: exchange.File{Name: r.Level().Name + ".zip", Data: shared.Zip}})
}

// saveWeapons writes them into the session's own weapon file if it can, and else sends out a new one.
func saveWeapons(a *app) {
	save := saveWeaponsAfresh
	if exchange.HasDisk && a.session != nil && a.runkeeper() == nil && a.session.Run.CanSaveWeapons() {
		save = saveWeaponsInPlace
	}
	a.Notices.Succeeded("Not saved", save(a))
}

func saveWeaponsInPlace(a *app) error {
	path, err := a.session.Run.SaveWeapons()
	if err != nil {
		return err
	}
	if err := a.weapons.SaveInHand(path); err != nil {
		return err
	}
	a.Notices.Tell("%s", exchange.Saved(path))
	return nil
}

func saveWeaponsAfresh(a *app) error {
	name, data, err := fileset.PackWeapons(a.weapons.Loadout())
	if err == nil {
		a.port.Save(exchange.File{Name: name, Data: data})
	}
	return err
}

func saveRun(a *app) {
	r := a.session.Run
	data, err := r.Tape()
	if len(data) > 0 {
		a.port.Save(exchange.File{Name: r.Summary().Level + ".replay", Data: data})
	}
	a.Notices.Succeeded("Only the first part of the run was recorded", err)
}
