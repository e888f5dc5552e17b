package tuning

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/weapon"
)

// A role is how a weapon comes to be fired.
type role struct {
	inHand  bool // is set if the player is known to hold it.
	payload bool // is set if only the bullets of other weapons are known to fire it.
	trail   bool // is set if it is some weapon's trail.
}

// An inertRule says when some parameters can have no effect.
type inertRule struct {
	params  []string
	applies func(w *weapon.Weapon, r role) bool
	reason  string // follows "weapon.param".
}

// inertRules are tried in order, and the first that applies gives the reason.
var inertRules = []inertRule{
	{
		[]string{"burst", "reload", "charge", "spin", "recoil"},
		func(_ *weapon.Weapon, r role) bool { return r.payload },
		"has no effect when a socket fires the weapon, which is one shot with no gun",
	}, {
		[]string{"delay"},
		func(_ *weapon.Weapon, r role) bool { return r.payload && !r.trail },
		"has no effect when a socket other than trail fires the weapon, which is one shot with no gun",
	}, {
		[]string{"gravity", "inherit", "turn", "homing", "wave", "wavelength", "beam", "bounces", "rebound"},
		func(w *weapon.Weapon, _ role) bool { return w.Orbit > 0 },
		"has no effect with orbit, where only speed, accel and drag move a bullet",
	}, {
		[]string{"speed"},
		func(w *weapon.Weapon, _ role) bool { return w.Pattern.Name != "" },
		"has no effect with a pattern, which gives each bullet its speed",
	}, {
		[]string{"delay"},
		func(w *weapon.Weapon, r role) bool { return w.Reload > 0 && w.Burst <= 1 && !r.trail },
		"has no effect, as with no burst every shot is followed by the reload",
	}, {
		[]string{"spread"},
		func(w *weapon.Weapon, _ role) bool { return w.Count <= 1 },
		"has no effect on a single bullet; raise count, or use jitter",
	}, {
		[]string{"wavelength"},
		func(w *weapon.Weapon, _ role) bool { return w.Wave == 0 },
		"has no effect without wave",
	}, {
		[]string{"rebound"},
		func(w *weapon.Weapon, _ role) bool { return w.Bounces == 0 },
		"has no effect without bounces",
	}, {
		[]string{"falloff"},
		func(w *weapon.Weapon, _ role) bool { return w.Damage == 0 },
		"has no effect without damage",
	}, {
		[]string{"proximity"},
		func(w *weapon.Weapon, _ role) bool { return w.Blast == 0 && w.OnExpire == "" && !w.Return },
		"sets nothing off, so a bullet only vanishes near its target; give it blast or on-expire",
	}, {
		[]string{"duration"},
		func(w *weapon.Weapon, _ role) bool { return w.Burn == 0 && w.Chill == 0 },
		"has no effect without burn or chill",
	}, {
		[]string{"reach"},
		func(w *weapon.Weapon, _ role) bool { return w.Pull == 0 && w.Chain == 0 },
		"has no effect without pull or chain",
	}, {
		[]string{"emit"},
		func(w *weapon.Weapon, r role) bool { return r.inHand && !w.HasPayload() },
		"has no effect without a weapon in a socket, such as impact",
	}, {
		[]string{"on-catch"},
		func(w *weapon.Weapon, _ role) bool { return !w.Return && w.Stick == 0 && w.Cling == 0 },
		"is never fired, as no bullet comes back; give it return, or stick or cling for a recall",
	}, {
		[]string{"fragile"},
		func(_ *weapon.Weapon, r role) bool { return r.inHand },
		"changes only the picture in the player's hand, as enemies cut no bullets",
	},
}

// inertChanges returns a warning for each value that was set, and can have no effect.
// Held are the weapons that the player is known to have.
func (a *arsenal) inertChanges(held []string) (warnings []error) {
	type target struct{ weapon, param string }
	last := map[target]change{}
	for _, c := range a.changes {
		last[target{c.weapon, c.param}] = c
	}
	params, roles := Params(), a.roles(held)
	for i, c := range a.changes {
		if c.param == "" || last[target{c.weapon, c.param}] != c || len(warnings) == maxMistakes {
			continue
		}
		w := &a.weapons[indexOf(a.weapons, c.weapon)]
		reason := cmp.Or(whyInert(w, c.param, roles[w.Name]), a.whyTooLate(w.Name, a.changes[:i], held))
		if reason == "" {
			continue
		}
		p, _ := findParam(params, c.param) // A change holds only a good name.
		if isUnusual(params, w, p) && !a.servesAnHeir(w, p, roles) {
			warnings = append(warnings, c.fail(fmt.Sprintf("%s.%s %s", w.Name, p.Name, reason)))
		}
	}
	return warnings
}

// whyInert returns "" if the parameter can have an effect.
func whyInert(w *weapon.Weapon, param string, r role) string {
	for _, rule := range inertRules {
		if slices.Contains(rule.params, param) && rule.applies(w, r) {
			return rule.reason
		}
	}
	return ""
}

// whyTooLate returns "" unless an earlier card has copied a payload, and so left nothing that fires the original.
func (a *arsenal) whyTooLate(payload string, earlier []change, held []string) string {
	if slices.Contains(held, payload) {
		return ""
	}
	for _, b := range a.builds {
		carrier, fired := b.Plain.Name, b.Plain.Fires()
		copied := carrier + "-" + payload
		if !slices.Contains(fired[:], payload) || !slices.Contains(b.Made, copied) || isFiredBy(a.weapons, payload) {
			continue
		}
		if slices.ContainsFunc(earlier, func(c change) bool { return c.isCard && c.weapon == carrier }) {
			return fmt.Sprintf("does not change %s, whose cards have already copied %s; tune %s", carrier, payload, copied)
		}
	}
	return ""
}

// roles takes a weapon that another fires for a payload, unless it is held, or is a
// built-in one that levels give to the player or to enemies.
func (a *arsenal) roles(held []string) map[string]role {
	roles, stock := map[string]role{}, builtin()
	for i := range a.weapons {
		for _, name := range a.weapons[i].Fires() {
			roles[name] = role{payload: indexOf(stock, name) < 0 || isFiredBy(stock, name)}
		}
	}
	for _, name := range held {
		roles[name] = role{inHand: true}
	}
	for i := range a.weapons {
		r := roles[a.weapons[i].Trail]
		r.trail = true
		roles[a.weapons[i].Trail] = r
	}
	return roles
}

func isFiredBy(weapons []weapon.Weapon, name string) bool {
	return slices.ContainsFunc(weapons, func(w weapon.Weapon) bool {
		fired := w.Fires()
		return slices.Contains(fired[:], name)
	})
}

// isUnusual reports whether a value is neither zero nor what the weapon comes with. A file
// that lists every value, as `runner weapons -toml` prints one, so gets no warnings for those.
func isUnusual(params []Param, w *weapon.Weapon, p Param) bool {
	usual := newWeapon(params, w.Name, w.Kind)
	if i := indexOf(builtin(), w.Name); i >= 0 {
		usual = builtin()[i]
	}
	return !p.In(w).IsZero() && p.Text(w) != p.Text(&usual)
}

// servesAnHeir reports whether the weapon is a base, and its value has an effect in a copy.
func (a *arsenal) servesAnHeir(w *weapon.Weapon, p Param, roles map[string]role) bool {
	return slices.Contains(a.bases, w.Name) && slices.ContainsFunc(a.weapons, func(heir weapon.Weapon) bool {
		return isTuned(heir) && p.Text(&heir) == p.Text(w) && whyInert(&heir, p.Name, roles[heir.Name]) == ""
	})
}
